"""Positions on a rectangle. A cell is (row, col), counted from 0 at the top left."""

from collections.abc import Iterable, Sequence

Cell = tuple[int, int]

LEFT, UP, RIGHT, DOWN = (0, -1), (-1, 0), (0, 1), (1, 0)
SIDES = (LEFT, UP, RIGHT, DOWN)
CORNERS = ((-1, -1), (-1, 1), (1, 1), (1, -1))

MAX_SIDE = 500
MAX_CELLS = 90_000


def cells_of(rows: int, cols: int) -> list[Cell]:
    """Every cell, in reading order."""
    return [(row, col) for row in range(rows) for col in range(cols)]


def around(cell: Cell, moves: Iterable[Cell], rows: int, cols: int) -> list[Cell]:
    """Where the moves lead from a cell without leaving the board."""
    row, col = cell
    return [(row + r, col + c) for r, c in moves if 0 <= row + r < rows and 0 <= col + c < cols]


def as_text(rows: Sequence[Sequence[str]]) -> str:
    """A grid of symbols with its columns lined up."""
    width = max(len(symbol) for row in rows for symbol in row)
    return "\n".join(" ".join(symbol.rjust(width) for symbol in row) for row in rows)
