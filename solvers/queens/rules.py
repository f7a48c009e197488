"""A queen attacks along her row, column and diagonals."""

from solvers.grid import Cell


def attacker(queens: list[int], row: int, column: int) -> Cell | None:
    """The first queen in this row or diagonal."""
    for c, r in enumerate(queens):
        if r == row or abs(r - row) == column - c:
            return r, c
    return None
