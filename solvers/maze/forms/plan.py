"""A maze's floor plan, and where it starts and ends when nothing is marked."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cached_property

from solvers.common.reading.cells import Rows, place, places
from solvers.errors import BadInput
from solvers.grid import SIDES, Cell, around, cells_of
from solvers.kind import Remark


@dataclass(frozen=True)
class Plan:
    rows: int
    cols: int
    walls: Sequence[Cell]
    fences: Sequence[tuple[Cell, Cell]]
    starts: Sequence[Cell]
    goals: Sequence[Cell]
    exits: Sequence[Cell]  # where one can step off the board
    how: str
    is_thin: bool = False
    remarks: Sequence[Remark] = ()

    @cached_property
    def _solid(self) -> frozenset[Cell]:
        return frozenset(self.walls)

    @property
    def size(self) -> Cell:
        return self.rows, self.cols

    @property
    def corners(self) -> tuple[Cell, Cell]:
        return (0, 0), (self.rows - 1, self.cols - 1)

    def is_open(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.rows and 0 <= cell[1] < self.cols and cell not in self._solid

    def openings(self) -> list[list[Cell]]:
        """The gaps in the outer wall, in reading order. A board that is mostly open has none."""
        if self.is_thin:
            return [[cell] for cell in self.exits]
        is_walled = 3 * len(self.exits) <= len(border(self.rows, self.cols))
        if not is_walled or all(map(self.is_open, self.corners)):
            return []
        left, found = set(self.exits), []
        for cell in self.exits:
            if cell in left:
                found.append(sorted(self.flood(cell, left)))
                left -= set(found[-1])
        return found

    def flood(self, start: Cell, within: Collection[Cell] | None = None) -> set[Cell]:
        reached, waiting = {start}, [start]
        while waiting:
            for cell in around(waiting.pop(), SIDES, self.rows, self.cols):
                is_free = cell not in self._solid if within is None else cell in within
                if is_free and cell not in reached:
                    reached.add(cell)
                    waiting.append(cell)
        return reached

    def nearest(self, corner: Cell, taken: Collection[Cell] = ()) -> Cell | None:
        if self.is_open(corner) and corner not in taken:
            return corner
        unfree = self._solid | set(taken)
        free = (cell for cell in cells_of(self.rows, self.cols) if cell not in unfree)
        return min(
            free, key=lambda at: abs(at[0] - corner[0]) + abs(at[1] - corner[1]), default=None
        )

    def sketch(self) -> Rows:
        """The plan in the usual symbols, for an editor to mark mistakes on."""
        rows = [[""] * self.cols for _ in range(self.rows)]
        for symbol, cells in (("#", self.walls), ("S", self.starts), ("E", self.goals)):
            for row, col in cells:
                rows[row][col] = symbol
        return rows


def border(rows: int, cols: int) -> list[Cell]:
    """In reading order."""
    sides = sorted({0, cols - 1})
    return [(r, c) for r in range(rows) for c in (range(cols) if r in (0, rows - 1) else sides)]


def implied_start(plan: Plan, goals: Sequence[Cell]) -> tuple[Cell, list[Cell], list[Remark]]:
    """A start for a maze that marks none, and its goals if it marks none of those either."""
    taken = set(goals)
    openings = [cells for cells in plan.openings() if taken.isdisjoint(cells)]
    first, last = plan.corners
    if openings:
        start = openings[0][0]
        where = "the one opening" if len(openings) == 1 else "the first opening"
    else:
        corner = last if first in taken else first
        start = _open_cell(plan.nearest(corner, taken) or plan.nearest(corner))
        where = _describe(start, corner)
    if goals:
        return start, list(goals), [Remark(f"No start is marked, so it is {where}.")]
    if len(openings) > 1:
        goals = [cell for cells in openings[1:] for cell in cells]
        destination = "the other" + "s" * (len(openings) > 2)
    else:
        corner = first if 2 * sum(start) > sum(last) else last
        goals = [plan.nearest(corner, [start]) or start]
        destination = _describe(goals[0], corner)
    text = f"No start or goal is marked, so the way leads from {where} to {destination}."
    swapped = {"start": place(goals[0]), "end": place(start)}
    return start, list(goals), [Remark(text, "Swap them", swapped)]


def _open_cell(cell: Cell | None) -> Cell:
    if cell is None:
        raise BadInput("Every cell is a wall, so there is nowhere to start.")
    return cell


def _describe(cell: Cell, corner: Cell) -> str:
    name = "the top left corner" if corner == (0, 0) else "the bottom right corner"
    return name if cell == corner else f"the open cell nearest {name}"


def describe_goals(goals: Sequence[Cell], any_exit: bool) -> str:
    if not goals:
        return "no goal and no way out"
    noun = "exit" if any_exit else "goal"
    return f"{noun}{'s' * (len(goals) > 1)} {places(goals)}"
