"""From the lines of a maze of blocks to its cells, and the numbers above and below them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from solvers.common.reading import cells
from solvers.common.reading.cells import EMPTY, Rows, padded, width_of
from solvers.common.reading.lines import ROW, take_as
from solvers.common.reading.prose import Facts, Position, numbers_in
from solvers.common.reading.sections import Section
from solvers.errors import BadInput
from solvers.kind import Remark, Settings

_FLOORS = frozenset(".-_0Oo")
_SPELLINGS = {"FALSE": "0", "TRUE": "1", "WALL": "#", "START": "S"}
_SPELLINGS |= dict.fromkeys(["END", "GOAL", "EXIT", "FINISH"], "E")
_SPACED_CELL = re.compile(r".|-1|[01]\.0*(?:e\+00)?|true|false|start|end|goal|exit", re.IGNORECASE)
_TABLE_RULE = re.compile(r"[+|](?: ?:?-++:? ?[+|])++")
_TABLE_ROW = re.compile(r"\|(?:(?:[^|]| [^|] )\|){2,}+")
_MOST_NUMBER_LINES = 6


@dataclass
class Layout:
    lines: list[str]
    numbers: list[int]  # from the lines above and below
    gaps: list[tuple[int, str]]
    remarks: list[Remark] = field(default_factory=list)


def split_off_numbers(section: Section) -> Layout:
    """Set aside the first and last lines where they hold numbers and cannot be rows."""
    lines = section.lines
    if section.facts.rows == len(lines):
        return Layout(lines, [], section.gaps)
    typical = _typical_row(lines)
    top, bottom = 0, len(lines)
    while top < min(bottom - 1, _MOST_NUMBER_LINES) and _is_number_line(lines[top], typical):
        top += 1
    while bottom > max(top + 1, len(lines) - 4) and _is_number_line(lines[bottom - 1], typical):
        bottom -= 1
    aside = lines[:top] + lines[bottom:]
    numbers = [number for line in aside for number in numbers_in(line)]
    # A line of only 0 and 1 is more likely a short row, unless it comes as one of a pair.
    if len(aside) == 1 and set(re.sub(r"\W", "", aside[0])) <= {"0", "1"}:
        rest = lines[top:bottom]
        if numbers[0] != len(rest) and numbers[-1] != len(rest):
            return Layout(lines, [], section.gaps)
    take_as("the size" if len(numbers) <= 2 else "a header", aside)
    gaps = [(gap - top, line) for gap, line in section.gaps if top < gap < bottom]
    table = _table(lines[top:bottom])
    return Layout(table, numbers, []) if table else Layout(lines[top:bottom], numbers, gaps)


def _table(lines: Sequence[str]) -> list[str]:
    """A table has a line around every cell, and those lines are not walls."""
    rows = [line.strip() for line in lines if not _TABLE_RULE.fullmatch(line.strip())]
    is_even = len(rows) > 1 and len({row.count("|") for row in rows}) == 1
    if is_even and all(map(_TABLE_ROW.fullmatch, rows)) and re.search("[#.01Xx]", "".join(rows)):
        take_as("a rule", (line for line in lines if line.strip() not in rows))
        return cells.unboxed([line for line in lines if line.strip() in rows])
    return []


def _typical_row(lines: Sequence[str]) -> str:
    """A line that is surely a row."""
    lines = [*lines[:20], *lines[20:][-20:]]
    rows = [line for line in lines if not numbers_in(line) and line.strip(" \t,;")]
    rows = rows or [line for line in lines if not re.search("[2-9]", line)] or list(lines)
    widths = [width_of(line) for line in rows]
    return rows[widths.index(cells.commonest(sorted(widths, reverse=True)))]


def _is_number_line(line: str, typical: str) -> bool:
    numbers = numbers_in(line)
    if not numbers:
        return False
    if "0" in typical and "1" not in typical and len(line.rstrip()) > 3 and not any(numbers):
        return False  # walls of 0 with spaces between them
    is_packed = len(re.findall(r"[^\s,;]+", typical)) == 1
    if len(numbers) == 1:
        is_alike = is_packed and len(line.strip()) == len(typical.strip())
        return not is_alike and (numbers[0] < 1000 or not is_packed)
    if is_packed or len(numbers) != width_of(typical) or not re.search("[0-9]", typical):
        return True
    marks = [number for number in numbers if number > 1 and str(number) not in typical]
    return max(numbers) > 9 or len(marks) > 2 or len(set(marks)) < len(marks)


def apply_numbers(numbers: Sequence[int], rows: int, cols: int, facts: Facts) -> None:
    """Check the size, and add start and goal to the facts."""
    in_rooms = [2 * number + 1 for number in numbers[:2]]  # a wall lies between any two rooms
    if len(numbers) <= 2 and set(in_rooms) == {rows, cols}:
        return
    has_pair = sorted(numbers[:2]) == sorted((rows, cols))
    size = numbers[: 1 if len(numbers) % 2 else 2 * (len(numbers) != 4 or has_pair)]
    ends = numbers[len(size) :]
    if len(numbers) == 2 and not has_pair and facts.rows is not None:
        size, ends = [], numbers
    if not (has_pair if len(size) == 2 else set(size) <= {rows, cols}):
        header = " ".join(map(str, size))
        raise BadInput(f"The size line says {header}, but the maze is {rows}x{cols}.")
    points = [Position(*pair) for pair in zip(ends[::2], ends[1::2], strict=True)]
    if points:
        facts.start, facts.goals = points[0], points[1:] or facts.goals
    facts.cols_first = len(size) == 2 and size[0] != rows


def cells_in(layout: Layout, settings: Settings) -> Rows:
    """Upper case, with "" for a space. The rows may be ragged."""
    lines, option = layout.lines, settings.get("layout", "auto")
    cells.check_height(lines)
    if option == "auto" and (rows := cells.separated(lines, _FLOORS, True) or _spaced(lines)):
        present = {cell for row in rows for cell in row}
        spelt = {cell: _SPELLINGS.get(cell.upper(), cells.whole(cell).upper()) for cell in present}
        return [[spelt[cell] for cell in row] for row in rows]
    lines = _undoubled(_dedented(lines), option, layout.remarks)
    rows = [["" if symbol in (" ", EMPTY) else symbol for symbol in line.upper()] for line in lines]
    has_spaces = any(" " in line.strip() or line[0] == " " for line in lines if line)
    has_floor = any(symbol in line for line in lines for symbol in ".-0")
    is_cut = len(set(map(len, layout.lines))) == 1 or not has_floor
    if has_spaces or (is_cut and any(line.endswith(" ") for line in layout.lines)):
        return _with_stripped_spaces(rows, layout, settings)
    return rows


def _dedented(lines: Sequence[str]) -> list[str]:
    lines = [line.expandtabs().rstrip() for line in lines]
    indent = min((len(line) - len(line.lstrip()) for line in lines if line), default=0)
    return [line[indent:] for line in lines]


def _spaced(lines: Sequence[str]) -> Rows | None:
    """With a space between cells. Where the floor is a space too, only the columns tell."""
    words = [line.split() for line in lines]
    symbols = {word for row in words for word in row}
    if not all(map(_SPACED_CELL.fullmatch, symbols)) or max(map(len, words)) < 2:
        return None
    lines = _dedented(lines)
    is_aligned = not any(line[1::2].strip() for line in lines)
    has_floor = bool(symbols & _FLOORS) or max(map(len, symbols)) > 1
    is_even = len(set(map(len, words))) == 1
    if has_floor and (is_even or not is_aligned or not any("  " in line for line in lines)):
        return words
    if is_aligned and (is_even or any(re.search(r"\S \S \S", line) for line in lines)):
        return padded([[symbol.strip() for symbol in line[::2]] for line in lines])
    return None


def _undoubled(lines: list[str], option: str, remarks: list[Remark]) -> list[str]:
    """Two characters a cell make a maze look square in a terminal."""
    if option == "packed" or (option == "auto" and not _looks_doubled(lines)):
        return lines
    if option == "auto" and not any("█" in line for line in lines):
        text = "Each character is read as a cell; two characters a cell would also fit."
        remarks.append(Remark(text, "Read two as one", {"layout": "doubled"}))
        return lines
    text = "Two characters are read as one cell; one character a cell would also fit."
    remarks.append(Remark(text, "Read each as a cell", {"layout": "packed"}))
    return ["".join(max(line[x : x + 2]) for x in range(0, len(line), 2)) for line in lines]


def _looks_doubled(lines: Sequence[str]) -> bool:
    pairs = r"(?:██|##|[^█#]{2})*+[^█#]?"
    is_large = len(lines) > 2 and len(lines[0]) > 5 and any("  " in line for line in lines)
    has_walls = any("██" in line or "##" in line for line in lines)
    return is_large and has_walls and all(re.fullmatch(pairs, line) for line in lines)


def _with_stripped_spaces(rows: Rows, layout: Layout, settings: Settings) -> Rows:
    """Where the floor is a space, editors cut rows short and may leave one empty."""
    is_walled = all(row and row[0] for row in rows) and len({row[0] for row in rows}) <= 2
    is_double_spaced = len(dict(layout.gaps)) == len(rows) - 1 > 1
    if layout.gaps and not (is_walled or is_double_spaced or settings.get("blank-lines") == "skip"):
        cells.check_size(len(rows) + len(layout.gaps), max(map(len, rows)))
        for gap, _ in reversed(layout.gaps):
            rows.insert(gap, [])
        take_as(ROW, (line for _, line in layout.gaps))
        text = "A blank line in the maze is read as a row of floor; it could also be spacing."
        layout.remarks.append(Remark(text, "Skip blank lines", {"blank-lines": "skip"}))
    width = max(map(len, rows))
    size = list(layout.numbers[:2])
    if len(size) == 2 and len(rows) in size:
        size.remove(len(rows))
        width = size[0] if width < size[0] <= width + 2 else width
    if short := [r for r, line in enumerate(layout.lines) if len(line) < width]:
        which = f"Row {short[0]} is" if len(short) == 1 else f"{len(short)} rows are"
        layout.remarks.append(Remark(f"{which} shorter than {width}; the rest is read as floor."))
    return padded(rows, width)
