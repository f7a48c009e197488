"""A maze's floor plan, and where it starts and ends when nothing is marked."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass

from solvers.common.reading.cells import Rows, place
from solvers.errors import BadInput
from solvers.grid import SIDES, Cell, around, cells_of
from solvers.kind import Remark


@dataclass(frozen=True)
class Plan:
    cells: Rows  # in the editor's symbols: # is a wall
    starts: Sequence[Cell]
    goals: Sequence[Cell]
    exits: Sequence[Cell]  # where one can step off the board
    how: str
    remarks: list[Remark]
    fences: Sequence[tuple[Cell, Cell]] = ()
    is_thin: bool = False

    @property
    def size(self) -> Cell:
        return len(self.cells), len(self.cells[0])

    @property
    def corners(self) -> tuple[Cell, Cell]:
        return (0, 0), (len(self.cells) - 1, len(self.cells[0]) - 1)

    def is_open(self, cell: Cell) -> bool:
        return self.cells[cell[0]][cell[1]] != "#"

    def openings(self) -> list[list[Cell]]:
        """The gaps in the outer wall, in reading order. A board that is mostly open has none."""
        if self.is_thin:
            return [[cell] for cell in self.exits]
        if 3 * len(self.exits) > len(border(*self.size)) or all(map(self.is_open, self.corners)):
            return []
        left, found = set(self.exits), []
        while left:
            found.append(sorted(self.flood(min(left), lambda cell: cell in left)))
            left.difference_update(found[-1])
        return found

    def flood(self, start: Cell, is_free: Callable[[Cell], bool]) -> set[Cell]:
        reached, waiting = {start}, [start]
        while waiting:
            beside = around(waiting.pop(), SIDES, *self.size)
            waiting += [cell for cell in beside if cell not in reached and is_free(cell)]
            reached.update(filter(is_free, beside))
        return reached

    def nearest(self, corner: Cell, taken: Collection[Cell]) -> tuple[Cell, str]:
        """The open cell nearest a corner, and its name. One that is taken is the last resort."""
        name = "the top left corner" if corner == (0, 0) else "the bottom right corner"
        if self.is_open(corner) and corner not in taken:
            return corner, name
        free = list(filter(self.is_open, cells_of(*self.size)))
        if not free:
            raise BadInput("Every cell is a wall, so there is nowhere to start.")
        cell = min(free, key=lambda at: (at in taken, abs(sum(at) - sum(corner))))
        return cell, name if cell == corner else f"the open cell nearest {name}"


def border(rows: int, cols: int) -> list[Cell]:
    sides = sorted({0, cols - 1})
    return [(r, c) for r in range(rows) for c in (range(cols) if r in (0, rows - 1) else sides)]


def implied_start(plan: Plan, goals: Sequence[Cell]) -> tuple[Cell, list[Cell], list[Remark]]:
    """A start for a maze that marks none, and its goals if it marks none of those either."""
    taken, (first, last) = set(goals), plan.corners
    openings = [cells for cells in plan.openings() if taken.isdisjoint(cells)]
    if openings:
        start, where = openings[0][0], f"the {'one' if len(openings) == 1 else 'first'} opening"
    else:
        start, where = plan.nearest(last if first in taken else first, taken)
    if goals:
        return start, list(goals), [Remark(f"No start is marked, so it is {where}.")]
    if len(openings) > 1:
        goals = [cell for cells in openings[1:] for cell in cells]
        destination = "the others" if len(openings) > 2 else "the other"
    else:
        goal, destination = plan.nearest(first if 2 * sum(start) > sum(last) else last, [start])
        goals = [goal]
    text = f"No start or goal is marked, so the way leads from {where} to {destination}."
    swapped = {"start": place(goals[0]), "end": place(start)}
    return start, goals, [Remark(text, "Swap them", swapped)]
