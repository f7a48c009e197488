"""Sizes and positions that a file gives as bare numbers, in whichever order its course chose."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from solvers.common.reading.cells import place, places
from solvers.common.reading.prose import Facts, Position
from solvers.errors import BadInput
from solvers.grid import Cell
from solvers.kind import Remark, Settings
from solvers.options import position


@dataclass(frozen=True)
class Ends:
    """One way to read the start and goals that a file gives."""

    start: Cell | None
    goals: tuple[Cell, ...]
    how: str

    @property
    def cells(self) -> list[Cell]:
        return [*([self.start] if self.start else []), *self.goals]

    def offer(self, text: str, label: str) -> Remark:
        ends = {"start": self.start, "end": next(iter(self.goals), None)}
        return Remark(text, label, {name: place(cell) for name, cell in ends.items() if cell})

    def __str__(self) -> str:
        start = [f"start {place(self.start)}"] if self.start else []
        return ", ".join(start + [f"goal {places(self.goals)}"] * bool(self.goals))


def find_ends(
    starts: Sequence[Cell],
    goals: Sequence[Cell],
    facts: Facts,
    size: Cell,
    settings: Settings,
    is_free: Callable[[Cell], bool] = lambda _: True,
) -> tuple[Cell | None, list[Cell], list[Remark]]:
    """Options come first, then the marks on the board, then the coordinates beside it."""
    given = given_ends(settings, size)
    for name, cell in given.items():
        if not is_free(cell):
            raise BadInput(f"The {name} {place(cell)} is in a wall.", name, [cell])
    if len(starts) > 1 and "start" not in given:
        raise BadInput(f"There can be one start, but {places(starts)} are marked.", cells=starts)
    start = given.get("start", next(iter(starts), None))
    ends = [given["end"]] if "end" in given else list(goals)
    is_needed = (facts.start and not start) or (facts.goals and not ends)
    if not is_needed and (given or not _positions(facts)):
        return start, ends, []
    fitting = readings(facts, size, is_free)
    if is_needed and not fitting:
        raise _off_the_board(facts, size)
    agreeing = [
        it
        for it in fitting
        if (not starts or it.start in (None, *starts)) and (not goals or {*it.goals} <= {*goals})
    ]
    stated = (agreeing or fitting or [_read(facts, facts.cols_first, 0)])[0]
    remarks = _reading_remarks(agreeing or fitting) if is_needed else []
    if not agreeing and not given:
        text = f"The file also gives {stated}, but the marks on the board are used."
        remarks.append(stated.offer(text, "Use its numbers") if fitting else Remark(text))
    return start or stated.start, ends or list(stated.goals), remarks


def given_ends(settings: Settings, size: Cell) -> dict[str, Cell]:
    return {it: position(it, settings[it], *size) for it in ("start", "end") if settings.get(it)}


def readings(facts: Facts, size: Cell, is_free: Callable[[Cell], bool]) -> list[Ends]:
    """Those that fit the board, the likeliest first: from 0, in the order of the size header."""
    fitting: dict[tuple[Cell, ...], Ends] = {}
    for origin in (0, 1):
        if fitting and all(at.axis for at in _positions(facts)):
            break
        for swap in (facts.cols_first, not facts.cols_first):
            ends = _read(facts, swap, origin)
            if all(_is_inside(cell, size) and is_free(cell) for cell in ends.cells):
                fitting.setdefault(tuple(ends.cells), ends)
    return list(fitting.values())


def _is_inside(cell: Cell, size: Cell) -> bool:
    return 0 <= cell[0] < size[0] and 0 <= cell[1] < size[1]


def _positions(facts: Facts) -> list[Position]:
    return [*filter(None, [facts.start]), *facts.goals]


def _read(facts: Facts, swap: bool, origin: int) -> Ends:
    """x is usually the column, but many programs write maze[x][y]."""
    swaps = {"": swap, "y": swap != facts.cols_first, "row": False}

    def cell(at: Position) -> Cell:
        row, col = (at.second, at.first) if swaps[at.axis] else (at.first, at.second)
        return row - origin, col - origin

    swapped = {at.axis for at in _positions(facts) if at.first != at.second and swaps[at.axis]}
    how = "x,y" if "" in swapped else "x down, y across" if swapped else "row,col"
    if not swapped and any(at.axis == "y" for at in _positions(facts)):
        how = "x across, y down"
    start = cell(facts.start) if facts.start else None
    return Ends(start, tuple(map(cell, facts.goals)), how + " from 1" * origin)


def _off_the_board(facts: Facts, size: Cell) -> BadInput:
    ends = _read(facts, facts.cols_first, 0)
    inside = [cell for cell in ends.cells if _is_inside(cell, size)]
    where = "in a wall" if inside == ends.cells else f"off the {size[0]}x{size[1]} board"
    message = f"The file gives {ends}: one is {where}, whether read as row,col or as x,y."
    return BadInput(message, cells=inside)


def _reading_remarks(fitting: Sequence[Ends]) -> list[Remark]:
    """How the first reading took the numbers, and what else they could mean."""
    taken = f"The file's coordinates are read as {fitting[0].how}"
    if len(fitting) == 1:
        return [] if fitting[0].how == "row,col" else [Remark(f"{taken}; nothing else fits.")]
    return [
        it.offer(f"{taken}; {it.how} also fits: {it}.", f"Read as {it.how}") for it in fitting[1:]
    ]


def check_stated_size(facts: Facts, rows: int, cols: int) -> None:
    for name, stated, found in (("rows", facts.rows, rows), ("columns", facts.cols, cols)):
        if stated not in (None, found):
            raise BadInput(f"The file says {stated:,} {name}, but the board has {found}.")
