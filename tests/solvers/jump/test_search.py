from collections import Counter
from itertools import pairwise
from math import comb
from random import Random

import pytest

from solvers import trace
from solvers.jump import Puzzle
from tests.solvers import brute_force
from tests.solvers.running import solve, verdict, visits


def as_text(numbers):
    return "\n".join(" ".join(map(str, row)) for row in numbers)


def random_mazes(count, sides=(2, 4)):
    """(numbers, start, end)"""
    random = Random(1)
    for _ in range(count):
        rows, cols = random.randint(*sides), random.randint(*sides)
        numbers = [random.choices([0, 1, 1, 1, 2, 2, 3], k=cols) for _ in range(rows)]
        yield numbers, *random.choices(brute_force.cells(rows, cols), k=2)


def fenced_off(size):
    """Ones, but for the zeros in the last corner."""
    return [[int(r + c < 2 * size - 3) for c in range(size)] for r in range(size)]


@pytest.mark.parametrize("moves", ["all", "right-down"])
@pytest.mark.parametrize(
    "way",
    [{"memory": "visited"}, {"memory": "copied"}, {"memory": "shared"}, {"method": "bfs"}],
    ids=str,
)
def test_a_route_is_found_exactly_when_there_is_one(moves, way):
    for numbers, start, end in random_mazes(150):
        links = brute_force.jump_links(numbers, moves == "right-down")
        shortest = brute_force.distance(links, start, [end])
        total = solve("jump", as_text(numbers), start=start, end=end, moves=moves, **way)
        assert (total.end.status, total.count) == (
            verdict(shortest is not None),
            shortest is not None,
        )
        for route in total.solutions:
            assert brute_force.is_route(route, links, start, [end])
            assert "method" not in way or len(route) - 1 == shortest


@pytest.mark.parametrize("moves", ["all", "right-down"])
def test_without_memory_a_search_is_right_or_names_its_cycle(moves):
    seen = set()
    for numbers, start, end in random_mazes(100):
        links = brute_force.jump_links(numbers, moves == "right-down")
        result = solve(
            "jump", as_text(numbers), start=start, end=end, moves=moves, memory="none"
        ).end
        seen.add(result.status)
        if result.status == "unknown":
            assert set(pairwise([*result.cycle, result.cycle[0]])) <= set(links)
            assert str(result.cycle[0]) in result.reason
        else:
            assert result.status == verdict(brute_force.distance(links, start, [end]) is not None)
    assert ("unknown" in seen) == (moves == "all")


def test_a_loop_stops_at_pythons_usual_depth():
    *calls, end = trace("jump", "2 0 2\n0 0 0", memory="none")
    assert Counter(event["kind"] for event in calls) == {"visit": 1000}
    assert (end["status"], end["complete"]) == ("unknown", False)
    assert sorted(end["cycle"]) == [[0, 0], [0, 2]]


def test_without_a_memo_each_route_to_a_cell_is_a_call():
    calls = Counter(visits("jump", as_text(fenced_off(6)), moves="right-down", memory="none"))
    assert all(calls[r, c] == comb(r + c, r) for r, c in brute_force.cells(5, 5))


def test_a_copied_set_forgets_what_failed():
    numbers = fenced_off(4)
    links = brute_force.jump_links(numbers)
    paths = brute_force.simple_paths(links, (0, 0))
    calls = 1 + sum(a == path[-1] for path in paths for a, _ in links)
    assert solve("jump", as_text(numbers), memory="copied").calls == calls


def test_the_memo_lets_each_jump_be_tried_once():
    numbers = fenced_off(6)
    events = list(trace("jump", as_text(numbers)))
    kinds = Counter(event["kind"] for event in events)
    assert kinds["visit"] == 1 + len(brute_force.jump_links(numbers))
    assert kinds["put"] == 35  # all but the end
    assert kinds["note"] == kinds["visit"] - kinds["put"]


def test_a_shared_default_makes_the_second_answer_wrong():
    *_, outermost, end = trace("jump", "1 1\n1 0", memory="shared")
    assert outermost["value"] == [True, False]
    assert "second answer is wrong" in end["reason"]


class TestPuzzle:
    @pytest.mark.parametrize(
        "rows",
        [
            [],
            [[]],
            [[1, 2], [1]],
            [[1], [1, 2]],
            [[-1]],
            [[1.5]],
            [["1"]],
            [[True]],
            [[None]],
            [1, 2],
            "12",
            None,
        ],
        ids=repr,
    )
    def test_takes_only_a_rectangle_of_whole_numbers(self, rows):
        with pytest.raises(ValueError):
            Puzzle(rows)

    def test_knows_its_inside_from_its_outside(self):
        rows = [[1, 2, 3], [4, 5, 0]]
        puzzle = Puzzle(rows)
        for r, c in brute_force.cells(2, 3):
            assert puzzle.onboard((r, c)) is True
            assert puzzle[r, c] == rows[r][c]
        for outside in [(2, 0), (0, 3), (-1, 0), (0, -1)]:
            assert puzzle.onboard(outside) is False
            with pytest.raises(IndexError):
                puzzle[outside]

    def test_answers_as_brute_force_does_every_time(self):
        for numbers, start, end in random_mazes(300, sides=(1, 5)):
            puzzle = Puzzle(numbers)
            for method, right_down in [(puzzle.solve, False), (puzzle.rdsolve, True)] * 2:
                links = brute_force.jump_links(numbers, right_down)
                assert method(start, end) is (brute_force.distance(links, start, [end]) is not None)

    @pytest.mark.parametrize("outside", [(2, 0), (0, 2), (-1, -1)])
    def test_a_start_or_end_off_the_board_gives_false(self, outside):
        puzzle = Puzzle([[1, 1], [1, 1]])
        for start, end in [(outside, (1, 1)), ((0, 0), outside), (outside, outside)]:
            assert puzzle.solve(start, end) is puzzle.rdsolve(start, end) is False

    def test_a_zero_is_a_dead_end_unless_it_is_the_end(self):
        puzzle = Puzzle([[1, 0, 1]])
        assert puzzle.solve((0, 0), (0, 1)) is True
        assert puzzle.solve((0, 0), (0, 2)) is False

    def test_fills_the_set_that_it_is_given(self):
        visited = set()
        Puzzle([[2, 1, 0], [1, 1, 1]]).solve((0, 0), (1, 1), visited)
        assert visited == {(0, 0), (0, 2)}

    def test_goes_deeper_than_pythons_stack(self):
        ones = Puzzle([[1] * 300] * 300)
        assert ones.rdsolve((0, 0), (299, 299)) is True
        assert ones.solve((0, 0), (299, 299)) is ones.solve((299, 299), (0, 0)) is True

    def test_fails_in_linear_time(self):
        """Without a memo these searches would outlast the universe."""
        puzzle = Puzzle(fenced_off(100))
        assert puzzle.rdsolve((0, 0), (99, 99)) is puzzle.solve((0, 0), (99, 99)) is False
