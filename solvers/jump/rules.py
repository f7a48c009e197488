"""The rules of a jump maze."""

from collections.abc import Sequence

from solvers.grid import DOWN, LEFT, RIGHT, UP, Cell

ALL_MOVES = (RIGHT, DOWN, LEFT, UP)
RIGHT_DOWN = (RIGHT, DOWN)
WAYS: dict[str, Sequence[Cell]] = {"all": ALL_MOVES, "right-down": RIGHT_DOWN}


class JumpMaze:
    def __init__(self, numbers: Sequence[Sequence[int]], end: Cell, ways: Sequence[Cell]) -> None:
        self.numbers, self.end, self.ways = numbers, end, ways
        self.rows, self.cols = len(numbers), len(numbers[0])

    def number(self, cell: Cell) -> int:
        return self.numbers[cell[0]][cell[1]]

    def is_goal(self, cell: Cell) -> bool:
        return cell == self.end

    def moves(self, cell: Cell) -> list[Cell]:
        """The jumps that stay on the board. A 0 has none."""
        row, col = cell
        length = self.numbers[row][col]
        landings = [(row + down * length, col + right * length) for down, right in self.ways]
        return [(r, c) for r, c in landings if length and 0 <= r < self.rows and 0 <= c < self.cols]
