"""Sudoku against published counts and a brute force that shares no code with it."""

from itertools import permutations, product
from math import isqrt
from random import Random

import pytest

from solvers import trace
from solvers.engine.effort import methods_of
from solvers.registry import KINDS
from solvers.sudoku.presets import PRESETS
from tests.solvers.running import solutions, solve

METHODS = list(methods_of(KINDS["sudoku"]))


def is_full_and_valid(rows):
    side, block = len(rows), isqrt(len(rows))
    blocks = [
        [rows[top + r][left + c] for r in range(block) for c in range(block)]
        for top, left in product(range(0, side, block), repeat=2)
    ]
    return all(
        set(unit) == set(rows[0]) and len(set(unit)) == side
        for unit in [*rows, *zip(*rows, strict=True), *blocks]
    )


@pytest.fixture(scope="module")
def all_four_by_four():
    bands = [(a, b) for a, b in permutations(permutations("1234"), 2) if {*a[:2]} == {*b[2:]}]
    return [top + bottom for top in bands for bottom in bands if is_full_and_valid(top + bottom)]


def test_there_are_288_four_by_four_grids(all_four_by_four):
    assert len(all_four_by_four) == 288
    assert sorted(solutions("sudoku", "." * 16, find="all")) == sorted(all_four_by_four)


def test_random_givens_have_the_solutions_of_the_brute_force(all_four_by_four):
    counts = set()
    for seed in range(80):
        chance = Random(seed)
        places = chance.sample(range(16), 4)
        givens = dict(zip(places, "1234", strict=True))  # all different, so none conflict
        board = "".join(givens.get(place, ".") for place in range(16))
        expected = [
            grid
            for grid in all_four_by_four
            if all(grid[place // 4][place % 4] == value for place, value in givens.items())
        ]
        usual = [{"pick": "mrv"}, {"pick": "order"}]
        for method in [*usual, METHODS[seed % len(METHODS)]]:
            assert sorted(solutions("sudoku", board, find="all", **method)) == sorted(expected)
        counts.add(len(expected))
    assert {0, 1} < counts


@pytest.mark.parametrize("preset", PRESETS, ids=lambda preset: preset.title)
def test_a_preset_is_solved_and_keeps_its_givens(preset):
    rows = solve("sudoku", preset.board, **preset.options).solutions[0]
    assert is_full_and_valid(rows)
    cells = [value for row in rows for value in row]
    assert all(
        given in (".", value) for given, value in zip(preset.board.split(), cells, strict=True)
    )


def test_hidden_singles_lose_no_solution_of_a_sixteen_by_sixteen():
    """Blank every 1 and 2: each cycle that they form can be filled in two ways."""
    full = [[(r * 4 + r // 4 + c) % 16 + 1 for c in range(16)] for r in range(16)]
    for blanked in [(1, 2), (1, 9)]:
        board = "\n".join(" ".join("." if v in blanked else str(v) for v in row) for row in full)
        groups = [{(r, c)} for r, c in product(range(16), repeat=2) if full[r][c] in blanked]
        for unit in (lambda r, c: r, lambda r, c: c, lambda r, c: (r // 4, c // 4)):
            for name in {unit(r, c) for r, c in product(range(16), repeat=2)}:
                linked = [group for group in groups if any(unit(*at) == name for at in group)]
                groups = [group for group in groups if group not in linked] + [set().union(*linked)]
        assert solve("sudoku", board, find="all").count == 2 ** len(groups)


def test_the_first_candidates_are_what_row_column_and_block_leave():
    grid = [row.split() for row in PRESETS[2].board.split("\n")]
    opening = next(e for e in trace("sudoku", PRESETS[2].board) if e.get("topic") == "opening")
    assert len(opening["changes"]) == PRESETS[2].board.count(".")
    for (row, col), candidates in opening["changes"]:
        seen = {
            grid[r][c]
            for r, c in product(range(9), repeat=2)
            if r == row or c == col or (r // 3, c // 3) == (row // 3, col // 3)
        }
        assert set(candidates.split()) == set("123456789") - seen


def test_the_figures_that_presets_quote_are_true():
    for preset in PRESETS[2:4]:
        assert f"{solve('sudoku', preset.board, **preset.options).calls:,} calls" in preset.idea
    assert solve("sudoku", PRESETS[4].board, find="all").count == 288 // 24


def test_in_reading_order_more_inference_makes_fewer_calls():
    board = PRESETS[2].board
    calls = [
        solve("sudoku", board, pick="order", infer=i).calls for i in ("ac3", "forward", "none")
    ]
    assert calls[0] < calls[1] < calls[2]
