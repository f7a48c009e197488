"""Reads a walled maze."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from solvers.common.reading import coordinates
from solvers.common.reading.cells import EMPTY, BadCells, check_size, place, places
from solvers.common.reading.prose import Facts, is_prose, numbers_in, wall_named_in, words_in
from solvers.common.reading.sections import (
    Section,
    chosen,
    paragraphs,
    puzzles,
    width_of,
    without_underlines,
)
from solvers.common.reading.text import lines_of
from solvers.errors import BadInput
from solvers.grid import Cell
from solvers.kind import Remark, Settings
from solvers.maze.forms.blocks import block_plan, legends_of
from solvers.maze.forms.layout import apply_numbers, cells_in, split_off_numbers
from solvers.maze.forms.plan import Plan, describe_goals, implied_start
from solvers.maze.forms.thin import thin_plan
from solvers.maze.rules import MazeBoard
from solvers.options import position


def read_maze(text: str, settings: Settings) -> MazeBoard:
    section, file_remarks = _section(lines_of(text), settings)
    facts = replace(section.facts, wall=wall_named_in(text))
    plan, cols_first = _plan(section, facts, settings)
    try:
        coordinates.check_stated_size(facts, plan.rows, plan.cols)
        start, goals, end_remarks = _given_ends(plan, facts, cols_first, settings)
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
    lines = _without_banners(without_underlines(lines, is_row), is_row)
    parts = paragraphs(_parted_at_sizes(_with_rows_of_spaces(lines, counts)), is_row)
    sections, gap_remarks = puzzles(parts, _width, settings, _are_several(parts))
    index, choice_remarks = chosen(len(sections), settings)
    return sections[index], [*choice_remarks, *gap_remarks, *sections[index].remarks]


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
    return [line for at, line in enumerate(lines) if at not in frame]


def _with_rows_of_spaces(lines: list[str], counts: Counter[str]) -> list[str]:
    """A line of spaces as long as the row beside it is floor, if the floor has no symbol."""
    if any(counts[symbol] for symbol in ".,1\t"):
        return lines
    lengths = {len(line) for line in lines if line.strip() and not words_in(line)}
    return [
        EMPTY * len(line) if line.isspace() and lengths == {len(line)} else line for line in lines
    ]


def _parted_at_sizes(lines: list[str]) -> list[str]:
    """Contest files put maze after maze, with nothing between them but the next size line."""
    parted: list[str] = []
    at = 0
    while at < len(lines) and len(size := numbers_in(lines[at])) == 2 and min(size) > 2:
        parted += ["", *lines[at : at + size[0] + 1]]
        at += size[0] + 1
    is_all = not "".join(lines[at:]).strip("0 ")
    return parted if is_all and parted.count("") > 1 else lines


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


def _plan(section: Section, facts: Facts, settings: Settings) -> tuple[Plan, bool]:
    """Adds the file's bare coordinates to the facts. True if its size has the columns first."""
    layout = split_off_numbers(section)
    if settings.get("layout", "auto") == "auto" and not settings.get("wall"):
        lines = layout.lines
        if plan := thin_plan(lines, settings):
            size = layout.numbers[:2]
            drawn = len(lines), max(len(line.rstrip()) for line in lines)
            numbers = layout.numbers[2:] if sorted(size) == sorted(drawn) else layout.numbers
            return plan, apply_numbers(numbers, plan.rows, plan.cols, facts)
    rows = cells_in(layout, settings)
    height, width = len(rows), max(map(len, rows))
    check_size(height, width)
    if not width:
        raise BadInput("The board is empty.")
    is_map = any(title.lower().startswith("type octile") for title in section.titles)
    choices = legends_of(rows, settings, is_map)
    cols_first = apply_numbers(layout.numbers, height, width, facts)
    names = [name for name in ("start", "end") if settings.get(name)]
    given_ends = [position(name, settings[name], height, width) for name in names]
    plan = block_plan(rows, choices, facts, given_ends)
    return replace(plan, remarks=[*plan.remarks, *layout.remarks]), cols_first


def _given_ends(
    plan: Plan, facts: Facts, cols_first: bool, settings: Settings
) -> tuple[Cell | None, list[Cell], list[Remark]]:
    """Options come first, then marks on the board, then coordinates beside it."""
    start, end = (
        _cell_from_option("start", plan, settings),
        _cell_from_option("end", plan, settings),
    )
    if len(plan.starts) > 1 and not start:
        message = f"There can be one start, but {places(plan.starts)} are marked."
        raise BadInput(message, cells=plan.starts)
    start = start or next(iter(plan.starts), None)
    goals = [end] if end else list(plan.goals)
    needed = Facts(start=None if start else facts.start, goals=[] if goals else facts.goals)
    if not (needed.start or needed.goals):
        return start, goals, []
    fitting = coordinates.readings(facts, plan.is_open, cols_first)
    if not fitting:
        raise coordinates.coordinates_error(facts, plan.rows, plan.cols, cols_first)
    ends = fitting[0]
    return start or ends.start, goals or list(ends.goals), coordinates.remarks_on(fitting)


def _cell_from_option(name: str, plan: Plan, settings: Settings) -> Cell | None:
    if not settings.get(name):
        return None
    cell = position(name, settings[name], plan.rows, plan.cols)
    if not plan.is_open(cell):
        raise BadInput(f"The {name} {place(cell)} is in a wall ({plan.how}).", name, [cell])
    return cell
