"""Reads a jump maze."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import chain

from solvers.common.reading import cells
from solvers.common.reading.cells import Rows, cells_where, place, places, whole
from solvers.common.reading.coordinates import check_stated_size, find_ends
from solvers.common.reading.lines import rewritten, take_as
from solvers.common.reading.prose import Facts, is_mostly_numbers, without_hash_comments
from solvers.common.reading.readings import read_either_way
from solvers.common.reading.sections import choose, paragraphs, puzzles
from solvers.errors import BadInput
from solvers.grid import Cell
from solvers.jump.headers import tables
from solvers.kind import Remark, Settings

_GOALS = ("G", "g", "GOAL", "Goal", "goal")
_SIDE_NAME = re.compile(r"^\s*+[nN] ?= ?(?=[0-9])")
_JUMP = re.compile("[0-9]{1,9}")


@dataclass(frozen=True)
class JumpBoard:
    numbers: Sequence[Sequence[int]]
    start: Cell
    end: Cell
    remarks: Sequence[Remark] = ()


def read_jump(text: str, settings: Settings) -> JumpBoard:
    return read_either_way(_read, text, settings)


def _read(lines: list[str], settings: Settings) -> JumpBoard:
    lines = [rewritten(line, _SIDE_NAME.sub("", line)) for line in without_hash_comments(lines)]
    parts = paragraphs(lines, is_mostly_numbers, blanks="1-9")
    sections, gap_remarks = puzzles(parts, cells.width_of, settings)
    header = settings.get("header", "auto")
    found = [(table, section) for section in sections for table in tables(section, header)]
    if not found:
        raise BadInput("The board is empty.")
    index, choice_remarks = choose(
        [[*it.header, *it.lines, *part.prose] for it, part in found], settings
    )
    table, section = found[index]
    take_as("a header", table.header)
    size = len(table.rows), max(map(len, table.rows))
    cells.check_size(*size)
    facts = (
        table.facts
        if table.facts.start
        else replace(section.facts, cols_first=table.facts.cols_first)
    )
    shown = [["0" if symbol in _GOALS else whole(symbol) for symbol in row] for row in table.rows]
    with cells.showing(shown, lambda: _ends(table.rows, size, facts, settings)):
        if table.complaint:
            raise BadInput(table.complaint)
        cells.check_rectangle(shown)
        check_stated_size(section.facts, *size)
        unknown = {it for it in set(chain(*shown)) if not _JUMP.fullmatch(it)}
        cells.refuse_unknown(shown, unknown, "a whole number from 0 to 999,999,999")
        start, (end,), end_remarks = _ends(table.rows, size, facts, settings)
    summary = Remark(f"{size[0]}x{size[1]}; {table.how}start {place(start)}; goal {place(end)}")
    remarks = [summary, *table.remarks, *end_remarks, *choice_remarks, *gap_remarks]
    return JumpBoard([list(map(int, row)) for row in shown], start, end, remarks)


def _ends(
    rows: Rows, size: Cell, facts: Facts, settings: Settings
) -> tuple[Cell, list[Cell], list[Remark]]:
    """The corners, unless something says otherwise."""
    start, goals, remarks = find_ends([], cells_where(rows, _GOALS), facts, size, settings)
    if len(goals) > 1:
        raise BadInput(f"There can be one goal, but {places(goals)} are marked.", cells=goals)
    start, corner = start or (0, 0), (size[0] - 1, size[1] - 1)
    return (
        start,
        goals or [corner],
        remarks + ([] if goals else _lone_zero_remarks(rows, start, corner)),
    )


def _lone_zero_remarks(rows: Rows, start: Cell, end: Cell) -> list[Remark]:
    """Some courses mark the goal with the only 0; in others a 0 is a dead end."""
    zeros = cells_where(rows, ("0",))
    if len(zeros) != 1 or zeros[0] in (start, end):
        return []
    zero = place(zeros[0])
    text = f"The only 0, at {zero}, is read as a dead end; it could also be the goal."
    return [Remark(text, f"End at {zero}", {"end": zero})]
