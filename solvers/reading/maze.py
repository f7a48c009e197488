"""Reads a walled maze."""

from collections.abc import Sequence
from dataclasses import dataclass

from solvers.errors import BadInput
from solvers.grid import Cell, cells_of
from solvers.kind import Remark, Settings
from solvers.options import position
from solvers.reading.text import symbols


@dataclass(frozen=True)
class MazeBoard:
    rows: int
    cols: int
    walls: Sequence[Cell]
    fences: Sequence[tuple[Cell, Cell]]  # thin walls, each between two cells
    start: Cell
    goals: Sequence[Cell]
    remarks: Sequence[Remark] = ()


def read_maze(text: str, settings: Settings) -> MazeBoard:
    grid = symbols(text)
    rows, cols = len(grid), len(grid[0])
    at = {(r, c): grid[r][c] for r, c in cells_of(rows, cols)}
    wall = settings["wall"] or "#"
    starts = [cell for cell in at if at[cell] == "S"] or [(0, 0)]
    start = position("start", settings["start"], rows, cols) if settings["start"] else starts[0]
    goals = [cell for cell in at if at[cell] == "E"]
    if settings["end"]:
        goals = [position("end", settings["end"], rows, cols)]
    for name, cell in [("start", start), *(("end", goal) for goal in goals)]:
        if at[cell] == wall:
            raise BadInput(f"The {name} {cell[0]},{cell[1]} is in a wall.", name, [cell])
    border = [(r, c) for r, c in at if r in (0, rows - 1) or c in (0, cols - 1)]
    goals = goals or [cell for cell in border if at[cell] != wall and cell != start]
    return MazeBoard(rows, cols, [cell for cell in at if at[cell] == wall], (), start, goals)
