"""Sizes and positions that a file gives as bare numbers, in whichever order its course chose."""

from collections.abc import Sequence
from dataclasses import dataclass

from solvers.common.reading.cells import Rows, place, places, size_of
from solvers.common.reading.prose import Facts, Position
from solvers.editing import SOLID
from solvers.errors import BadInput
from solvers.grid import Cell
from solvers.kind import Remark, Settings
from solvers.options import position

X_DOWN = "x down, y across"  # x is usually the column, but many programs write maze[x][y]
# By the axis of a Position: what it is called as it stands, and with its numbers swapped.
_ORDERS = {"": ("row,col", "x,y"), "y": ("x across, y down", X_DOWN), "row": ("row,col",) * 2}


@dataclass(frozen=True)
class Ends:
    """One way to read the start and goals that a file gives."""

    start: Cell | None
    goals: tuple[Cell, ...]
    how: str

    @property
    def cells(self) -> list[Cell]:
        return [self.start, *self.goals] if self.start else list(self.goals)

    @property
    def options(self) -> Settings:
        ends = {"start": self.start, "end": self.goals[0] if self.goals else None}
        return {name: place(cell) for name, cell in ends.items() if cell}

    def __str__(self) -> str:
        ends = {"start": [self.start] if self.start else [], "goal": list(self.goals)}
        return ", ".join(f"{name} {places(cells)}" for name, cells in ends.items() if cells)


def find_ends(
    rows: Rows, starts: Sequence[Cell], goals: Sequence[Cell], facts: Facts, settings: Settings
) -> tuple[Cell | None, list[Cell], list[Remark]]:
    """Options come first, then the starts and goals marked on the board, then the facts."""
    given, fitting, remarks = given_ends(rows, settings), readings(rows, facts), []
    for name, cell in given.items():
        if not is_open(rows, cell):
            raise BadInput(f"The {name} {place(cell)} is in a wall.", name, [cell])
    if len(starts) > 1 and "start" not in given:
        raise BadInput(f"There can be one start, but {places(starts)} are marked.", cells=starts)
    start = given.get("start", starts[0] if starts else None)
    goals = [given["end"]] if "end" in given else list(goals)
    if (facts.start and not start) or (facts.goals and not goals):
        if not fitting:
            raise _off_the_board(facts, size_of(rows))
        start, goals = start or fitting[0].start, goals or list(fitting[0].goals)
        remarks = _reading_remarks(fitting)
    if not given and not any({*it.cells} <= {start, *goals} for it in fitting):
        stated = fitting[0] if fitting else _read(facts, False, 0)
        text = f"The file also gives {stated}, but the marks on the board are used."
        remarks.append(Remark(text, "Use its numbers", stated.options) if fitting else Remark(text))
    return start, goals, remarks


def given_ends(rows: Rows, settings: Settings) -> dict[str, Cell]:
    names = [name for name in ("start", "end") if settings.get(name)]
    return {name: position(name, settings[name], *size_of(rows)) for name in names}


def is_open(rows: Rows, cell: Cell) -> bool:
    row, col = cell
    return 0 <= row < len(rows) and 0 <= col < len(rows[row]) and rows[row][col] != SOLID


def readings(rows: Rows, facts: Facts) -> list[Ends]:
    """Those that fit the board, the likeliest first: from 0, in the order of the size header."""
    every = [_read(facts, swap, origin) for origin in (0, 1) for swap in (False, True)]
    fitting: dict[tuple[Cell, ...], Ends] = {}
    for ends in sorted(every, key=lambda it: X_DOWN in it.how):
        is_settled = fitting and "from 1" in ends.how and all(at.axis for at in facts.positions)
        if not is_settled and all(is_open(rows, cell) for cell in ends.cells):
            fitting.setdefault(tuple(ends.cells), ends)
    return list(fitting.values())


def _read(facts: Facts, swap: bool, origin: int) -> Ends:
    """`swap` takes the numbers in the less likely order."""
    axis = min((at.axis for at in facts.positions if at.first != at.second), default="row")
    is_swapped = {"": swap != facts.cols_first, "y": swap and axis == "y", "row": False}

    def cell(at: Position) -> Cell:
        row, col = (at.second, at.first) if is_swapped[at.axis] else (at.first, at.second)
        return row - origin, col - origin

    how = _ORDERS[axis][is_swapped[axis]] + (" from 1" if origin else "")
    goals = tuple(dict.fromkeys(map(cell, facts.goals)))
    return Ends(cell(facts.start) if facts.start else None, goals, how)


def _off_the_board(facts: Facts, size: Cell) -> BadInput:
    ends = _read(facts, False, 0)
    inside = [(r, c) for r, c in ends.cells if 0 <= r < size[0] and 0 <= c < size[1]]
    where = "in a wall" if inside == ends.cells else f"off the {size[0]}x{size[1]} board"
    message = f"The file gives {ends}: one is {where}, whether read as row,col or as x,y."
    return BadInput(message, cells=inside)


def _reading_remarks(fitting: Sequence[Ends]) -> list[Remark]:
    """How the first reading took the numbers, and what else they could mean."""
    taken = f"The file's coordinates are read as {fitting[0].how}"
    if len(fitting) == 1:
        return [] if fitting[0].how == "row,col" else [Remark(f"{taken}; nothing else fits.")]
    return [
        Remark(f"{taken}; {it.how} also fits: {it}.", f"Read as {it.how}", it.options)
        for it in fitting[1:]
    ]


def check_stated_size(facts: Facts, rows: int, cols: int) -> None:
    for name, stated, found in (("rows", facts.rows, rows), ("columns", facts.cols, cols)):
        if stated not in (None, found):
            raise BadInput(f"The file says {stated:,} {name}, but the board has {found}.")
