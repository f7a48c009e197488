"""Reads a jump maze."""

from collections.abc import Sequence
from dataclasses import dataclass

from solvers.errors import BadInput, quoted
from solvers.grid import Cell, cells_of
from solvers.kind import Remark, Settings
from solvers.options import position
from solvers.reading.text import symbols


@dataclass(frozen=True)
class JumpBoard:
    numbers: Sequence[Sequence[int]]
    start: Cell
    end: Cell
    remarks: Sequence[Remark] = ()


def read_jump(text: str, settings: Settings) -> JumpBoard:
    grid = symbols(text)
    rows, cols = len(grid), len(grid[0])
    for r, c in cells_of(rows, cols):
        if not (grid[r][c].isascii() and grid[r][c].isdigit() and len(grid[r][c]) < 10):
            message = f"{quoted(grid[r][c])} at {r},{c} is not a whole number from 0 up."
            raise BadInput(message, cells=[(r, c)])
    start = position("start", settings["start"] or "0,0", rows, cols)
    end = position("end", settings["end"] or f"{rows - 1},{cols - 1}", rows, cols)
    return JumpBoard([[int(symbol) for symbol in row] for row in grid], start, end)
