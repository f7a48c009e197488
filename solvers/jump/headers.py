"""Tells the numbers of a jump maze from the numbers that describe it.

A header has 1 number (the side), 2 (the size) or 6 (size, start and goal).
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import product

from solvers.common.reading.cells import EMPTY, Rows, as_square, commonest, unboxed
from solvers.common.reading.prose import Facts, Position
from solvers.common.reading.sections import Section
from solvers.kind import Remark

_SIZE = re.compile(r"^\s*+([0-9]{1,3}) ?[x\xd7] ?([0-9]{1,3})\s*$")
_MOST_HEADER_LINES = 4


@dataclass
class Table:
    rows: Rows
    how: str = ""
    facts: Facts = field(default_factory=Facts)
    remarks: list[Remark] = field(default_factory=list)
    complaint: str = ""  # raised only if this is the puzzle chosen
    body: slice = field(default_factory=lambda: slice(0, None))  # which lines hold the rows
    lines: Sequence[str] = ()
    header: list[str] = field(default_factory=list)  # and any footer


def tables(section: Section, option: str) -> list[Table]:
    """Every maze in a section, with its lines. `option` is the one named header."""
    lines = [line for line in unboxed(section.lines) if line.strip(" \t,;\"'")]
    found, top = _tables(_tokens(lines), section.facts, option) if lines else [], 0
    for table in found:
        table.lines, table.header = lines[table.body], lines[top : table.body.start]
        top = table.body.stop or len(lines)
    if found:
        found[-1].header += lines[top:]
    return found


def _tables(lines: Rows, facts: Facts, option: str) -> list[Table]:
    square = as_square([token for line in lines for token in line])
    could_fold = len(square) > 2 and min(len(lines), len(lines[0])) == 1
    if option == "square" and could_fold:
        return [Table(square)]
    if facts.rows is not None:
        return [Table(lines) if facts.cols == 1 else _plain(lines)]
    plain, headed = _plain(lines), [] if option == "none" else _with_headers(lines, option)
    if len({len(line) for line in lines}) > 1:
        return headed or [plain if option == "none" else _ragged(lines)]
    is_packed_below = len(lines[0]) == 1 and len(lines[-1][0]) > max(2, len(lines[0][0]))
    if headed:
        return headed if option != "auto" or is_packed_below else _header_or_row(lines, headed)
    if could_fold and not plain.how:
        side = len(square)
        text = f"The numbers are read as one line of cells; a {side}x{side} square also fits."
        plain.remarks.append(Remark(text, "Read as a square", {"header": "square"}))
    return [plain]


def _tokens(lines: list[str]) -> Rows:
    """An empty cell is kept, or the rest of its row would slide to the left."""
    # "3 x 4" is a size only on top, and not above a row of three, where x would be a typo.
    if not (" x " in lines[0] and {len(line.split()) for line in lines} == {3}):
        lines = [_SIZE.sub(r"\1 \2", lines[0]), *lines[1:]]
    has_tabs = any(re.search(r"[^\s,;] *+\t *+[^\s,;]", line) for line in lines)  # not mere padding
    between = re.compile(r" *+(?:[,;]\s*+|\t *+)| ++" if has_tabs else r"\s*+[,;]\s*+|\s++")
    rows = [between.split(re.sub("[\"']", "", line).lstrip(" ").rstrip(" \t,;")) for line in lines]
    margins = [next((c for c, cell in enumerate(row) if cell), 0) for row in rows]
    margin = min(margins[len(rows[0]) < 3 < len(rows) :])  # a size may stand outside it
    return [
        [cell.replace(EMPTY, "") for cell in row[min(margin, own) :]]
        for row, own in zip(rows, margins, strict=True)
    ]


def _header_or_row(lines: Rows, headed: list[Table]) -> list[Table]:
    """The first line fits as a header and as a row. A short header may fit by chance."""
    size = f"{len(headed[0].rows)}x{len(headed[0].rows[0])}"
    text = f"The first line could be the header of a {size} board or a row of a "
    text += f"{len(lines)}x{len(lines[0])} board; it is read as"
    if len(lines[0]) == 6 or (len(lines[0]) == 1 and len(headed[0].rows) > 2):
        remark = Remark(f"{text} a header.", "Read it as a row", {"header": "none"})
        return [replace(table, remarks=[*table.remarks, remark]) for table in headed]
    remark = Remark(f"{text} a row.", "Read it as a header", {"header": "rows-cols"})
    return [replace(_plain(lines), remarks=[remark])]


def _plain(lines: Rows) -> Table:
    """Lone numbers, all of two digits or more, are rows of single digits."""
    if all(len(line) == 1 and re.fullmatch("[0-9Gg]{2,}", line[0]) for line in lines):
        return Table([list(line[0]) for line in lines], "one digit a cell; ")
    return Table(lines)


def _ragged(lines: Rows) -> Table:
    """Blame the right line, where the first looks like a header but does not fit."""
    body, header = _plain(lines[1:]), _numbers(lines[:1])
    if len(header) not in (1, 2, 6) or len(header) == commonest(map(len, body.rows)):
        return Table(lines)
    if len({len(row) for row in body.rows}) > 1:
        return replace(body, body=slice(1, None)) if len(body.rows) in header[:2] else Table(lines)
    rows, cols = len(body.rows), len(body.rows[0])
    complaint = (
        f"Row 0 has {len(header)} cell{'s' * (len(header) > 1)}, but row 1 has {cols}. "
        f"Nor does it fit as a size header: the rows below it make {rows}x{cols}."
    )
    return Table([lines[0], *body.rows], complaint=complaint)


def _with_headers(lines: Rows, order: str, top: int = 0) -> list[Table]:
    """Header and maze, again and again to the end of the lines; or nothing."""
    found, at = list[Table](), top
    while at < len(lines) and (table := next(_mazes_at(lines, at, order), None)):
        found.append(table)
        at = table.body.stop
    rest, first = lines[at:], found[0] if found else Table([])
    if found and (not rest or (len(rest) == 1 and set(rest[0]) == {"0"})):  # 0 ends a contest file
        return found
    footer = _numbers(rest) if len(found) == 1 and len(rest) <= 2 and not first.facts.start else []
    if len(footer) == 4 and len(rest[0]) != len(first.rows[0]):
        return [replace(first, facts=_at(footer, first.facts.cols_first))]
    # A contest file may begin with the number of its mazes.
    found = (
        _with_headers(lines, order, 1) if not top and len(lines[0]) == 1 < len(lines[-1]) else []
    )
    return found if _numbers(lines[:1]) == [len(found)] else []


def _mazes_at(lines: Rows, at: int, order: str) -> Iterator[Table]:
    orders = {"rows-cols": [False], "cols-rows": [True]}.get(order, [False, True])
    for below in range(at + 1, min(at + 1 + _MOST_HEADER_LINES, len(lines))):
        header = _numbers(lines[at:below])
        # Among lone numbers, a header of several lines would fit too often by chance.
        is_column = below > at + 1 and len(lines[below]) == 1 and len(lines[below][0]) < 3
        if len(header) not in (1, 2, 5, 6) or is_column or header == [1]:
            continue
        size = header[:1] * 2 if len(header) % 2 else header[:2]
        for is_stream, cols_first in product((False, True), orders):
            rows, cols = reversed(size) if cols_first else size
            # A stream has all its numbers on one line, or one on each.
            count = rows if not is_stream else 1 if len(lines[below]) > 1 else rows * cols
            if body := _body(lines[below : below + count], count, rows, cols):
                table = Table(body, "size given columns first; " * cols_first)
                table.facts, table.body = _at(header, cols_first), slice(below, below + count)
                if is_stream and order == "auto" and rows != cols:
                    text = f"The size is read as {rows}x{cols}; {cols}x{rows} also fits."
                    table.remarks = [Remark(text, "Read columns first", {"header": "cols-rows"})]
                yield table


def _body(lines: Rows, count: int, rows: int, cols: int) -> Rows:
    """The numbers as so many rows and columns, if `count` lines share them out evenly."""
    if count == rows and all(len(line) == 1 and len(line[0]) == cols for line in lines):
        lines = [list(line[0]) for line in lines]
    if len(lines) != count or any(len(line) * count != rows * cols for line in lines):
        return []
    numbers = [token for line in lines for token in line]
    return [numbers[r * cols : (r + 1) * cols] for r in range(rows)] if numbers else []


def _numbers(lines: Rows) -> list[int]:
    if sum(map(len, lines)) > 6:
        return []
    tokens = [token for line in lines for token in line]
    return list(map(int, tokens)) if all(re.fullmatch("[0-9]{1,9}", t) for t in tokens) else []


def _at(numbers: Sequence[int], cols_first: bool) -> Facts:
    """The last four numbers, if there are so many, are the start and the goal."""
    if len(numbers) < 4:
        return Facts(cols_first=cols_first)
    start, goal = Position(numbers[-4], numbers[-3]), Position(numbers[-2], numbers[-1])
    return Facts(start=start, goals=[goal], cols_first=cols_first)
