"""The answers that a search keeps, and the calls that it does not make."""

import ast
import itertools

import pytest

from solvers.programs.session import Limits
from tests.solvers.programs.recording import Recorded, collection

LOOKS, RIGHT = collection("looks"), collection("right")


def field(run, name):
    return [record[name] for record in run.records if name in record]


def answers(source, call="", **more):
    return [ast.literal_eval(text) for text in field(Recorded(source, call, **more), "answer")]


def queens(size):
    orders = itertools.permutations(range(size))
    pairs = list(itertools.combinations(range(size), 2))
    return [[*at] for at in orders if all(abs(at[a] - at[b]) != b - a for a, b in pairs)]


ROLLS = [[*roll] for roll in itertools.product(range(1, 7), repeat=3) if sum(roll) == 6]


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("dice_sum", ROLLS),
        ("take_or_leave", [(5, 3), (5, 2, 1), (2, 6)]),
        ("count_queens", queens(6)),
        ("combos", [[2, 2, 3], [7]]),
        ("knap", [["map", "tent"], ["tent", "rope"]]),
        ("ham", [[*"ABCD"], [*"ADCB"]]),
        ("coins", ["2 2 2 "]),
        ("helper_queens", queens(4)),
        ("swap_perm", ["ABC", "ACB", "BAC", "BCA", "CBA", "CAB"]),
    ],
)
def test_an_answer_is_printed_yielded_counted_or_stored(name, expected):
    assert answers(LOOKS[name]) == expected


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("flag_queens", queens(5)),
        ("bit_queens", queens(4)),
        ("set_queens", queens(4)),
        ("coin_ways", [[3, 1], [2, 2], [2, 1, 1], [1, 1, 1, 1]]),
        ("subset_bool", [[5, 4]]),
        ("rooks", [[0, 2, 1], [1, 0, 2], [1, 2, 0]]),
        ("uniqpaths", [[(0, 0), (1, 0), (1, 1), (0, 1), (0, 2), (1, 2)]]),
        ("grid_walks", [[(0, 0), (1, 0), (1, 1)], [(0, 0), (0, 1), (1, 1)]]),
    ],
)
def test_where_nothing_lists_the_choices_the_answer_is_the_way_to_it(name, expected):
    assert answers(LOOKS[name]) == expected


def test_a_best_so_far_is_kept_only_when_it_gets_better():
    assert answers(LOOKS["best_tour"]) == [10 + 35 + 30 + 20, 10 + 25 + 30 + 15]
    assert answers(LOOKS["best_load"]) == [4 + 3, 3 + 5]
    assert answers(LOOKS["jobs"]) == [9 + 4 + 1, 2 + 6 + 1]


def test_an_answer_made_on_the_way_back_is_kept_once_it_is_whole():
    assert answers(LOOKS["way_back"]) == [[5, 3, 3]]
    assert not answers(LOOKS["way_back"], "change(2, [5, 4, 3])")


@pytest.mark.parametrize("name", ["timetable", "colouring"])
def test_an_answer_that_is_handed_back_is_kept_once(name):
    run = Recorded(LOOKS[name])
    [answer] = field(run, "answer")
    assert answer in run.output


@pytest.mark.parametrize(
    "source",
    [
        *(LOOKS[name] for name in ("fib10", "bst_paths", "noughts", "alpha_beta", "cached_paths")),
        *(LOOKS[name] for name in ("tree_art", "walk_dirs", "hanoi_moves")),
        *(RIGHT[name] for name in ("hanoi", "islands", "search order printed at the goal")),
        "def show(t, pad):\n    if not t:\n        print(pad)\n"
        "    for each in t:\n        show(each, pad + ' ')\nshow([[], [[]]], '')",
        "from functools import cache\n@cache\ndef ways(at):\n    if at >= 4:\n        return 1\n"
        "    return sum(ways(at + hop) for hop in (1, 2))\nways(0)",
        "deepest = 0\ndef walk(t, depth):\n    global deepest\n    deepest = max(deepest, depth)\n"
        "    for each in t:\n        walk(each, depth + 1)\nwalk([[], [[]]], 0)",
        "cells = []\ndef fill(r, c):\n    if r < 2 and c < 2:\n        cells.append((r, c))\n"
        "        for a, b in (0, 1), (1, 0):\n            fill(r + a, c + b)\nfill(0, 0)",
    ],
)
def test_other_recursions_keep_no_answer(source):
    assert not answers(source)


def test_a_leaf_that_hands_back_an_empty_list_keeps_nothing():
    assert answers(LOOKS["ham"], "cycles(['B'])") == [[*"BADC"], [*"BCDA"]]


def test_a_typed_call_keeps_only_its_own_answers():
    assert answers(LOOKS["dice_sum"], "dice_sum(2, 3, [])") == [[1, 2], [2, 1]]


def test_answers_outlast_the_limit_on_statements():
    kept = answers(LOOKS["combos"], limits=Limits(statements=20))
    assert kept == [[2, 2, 3], [7]]


def test_alpha_beta_skips_two_leaves():
    assert field(Recorded(LOOKS["alpha_beta"]), "skipped") == [["8", "9"]]


LOOP = "def f(n):\n    if n:\n        for x in ITEMS:\n            f(0)\n            break\nf(1)"


@pytest.mark.parametrize(
    ("items", "skipped"),
    [
        ("range(3)", ["1", "2"]),
        ("'abc'", ["'b'", "'c'"]),
        ("{1: 2, 3: 4}.items()", ["(3, 4)"]),
        ("enumerate(zip('ab', [5, 6]), 1)", ["(2, ('b', 6))"]),
        ("reversed([[1], [2]])", ["[1]"]),
        ("[1]", None),
        ("range(10**12)", None),
        ("(print(n) for n in range(3))", None),
        ("enumerate(map(print, range(3)))", None),
    ],
)
def test_skipped_items_are_found_without_running_the_program(items, skipped):
    run = Recorded(LOOP.replace("ITEMS", items))
    assert field(run, "skipped") == ([skipped] if skipped else [])
    assert run.output == ("0\n" if "print" in items else "")


def test_an_iterator_that_the_program_goes_on_with_is_left_whole():
    run = Recorded(f"rest = iter([1, 2, 3])\n{LOOP.replace('ITEMS', 'rest')}\nprint(*rest)")
    assert (field(run, "skipped"), run.output) == ([["2", "3"]], "2 3\n")


def test_any_leaves_its_loop_early():
    source = "def f(n):\n    return n == 2 or (n == 0 and any(f(x) for x in [1, 2, 3]))\nf(0)"
    assert field(Recorded(source), "skipped") == [["3"]]


def test_a_while_loop_chooses_as_a_for_loop_does():
    source = """def count(row, used):
    if row == 2:
        return 1
    total = col = 0
    while col < 2:
        if not used[col]:
            used[col] = True
            total += count(row + 1, used)
            used[col] = False
        col += 1
    return total
count(0, [False, False])"""
    assert answers(source) == [[0, 1], [1, 0]]


def test_choices_are_found_in_generators_within_generators():
    source = """def count(left, used):
    if left == 0:
        return 1
    return sum(
        sum(count(left - 1, used | {(r, c)}) for c in range(1) if (r, c) not in used)
        for r in range(2)
    )
count(2, set())"""
    assert answers(source) == [[(0, 0), (1, 0)], [(1, 0), (0, 0)]]
