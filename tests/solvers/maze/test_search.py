from itertools import pairwise
from random import Random

import pytest

from solvers.engine.listing import listing
from solvers.engine.runs import open_run
from solvers.registry import KINDS
from tests.solvers import brute_force
from tests.solvers.running import solutions, solve, verdict, visits

LEFT_UP_RIGHT_DOWN = [(0, -1), (-1, 0), (0, 1), (1, 0)]
HANDS = ["left-hand", "right-hand"]


def draw(size, floor, start, goals=()):
    symbols = dict.fromkeys(floor, ".") | dict.fromkeys(goals, "E") | {start: "S"}
    return ["".join(symbols.get((r, c), "#") for c in range(size[1])) for r in range(size[0])]


def random_mazes(count):
    """(rows, start, goals)"""
    random = Random(2)
    for _ in range(count):
        size = random.randint(3, 5), random.randint(3, 5)
        cells = brute_force.cells(*size)
        floor = random.sample(cells, len(cells) * 7 // 10)
        start, goal = floor[:2]
        yield draw(size, floor, start, [goal]), start, [goal]


def mazes_without_loops(count):
    """Grown a cell at a time, each touching just one cell of those before."""
    random = Random(3)
    for _ in range(count):
        floor = [(3, 3)]
        for cell in random.choices(brute_force.cells(7, 7), k=300):
            if cell not in floor and sum(brute_force.touch(cell, old) for old in floor) == 1:
                floor.append(cell)
        start, goal = random.sample(floor, 2)
        yield draw((7, 7), floor, start, [goal]), start, [goal]


def turns(path):
    return [LEFT_UP_RIGHT_DOWN.index((b[0] - a[0], b[1] - a[1])) for a, b in pairwise(path)]


@pytest.mark.parametrize(("size", "paths"), [(2, 2), (3, 12), (4, 184), (5, 8512)])
def test_published_counts_for_an_open_room(size, paths):
    rows = draw((size, size), brute_force.cells(size, size), (0, 0), [(size - 1, size - 1)])
    assert solve("maze", "\n".join(rows)).count == paths


def test_backtracking_finds_every_path_trying_left_up_right_down():
    for rows, start, goals in random_mazes(150):
        text, expected = (
            "\n".join(rows),
            sorted(brute_force.ways_out(rows, start, goals), key=turns),
        )
        assert solutions("maze", text) == expected
        first = solve("maze", text, find="first")
        assert (first.solutions, first.end.status) == (expected[:1], verdict(expected))


def test_with_no_goal_every_open_border_cell_is_an_exit():
    rows = ["##.##", "#...#", "..S.#", "#....", "#####"]
    expected = brute_force.ways_out(rows, (2, 2), [(0, 2), (2, 0), (3, 4)])
    assert sorted(solutions("maze", "\n".join(rows))) == sorted(expected)


@pytest.mark.parametrize("method", ["dfs", "bfs"])
def test_one_way_out_is_found_exactly_when_there_is_one(method):
    for rows, start, goals in random_mazes(150):
        links = brute_force.maze_links(rows)
        shortest = brute_force.distance(links, start, goals)
        total = solve("maze", "\n".join(rows), method=method)
        assert (total.end.status, total.count) == (verdict(shortest), bool(shortest))
        for route in total.solutions:
            assert brute_force.is_route(route, links, start, goals)
            assert method == "dfs" or len(route) - 1 == shortest


def test_depth_first_enters_no_cell_twice():
    assert sorted(visits("maze", "S..#E\n...##\n...##", method="dfs")) == brute_force.cells(3, 3)


@pytest.mark.parametrize("hand", HANDS)
def test_a_wall_follower_finds_a_true_path_or_admits_that_it_does_not_know(hand):
    seen = set()
    for rows, start, goals in random_mazes(150):
        total = solve("maze", "\n".join(rows), method=hand)
        seen.add(total.end.status)
        assert total.end.complete
        assert set(total.solutions) <= set(brute_force.ways_out(rows, start, goals))
    assert seen == {"solved", "unknown"}


@pytest.mark.parametrize("hand", HANDS)
def test_a_wall_follower_solves_every_maze_without_loops(hand):
    for rows, start, goals in mazes_without_loops(40):
        expected = brute_force.ways_out(rows, start, goals)
        assert solve("maze", "\n".join(rows), method=hand).solutions == expected


def test_the_plain_code_of_the_follower_returns_its_call_without_brackets():
    search = open_run(KINDS["maze"], None, {"method": "left-hand"}).search
    assert "return follow(walker, there, way)" in map(str.strip, listing(search).plain)


def test_the_two_hands_go_opposite_ways_round():
    ring = "S..\n.#.\n..E"
    assert visits("maze", ring, method="left-hand") == [(0, 0), (0, 1), (0, 2), (1, 2), (2, 2)]
    assert visits("maze", ring, method="right-hand") == [(0, 0), (1, 0), (2, 0), (2, 1), (2, 2)]


@pytest.mark.parametrize("hand", HANDS)
def test_a_wall_follower_notices_that_it_is_circling(hand):
    end = solve("maze", "S....\n.....\n..E..\n.....\n.....", method=hand).end
    assert end.status == "unknown"
    assert "circles" in end.reason


@pytest.mark.parametrize("hand", HANDS)
def test_a_wall_follower_in_open_space_first_walks_to_a_wall(hand):
    floor = brute_force.cells(7, 7)
    for start in floor[:-1]:
        rows = draw((7, 7), floor, start, [(6, 6)])
        [route] = solve("maze", "\n".join(rows), method=hand).solutions
        assert brute_force.is_route(route, brute_force.maze_links(rows), start, [(6, 6)])
