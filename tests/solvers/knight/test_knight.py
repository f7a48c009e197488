from functools import cache

import pytest

from solvers import trace
from solvers.engine.listing import plain_function
from solvers.engine.runs import open_run
from solvers.knight.theorems import ruled_out
from solvers.registry import KINDS
from tests.solvers import brute_force
from tests.solvers.running import solutions, solve, verdict, visits

SMALL = [(1, 1), (1, 4), (2, 2), (2, 5), (5, 2), (3, 3), (3, 4), (4, 3), (3, 5), (4, 4)]
tours = cache(brute_force.tours)


def is_tour(tour, rows, cols, start):
    links = brute_force.knight_links(rows, cols)
    return len(tour) == rows * cols and brute_force.is_route(tour, links, start, [tour[-1]])


def quarter(rows, cols):
    """A start of each sort: the rest are their mirror images."""
    return brute_force.cells((rows + 1) // 2, (cols + 1) // 2)


def test_five_by_five_has_304_tours_from_a_corner():
    """In the plain form of the search, which is spared the cost of millions of events."""
    search = open_run(KINDS["knight"], None, {"size": "5", "find": "all", "order": "plain"}).search
    assert plain_function(search)(*search.arguments()) == 304


@pytest.mark.parametrize("order", ["warnsdorff", "plain"])
@pytest.mark.parametrize(("rows", "cols"), SMALL)
def test_tours_are_those_of_brute_force(rows, cols, order):
    for start in quarter(rows, cols):
        options = {"size": f"{rows}x{cols}", "start": start, "order": order}
        found = solutions("knight", find="all", **options)
        assert sorted(found) == sorted(tours(rows, cols, start))
        first = solve("knight", **options)
        assert (first.solutions, first.end.status) == (found[:1], verdict(found))


@pytest.mark.parametrize(("rows", "cols"), [*SMALL, (3, 6), (6, 3), (3, 7), (4, 5)])
def test_an_argument_rules_out_only_what_brute_force_cannot_do(rows, cols):
    # The centre of 3x7 has no tour either, but only a search shows that.
    for start in set(quarter(rows, cols)) - {(1, 3)}:
        expected = tours(rows, cols, start)
        assert bool(ruled_out((rows, cols), start, False)) == (not expected)
        closed = any(map(brute_force.is_closed, expected))
        assert bool(ruled_out((rows, cols), start, True)) == (not closed)


def test_the_side_of_four_may_be_the_rows_or_the_columns():
    assert ruled_out((4, 7), (2, 0), False) == ruled_out((7, 4), (0, 2), False) is not None
    assert ruled_out((4, 7), (3, 2), False) is ruled_out((7, 4), (2, 3), False) is None


@pytest.mark.parametrize("size", [(3, 8), (8, 3), (4, 9), (10, 4), (2, 12), (5, 5), (7, 9)])
def test_schwenks_theorem_is_said_at_once(size):
    end = solve("knight", size="{}x{}".format(*size), closed="yes", max_steps=1).end
    assert (end.status, end.complete) == ("unsolvable", False)
    assert end.reason.startswith("No closed tour exists")


@pytest.mark.parametrize("size", [(3, 10), (12, 3), (5, 6), (6, 6), (8, 5)])
def test_schwenks_theorem_allows_the_smallest_boards_with_a_closed_tour(size):
    assert ruled_out(size, (0, 1), True) is None


def test_a_search_that_is_ruled_out_can_still_be_watched():
    total = solve("knight", size=5, start="0,1", max_steps=1000)
    assert (total.steps, total.end.status) == (1000, "unsolvable")
    assert "colour" in total.end.reason


@pytest.mark.parametrize(("rows", "cols"), [(6, 6), (6, 7), (7, 8), (8, 8), (12, 12)])
def test_closed_tours_end_one_move_from_the_start(rows, cols):
    [tour] = solve("knight", size=f"{rows}x{cols}", closed="yes", max_steps=500_000).solutions
    assert is_tour(tour, rows, cols, (0, 0))
    assert brute_force.is_closed(tour)


def test_every_square_of_the_chessboard_starts_a_tour():
    for start in brute_force.cells(8, 8):
        [tour] = solve("knight", start=start, max_steps=50_000).solutions
        assert is_tour(tour, 8, 8, start)


def test_a_tour_may_be_deeper_than_pythons_stack():
    [tour] = solve("knight", size=50, max_steps=100_000).solutions
    assert sorted(tour) == brute_force.cells(50, 50)


@pytest.mark.parametrize("order", ["warnsdorff", "plain"])
def test_both_orders_backtrack_through_every_path(order):
    paths = brute_force.simple_paths(brute_force.knight_links(3, 5), (0, 0))
    assert sorted(visits("knight", size="3x5", order=order)) == sorted(path[-1] for path in paths)


def test_warnsdorffs_scores_count_the_onward_moves_and_the_lowest_goes_first():
    links, visited = brute_force.knight_links(5, 6), set()

    def free(cell):
        return {b for a, b in links if a == tuple(cell)} - visited

    for event in trace("knight", size="5x6", start="1,2"):
        if event["kind"] == "put":
            visited ^= {tuple(event["cell"])}
        elif event["kind"] == "note" and event["scores"]:
            scores = {tuple(cell): onward for cell, onward, _ in event["scores"]}
            assert scores == {move: len(free(move)) for move in free(event["other"])}
            assert scores[tuple(event["cell"])] == min(scores.values())
    assert len(visited) == 30
