"""Reads a jump maze."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain

from solvers.common.reading import cells
from solvers.common.reading.cells import Rows, cells_where, place, places, whole
from solvers.common.reading.coordinates import check_stated_size, find_ends
from solvers.common.reading.lines import rewritten
from solvers.common.reading.prose import Facts, is_mostly_numbers, without_hash_comments
from solvers.common.reading.readings import read_either_way
from solvers.common.reading.sections import choose, paragraphs, puzzles
from solvers.errors import BadInput
from solvers.grid import Cell
from solvers.jump.headers import check_rows, tables
from solvers.kind import Remark, Settings

_GOALS = ("G", "g", "GOAL", "Goal", "goal")
_SIDE_NAME = re.compile(r"^\s*+[nN] ?= ?(?=[0-9])")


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
    found = [table for it in sections for table in tables(it, settings.get("header", "auto"))]
    index, choice_remarks = choose([table.section for table in found], settings)
    table = found[index]
    size, facts = cells.size_of(table.rows), table.section.facts
    facts.read_numbers(table.ends, table.cols_first)
    shown = [["0" if symbol in _GOALS else whole(symbol) for symbol in row] for row in table.rows]
    with cells.showing(shown, lambda: _ends(cells.padded(table.rows), facts, settings)):
        check_rows(table.rows, facts)
        check_stated_size(facts, *size)
        unknown = {it for it in set(chain(*shown)) if not re.fullmatch("[0-9]{1,9}", it)}
        cells.refuse_unknown(shown, unknown, "a whole number from 0 to 999,999,999")
        start, (end,), end_remarks = _ends(table.rows, facts, settings)
    how = "size given columns first; " if table.cols_first else table.how
    summary = Remark(f"{size[0]}x{size[1]}; {how}start {place(start)}; goal {place(end)}")
    remarks = [summary, *table.remarks, *end_remarks, *choice_remarks, *gap_remarks]
    return JumpBoard([list(map(int, row)) for row in shown], start, end, remarks)


def _ends(rows: Rows, facts: Facts, settings: Settings) -> tuple[Cell, list[Cell], list[Remark]]:
    """The corners, unless something says otherwise."""
    start, goals, remarks = find_ends(rows, [], cells_where(rows, _GOALS), facts, settings)
    if len(goals) > 1:
        raise BadInput(f"There can be one goal, but {places(goals)} are marked.", cells=goals)
    start, corner = start or (0, 0), (len(rows) - 1, max(map(len, rows)) - 1)
    zeros = cells_where(rows, ["0"])
    if not goals and len(zeros) == 1 and zeros[0] not in (start, corner):
        zero = place(zeros[0])  # some courses mark the goal with the only 0
        text = f"The only 0, at {zero}, is read as a dead end; it could also be the goal."
        remarks.append(Remark(text, f"End at {zero}", {"end": zero}))
    return start, goals or [corner], remarks
