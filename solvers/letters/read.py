"""Reads a board of letters, or of numbers as in Numbrix and Hidato."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from string import ascii_uppercase

from solvers.common.reading import cells
from solvers.common.reading.blanks import BLANKS, describe_symbols, is_row_of_symbols, plain
from solvers.common.reading.cells import Rows, cells_where, check_size, places
from solvers.common.reading.coordinates import check_stated_size
from solvers.common.reading.lines import is_edge
from solvers.common.reading.prose import numbers_in
from solvers.common.reading.readings import read_either_way
from solvers.common.reading.sections import Section, choose, paragraphs, puzzles
from solvers.errors import BadInput, quoted
from solvers.grid import Cell
from solvers.kind import Remark, Settings

MAX_NUMBERS = 400
_HOLES = ("#", "@", "█", "■", "-1")


@dataclass(frozen=True)
class LettersBoard:
    rows: int
    cols: int
    symbols: Sequence[str]  # all that the full board holds, in order
    givens: Mapping[Cell, str]
    holes: Sequence[Cell] = ()
    remarks: Sequence[Remark] = ()


def read_letters(text: str, settings: Settings) -> LettersBoard:
    return read_either_way(_read, text, settings)


def _read(lines: list[str], settings: Settings) -> LettersBoard:
    parts = paragraphs(lines, is_row_of_symbols, blanks="-*_?")
    sections, gap_remarks = puzzles(parts, cells.width_of, settings)
    index, choice_remarks = choose([it.lines + it.prose for it in sections], settings)
    grid = _grid(sections[index])
    rows, cols = len(grid), max(map(len, grid))
    check_size(rows, cols)
    present = list(dict.fromkeys(symbol for row in grid for symbol in row))
    has_numbers = any(_is_number(symbol) for symbol in present)
    hole_symbols, hole_remarks = _holes(grid, present, has_numbers, settings.get("hole", ""))
    blanks = [symbol for symbol in present if symbol in BLANKS and symbol not in hole_symbols]
    meaning = dict.fromkeys(blanks, "") | dict.fromkeys(hole_symbols, "#")
    grid = [[meaning.get(symbol, symbol) for symbol in row] for row in grid]
    with cells.showing(grid):
        cells.check_rectangle(grid)
        check_stated_size(sections[index].facts, rows, cols)
        holes = cells_where(grid, ("#",))
        symbols = _symbols(grid, rows * cols - len(holes))
        _check_symbols(grid, symbols)
    givens = _givens(grid, symbols)
    said = [f"{rows}x{cols}", f"{symbols[0]} to {symbols[-1]}, {len(givens)} given"]
    said += [
        describe_symbols(it, noun) for it, noun in [(blanks, "blank"), (hole_symbols, "hole")] if it
    ]
    remarks = [Remark("; ".join(said)), *hole_remarks, *_rule_remarks(symbols, holes, settings)]
    remarks += [*choice_remarks, *gap_remarks]
    return LettersBoard(rows, cols, symbols, givens, holes, remarks)


def _grid(section: Section) -> Rows:
    cells.check_height(section.lines, 2)
    lines = cells.unboxed(section.lines)
    if not lines:
        raise BadInput("The board is empty.")
    size = numbers_in(lines[0])
    if len(size) in (1, 2) and len(lines) > 1 and section.facts.rows is None:
        body = _cells(lines[1:])
        has_letters = any(symbol.isalpha() and symbol != "X" for row in body for symbol in row)
        fits = sorted((size * 2)[:2]) == sorted([len(body), max(map(len, body))])
        is_likely = has_letters or len(size) != len(body[0]) or len(_cells(lines)[0]) != len(size)
        if fits and is_edge("the size", lines[:1], is_likely):
            return body
    return _cells(lines)


def _cells(lines: Sequence[str]) -> Rows:
    rows = (
        cells.separated(lines, BLANKS) or [line.split() for line in lines if line.strip()] or [[""]]
    )
    if all(len(row) == 1 for row in rows) and not _is_column([row[0] for row in rows]):
        rows = [list(row[0]) or [""] for row in rows]
    check_size(len(rows) - 1, max(map(len, rows)))  # one line may be a header
    return [[plain(symbol) for symbol in row] for row in rows]


def _is_column(words: Sequence[str]) -> bool:
    """ "1", "-", "10" is one column, not three packed rows."""
    is_cells = all(len(word) == 1 or _is_number(word) for word in words)
    return is_cells and any(len(word) == 1 for word in words)


def _is_number(symbol: str) -> bool:
    return bool(re.fullmatch("[1-9][0-9]{0,8}", symbol))


def _holes(
    grid: Rows, present: Sequence[str], has_numbers: bool, option: str
) -> tuple[list[str], list[Remark]]:
    """Of two symbols for a blank, one may be a hole. The highest number tells which."""
    sure = [symbol for symbol in present if symbol in _HOLES or (has_numbers and symbol == "X")]
    if option.lower() == "none":
        return sure, []
    if option:
        symbol = "" if option.lower() in (" ", "space") else plain(option)
        if symbol not in present:
            raise BadInput(f"The hole {quoted(option)} is not on the board.", "hole")
        return list(dict.fromkeys([*sure, symbol])), []
    blanks = [symbol for symbol in present if symbol in BLANKS]
    if sure or not has_numbers or len(blanks) != 2:
        return sure, []
    highest = max(int(symbol) for symbol in present if _is_number(symbol))
    room = {blank: sum(len(row) - row.count(blank) for row in grid) for blank in blanks}
    holes = [blank for blank in blanks if room[blank] == highest][-1:]
    return holes, [
        Remark(
            f"It would also fit if {describe_symbols([blank], 'hole')}.",
            "Read it as a hole",
            {"hole": blank or "space"},
        )
        for blank in blanks
        if blank not in holes and room[blank] >= highest
    ]


def _symbols(grid: Rows, count: int) -> list[str]:
    """Letters or numbers, whichever most givens are."""
    if not count:
        raise BadInput("The board has only holes.")
    if count > MAX_NUMBERS:
        raise BadInput(f"The board has {count:,} cells to fill, but the limit is {MAX_NUMBERS}.")
    letters = sum(len(symbol) == 1 and symbol.isalpha() for row in grid for symbol in row)
    numbers = sum(_is_number(symbol) for row in grid for symbol in row)
    if numbers > letters or (count > len(ascii_uppercase) and numbers == letters):
        return [str(number) for number in range(1, count + 1)]
    if count > len(ascii_uppercase):
        raise BadInput(f"The board has {count} cells, but there are only 26 letters. Use numbers.")
    return list(ascii_uppercase[:count])


def _check_symbols(grid: Rows, symbols: Sequence[str]) -> None:
    noun = "letter" if symbols[0] == "A" else "number"
    unknown = {symbol for row in grid for symbol in row} - {"", "#", *symbols}
    cells.refuse_unknown(grid, unknown, f"a blank or a {noun} from {symbols[0]} to {symbols[-1]}")


def _givens(grid: Rows, symbols: Sequence[str]) -> dict[Cell, str]:
    givens = {(r, c): grid[r][c] for r, c in cells_where(grid, set(symbols))}
    given = list(givens.values())
    if repeated := [symbol for symbol in given if given.count(symbol) > 1]:
        first = cells_where(grid, repeated[:1])
        times = "twice" if len(first) == 2 else f"{len(first)} times"
        message = f"{repeated[0]} is given {times}, at {places(first)}."
        raise cells.Conflict(BadInput(message, cells=cells_where(grid, repeated)), grid)
    return givens


def _rule_remarks(
    symbols: Sequence[str], holes: Sequence[Cell], settings: Settings
) -> list[Remark]:
    """A file of numbers does not say which game it is for."""
    if symbols[0] != "1":
        return []
    hidato = Remark(
        "In Hidato each number touches the next, at a side or a corner.",
        "Solve as Hidato",
        {"rule": "chain", "diagonals": "yes"},
    )
    if settings.get("rule") == "chain":
        return [hidato] * (bool(holes) and settings.get("diagonals") != "yes")
    text = "In Numbrix each number touches the next, at a side."
    numbrix = Remark(text, "Solve as Numbrix", {"rule": "chain", "diagonals": "no"})
    games = [hidato, numbrix] if holes else [numbrix, hidato]
    first = replace(games[0], text=f"The neighbour rule is in use. {games[0].text}")
    return [first, games[1]]
