"""The class that students write in their lab, running on the same generator as the page."""

from collections.abc import Iterable, Sequence

from solvers.engine.driver import answer
from solvers.grid import Cell
from solvers.jump import search
from solvers.jump.rules import ALL_MOVES, RIGHT_DOWN, JumpMaze


class Puzzle:
    """A rectangle of whole numbers. From a cell one moves exactly that many cells."""

    def __init__(self, rows: Iterable[Iterable[int]]) -> None:
        try:
            self._rows = tuple(tuple(row) for row in rows)
        except TypeError:
            raise ValueError("A puzzle is a list of rows, each a list of numbers.") from None
        _check(self._rows)

    def onboard(self, position: Cell) -> bool:
        row, col = position
        return 0 <= row < len(self._rows) and 0 <= col < len(self._rows[0])

    def __getitem__(self, position: Cell) -> int:
        if not self.onboard(position):
            raise IndexError(f"{position} is off the board.")
        row, col = position
        return self._rows[row][col]

    def rdsolve(self, start: Cell, end: Cell) -> bool:
        """Do right and down moves alone lead from start to end?"""
        return self._reaches(start, end, RIGHT_DOWN, set())

    def solve(self, start: Cell, end: Cell, visited: set[Cell] | None = None) -> bool:
        """Do any moves lead from start to end? The cells tried are added to `visited`."""
        return self._reaches(start, end, ALL_MOVES, set() if visited is None else visited)

    def _reaches(self, start: Cell, end: Cell, ways: Sequence[Cell], visited: set[Cell]) -> bool:
        if not (self.onboard(start) and self.onboard(end)):
            return False
        maze = JumpMaze(self._rows, (end[0], end[1]), ways)
        return bool(answer(search.solve(maze, (start[0], start[1]), visited)))


def _check(rows: Sequence[Sequence[object]]) -> None:
    if not rows or not rows[0]:
        raise ValueError("A puzzle needs at least one row and one column.")
    for r, row in enumerate(rows):
        if len(row) != len(rows[0]):
            raise ValueError(f"Row {r} has {len(row)} numbers, but row 0 has {len(rows[0])}.")
        for c, number in enumerate(row):
            if not isinstance(number, int) or isinstance(number, bool) or number < 0:
                raise ValueError(f"{number!r} at {r},{c} is not a whole number from 0 up.")
