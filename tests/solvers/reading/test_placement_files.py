"""Letter boards, number boards and Sudokus."""

import pytest

from solvers.errors import BadInput
from solvers.letters.read import read_letters
from solvers.sudoku.read import read_sudoku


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


LINE = "..51.37.46.14.......7...81.59.........6.4..57.....6.......2.....3....9.....6.813."
ROWS = [LINE[at : at + 9] for at in range(0, 81, 9)]
GIVENS = {divmod(at, 9): symbol for at, symbol in enumerate(LINE) if symbol != "."}


def boxed(rule, between, bar, frame=""):
    rows = [bar.join(between.join(row[at : at + 3]) for at in (0, 3, 6)) for row in ROWS]
    rows = [frame + row + frame[::-1] for row in rows]
    edge = [rule] * bool(frame)
    return "\n".join([*edge, *rows[:3], rule, *rows[3:6], rule, *rows[6:], *edge])


SUDOKUS = {
    **{f"blank {blank}": LINE.replace(".", blank) for blank in ".0-*_?x"},
    "rated": f"{LINE}  # hard, 7.2",
    "with its solution": f"quizzes,solutions\n{LINE.replace('.', '0')},{'123456789' * 9}",
    "numbered": f"17,{LINE},easy",
    "grid 01": "Grid 01\r\n" + "\r\n".join(ROWS).replace(".", "0"),
    "sdk": "#AAn author\n#D21 May\n[Puzzle]\n" + "\n".join(ROWS),
    "header": "9\n" + "\n".join(map(" ".join, ROWS)),
    "block header": "3 3\n" + "\n".join(map(" ".join, ROWS)),
    "spaces for blanks": "\n".join(row.replace(".", " ").rstrip() for row in ROWS),
    "one a line": "\n".join(LINE),
    "norvig": boxed("------+------+------", " ", " |"),
    "packed boxes": boxed("-----------", "", "|"),
    "bars in the rule": boxed("---|---|---", "", "!"),
    "dashes and rules": boxed("------+-------+------", " ", " | ").replace(".", "-"),
    "framed": boxed("+-------+-------+-------+", " ", " | ", "| "),
    "framed with spaces": boxed("+-------+-------+-------+", " ", " | ", "| ").replace(".", " "),
    "starred frame": boxed("*-----------*", "", "|", "|"),
    "box drawing": boxed("├───────┼───────┼───────┤", " ", " │ ", "│ "),
    "air between blocks": boxed("", "", " "),
    "csv": "\n".join(map(",".join, ROWS)).replace(".", "") + "\n,,,,,,,,",
    "paste": "\n".join("\t".join(row).replace(".", "").rstrip() for row in ROWS),
    "python": str([[int(s) for s in row.replace(".", "0")] for row in ROWS]),
    "flat list": str([int(s) for s in LINE.replace(".", "0")]),
    "quoted": f'puzzle = "{LINE}"',
}


@pytest.mark.parametrize("text", SUDOKUS.values(), ids=SUDOKUS)
def test_every_dialect_gives_the_same_sudoku(text):
    assert read_sudoku(text, {}).givens == GIVENS


@pytest.mark.parametrize(
    ("first_row", "blank", "symbols"),
    [
        ("0123456789ABCDEF", ".", "0123456789ABCDEF"),
        ("123456789abcdefg", "0", "123456789ABCDEFG"),
        ("ABCDEFGHIJKLMNOP", "-", "ABCDEFGHIJKLMNOP"),
        (list(map(str, range(1, 17))), "0", list(map(str, range(1, 17)))),
    ],
)
def test_sixteen_values_are_spelt_in_four_ways(first_row, blank, symbols):
    between = "" if isinstance(first_row, str) else " "
    read = read_sudoku("\n".join(map(between.join, [first_row, *[[blank] * 16] * 15])), {})
    assert read.symbols == list(read.givens.values()) == list(symbols)


@pytest.mark.parametrize(
    "text",
    [
        "1...............\n.2..............",
        "Grid 01\n1000\n0000\n0000\n0000\nGrid 02\n0200\n0000\n0000\n0000",
        "1...\n....\n....\n....\n\n.2..\n....\n....\n....",
    ],
)
def test_puzzle_chooses_among_several_sudokus(text):
    assert read_sudoku(text, {}).givens == {(0, 0): "1"}
    assert read_sudoku(text, {"puzzle": "2"}).givens == {(0, 1): "2"}


@pytest.mark.parametrize(
    ("read", "text", "message", "cells"),
    [
        (read_letters, "A-A/---", "A is given twice, at 0,0 and 0,2", [(0, 0), (0, 2)]),
        (read_letters, "AAB/---", "A is given twice", [(0, 0), (0, 1)]),
        (read_letters, "A-/-Z", "'Z' at 1,1 is not a blank or a letter from A to D", [(1, 1)]),
        (read_letters, "A-/B3", "'3' at 1,1", [(1, 1)]),
        (read_letters, "1 -/- 5", "'5' at 1,1 is not a blank or a number from 1 to 4", [(1, 1)]),
        (read_letters, "ABCD/---/---", "Row 0 has 4 cells", [(0, c) for c in range(4)]),
        (read_letters, "A-----" + "/------" * 5, "only 26 letters", []),
        (read_sudoku, "1..1/..../..../....", "in one row, at 0,0 and 0,3", [(0, 0), (0, 3)]),
        (read_sudoku, "1.../..../..../1...", "in one column, at 0,0 and 3,0", [(0, 0), (3, 0)]),
        (read_sudoku, "1.../.1../..../....", "in one block, at 0,0 and 1,1", [(0, 0), (1, 1)]),
        (read_sudoku, "1.../.5../..../....", "'5' at 1,1", [(1, 1)]),
        (read_sudoku, "1.../.../..../....", "Row 1 has 3 cells", [(1, c) for c in range(4)]),
        (read_sudoku, LINE[:80], "one line of 80 cells", []),
        (read_sudoku, "/".join(ROWS[:8]), "this is 8x9", []),
    ],
)
def test_a_mistake_is_named_with_its_cells(read, text, message, cells):
    with pytest.raises(BadInput) as refusal:
        read(text, {})
    assert message in str(refusal.value)
    assert list(refusal.value.cells) == cells


@pytest.mark.parametrize(("below", "rows"), [("A..\n..F", 2), ("A--\n--I", 3), ("FED\nGHI", 3)])
def test_dashes_below_a_title_are_a_row_only_where_a_dash_is_the_blank(below, rows):
    assert read_letters(f"Snake\n---\n{below}", {}).rows == rows
