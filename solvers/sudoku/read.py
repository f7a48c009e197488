"""Reads a Sudoku of 4x4, 9x9 or 16x16."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import takewhile
from math import isqrt

from solvers.common.reading.blanks import BLANKS, describe_symbols, is_row_of_symbols, plain
from solvers.common.reading.cells import (
    Rows,
    check_rectangle,
    check_size,
    commonest,
    padded,
    place,
    refuse_unknown,
    separated,
    showing,
    unboxed,
)
from solvers.common.reading.prose import is_hash_comment, numbers_in
from solvers.common.reading.sections import Section, chosen, paragraphs
from solvers.common.reading.text import lines_of
from solvers.errors import BadInput
from solvers.grid import Cell, cells_of
from solvers.kind import Remark, Settings
from solvers.sudoku.rules import units

SIDES = (4, 9, 16)
_BLANKS = BLANKS | {"X"}
# A whole puzzle on a line, often beside its rating, name or solution.
_ONE_LINE = re.compile(r"""(?:^|(?<=[\s,;:"']))(?!-{81})([-*._?0-9xX]{81})(?=$|[\s,;:#"'])""")


@dataclass(frozen=True)
class SudokuGivens:
    symbols: Sequence[str]
    givens: Mapping[Cell, str]
    remarks: Sequence[Remark] = ()


def read_sudoku(text: str, settings: Settings) -> SudokuGivens:
    lines = [_trimmed(line) for line in lines_of(text)]
    found = [(grid, part) for part in _sections(lines) for grid in _grids(part.lines)]
    if not found:
        raise BadInput("The board is empty.")
    index, choice_remarks = chosen(len(found), settings)
    rows, section = found[index]
    check_size(len(rows), max(map(len, rows)))
    grid = [[plain(symbol) for symbol in row] for row in rows]
    present = list(dict.fromkeys(symbol for row in grid for symbol in row))
    symbols, symbol_remarks = _symbols(grid, present, settings.get("values", "auto"))
    blanks = [symbol for symbol in present if symbol in _BLANKS and symbol not in symbols]
    grid = [["" if symbol in blanks else symbol for symbol in row] for row in grid]
    side, span = len(grid), f"{symbols[0]} to {symbols[-1]}"
    with showing(grid):
        _check_shape(grid)
        refuse_unknown(grid, set(present) - {*blanks, *symbols}, f"a blank or a value, {span}")
        givens = {(r, c): grid[r][c] for r, c in cells_of(side, side) if grid[r][c]}
        _check_givens(givens, side)
    said = [f"{side}x{side}", f"{span}, {len(givens)} given"]
    said += [describe_symbols(blanks, "blank")] if blanks else []
    remarks = [Remark("; ".join(said)), *symbol_remarks, *choice_remarks, *section.remarks]
    return SudokuGivens(symbols, givens, remarks)


def _trimmed(line: str) -> str:
    if match := _ONE_LINE.search(line):
        return match[1]
    return "" if is_hash_comment(line) else line


def _sections(lines: Sequence[str]) -> list[Section]:
    """Only a title begins a new section: blank lines often lie between bands of blocks."""
    sections: list[Section] = []
    for part in paragraphs(lines, is_row_of_symbols):
        if not sections or part.titles or part.labelled:
            sections.append(Section())
        sections[-1].extend(part)
    return sections


def _grids(lines: Sequence[str]) -> Sequence[Sequence[Sequence[str]]]:
    if all(len(line) == 81 and _ONE_LINE.match(line) for line in lines):
        return [[line[top : top + 9] for top in range(0, 81, 9)] for line in lines]
    lines = unboxed(lines)
    has_header = len(lines) > 1 and _is_header(lines[0], lines[1])
    rows = _without_rules(_rows(lines[has_header:])) if lines else []
    if not rows:
        return []
    width = commonest(map(len, rows))
    if width == 1 and len(rows) in (16, 81, 256):
        return [_as_square([row[0] for row in rows])]
    is_small = width == 16 and len(rows) < 16 and _symbols_in(rows) <= {*"1234", *_BLANKS}
    if width in (81, 256) or is_small:
        return [_as_square(row) for row in rows]
    if width in SIDES and len(rows) % width == 0:
        return [rows[top : top + width] for top in range(0, len(rows), width)]
    return [rows]


def _is_header(line: str, below: str) -> bool:
    """The side, the size of a block, or how many puzzles follow."""
    numbers = numbers_in(line)
    is_short = len(line.strip()) <= 5 and len(below.strip()) > 3 and len(line.strip()) != 4
    is_cells = line.count(",") + line.count(";") + line.count("\t") > 1
    return len(numbers) in (1, 2) and max(numbers) < 100 and is_short and not is_cells


def _rows(lines: Sequence[str]) -> Rows:
    if rows := separated(lines, _BLANKS):
        return _without_empty_edges(rows)
    lines = [line.rstrip() for line in lines if line.strip()]
    rows = [_cells(line) for line in lines]
    if len(lines) in SIDES and not any(cell in _BLANKS for row in rows for cell in row):
        return _spaces_as_blanks(lines) or rows
    return rows


def _without_empty_edges(rows: Rows) -> Rows:
    """A spreadsheet may add an empty column or empty rows to a board whose blanks are empty."""
    if all(len(row) - 1 in SIDES and not row[-1] for row in rows):
        rows = [row[:-1] for row in rows]
    side = len(rows[0])
    if side < len(rows) < 2 * side:
        below = len(list(takewhile(lambda row: not any(row), reversed(rows))))
        above = len(list(takewhile(lambda row: not any(row), rows)))
        if not above and below >= len(rows) - side:  # with empty rows at both ends, who knows
            return rows[:side]
        if not below and above >= len(rows) - side:
            return rows[-side:]
    return rows


def _cells(line: str) -> list[str]:
    words = line.split()
    is_spaced = len(words) > 4 or (len(words) == 4 and max(map(len, words)) <= 2)
    return words if is_spaced else list("".join(words))


def _spaces_as_blanks(lines: Sequence[str]) -> Rows:
    if not any(line[1::2].strip() for line in lines):
        lines = [line[::2] for line in lines]
    if max(map(len, lines)) > len(lines) or not any(" " in line for line in lines):
        return []
    return padded([[symbol.strip() for symbol in line] for line in lines], len(lines))


def _without_rules(rows: Rows) -> Rows:
    """A line of dashes is a row only where a dash is the blank and the count is right."""
    others = [row for row in rows if set("".join(row)) != {"-"}]
    if not others:
        return rows
    width = commonest(map(len, others))
    has_zeros = any(row.count("0") > 1 for row in others)
    has_other_blank = has_zeros or any(cell in _BLANKS - {"-", "0"} for cell in _symbols_in(others))
    if has_other_blank and len(others) % width == 0:
        return others
    return [row for row in rows if len(row) == width or set("".join(row)) != {"-"}]


def _symbols_in(rows: Rows) -> set[str]:
    return {cell for row in rows for cell in row}


def _as_square(cells: list[str]) -> Rows:
    side = isqrt(len(cells))
    if side * side != len(cells):
        return [cells]
    return [cells[top : top + side] for top in range(0, len(cells), side)]


def _check_shape(grid: Rows) -> None:
    check_rectangle(grid)
    rows, cols = len(grid), len(grid[0])
    if rows != cols or rows not in SIDES:
        found = f"one line of {cols} cells" if rows == 1 else f"{rows}x{cols}"
        raise BadInput(f"A Sudoku is 4x4, 9x9 or 16x16 (16, 81 or 256 cells); this is {found}.")


def _symbols(grid: Rows, present: Sequence[str], option: str) -> tuple[list[str], list[Remark]]:
    """The set of values that leaves the fewest cells unexplained."""
    side = len(grid) if len(grid) in SIDES else 9
    spellings = {
        "numbers": [str(number) for number in range(1, side + 1)],
        "from-1": list("123456789ABCDEFG"[:side]),
        "from-0": list("0123456789ABCDEF"[:side]),
        "letters": list("ABCDEFGHIJKLMNOP"[:side]),
    }
    if side == 16 and option in spellings:
        return spellings[option], []
    zero_repeats = any(row.count("0") > 1 for row in grid)
    has_other_blank = any(symbol in _BLANKS for symbol in present if symbol != "0")
    blanks = _BLANKS - {"0"}
    if side < 16 or (zero_repeats and not has_other_blank):
        blanks = _BLANKS
        del spellings["from-0"]
    cells = [cell for row in grid for cell in row if cell not in blanks]
    misses = {name: sum(cell not in values for cell in cells) for name, values in spellings.items()}
    best, *others = [name for name in misses if misses[name] == min(misses.values())]
    if best == "from-1" and "from-0" in others:
        text = "Neither 0 nor G is given: the values are read as 1 to G; 0 to F also fits."
        return spellings[best], [Remark(text, "Use 0 to F", {"values": "from-0"})]
    return spellings[best], []


def _check_givens(givens: Mapping[Cell, str], side: int) -> None:
    clashes: list[tuple[str, Cell, Cell]] = []
    for name, groups in units(side).items():
        for group in groups:
            first: dict[str, Cell] = {}
            for cell in group:
                if cell in givens and first.setdefault(givens[cell], cell) != cell:
                    clashes.append((name, first[givens[cell]], cell))
    if clashes:
        name, one, other = clashes[0]
        cells = list(dict.fromkeys(cell for _, *pair in clashes for cell in pair))
        more = f" In all, {len(cells)} givens conflict." * (len(cells) > 2)
        where = f"in one {name}, at {place(one)} and {place(other)}"
        raise BadInput(f"{givens[one]} is given twice {where}.{more}", cells=cells)
