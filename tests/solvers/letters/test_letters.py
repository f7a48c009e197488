from copy import deepcopy
from functools import cache, partial
from random import Random
from string import ascii_uppercase

import pytest

from solvers import trace
from solvers.engine.runs import open_run
from solvers.letters import (
    find_most_constrained_position,
    is_solution_valid,
    is_valid_move,
    solve_csp,
)
from solvers.registry import KINDS
from tests.solvers import brute_force
from tests.solvers.running import solutions, solve, verdict

CORNER = "A--\n---\n---"
PICKS = ["mrv", "neighbors", "order"]
RULES = ["neighbor", "chain"]
letter_solutions = cache(brute_force.letter_solutions)


def snake(rows, cols):
    return [(r, cols - 1 - c if r % 2 else c) for r, c in brute_force.cells(rows, cols)]


def random_boards(count):
    """Snakes with a few letters swapped and some rubbed out: near misses as well as hits."""
    random = Random(4)
    for _ in range(count):
        rows, cols = random.choice([(2, 2), (2, 3), (3, 2), (2, 4), (3, 3), (3, 3), (3, 4)])
        order = snake(rows, cols)
        for _ in range(random.choice([0, 0, 1, 2])):
            a, b = random.sample(range(len(order)), 2)
            order[a], order[b] = order[b], order[a]
        board = dict(zip(order, ascii_uppercase, strict=False))
        board |= dict.fromkeys(random.sample(order, min(len(order) - 1, random.randint(3, 6))), "-")
        yield tuple("".join(board[r, c] for c in range(cols)) for r in range(rows))


def lists(rows):
    return [list(row) for row in rows]


def blanks_of(rows):
    return [(r, c) for r, c in brute_force.cells(len(rows), len(rows[0])) if rows[r][c] == "-"]


def unused_in(rows):
    text = "".join(rows)
    return [letter for letter in ascii_uppercase[: len(text)] if letter not in text]


def filled_neighbours(rows, cell):
    filled = set(brute_force.cells(len(rows), len(rows[0]))) - set(blanks_of(rows))
    return sum(brute_force.touch(cell, other) for other in filled)


@pytest.mark.parametrize(("rule", "count"), [("neighbor", 788), ("chain", 8)])
def test_published_counts_from_a_corner(rule, count):
    assert solve("letters", CORNER, rule=rule, find="all").count == count


@pytest.mark.parametrize("pick", PICKS)
def test_the_published_board_has_one_chain(pick):
    board = "----Y\nRA---\n-----\n-E---\n----K"
    [chain] = solutions("letters", board, rule="chain", find="all", pick=pick)
    assert "/".join(map("".join, chain)) == "STUVY/RABWX/QDCHI/PEFGJ/ONMLK"


@pytest.mark.parametrize("diagonals", ["no", "yes"])
@pytest.mark.parametrize("pick", PICKS)
@pytest.mark.parametrize("rule", RULES)
def test_solutions_are_those_of_brute_force(rule, pick, diagonals):
    options = {"rule": rule, "pick": pick, "diagonals": diagonals}
    for rows in random_boards(25):
        found = solutions("letters", "\n".join(rows), find="all", **options)
        assert sorted(found) == letter_solutions(rows, rule, diagonals == "yes")
        first = solve("letters", "\n".join(rows), **options)
        assert (first.solutions, first.end.status) == (found[:1], verdict(found))


def test_large_boards_with_five_clues_are_solved():
    random = Random(5)
    for _ in range(20):
        clues = dict(random.sample(list(zip(snake(5, 5), ascii_uppercase, strict=False)), 5))
        text = "\n".join("".join(clues.get((r, c), "-") for c in range(5)) for r in range(5))
        [full] = solve("letters", text, max_steps=200_000).solutions
        assert brute_force.obeys(full)
        assert sorted(letter for row in full for letter in row) == list(ascii_uppercase[:25])
        assert all(full[r][c] == letter for (r, c), letter in clues.items())


@pytest.mark.parametrize("pick", PICKS)
@pytest.mark.parametrize("rule", RULES)
def test_the_hasty_check_misses_solutions_so_never_says_unsolvable(rule, pick):
    missed = 0
    for rows in random_boards(25):
        total = solve("letters", "\n".join(rows), rule=rule, pick=pick, check="hasty", find="all")
        expected = letter_solutions(rows, rule, False)
        assert set(total.solutions) <= set(expected)
        assert total.end.status == ("solved" if total.count else "unknown")
        missed += len(expected) - total.count
    assert missed


