"""Reads a board of letters, or of numbers as in Numbrix and Hidato."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from string import ascii_uppercase

from solvers.common.reading import cells
from solvers.common.reading.blanks import BLANKS, is_row_of_symbols, plain, summary
from solvers.common.reading.cells import Rows, cells_where, places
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
_NUMBER = re.compile("[1-9][0-9]{0,8}")
_NUMBRIX = Remark(
    "In Numbrix each number touches the next, at a side.",
    "Solve as Numbrix",
    {"rule": "chain", "diagonals": "no"},
)
_HIDATO = Remark(
    "In Hidato each number touches the next, at a side or a corner.",
    "Solve as Hidato",
    {"rule": "chain", "diagonals": "yes"},
)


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
    index, choice_remarks = choose(sections, settings)
    grid = _grid(sections[index])
    size, counts = cells.size_of(grid), Counter(chain(*grid))
    hole_symbols, hole_remarks = _holes(counts, settings.get("hole", ""))
    blanks = [symbol for symbol in counts if symbol in BLANKS and symbol not in hole_symbols]
    meaning = dict.fromkeys(blanks, "") | dict.fromkeys(hole_symbols, "#")
    grid = [[meaning.get(symbol, symbol) for symbol in row] for row in grid]
    with cells.showing(grid):
        cells.check_rectangle(grid)
        check_stated_size(sections[index].facts, *size)
        symbols = _symbols([symbol for symbol in chain(*grid) if symbol != "#"])
        span = f"{'letter' if symbols[0] == 'A' else 'number'} from {symbols[0]} to {symbols[-1]}"
        cells.refuse_unknown(grid, counts.keys() - {*meaning, *symbols}, f"a blank or a {span}")
    _check_repeats(grid, [symbol for symbol in counts if counts[symbol] > 1 and symbol in symbols])
    givens = {(r, c): grid[r][c] for r, c in cells_where(grid, set(symbols))}
    remarks = [summary(grid, symbols, blank=blanks, hole=hole_symbols), *hole_remarks]
    remarks += _rule_remarks(bool(hole_symbols), settings) if symbols[0] == "1" else []
    remarks += [*choice_remarks, *gap_remarks]
    return LettersBoard(*size, symbols, givens, cells_where(grid, ["#"]), remarks)


def _grid(section: Section) -> Rows:
    cells.check_height(section.lines, 2)
    lines = cells.unboxed(section.lines)
    size = numbers_in(lines[0]) if len(lines) > 1 and section.facts.rows is None else []
    if len(size) in (1, 2):
        body = _cells(lines[1:])
        width, symbols = max(map(len, body)), set(chain(*body))
        # "4,,," could be a row among empty cells, unless the board has its own 4 or ends at 16.
        is_lone = len(size) == 1 and "" in symbols and not symbols & {str(width), str(width**2)}
        is_row = (is_lone or len(size) == width) and len(_cells(lines)[0]) == width
        is_likely = not is_row or any(map(str.isalpha, symbols - {"X"}))
        fits = sorted((size * 2)[:2]) == sorted([len(body), width])
        if fits and is_edge("the size", lines[:1], is_likely):
            return body
    return _cells(lines) if lines else []


def _cells(lines: Sequence[str]) -> Rows:
    rows = cells.separated(lines, BLANKS) or [it.split() for it in lines if it.strip()] or [[""]]
    words = list(chain(*rows))
    are_cells = all(len(word) == 1 or _NUMBER.fullmatch(word) for word in words)
    # One word a line is a packed row, but "1", "-", "10" is a column.
    if len(words) == len(rows) and not (are_cells and min(map(len, words)) == 1):
        rows = [list(word) or [""] for word in words]
    cells.check_size(len(rows) - 1, max(map(len, rows)))  # one line may be a header
    return [[plain(symbol) for symbol in row] for row in rows]


def _holes(counts: Counter[str], option: str) -> tuple[list[str], list[Remark]]:
    """Of two symbols for a blank, one may be a hole. The highest number tells which."""
    highest = max(map(int, filter(_NUMBER.fullmatch, counts)), default=0)
    sure = [symbol for symbol in counts if symbol in _HOLES or (highest and symbol == "X")]
    if option and option.lower() != "none":
        symbol = "" if option.lower() in (" ", "space") else plain(option)
        if symbol not in counts:
            raise BadInput(f"The hole {quoted(option)} is not on the board.", "hole")
        return list(dict.fromkeys([*sure, symbol])), []
    room = {blank: counts.total() - counts[blank] for blank in counts if blank in BLANKS}
    if option or sure or not highest or len(room) != 2:
        return sure, []
    holes = [blank for blank in room if room[blank] == highest][-1:]
    others = [blank for blank in room if room[blank] >= highest and blank not in holes]
    texts = {it: f"It would also fit if {it or 'an empty cell'} is a hole." for it in others}
    return holes, [Remark(texts[it], "Read it as a hole", {"hole": it or "space"}) for it in others]


def _symbols(to_fill: Sequence[str]) -> list[str]:
    """Letters or numbers, whichever most givens are."""
    count = len(to_fill)
    if not count:
        raise BadInput("The board has only holes.")
    cells.check_limit(count, MAX_NUMBERS, "cells to fill")
    letters = sum(len(symbol) == 1 and symbol.isalpha() for symbol in to_fill)
    numbers = sum(bool(_NUMBER.fullmatch(symbol)) for symbol in to_fill)
    if numbers > letters or (count > len(ascii_uppercase) and numbers == letters):
        return [str(number) for number in range(1, count + 1)]
    if count > len(ascii_uppercase):
        raise BadInput(f"The board has {count} cells, but there are only 26 letters. Use numbers.")
    return list(ascii_uppercase[:count])


def _check_repeats(grid: Rows, repeated: Sequence[str]) -> None:
    if repeated:
        first = cells_where(grid, repeated[:1])
        times = "twice" if len(first) == 2 else f"{len(first)} times"
        message = f"{repeated[0]} is given {times}, at {places(first)}."
        raise cells.Conflict(BadInput(message, cells=cells_where(grid, repeated)), grid)


def _rule_remarks(has_holes: bool, settings: Settings) -> list[Remark]:
    """A file of numbers does not say which game it is for."""
    if settings.get("rule") == "chain":
        return [_HIDATO] if has_holes and settings.get("diagonals") != "yes" else []
    first, second = (_HIDATO, _NUMBRIX) if has_holes else (_NUMBRIX, _HIDATO)
    return [replace(first, text=f"The neighbour rule is in use. {first.text}"), second]
