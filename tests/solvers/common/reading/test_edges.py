"""A line that could be a row is never dropped in silence; what is around a board is not in it."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solvers.common.reading.lines import ROW
from solvers.engine.runs import open_run
from solvers.errors import BadInput
from solvers.registry import KINDS

BOARDS = {
    "jump": ["2131", "1212", "3111", "1210"],
    "maze": ["##S#", "#..#", "#.##", "#E##"],
    "letters": ["C...", "....", ".K..", "...P"],
    "sudoku": ["2...", "..1.", ".3..", "...4"],
}


def remarks(name, text, options=None):
    return open_run(KINDS[name], text, options or {}).remarks


def labelled(rows, above, beside):
    rows = [[label, *row] for label, row in zip(beside, rows, strict=True)] if beside else rows
    return [[" "] * bool(beside) + list(above), *rows] if above else rows


SURROUNDINGS = {
    "data frame": lambda rows: labelled(rows, "0123", "0123"),
    "spreadsheet": lambda rows: labelled(rows, "ABCD", "1234"),
    "R": lambda rows: labelled(rows, ["V1", "V2", "V3", "V4"], "1234"),
    "colons": lambda rows: [[f"{r}: {row[0]}", *row[1:]] for r, row in enumerate(rows, 1)],
    "named rows": lambda rows: [[f"Row {r}) {row[0]}", *row[1:]] for r, row in enumerate(rows)],
    "rule below": lambda rows: [*rows, ["-" * 12]],
    "underlined title": lambda rows: [["Week two"], ["=" * 8], *rows],
    "size": lambda rows: [["4", "4"], *rows],
}


@pytest.mark.parametrize("name", BOARDS)
@pytest.mark.parametrize("between", [" ", ",", ";", "\t"])
@pytest.mark.parametrize("around", SURROUNDINGS)
def test_what_is_around_a_board_is_set_aside_and_named(name, between, around):
    text = "\n".join(map(between.join, SURROUNDINGS[around](BOARDS[name])))
    read = KINDS[name].editor.read
    assert read(text, {}) == read("\n".join(BOARDS[name]), {})
    assert any(remark.text.startswith("Read as") for remark in remarks(name, text))


@pytest.mark.parametrize(
    ("name", "text", "summary"),
    [
        ("jump", "2 1 3 1/1 GOAL 1 1/1 1 1 2/1 2 1 1", "4x4; start 0,0; goal 1,1"),
        ("jump", "GOAL 1 1 2/1 1 1 2", "2x4; start 0,0; goal 0,0"),
        ("maze", "1,1,1,1,1/Start,0,0,1,1/1,1,0,0,E/1,1,1,1,1", "4x5; 1 is a wall; start 1,0"),
        ("jump", "2,00;1,00;3,00/1,00;2,00;1,00/1,00;1,00;0,00", "3x3;"),
        ("jump", '"2,00","1,00"/"1,00","0,00"', "2x2;"),
        ("maze", "Wall,Start,Wall/Wall,,Wall/Wall,End,Wall", "3x3; # is a wall; start 0,1"),
        ("maze", "S start, E end, X wall/S.X/..E", "2x3;"),
        ("letters", "\t\t\n\tA\t\n\t\t", "3x3;"),
        ("sudoku", "1-|--/--|--/--+--/--|2-/--|--", "4x4; 1 to 4, 2 given"),
        ("jump", "Day 1/2 1/1 0", "2x2;"),
        ("letters", "1E+00,,/,,/,,9", "3x3;"),
        ("maze", "2,3/S, ., #/., ., E", "2x3;"),
        ("maze", "start x=1 y=2/end x=3 y=1/.../...", "2x3; no walls; start 1,0; goal 0,2"),
        ("maze", "0,1,2/S,1,0/0,1,0/0,0,E", "3x3;"),
        ("maze", "   0  1/  +--+--+/0 |S    |/  +--+  +/1 |E    |/  +--+--+", "2x2; thin"),
    ],
)
def test_a_row_is_a_row_whatever_its_cells_say(name, text, summary):
    assert remarks(name, text)[0].text.startswith(summary)


@pytest.mark.parametrize(
    ("name", "text", "size", "other_size"),
    [
        ("maze", ",,,,,/,X,S,X,X,X/,X,,X,,X/,X,X,X,,X/,E,,,,X/,X,X,X,X,X", "5x5", "6x6"),
        ("maze", ",,,/,S,,X/,,,E", "3x4", "2x3"),
        ("maze", "#####/#S.E#/#####/-----", "3x5", "4x5"),
        ("maze", "0,1,2/0,1,0/0,1,0/0,0,0", "3x3", "4x3"),
        ("jump", "0,1,2/2,1,1/1,1,0", "3x3", "2x3"),
        ("jump", "0,1,1/1,2,1/2,1,0", "3x3", "3x2"),
        ("jump", "0,1/2,1/1,0", "3x2", "2x2"),
        ("jump", "1 2 3/2 1 1/1 1 0", "3x3", "2x3"),
        ("letters", "0,1,2/0,0,0/0,0,5", "3x3", "2x3"),
        ("letters", "3,,/,,/,,/1,,", "4x3", "3x3"),
        ("maze", "*****/S...E/*****", "3x5", "1x5"),
        ("maze", "3 2/0 1/0 0/1 0", "3x2", "4x2"),
        ("jump", "1 1 1/2 1 1/3 1 0", "3x3", "3x2"),
        ("jump", "1 1 1/GOAL 1 1/1 2 1", "3x3", "2x3"),
        ("jump", "1 1 1/1 2 1/1 1 1/goal 2 2", "3x3", "4x3"),
        ("jump", "2,1,1/1,2,1/1,1,0/,,/1,1,1/1,2,1/2,1,0", "3x3", "6x3"),
        ("letters", "4,,,/1,,,/,,,/,,,/16,,,", "4x4", "5x4"),
    ],
)
def test_where_two_readings_fit_both_are_named(name, text, size, other_size):
    first, *others = remarks(name, text)
    offered = [remarks(name, text, it.instead)[0].text for it in others if it.instead]
    assert first.text.startswith(f"{size};")
    assert any(summary.startswith(f"{other_size};") for summary in offered)


@pytest.mark.parametrize(
    "code",
    [
        "dx = [0, 1, 0]",
        "DIRS = [(0, 1), (1, 0), (0, -1)]",
        "STEPS = [[0, 1], [1, 0]]",
        "print(solve(board, (0, 2), (1, 0)))",
        "board.append([1, 1, 0])",
    ],
)
@pytest.mark.parametrize("order", [1, -1])
def test_the_code_around_a_list_is_named_and_is_no_part_of_it(code, order):
    first, *others = remarks("jump", "\n".join(["board = [[2, 1, 1], [1, 2, 0]]", code][::order]))
    assert first.text.startswith("2x3;")
    assert [it.text for it in others] == [f"Read as code: {code!r}."]


def test_a_list_of_pairs_is_a_board_of_its_own():
    text = "a = [[2, 1], [1, 0]]\nb = [[1, 1, 1], [1, 2, 0]]"
    assert [remarks("jump", text, {"puzzle": n})[0].text[:3] for n in "12"] == ["2x2", "2x3"]


def test_two_rows_above_a_short_one_are_no_header():
    with pytest.raises(BadInput, match="Row 2 has 2 cells"):
        remarks("jump", "2 1 1/1 2 1/1 1")


def test_a_repeated_given_is_refused_and_not_explained_away_as_a_label():
    with pytest.raises(BadInput, match=r"A is given twice.*set edges to labels"):
        remarks("letters", "A B C/- - -/- - A")


def test_an_error_in_a_spreadsheet_is_no_title():
    with pytest.raises(BadInput, match="at 0,0"):
        remarks("letters", "#REF!,,/,,/,,9")


STRAY_LINES = st.sampled_from(
    ["", "Week 3", "----", "====", "4 4", "4", ",,,", "0,1,2,3", "1 2 3 4", "goal 1 1", "# note"]
)


@pytest.mark.parametrize("name", BOARDS)
@settings(max_examples=60)
@given(st.sampled_from(" ,"), st.lists(st.tuples(st.integers(0, 4), STRAY_LINES), max_size=3))
def test_the_lines_called_rows_are_the_rows(name, between, strays):
    lines = [between.join(row) for row in BOARDS[name]]
    for at, line in strays:
        lines.insert(at, line)
    try:
        summary = remarks(name, "\n".join(lines) + "\n")[0]
    except BadInput:
        return
    assert [entry.text for entry in summary.entries] == lines
    rows = [entry for entry in summary.entries if entry.role == ROW or " row" in entry.role]
    assert summary.text.startswith(f"{len(rows)}x")


@pytest.mark.parametrize(
    ("name", "text", "summary"),
    [
        ("sudoku", "1,,,4/,4,1,/,1,,/4,,,1/,,,/,2,,/3,,,/,,,2/,,3,", "4x4; 1 to 4, 7 given"),
        ("sudoku", "4x4/.34./.2../3.21/2.3.//4x4/1.../..../..../....", "4x4; 1 to 4, 8 given"),
        ("letters", "[[ 1. nan nan]/ [nan nan  6.]]", "2x3; 1 to 6, 2 given"),
        ("jump", "   0  1  2/0  2  1  1/1  1  2  0//[2 rows x 3 columns]", "2x3;"),
        ("jump", "[easy puzzle]/2 1 1/1 2 0", "2x3;"),
        ("maze", "| Start | 0 | 1   |/|-------|---|-----|/| 0     | 0 | End |", "2x3; 1 is a wall"),
        ("maze", "A,B,C/Start,0,1/0,0,End", "2x3; 1 is a wall; start 0,0; goal 1,2"),
        ("maze", "S - start/E - exit/# - wall/# S #/# . #/# E #", "3x3;"),
        ("maze", "S = start, E = end/#S#/#E#", "2x3;"),
        ("maze", "Start/#S#/#E#/Exit", "2x3;"),
        ("maze", "S: start/E: end//#####/#S E#/#####", "3x5;"),
        ("maze", "S start/E end/# wall/#####/#S  #/### #/#E  #/#####", "5x5;"),
        ("maze", "S,start/E,end/#,wall//#S#/#.#/#E#", "3x3;"),
        ("maze", "S\tstart/E\tend//#\tS\t#/#\tE\t#", "2x3;"),
        ("maze", "Key: wall, start, end/#####/#S.E#/#####", "3x5;"),
        ("maze", "# 0 is wall/S 1 0 1/1 1 1 E", "2x4; 0 is a wall"),
        ("maze", "0: wall/S 1/1 E", "2x2;"),
        ("maze", "Start to finish/S . #/. . E", "2x3;"),
        ("maze", "Maze 1/[Start,0,0,1]/[1,0,0,End]", "2x4;"),
        ("maze", "1 rows x 2 columns/#####/#S.E#/#####", "3x5;"),
        ("jump", "# moves 2 rows or 2 columns/2 1 1/1 2 0/1 1 1", "3x3;"),
        ("jump", "2 rows, 3 columns/2 1 1/1 2 0", "2x3;"),
        ("sudoku", " 4,4,,/1,,,4/,4,1,/,1,,/4,,,1", "4x4;"),
        ("maze", "start,0,1/end,1,2/#,0,#/#,0,0", "2x3; # is a wall; start 0,1; goal 1,2"),
    ],
)
def test_words_are_cells_only_in_rows_and_a_row_is_no_size(name, text, summary):
    assert remarks(name, text.replace("/", "\n"))[0].text.startswith(summary)


@pytest.mark.parametrize(
    ("top", "cause"), [("Wall,Wlal,Wall,Wall", "WLAL"), ("Wall,Wall,Wall", "Row 0")]
)
def test_a_faulty_row_of_words_is_refused_and_is_no_title(top, cause):
    with pytest.raises(BadInput, match=cause):
        remarks("maze", f"{top}/Start,,,End/Wall,Wall,Wall,Wall/Wall,Wall,Wall,Wall")
