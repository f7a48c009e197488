"""Sizes and positions that a file gives as bare numbers, in whichever order its course chose."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from solvers.common.reading.cells import place, places
from solvers.common.reading.prose import Facts, Position
from solvers.errors import BadInput
from solvers.grid import Cell
from solvers.kind import Remark


@dataclass(frozen=True)
class Ends:
    """One way to read the start and goals that a file gives."""

    start: Cell | None
    goals: tuple[Cell, ...]
    how: str

    @property
    def cells(self) -> list[Cell]:
        return [*([self.start] if self.start else []), *self.goals]

    def __str__(self) -> str:
        start = [f"start {place(self.start)}"] if self.start else []
        return ", ".join(start + [f"goal {places(self.goals)}"] * bool(self.goals))


def readings(facts: Facts, is_open: Callable[[Cell], bool], cols_first: bool) -> list[Ends]:
    """Those that fit the board, the likeliest first: from 0, in the order of the size header."""
    fitting: dict[tuple[Cell, ...], Ends] = {}
    for origin in (0, 1):
        if fitting and all(at.is_named for at in _positions(facts)):
            break
        for swap in (cols_first, not cols_first):
            ends = _read(facts, swap, origin)
            if all(map(is_open, ends.cells)):
                fitting.setdefault(tuple(ends.cells), ends)
    return list(fitting.values())


def _positions(facts: Facts) -> list[Position]:
    return [*filter(None, [facts.start]), *facts.goals]


def _read(facts: Facts, swap: bool, origin: int) -> Ends:
    def cell(at: Position) -> Cell:
        row, col = (at.second, at.first) if swap and not at.is_named else (at.first, at.second)
        return row - origin, col - origin

    matters = any(at.first != at.second and not at.is_named for at in _positions(facts))
    how = ("x,y" if swap and matters else "row,col") + " from 1" * origin
    return Ends(cell(facts.start) if facts.start else None, tuple(map(cell, facts.goals)), how)


def coordinates_error(facts: Facts, rows: int, cols: int, cols_first: bool) -> BadInput:
    """For coordinates that fit in no reading."""
    ends = _read(facts, cols_first, 0)
    inside = [(r, c) for r, c in ends.cells if 0 <= r < rows and 0 <= c < cols]
    where = "in a wall" if inside == ends.cells else f"off the {rows}x{cols} board"
    message = f"The file gives {ends}: one is {where}, whether read as row,col or as x,y."
    return BadInput(message, cells=inside)


def remarks_on(fitting: Sequence[Ends]) -> list[Remark]:
    """How the first reading took the numbers, and what else they could mean."""
    taken = f"The file's coordinates are read as {fitting[0].how}"
    if len(fitting) == 1:
        return [] if fitting[0].how == "row,col" else [Remark(f"{taken}; nothing else fits.")]
    return [
        Remark(f"{taken}; {other.how} also fits: {other}.", f"Read as {other.how}", _options(other))
        for other in fitting[1:]
    ]


def _options(ends: Ends) -> dict[str, str]:
    start = {"start": place(ends.start)} if ends.start else {}
    return start | ({"end": place(ends.goals[0])} if ends.goals else {})


def check_stated_size(facts: Facts, rows: int, cols: int) -> None:
    for name, stated, found in (("rows", facts.rows, rows), ("columns", facts.cols, cols)):
        if stated not in (None, found):
            raise BadInput(f"The file says {stated:,} {name}, but the board has {found}.")