@pytest.mark.parametrize("pick", PICKS)
def test_the_hasty_check_finds_nothing_from_a_corner(pick):
    total = solve("letters", CORNER, check="hasty", pick=pick)
    assert (total.count, total.end.status) == (0, "unknown")
    assert "hasty" in total.end.reason


def choices(rows, pick):
    """At each choice: the note, the board and the candidates, rebuilt from the events alone."""
    board, candidates = lists(rows), {}
    topics = open_run(KINDS["letters"], None, {}).search.picture.topics
    for event in trace("letters", "\n".join(rows), pick=pick, find="all"):
        if event["kind"] == "put":
            for (r, c), value in event["changes"]:
                if event["layer"] == "value":
                    board[r][c] = value or "-"
                else:
                    candidates[r, c] = value.split()
        elif event["kind"] == "note" and topics[event["topic"]].role == "choice":
            yield event, board, candidates


@pytest.mark.parametrize("pick", PICKS)
def test_each_pick_takes_the_blank_that_it_promises_and_shows_every_score(pick):
    seen = 0
    for rows in random_boards(15):
        for note, board, candidates in choices(rows, pick):
            seen += 1
            ranks = {}
            for cell in blanks_of(board):
                both = len(candidates[cell]), -filled_neighbours(board, cell)
                ranks[cell] = {"mrv": both, "neighbors": both[1:], "order": ()}[pick]
            assert tuple(note["cell"]) == min(ranks, key=ranks.get)
            shown = {tuple(cell): scores for cell, *scores in note["scores"]}
            assert shown == {cell: list(map(abs, rank)) for cell, rank in ranks.items() if rank}
    assert seen


class TestLabFunctions:
    def test_a_move_that_leads_to_a_solution_is_valid(self):
        for rows in random_boards(30):
            full_boards = letter_solutions(rows, "neighbor", False)
            for x, y in blanks_of(rows):
                for letter in {full[x][y] for full in full_boards}:
                    assert is_valid_move(lists(rows), x, y, letter) is True

    def test_the_last_move_is_valid_only_if_it_solves_the_board(self):
        for full in brute_force.fillings(["---", "---"]):
            board = lists(full)
            board[1][2] = "-"
            assert is_valid_move(board, 1, 2, full[1][2]) is brute_force.obeys(full)
            assert board[1][2] == "-"

    @pytest.mark.parametrize(
        "move",
        [
            (0, 0, "B"),
            (0, 1, "A"),
            (0, 1, "G"),
            (0, 1, "-"),
            (2, 0, "B"),
            (0, 3, "B"),
            (-1, 0, "B"),
        ],
        ids=["taken", "used", "too late", "no letter", "below", "beyond", "negative"],
    )
    def test_a_move_needs_a_blank_and_an_unused_letter(self, move):
        assert is_valid_move(lists(["A--", "---"]), *move) is False

    def test_a_move_may_not_strand_a_letter(self):
        assert is_valid_move(lists(["AF-", "---"]), 1, 0, "D") is False  # walls A in
        assert is_valid_move(lists(["A--", "---"]), 1, 2, "B") is False  # takes A's partner away

    def test_a_solution_is_valid_when_it_keeps_the_rule(self):
        for full in brute_force.fillings(["---", "---"]):
            assert is_solution_valid(lists(full)) is brute_force.obeys(full)

    @pytest.mark.parametrize("rows", [["AB", "C-"], ["AB", "BA"], ["AB", "YZ"]])
    def test_a_solution_has_each_of_its_letters_once(self, rows):
        assert is_solution_valid(lists(rows)) is False

    def test_the_most_constrained_position_has_the_most_filled_neighbours(self):
        for rows in random_boards(60):
            expected = max(blanks_of(rows), key=partial(filled_neighbours, rows))
            assert find_most_constrained_position(lists(rows)) == expected
        assert find_most_constrained_position(lists(["AB", "DC"])) is None

    def test_solve_csp_fills_in_place_or_changes_nothing(self):
        outcomes = set()
        for rows in random_boards(60):
            board, letters, slots = lists(rows), unused_in(rows), blanks_of(rows)
            first_row, before = board[0], deepcopy((letters, slots))
            expected = letter_solutions(rows, "neighbor", False)
            outcomes.add(bool(expected))
            assert solve_csp(board, letters, slots) is bool(expected)
            assert board in [lists(full) for full in expected or [rows]]
            assert board[0] is first_row
            assert (letters, slots) == before
        assert outcomes == {True, False}

    def test_solve_csp_uses_only_the_letters_that_it_is_given(self):
        board = lists(["A-", "--"])
        assert solve_csp(board, "BC", blanks_of(board), index=0) is False
        assert board == lists(["A-", "--"])
