"""A maze as the editor holds it, and as text that reads back the same."""

from collections.abc import Sequence

from solvers.common.reading.drafts import filled, name_cell
from solvers.editing import SOLID, Draft
from solvers.grid import Cell
from solvers.kind import Settings
from solvers.maze.read import read_maze


def maze_draft(text: str, settings: Settings) -> Draft:
    board = read_maze(text, settings)
    cells = filled(board.rows, board.cols, dict.fromkeys(board.walls, SOLID))
    # A drawing has an outer wall all round, so its exits must be kept as goals.
    goals = () if board.any_exit and not board.is_thin else board.goals
    return Draft(cells, board.start, goals, board.fences)


def write_maze(draft: Draft) -> str:
    rows = [[cell[:1] or "." for cell in row] for row in draft.cells]
    for row, col in draft.goals:
        rows[row][col] = "E"
    if draft.start:
        rows[draft.start[0]][draft.start[1]] = "S"
    text = maze_text(rows, draft.fences)
    if draft.start and draft.start in draft.goals:  # one cell cannot show both letters
        return "\n".join(
            [text.replace("E", "."), *(f"end {name_cell(goal)}" for goal in draft.goals)]
        )
    return text


def maze_text(rows: list[list[str]], thin_walls: Sequence[tuple[Cell, Cell]]) -> str:
    """One character a cell, or a +---+ drawing where there are thin walls."""
    if not thin_walls:
        return "\n".join(map("".join, rows))
    fences = {(min(pair), max(pair)) for pair in thin_walls}
    lines = ["+---" * len(rows[0]) + "+"]
    for r, row in enumerate(rows):
        middle, below = "|", "+"
        for c, symbol in enumerate(row):
            inside = {SOLID: "###", ".": "   "}.get(symbol, f" {symbol} ")
            middle += inside + ("|" if c + 1 == len(row) or ((r, c), (r, c + 1)) in fences else " ")
            below += "---+" if r + 1 == len(rows) or ((r, c), (r + 1, c)) in fences else "   +"
        lines += [middle, below]
    return "\n".join(lines)
