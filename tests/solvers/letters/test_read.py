"""Letter boards and number boards, as courses write them."""

import pytest

from solvers.errors import BadInput
from solvers.letters.read import read_letters


@pytest.mark.parametrize(
    "text",
    [
        *("A--/--E".replace("-", blank) for blank in "-*._0?"),
        "a - -\n- - e\n",
        "2 3\nA--\n--E",
        "Snake\n\nA,,\n,,E",
        "# my board\nA\t\t\n\t\tE",
        "A\n\t\tE",
        "+---+---+---+\n| A |   |   |\n+---+---+---+\n|   |   | E |\n+---+---+---+",
        "A | - | -\n---------\n- | - | E",
        "board = [['A', '-', '-'], ['-', '-', 'E']]",
        '[["A", null, ""], [" ", null, "E"]]',
        '{"A--", "--E"}',
    ],
)
def test_every_dialect_gives_the_same_letters(text):
    board = read_letters(text, {})
    assert (board.rows, board.cols, board.holes) == (2, 3, [])
    assert (board.givens, board.symbols) == ({(0, 0): "A", (1, 2): "E"}, list("ABCDEF"))


@pytest.mark.parametrize(
    "text",
    [
        "1 - - #\n- - - -\n# - - 10",
        "3 4\n1\t0\t0\t-1\n0\t0\t0\t0\n-1\t0\t0\t10",
        "[01][??][??][XX]\n[??][??][??][??]\n[XX][??][??][10]",
        "01 __ __ ..\n__ __ __ __\n.. __ __ 10",
        " 1 .. .. __\n.. .. .. ..\n__ .. .. 10",
        "[[1, 0, 0, None], [0, 0, 0, 0], [None, 0, 0, 10]]",
        "1,,,x\n,,,\nx,,,10",
    ],
)
def test_every_dialect_gives_the_same_numbers_and_holes(text):
    board = read_letters(text, {})
    assert (board.givens, board.holes) == ({(0, 0): "1", (2, 3): "10"}, [(0, 3), (2, 0)])
    assert board.symbols == [str(number) for number in range(1, 11)]


def test_rows_that_spell_words_or_look_like_rules_are_rows():
    assert len(read_letters("bad\n---\nfig", {}).givens) == 6
    assert read_letters("--X--\n" + "-----\n" * 4, {}).givens == {(0, 2): "X"}
    assert read_letters("2 1\n3 4", {}).rows == 2
    assert read_letters("2\n0 0\n1 0", {}).givens == {(1, 0): "1"}


def test_a_number_board_offers_the_rule_of_its_game():
    offers = {r.offer: r.instead for r in read_letters("1 -\n- -", {"rule": "neighbor"}).remarks}
    assert offers["Solve as Numbrix"] == {"rule": "chain", "diagonals": "no"}
    assert offers["Solve as Hidato"] == {"rule": "chain", "diagonals": "yes"}


def test_a_second_kind_of_blank_is_offered_as_a_hole():
    board = read_letters("1 _ .\n_ _ _", {})
    offer = next(remark for remark in board.remarks if remark.instead == {"hole": "."})
    assert (board.holes, read_letters("1 _ .\n_ _ _", offer.instead).holes) == ([], [(0, 2)])


@pytest.mark.parametrize(
    ("text", "message", "cells"),
    [
        ("A-A/---", "A is given twice, at 0,0 and 0,2", [(0, 0), (0, 2)]),
        ("AAB/---", "A is given twice", [(0, 0), (0, 1)]),
        ("A-/-Z", "'Z' at 1,1 is not a blank or a letter from A to D", [(1, 1)]),
        ("A,,/,,/,,I,Remarks", "Row 2 has 4 cells", [(2, c) for c in range(4)]),
        ("A-/B3", "'3' at 1,1", [(1, 1)]),
        ("1 -/- 5", "'5' at 1,1 is not a blank or a number from 1 to 4", [(1, 1)]),
        ("ABCD/---/---", "Row 0 has 4 cells", [(0, c) for c in range(4)]),
        ("A-----" + "/------" * 5, "only 26 letters", []),
    ],
)
def test_a_mistake_is_named_with_its_cells(text, message, cells):
    with pytest.raises(BadInput) as refusal:
        read_letters(text, {})
    assert message in str(refusal.value)
    assert list(refusal.value.cells) == cells


@pytest.mark.parametrize(("below", "rows"), [("A..\n..F", 2), ("A--\n--I", 3), ("FED\nGHI", 3)])
def test_dashes_below_a_title_are_a_row_only_where_a_dash_is_the_blank(below, rows):
    assert read_letters(f"Snake\n---\n{below}", {}).rows == rows
