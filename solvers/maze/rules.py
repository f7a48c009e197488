"""The rules of a walled maze."""

from collections.abc import Sequence
from dataclasses import dataclass

from solvers.grid import SIDES, Cell
from solvers.kind import Remark


@dataclass(frozen=True)
class MazeBoard:
    rows: int
    cols: int
    walls: Sequence[Cell]
    fences: Sequence[tuple[Cell, Cell]]  # thin walls, each between two cells
    start: Cell
    goals: Sequence[Cell]
    remarks: Sequence[Remark] = ()
    any_exit: bool = False  # no goal is marked: the goals are the open cells of the border
    is_thin: bool = False


class Maze:
    def __init__(self, board: MazeBoard) -> None:
        self._rows, self._cols = board.rows, board.cols
        self._walls, self._goals = frozenset(board.walls), frozenset(board.goals)
        self._fences = frozenset(board.fences) | {(b, a) for a, b in board.fences}

    def is_goal(self, cell: Cell) -> bool:
        return cell in self._goals

    def can_step(self, here: Cell, there: Cell) -> bool:
        inside = 0 <= there[0] < self._rows and 0 <= there[1] < self._cols
        return inside and there not in self._walls and (here, there) not in self._fences

    def moves(self, cell: Cell) -> list[Cell]:
        """The open cells beside this one: left, up, right, down."""
        beside = [(cell[0] + down, cell[1] + right) for down, right in SIDES]
        return [there for there in beside if self.can_step(cell, there)]
