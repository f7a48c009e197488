"""Reads a walled maze."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from solvers.common.reading import cells
from solvers.common.reading.cells import EMPTY, commonest, place, places
from solvers.common.reading.coordinates import check_stated_size, find_ends
from solvers.common.reading.lines import ROW, SYNTAX, TITLE, rewritten, take_as
from solvers.common.reading.prose import Facts, is_prose, numbers_in, wall_named_in, words_in
from solvers.common.reading.readings import read_either_way
from solvers.common.reading.sections import Section, choose, paragraphs, puzzles
from solvers.errors import BadInput
from solvers.kind import Remark, Settings
from solvers.maze.forms.blocks import block_plan
from solvers.maze.forms.layout import apply_numbers, cells_in, split_off_numbers, words_as_symbols
from solvers.maze.forms.plan import Plan, implied_start
from solvers.maze.forms.thin import thin_plan
from solvers.maze.rules import MazeBoard


def read_maze(text: str, settings: Settings) -> MazeBoard:
    return read_either_way(partial(_read, text), text, settings)


def _read(text: str, lines: list[str], settings: Settings) -> MazeBoard:
    section, file_remarks = _section(words_as_symbols(lines), settings)
    facts = section.facts
    plan = _plan(section, facts, settings, wall_named_in(text) or "")
    with cells.showing([] if plan.is_thin else plan.cells):
        check_stated_size(facts, *plan.size)
        start, goals, end_remarks = find_ends(plan.cells, plan.starts, plan.goals, facts, settings)
    any_exit = start is not None and not goals
    if start is None:
        start, goals, start_remarks = implied_start(plan, goals)
        end_remarks += start_remarks
    elif any_exit:
        goals = [cell for cell in plan.exits if cell != start]
        end_remarks.append(Remark("No goal is marked, so every open border cell is an exit."))
    noun = ("exit" if any_exit else "goal") + ("s" if len(goals) > 1 else "")
    ends = f"{noun} {places(goals)}" if goals else "no goal and no way out"
    summary = Remark(f"{plan.size[0]}x{plan.size[1]}; {plan.how}; start {place(start)}; {ends}")
    remarks = [summary, *plan.remarks, *end_remarks, *file_remarks]
    walls = cells.cells_where(plan.cells, ["#"])
    return MazeBoard(*plan.size, walls, plan.fences, start, goals, remarks, any_exit, plan.is_thin)


def _section(lines: list[str], settings: Settings) -> tuple[Section, list[Remark]]:
    counts = Counter(symbol for line in lines for symbol in line.lower())
    is_row = partial(_is_row, {symbol for symbol, count in counts.most_common(3) if count > 2})
    lines = _without_banners(lines, is_row)
    if not any(counts[symbol] for symbol in ".,1\t"):
        lines = _with_rows_of_spaces(lines)
    parts = paragraphs(_parted_at_sizes(lines), is_row, "-_Oo0", is_maze=True)
    sections, gap_remarks = puzzles(parts, _width, settings, _are_several(parts))
    index, choice_remarks = choose(sections, settings)
    return sections[index], [*choice_remarks, *gap_remarks]


def _is_row(bulk: set[str], line: str) -> bool:
    """A row may spell "XSOOE", but not a word with three letters besides its wall and floor."""
    words = [set(word.lower()) for word in words_in(line)]
    if len(words) > 1 and all(len(word) > 2 for word in words) and " " in line.strip():
        return False
    return all(len(word - bulk) < (3 if "".join(word).isascii() else 2) for word in words)


def _without_banners(lines: list[str], is_row: Callable[[str], bool]) -> list[str]:
    """Drop the lone # beside a comment, and a box of # around one: they are not walls."""
    frame = set[int]()
    for at, line in enumerate(lines):
        if line.startswith("#") and is_prose(line, is_row):
            beside = {y: lines[y].rstrip() for y in (at - 1, at + 1) if 0 <= y < len(lines)}
            is_boxed = list(beside.values()) == ["#" * len(line.rstrip())] * 2
            is_boxed = is_boxed and not "".join(lines[at + 2 : at + 3]).strip()
            frame |= {y for y, text in beside.items() if is_boxed or text == "#"}
    take_as(TITLE, (lines[at] for at in frame))
    return [line for at, line in enumerate(lines) if at not in frame]


def _with_rows_of_spaces(lines: list[str]) -> list[str]:
    """Where the floor has no symbol, a line of spaces as long as the rows is floor."""
    lengths = {len(line) for line in lines if line.strip() and not words_in(line)}
    floors = {at: it for at, it in enumerate(lines) if it.isspace() and lengths == {len(it)}}
    take_as(ROW, floors.values())
    return [rewritten(it, EMPTY * len(it)) if at in floors else it for at, it in enumerate(lines)]


def _parted_at_sizes(lines: list[str]) -> list[str]:
    """Contest files put maze after maze, with nothing between them but the next size line."""
    parted, at = list[str](), 0
    while at < len(lines) and len(size := numbers_in(lines[at])) == 2 and min(size) > 2:
        parted += ["", *lines[at : at + size[0] + 1]]
        at += size[0] + 1
    if "".join(lines[at:]).strip("0 ") or parted.count("") < 2:
        return lines
    take_as(SYNTAX, lines[at:])
    return parted


def _width(line: str) -> int:
    return cells.width_of(line) if re.search("[0-9,;\t]", line) else len(line.rstrip())


def _are_several(parts: Sequence[Section]) -> bool | None:
    """Each maze has a start of its own."""
    texts = ["".join(part.lines).upper() for part in parts]
    count = next(filter(None, (sum(mark in text for text in texts) for mark in "SAPRM")), 0)
    is_titled = any(part.titles for part in parts[1:])
    return None if count == 0 or (count == 1 and is_titled) else count > 1


def _plan(section: Section, facts: Facts, settings: Settings, key: str) -> Plan:
    """Adds the file's bare coordinates to the facts."""
    drawn, numbers = split_off_numbers(section)
    may_be_thin = settings.get("layout", "auto") == "auto" and not settings.get("wall")
    if may_be_thin and (plan := thin_plan(drawn.lines, settings)):
        characters = len(drawn.lines), max(len(line.rstrip()) for line in drawn.lines)
        counts_characters = sorted(numbers[:2]) == sorted(characters)
        apply_numbers(numbers[2:] if counts_characters else numbers, plan.size, facts)
        return plan
    rows = cells_in(drawn, numbers[:2], settings)
    height, _ = cells.size_of(rows)
    try:
        apply_numbers(numbers, (height, commonest(map(len, rows))), facts)
    except BadInput:
        if len(set(map(len, rows))) == 1:  # else a row is to blame, and not the size line
            raise
    is_map = any(title.strip().lower().startswith("type octile") for title in section.titles)
    plan = block_plan(rows, facts, settings, is_map, key)
    return replace(plan, remarks=[*plan.remarks, *drawn.remarks])
