"""Reads a walled maze."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import nullcontext, suppress
from dataclasses import replace
from functools import partial

from solvers.common.reading.cells import EMPTY, BadCells, check_size, place, width_of
from solvers.common.reading.coordinates import check_stated_size, find_ends
from solvers.common.reading.lines import ROW, SYNTAX, rewritten, take_as
from solvers.common.reading.prose import Facts, is_prose, numbers_in, wall_named_in, words_in
from solvers.common.reading.readings import read_either_way
from solvers.common.reading.sections import Section, choose, paragraphs, puzzles
from solvers.errors import BadInput
from solvers.kind import Remark, Settings
from solvers.maze.forms.blocks import block_plan
from solvers.maze.forms.layout import apply_numbers, cells_in, split_off_numbers
from solvers.maze.forms.plan import Plan, describe_goals, implied_start
from solvers.maze.forms.thin import thin_plan
from solvers.maze.rules import MazeBoard


def read_maze(text: str, settings: Settings) -> MazeBoard:
    return read_either_way(partial(_read, wall_named_in(text)), text, settings)


def _read(named_wall: str | None, lines: list[str], settings: Settings) -> MazeBoard:
    section, file_remarks = _section(lines, settings)
    facts = replace(section.facts, wall=named_wall)
    plan = _plan(section, facts, settings)
    try:
        check_stated_size(facts, *plan.size)
        start, goals, end_remarks = find_ends(
            plan.starts, plan.goals, facts, plan.size, settings, plan.is_open
        )
    except BadInput as error:
        raise (error if plan.is_thin else BadCells(error, plan.sketch())) from None
    any_exit = start is not None and not goals
    if start is None:
        start, goals, start_remarks = implied_start(plan, goals)
        end_remarks += start_remarks
    elif any_exit:
        goals = [cell for cell in plan.exits if cell != start]
        end_remarks.append(Remark("No goal is marked, so every open border cell is an exit."))
    said = [f"{plan.rows}x{plan.cols}", plan.how, f"start {place(start)}"]
    summary = Remark("; ".join([*said, describe_goals(goals, any_exit)]))
    remarks = [summary, *plan.remarks, *end_remarks, *file_remarks]
    ground = plan.rows, plan.cols, plan.walls, plan.fences
    return MazeBoard(*ground, start, goals, remarks, any_exit, plan.is_thin)


def _section(lines: list[str], settings: Settings) -> tuple[Section, list[Remark]]:
    counts = Counter("".join(lines).lower())
    bulk = {symbol for symbol, count in counts.most_common(3) if count > 2}
    is_row = partial(_is_row, bulk)
    lines = _without_banners(lines, is_row)
    parts = paragraphs(_parted_at_sizes(_with_rows_of_spaces(lines, counts)), is_row, "-_Oo")
    sections, gap_remarks = puzzles(parts, _width, settings, _are_several(parts))
    index, choice_remarks = choose([it.lines + it.prose for it in sections], settings)
    return sections[index], [*choice_remarks, *gap_remarks]


def _is_row(bulk: set[str], line: str) -> bool:
    """A row may spell "XSOOE", but not a word with three letters besides its wall and floor."""
    words = [set(word.lower()) for word in words_in(line)]
    if len(words) > 1 and all(len(word) > 2 for word in words) and " " in line.strip():
        return False
    return all(len(word - bulk) < 2 + "".join(word).isascii() for word in words)


def _without_banners(lines: list[str], is_row: Callable[[str], bool]) -> list[str]:
    """Drop the lone # beside a comment, and a box of # around one: they are not walls."""
    frame = set[int]()
    for at, line in enumerate(lines):
        if line.startswith("#") and is_prose(line, is_row):
            beside = {y: lines[y].rstrip() for y in (at - 1, at + 1) if 0 <= y < len(lines)}
            is_boxed = list(beside.values()) == ["#" * len(line.rstrip())] * 2
            is_boxed = is_boxed and not "".join(lines[at + 2 : at + 3]).strip()
            frame |= {y for y, text in beside.items() if is_boxed or text == "#"}
    take_as("a title or comment", (lines[at] for at in frame))
    return [line for at, line in enumerate(lines) if at not in frame]


def _with_rows_of_spaces(lines: list[str], counts: Counter[str]) -> list[str]:
    """A line of spaces as long as the row beside it is floor, if the floor has no symbol."""
    if any(counts[symbol] for symbol in ".,1\t"):
        return lines
    lengths = {len(line) for line in lines if line.strip() and not words_in(line)}
    floors = {at: it for at, it in enumerate(lines) if it.isspace() and lengths == {len(it)}}
    take_as(ROW, floors.values())
    return [rewritten(it, EMPTY * len(it)) if at in floors else it for at, it in enumerate(lines)]


def _parted_at_sizes(lines: list[str]) -> list[str]:
    """Contest files put maze after maze, with nothing between them but the next size line."""
    parted: list[str] = []
    at = 0
    while at < len(lines) and len(size := numbers_in(lines[at])) == 2 and min(size) > 2:
        parted += ["", *lines[at : at + size[0] + 1]]
        at += size[0] + 1
    is_all = not "".join(lines[at:]).strip("0 ")
    if not is_all or parted.count("") < 2:
        return lines
    take_as(SYNTAX, lines[at:])
    return parted


def _width(line: str) -> int:
    return width_of(line) if re.search("[0-9,;\t]", line) else len(line.rstrip())


def _are_several(parts: Sequence[Section]) -> bool | None:
    """Each maze has a start of its own."""
    if len(parts) == 1:
        return None
    texts = ["".join(part.lines).upper() for part in parts]
    starts = [sum(mark in text for text in texts) for mark in "SAPRM"]
    count = next(filter(None, starts), 0)
    is_titled = any(part.titles for part in parts[1:])
    return count > 1 if count and not (count == 1 and is_titled) else None


def _plan(section: Section, facts: Facts, settings: Settings) -> Plan:
    """Adds the file's bare coordinates to the facts."""
    layout = split_off_numbers(section)
    if settings.get("layout", "auto") == "auto" and not settings.get("wall"):
        lines = layout.lines
        if plan := thin_plan(lines, settings):
            size = layout.numbers[:2]
            drawn = len(lines), max(len(line.rstrip()) for line in lines)
            numbers = layout.numbers[2:] if sorted(size) == sorted(drawn) else layout.numbers
            apply_numbers(numbers, plan.rows, plan.cols, facts)
            return plan
    rows = cells_in(layout, settings)
    height, width = len(rows), max(map(len, rows))
    check_size(height, width)
    if not width:
        raise BadInput("The board is empty.")
    is_map = any(title.lower().startswith("type octile") for title in section.titles)
    with suppress(BadInput) if len(set(map(len, rows))) > 1 else nullcontext():  # blame the row
        apply_numbers(layout.numbers, height, width, facts)
    plan = block_plan(rows, facts, settings, is_map)
    return replace(plan, remarks=[*plan.remarks, *layout.remarks])
