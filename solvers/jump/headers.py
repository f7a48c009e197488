"""Tells the numbers of a jump maze from the numbers that describe it.

A header has 1 number (the side), 2 (the size) or 6 (size, start and goal).
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from solvers.common.reading.cells import EMPTY, Rows, as_square, commonest, unboxed
from solvers.common.reading.prose import Facts, Position
from solvers.common.reading.sections import Section
from solvers.kind import Remark

_SIZE = re.compile(r"^\s*+([0-9]{1,3}) ?[x\xd7] ?([0-9]{1,3})\s*$")
_MOST_HEADER_LINES = 4


@dataclass(frozen=True)
class Table:
    rows: Rows
    how: str = ""
    facts: Facts = field(default_factory=Facts)
    remarks: Sequence[Remark] = ()
    complaint: str = ""  # raised only if this is the puzzle chosen
    body: slice = field(default_factory=lambda: slice(0, None))  # which lines hold the rows
    lines: Sequence[str] = ()
    header: Sequence[str] = ()  # and any footer


def tables(section: Section, header: str) -> list[Table]:
    """Every maze in a section. `header` is the option of that name."""
    lines = [line for line in unboxed(section.lines) if line.strip(" \t,;\"'")]
    found, top = _tables(_tokens(lines), section.facts, header) if lines else [], 0
    for at, table in enumerate(found):
        footer = lines[table.body.stop or len(lines) :] if at == len(found) - 1 else []
        found[at] = replace(
            table, lines=lines[table.body], header=lines[top : table.body.start] + footer
        )
        top = table.body.stop
    return found


def _tables(lines: Rows, facts: Facts, header: str) -> list[Table]:
    if header == "square" and (square := _as_square(lines)):
        return [Table(square)]
    if facts.rows is not None:
        return [Table(lines) if facts.cols == 1 else _plain(lines)]
    headed = (
        [] if header == "none" else _with_headers(lines, header) or _after_case_count(lines, header)
    )
    if len({len(line) for line in lines}) > 1:
        return headed or [_plain(lines) if header == "none" else _ragged(lines)]
    if not headed or header != "auto" or not _could_be_plain(lines):
        return headed or [_with_square(_plain(lines))]
    return _as_header_or_row(lines, headed)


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


def _could_be_plain(lines: Rows) -> bool:
    return len(lines[0]) > 1 or len(lines[0][0]) >= len(lines[-1][0]) or len(lines[-1][0]) < 3


def _as_header_or_row(lines: Rows, headed: list[Table]) -> list[Table]:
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


def _as_square(lines: Rows) -> Rows:
    """One row or one column of numbers as a square; nothing, if they make none."""
    square = as_square([token for line in lines for token in line])
    return square if len(square) > 2 and min(len(lines), len(lines[0])) == 1 else []


def _with_square(table: Table) -> Table:
    if min(len(table.rows), len(table.rows[0])) > 1 or table.how or not _as_square(table.rows):
        return table
    side = len(_as_square(table.rows))
    text = f"The numbers are read as one line of cells; a {side}x{side} square also fits."
    return replace(table, remarks=[Remark(text, "Read as a square", {"header": "square"})])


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


def _after_case_count(lines: Rows, order: str) -> list[Table]:
    """Contest files begin with the number of mazes."""
    found = _with_headers(lines, order, 1) if len(lines[0]) == 1 < len(lines[-1]) else []
    return found if found and _numbers(lines[:1]) == [len(found)] else []


def _with_headers(lines: Rows, order: str, at: int = 0) -> list[Table]:
    """Header and maze, again and again to the end of the lines; or nothing."""
    found = list[Table]()
    while at < len(lines):
        if found and at == len(lines) - 1 and set(lines[at]) == {"0"}:
            break  # the line that ends a contest file
        table = next(_mazes_at(lines, at, order), None)
        if table is None:
            return _with_footer(found, lines[at:])
        at = table.body.stop
        found.append(table)
    return found


def _with_footer(found: list[Table], rest: Rows) -> list[Table]:
    numbers = _numbers(rest) if len(rest) <= 2 else []
    if len(found) != 1 or found[0].facts.start or len(numbers) != 4:
        return []
    facts = _at(numbers, found[0].facts.cols_first)
    return [] if len(rest[0]) == len(found[0].rows[0]) else [replace(found[0], facts=facts)]


def _mazes_at(lines: Rows, at: int, order: str) -> Iterator[Table]:
    for below in range(at + 1, at + 1 + _MOST_HEADER_LINES):
        header = _numbers(lines[at:below])
        if len(header) not in (1, 2, 5, 6) or (below > at + 1 and _is_column(lines, below)):
            continue
        size = header[:1] * 2 if len(header) % 2 else header[:2]
        orders = {"rows-cols": [False], "cols-rows": [True]}.get(order, [False, True])
        for cut in (_as_lines, _as_stream):
            for cols_first in orders:
                rows, cols = reversed(size) if cols_first else size
                if rows * cols > (len(header) == 1) and (body := cut(lines, below, rows, cols)):
                    how = "size given columns first; " * cols_first
                    remarks = (
                        _order_remarks(rows, cols) if cut is _as_stream and order == "auto" else []
                    )
                    yield Table(
                        body[0], how, _at(header, cols_first), remarks, body=slice(below, body[1])
                    )


def _is_column(lines: Rows, at: int) -> bool:
    """Among lone numbers, a header of several lines would fit too often by chance."""
    return at >= len(lines) or (len(lines[at]) == 1 and len(lines[at][0]) < 3)


def _as_lines(lines: Rows, at: int, rows: int, cols: int) -> tuple[Rows, int] | None:
    if at + rows > len(lines):
        return None
    body = lines[at : at + rows]
    if all(len(line) == cols for line in body):
        return body, at + rows
    if all(len(line) == 1 and len(line[0]) == cols for line in body):
        return [list(line[0]) for line in body], at + rows
    return None


def _as_stream(lines: Rows, at: int, rows: int, cols: int) -> tuple[Rows, int] | None:
    """One number a line, or all of them on one."""
    count = rows * cols
    taken = 1 if at < len(lines) and len(lines[at]) == count else count
    if at + taken > len(lines) or any(
        len(line) * taken != count for line in lines[at : at + taken]
    ):
        return None
    numbers = [token for line in lines[at : at + taken] for token in line]
    return [numbers[r * cols : (r + 1) * cols] for r in range(rows)], at + taken


def _order_remarks(rows: int, cols: int) -> list[Remark]:
    text = f"The size is read as {rows} rows of {cols}; {cols} rows of {rows} also fits."
    return [Remark(text, "Read columns first", {"header": "cols-rows"})] * (rows != cols)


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
