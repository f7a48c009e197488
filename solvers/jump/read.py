"""Reads a jump maze."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from solvers.common.reading import coordinates
from solvers.common.reading.cells import (
    Rows,
    cells_where,
    check_rectangle,
    check_size,
    place,
    places,
    refuse_unknown,
    showing,
    whole,
)
from solvers.common.reading.prose import Facts, is_hash_comment, is_mostly_numbers
from solvers.common.reading.sections import chosen, paragraphs, puzzles, width_of
from solvers.common.reading.text import lines_of
from solvers.errors import BadInput
from solvers.grid import Cell
from solvers.jump.headers import Table, tables
from solvers.kind import Remark, Settings
from solvers.options import position

_GOALS = ("G", "g", "GOAL", "Goal", "goal")
_DECORATION = re.compile(
    r"^\s*+(?:-{3,}\s*$|[nN] ?= ?(?=[0-9]))"
)  # a rule, or "n = " before a side
_JUMP = re.compile("[0-9]{1,9}")


@dataclass(frozen=True)
class JumpBoard:
    numbers: Sequence[Sequence[int]]
    start: Cell
    end: Cell
    remarks: Sequence[Remark] = ()


def read_jump(text: str, settings: Settings) -> JumpBoard:
    lines = [_DECORATION.sub("", line) for line in lines_of(text) if not is_hash_comment(line)]
    parts = paragraphs(lines, is_mostly_numbers)
    sections, gap_remarks = puzzles(parts, width_of, settings)
    header = settings.get("header", "auto")
    found = [(table, section) for section in sections for table in tables(section, header)]
    if not found:
        raise BadInput("The board is empty.")
    index, choice_remarks = chosen(len(found), settings)
    table, section = found[index]
    rows, cols = len(table.rows), max(map(len, table.rows))
    check_size(rows, cols)
    with showing(table.rows):
        if table.complaint:
            raise BadInput(table.complaint)
        check_rectangle(table.rows)
        coordinates.check_stated_size(section.facts, rows, cols)
        numbers = _numbers(table.rows)
        start, end, end_remarks = _ends(table, table.facts or section.facts, settings)
    summary = Remark(f"{rows}x{cols}; {table.how}start {place(start)}; goal {place(end)}")
    row_remarks = [*table.remarks, *_numbering_remarks(numbers)]
    remarks = [summary, *row_remarks, *end_remarks, *choice_remarks, *gap_remarks, *section.remarks]
    return JumpBoard(numbers, start, end, remarks)


def _numbers(rows: Rows) -> list[list[int]]:
    symbols = {symbol for row in rows for symbol in row}
    lengths = {symbol: int(whole(symbol)) for symbol in symbols if _JUMP.fullmatch(whole(symbol))}
    lengths |= dict.fromkeys(_GOALS, 0)
    refuse_unknown(rows, symbols - lengths.keys(), "a whole number from 0 to 999,999,999")
    return [[lengths[symbol] for symbol in row] for row in rows]


def _ends(table: Table, facts: Facts, settings: Settings) -> tuple[Cell, Cell, list[Remark]]:
    """Options come first, then what the file says, then the corners."""
    rows, cols = len(table.rows), len(table.rows[0])
    start, end, remarks = (0, 0), (rows - 1, cols - 1), list[Remark]()
    marked = cells_where(table.rows, _GOALS)
    if len(marked) > 1:
        raise BadInput(f"There can be one goal, but {places(marked)} are marked.", cells=marked)
    if not (settings.get("start") and settings.get("end")):
        start, end, remarks = _stated_ends(table, facts)
    end = marked[0] if marked else end
    if not (marked or facts.goals or settings.get("end")):
        remarks += _lone_zero_remarks(table.rows, start, end)
    if settings.get("start"):
        start = position("start", settings["start"], rows, cols)
    if settings.get("end"):
        end = position("end", settings["end"], rows, cols)
    return start, end, remarks


def _stated_ends(table: Table, facts: Facts) -> tuple[Cell, Cell, list[Remark]]:
    rows, cols = len(table.rows), len(table.rows[0])
    corner = rows - 1, cols - 1
    if not (facts.start or facts.goals):
        return (0, 0), corner, []
    fitting = coordinates.readings(
        facts, lambda cell: 0 <= cell[0] < rows and 0 <= cell[1] < cols, table.cols_first
    )
    if not fitting:
        raise coordinates.coordinates_error(facts, rows, cols, table.cols_first)
    ends = fitting[0]
    return ends.start or (0, 0), (*ends.goals, corner)[0], coordinates.remarks_on(fitting)


def _numbering_remarks(numbers: list[list[int]]) -> list[Remark]:
    """A data frame saved without its index still numbers its columns."""
    first = numbers[0]
    if min(len(numbers), len(first)) < 3 or first != list(range(len(first))):
        return []
    return [Remark("The first line is read as a row; if it only numbers the columns, delete it.")]


def _lone_zero_remarks(rows: Rows, start: Cell, end: Cell) -> list[Remark]:
    """Some courses mark the goal with the only 0; in others a 0 is a dead end."""
    zeros = cells_where(rows, ("0",))
    if len(zeros) != 1 or zeros[0] in (start, end):
        return []
    zero = place(zeros[0])
    text = f"The only 0, at {zero}, is read as a dead end; it could also be the goal."
    return [Remark(text, f"End at {zero}", {"end": zero})]
