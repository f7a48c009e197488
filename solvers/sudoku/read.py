"""Reads a Sudoku of 4x4, 9x9 or 16x16."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import chain, combinations

from solvers.common.reading import cells
from solvers.common.reading.blanks import BLANKS, is_row_of_symbols, plain, summary
from solvers.common.reading.cells import Rows, as_square, commonest, place
from solvers.common.reading.lines import BLANK, is_edge, rewritten, take_as
from solvers.common.reading.prose import numbers_in, without_hash_comments
from solvers.common.reading.readings import read_either_way
from solvers.common.reading.sections import Section, choose, paragraphs
from solvers.errors import BadInput
from solvers.grid import MAX_SIDE, Cell
from solvers.kind import Remark, Settings
from solvers.sudoku.rules import units

SIDES = (4, 9, 16)
_BLANKS = BLANKS | {"X"}
# A whole puzzle on a line, often beside its rating, name or solution.
_ONE_LINE = re.compile(r"""(?:^|(?<=[\s,;:"']))(?!-{81})([-*._?0-9xX]{81})(?=$|[\s,;:#"'])""")
_TWO_BLOCKS = re.compile(r"^\|?([^|\s]{2})\|([^|\s]{2})\|?\s*$")  # 12|34 is no row of two cells


@dataclass(frozen=True)
class SudokuGivens:
    symbols: Sequence[str]
    givens: Mapping[Cell, str]
    remarks: Sequence[Remark] = ()


def read_sudoku(text: str, settings: Settings) -> SudokuGivens:
    return read_either_way(_read, text, settings)


def _read(lines: list[str], settings: Settings) -> SudokuGivens:
    lines = [rewritten(it, match[1]) if (match := _ONE_LINE.search(it)) else it for it in lines]
    found = [puzzle for it in _sections(without_hash_comments(lines)) for puzzle in _puzzles(it)]
    index, choice_remarks = choose([section for section, _ in found], settings)
    rows = found[index][1]
    if sorted(cells.size_of(rows)) in ([1, 16], [1, 81], [1, 256]):
        rows = as_square(list(chain(*rows)))
    grid = [[plain(symbol) for symbol in row] for row in rows]
    symbols, symbol_remarks = _symbols(grid, settings.get("values", "auto"))
    others = [symbol for symbol in dict.fromkeys(chain(*grid)) if symbol not in symbols]
    blanks = [symbol for symbol in others if symbol in _BLANKS]
    grid = [["" if symbol in blanks else symbol for symbol in row] for row in grid]
    with cells.showing(grid):
        _check_shape(grid)
        expected = f"a blank or a value, {symbols[0]} to {symbols[-1]}"
        cells.refuse_unknown(grid, set(others) - _BLANKS, expected)
        givens = {(r, c): grid[r][c] for r, c in cells.cells_where(grid, symbols)}
        _check_givens(givens, len(grid))
    remarks = [summary(grid, symbols, blank=blanks), *symbol_remarks, *choice_remarks]
    return SudokuGivens(symbols, givens, remarks)


def _sections(lines: Sequence[str]) -> list[Section]:
    """A title or a size begins a new section, but blank lines may lie between bands of blocks."""
    sections: list[Section] = []
    for part in paragraphs(lines, is_row_of_symbols, blanks="-*_?"):
        has_size = numbers_in(part.lines[0]) in ([side, side] for side in SIDES)
        if not sections or part.titles or part.labelled or has_size:
            sections.append(Section())
        sections[-1].extend(part)
    return sections


def _puzzles(section: Section) -> list[tuple[Section, Rows]]:
    """The lines and the cells of each puzzle. A puzzle may be one row or one column of cells."""
    lines = cells.unboxed([rewritten(it, _TWO_BLOCKS.sub(r"\1\2", it)) for it in section.lines])
    lines = _without_dashes(lines[1:] if len(lines) > 1 and _is_header(*lines[:2]) else lines)
    rows = _rows(lines) if lines else [[]]
    width = commonest(map(len, rows))
    is_small = width == 16 and len(rows) < 16 and set(chain(*rows)) <= {*"1234", *_BLANKS}
    partings = slice(width, None, width + 1)  # where empty rows would lie between puzzles
    if width in SIDES and len(rows) % (width + 1) == width and not any(chain(*rows[partings])):
        take_as(BLANK, lines[partings])
        del lines[partings], rows[partings]
    is_list = width in SIDES and (len(rows) % width == 0 or len(rows) > MAX_SIDE)
    height = 1 if width in (81, 256) or is_small else width if is_list else len(rows)
    return [
        (replace(section, lines=lines[top : top + height]), rows[top : top + height])
        for top in range(0, len(rows), height)
    ]


def _is_header(line: str, below: str) -> bool:
    """The side, the size of a block, or how many puzzles follow."""
    numbers = numbers_in(line)
    could_be = len(numbers) in (1, 2) and max(numbers) < 100 and len(below.strip()) > 3
    is_row = len(line.strip()) == 4 or len(re.findall("[,;\t]", line)) > 1
    # Of lines that look like rows, 4,4,, could be a size, but not 1,,,4.
    is_size = len(set(numbers)) == 1 and line.lstrip(" ")[0].isdigit()
    return could_be and (is_size or not is_row) and is_edge("the size", [line], not is_row)


def _without_dashes(lines: list[str]) -> list[str]:
    """A line of dashes is a row only if it has a dash a cell, and the board needs the row."""
    dashed = [line for line in lines if "-" in line and not line.strip("- \t")]
    others = [line for line in lines if "-" not in line or line.strip("- \t")]
    if not (dashed and others):
        return lines
    width = commonest(map(len, _rows(others)))
    is_whole = width > 1 and len(others) % width == 0 and "-" not in "".join(others)
    rules = {line for line in dashed if is_whole or line.count("-") != width}
    take_as("a rule", (line for line in dashed if line in rules))
    return [line for line in lines if line not in rules]


def _rows(lines: Sequence[str]) -> Rows:
    if rows := cells.separated(lines, _BLANKS):
        return _without_empty_edges(rows, lines)
    lines = [line.rstrip() for line in lines if line.strip()]
    rows = [_cells(line) for line in lines] or [[]]
    if len(lines) not in SIDES or not _BLANKS.isdisjoint(chain(*rows)):
        return rows
    if not any(line[1::2].strip() for line in lines):  # from here on, a space is the blank
        lines = [line[::2] for line in lines]
    if max(map(len, lines)) > len(lines) or not any(" " in line for line in lines):
        return rows
    return cells.padded([[symbol.strip() for symbol in line] for line in lines], len(lines))


def _cells(line: str) -> list[str]:
    words = line.split()
    is_spaced = len(words) > 4 or (len(words) == 4 and max(map(len, words)) <= 2)
    return words if is_spaced or "nan" in line.lower() else list("".join(words))


def _without_empty_edges(rows: Rows, lines: Sequence[str]) -> Rows:
    """A spreadsheet may add an empty column or empty rows to a board whose blanks are empty."""
    if all(len(row) - 1 in SIDES and not row[-1] for row in rows):
        rows = [row[:-1] for row in rows]
    side = len(rows[0])
    top = 0 if any(rows[0]) else len(rows) - side
    is_sure = any(rows[0] + rows[-1]) and not any(chain(*rows[:top], *rows[top + side :]))
    if not (side < len(rows) < 2 * side and is_sure):
        return rows
    take_as("a margin", [*lines[:top], *lines[top + side :]])
    return rows[top : top + side]


def _check_shape(grid: Rows) -> None:
    cells.check_rectangle(grid)
    rows, cols = len(grid), len(grid[0])
    if rows != cols or rows not in SIDES:
        found = f"one line of {cols} cells" if rows == 1 else f"{rows}x{cols}"
        raise BadInput(f"A Sudoku is 4x4, 9x9 or 16x16 (16, 81 or 256 cells); this is {found}.")


def _symbols(grid: Rows, option: str) -> tuple[list[str], list[Remark]]:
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
    blanks = _BLANKS - {"0"}
    if side < 16 or (any(row.count("0") > 1 for row in grid) and blanks.isdisjoint(chain(*grid))):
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
    clashes = [
        (name, one, other)
        for name, groups in units(side).items()
        for one, other in chain(*(combinations(group, 2) for group in groups))
        if one in givens and givens[one] == givens.get(other)
    ]
    if clashes:
        name, one, other = clashes[0]
        wrong = list(dict.fromkeys(cell for _, *pair in clashes for cell in pair))
        more = f" In all, {len(wrong)} givens conflict." if len(wrong) > 2 else ""
        where = f"in one {name}, at {place(one)} and {place(other)}"
        raise BadInput(f"{givens[one]} is given twice {where}.{more}", cells=wrong)
