"""Reads a Sudoku of 4x4, 9x9 or 16x16."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, takewhile

from solvers.common.reading import cells
from solvers.common.reading.blanks import BLANKS, describe_symbols, is_row_of_symbols, plain
from solvers.common.reading.cells import Rows, as_square, commonest, place
from solvers.common.reading.lines import rewritten, take_as
from solvers.common.reading.prose import numbers_in, without_hash_comments
from solvers.common.reading.readings import read_either_way
from solvers.common.reading.sections import Section, choose, paragraphs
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
    return read_either_way(_read, text, settings)


def _read(lines: list[str], settings: Settings) -> SudokuGivens:
    lines = [rewritten(it, match[1]) if (match := _ONE_LINE.search(it)) else it for it in lines]
    sections = _sections(without_hash_comments(lines))
    found = [(grid, used + it.prose) for it in sections for grid, used in _grids(it.lines)]
    if not found:
        raise BadInput("The board is empty.")
    index, choice_remarks = choose([used for _, used in found], settings)
    rows = found[index][0]
    cells.check_size(len(rows), max(map(len, rows)))
    grid = [[plain(symbol) for symbol in row] for row in rows]
    present = list(dict.fromkeys(symbol for row in grid for symbol in row))
    symbols, symbol_remarks = _symbols(grid, present, settings.get("values", "auto"))
    blanks = [symbol for symbol in present if symbol in _BLANKS and symbol not in symbols]
    grid = [["" if symbol in blanks else symbol for symbol in row] for row in grid]
    side, span = len(grid), f"{symbols[0]} to {symbols[-1]}"
    with cells.showing(grid):
        _check_shape(grid)
        cells.refuse_unknown(
            grid, set(present) - {*blanks, *symbols}, f"a blank or a value, {span}"
        )
        givens = {(r, c): grid[r][c] for r, c in cells_of(side, side) if grid[r][c]}
        _check_givens(givens, side)
    said = [f"{side}x{side}", f"{span}, {len(givens)} given"]
    said += [describe_symbols(blanks, "blank")] if blanks else []
    remarks = [Remark("; ".join(said)), *symbol_remarks, *choice_remarks]
    return SudokuGivens(symbols, givens, remarks)


def _sections(lines: Sequence[str]) -> list[Section]:
    """Only a title begins a new section: blank lines often lie between bands of blocks."""
    sections: list[Section] = []
    for part in paragraphs(lines, is_row_of_symbols, blanks="-*_?"):
        if not sections or part.titles or part.labelled:
            sections.append(Section())
        sections[-1].extend(part)
    return sections


def _grids(lines: list[str]) -> Sequence[tuple[Sequence[Sequence[str]], list[str]]]:
    """The rows of each puzzle, and the lines that they came from."""
    if all(len(line) == 81 and _ONE_LINE.match(line) for line in lines):
        return [([line[top : top + 9] for top in range(0, 81, 9)], [line]) for line in lines]
    lines = cells.unboxed(lines)
    if len(lines) > 1 and _is_header(lines[0], lines[1]):
        take_as("a header", [lines.pop(0)])
    lines = _without_rules(lines)
    if not lines:
        return []
    rows = _rows(lines)
    width = commonest(map(len, rows))
    if width == 1 and len(rows) in (16, 81, 256):
        return [(as_square([row[0] for row in rows]), lines)]
    is_small = width == 16 and len(rows) < 16 and set(chain(*rows)) <= {*"1234", *_BLANKS}
    if width in (81, 256) or is_small:
        return [(as_square(row), [line]) for row, line in zip(rows, lines, strict=False)]
    if width in SIDES and len(rows) % width == 0 and len(rows) > width:
        tops = range(0, len(rows), width)
        return [(rows[top : top + width], lines[top : top + width]) for top in tops]
    return [(rows, lines)]


def _is_header(line: str, below: str) -> bool:
    """The side, the size of a block, or how many puzzles follow."""
    numbers = numbers_in(line)
    is_short = len(line.strip()) <= 5 and len(below.strip()) > 3 and len(line.strip()) != 4
    is_cells = line.count(",") + line.count(";") + line.count("\t") > 1
    return len(numbers) in (1, 2) and max(numbers) < 100 and is_short and not is_cells


def _rows(lines: Sequence[str]) -> Rows:
    if rows := cells.separated(lines, _BLANKS):
        return _without_empty_edges(rows, lines)
    lines = [line.rstrip() for line in lines if line.strip()]
    rows = [_cells(line) for line in lines]
    if len(lines) in SIDES and not any(cell in _BLANKS for row in rows for cell in row):
        return _spaces_as_blanks(lines) or rows
    return rows


def _without_empty_edges(rows: Rows, lines: Sequence[str]) -> Rows:
    """A spreadsheet may add an empty column or empty rows to a board whose blanks are empty."""
    if all(len(row) - 1 in SIDES and not row[-1] for row in rows):
        rows = [row[:-1] for row in rows]
    side = len(rows[0])
    if side < len(rows) < 2 * side:
        below = len(list(takewhile(lambda row: not any(row), reversed(rows))))
        above = len(list(takewhile(lambda row: not any(row), rows)))
        if not above and below >= len(rows) - side:  # with empty rows at both ends, who knows
            take_as("a margin", lines[side:])
            return rows[:side]
        if not below and above >= len(rows) - side:
            take_as("a margin", lines[:-side])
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
    return cells.padded([[symbol.strip() for symbol in line] for line in lines], len(lines))


def _without_rules(lines: list[str]) -> list[str]:
    """A line of dashes is a row only where a dash is the blank and the count is right."""
    dashed = {line for line in lines if set(line) - set(" \t") == {"-"}}
    others = (
        _rows([line for line in lines if line not in dashed])
        if set(lines) - dashed and dashed
        else []
    )
    if not others:
        return lines
    width = commonest(map(len, others))
    has_other_blank = any(row.count("0") > 1 or {*row} & _BLANKS - {"-", "0"} for row in others)
    if not has_other_blank or len(others) % width:
        dashed = {line for line in dashed if line.count("-") != width}
    take_as("a rule", (line for line in lines if line in dashed))
    return [line for line in lines if line not in dashed]


def _check_shape(grid: Rows) -> None:
    cells.check_rectangle(grid)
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
    given = [cell for row in grid for cell in row if cell not in blanks]
    misses = {name: sum(cell not in values for cell in given) for name, values in spellings.items()}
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
        wrong = list(dict.fromkeys(cell for _, *pair in clashes for cell in pair))
        more = f" In all, {len(wrong)} givens conflict." * (len(wrong) > 2)
        where = f"in one {name}, at {place(one)} and {place(other)}"
        raise BadInput(f"{givens[one]} is given twice {where}.{more}", cells=wrong)
