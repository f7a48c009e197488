"""Sudokus, as collections write them."""

import pytest

from solvers.errors import BadInput
from solvers.sudoku.read import read_sudoku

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
    ("text", "message", "cells"),
    [
        ("1..1/..../..../....", "in one row, at 0,0 and 0,3", [(0, 0), (0, 3)]),
        ("1.../..../..../1...", "in one column, at 0,0 and 3,0", [(0, 0), (3, 0)]),
        ("1.../.1../..../....", "in one block, at 0,0 and 1,1", [(0, 0), (1, 1)]),
        ("1.../.5../..../....", "'5' at 1,1", [(1, 1)]),
        ("1.../.../..../....", "Row 1 has 3 cells", [(1, c) for c in range(4)]),
        (LINE[:80], "one line of 80 cells", []),
        ("/".join(ROWS[:8]), "this is 8x9", []),
    ],
)
def test_a_mistake_is_named_with_its_cells(text, message, cells):
    with pytest.raises(BadInput) as refusal:
        read_sudoku(text, {})
    assert message in str(refusal.value)
    assert list(refusal.value.cells) == cells
