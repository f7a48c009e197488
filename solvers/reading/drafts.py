"""Boards as the editor holds them, and the plain text that the readers take back unchanged."""

from collections.abc import Sequence
from typing import Any

from solvers.editing import SOLID, Draft, Editor
from solvers.errors import BadInput
from solvers.grid import Cell, as_text
from solvers.kind import Settings
from solvers.reading.cells import BadCells, cells_where, check_size, padded
from solvers.reading.jump import read_jump
from solvers.reading.letters import read_letters
from solvers.reading.maze import read_maze
from solvers.reading.sudoku import read_sudoku

_LONGEST_CELL = 12


def draft_from(data: Any) -> Draft:
    """A draft from JSON that nobody has checked."""
    try:
        cells = [[cell.strip()[:_LONGEST_CELL] for cell in row] for row in data["cells"]]
        rows, cols = len(cells), len(cells[0])
        check_size(rows, cols)
        if not cols or any(len(row) != cols for row in cells):
            raise ValueError

        def cell(at: Any) -> Cell:
            row, col = at
            return range(rows).index(int(row)), range(cols).index(int(col))

        start = cell(data["start"]) if data["start"] else None
        fences = [(cell(one), cell(other)) for one, other in data["fences"]]
        return Draft(cells, start, list(map(cell, data["goals"])), fences)
    except BadInput:
        raise
    except (AttributeError, LookupError, OverflowError, TypeError, ValueError):
        raise BadInput("The draft is not a rectangle of cells with its marks inside it.") from None


def mistaken_draft(editor: Editor, error: BadInput) -> Draft | None:
    """As much of a refused board as could be made out."""
    if not isinstance(error, BadCells) or not any(error.rows):
        return None
    cells = [[cell[:_LONGEST_CELL] for cell in row] for row in padded(error.rows)]
    keys = {brush.does: brush.key.upper() for brush in editor.brushes}
    starts = cells_where(cells, [keys["start"]])[:1] if "start" in keys else []
    goals = cells_where(cells, [keys["goal"]]) if "goals" in keys else []
    starts = [] if editor.typed else starts  # there, a letter in a cell is the mistake
    for row, col in starts + goals:
        cells[row][col] = ""
    return Draft(cells, next(iter(starts), None), goals)


def jump_draft(text: str, settings: Settings) -> Draft:
    board = read_jump(text, settings)
    return Draft([list(map(str, row)) for row in board.numbers], board.start, [board.end])


def write_jump(draft: Draft) -> str:
    """With a line of facts above, unless the rows alone say the same."""
    rows, cols = len(draft.cells), len(draft.cells[0])
    corners = (0, 0), (rows - 1, cols - 1)
    start, end = draft.start or corners[0], (*draft.goals, corners[1])[0]
    text = as_text([[cell or "?" for cell in row] for row in draft.cells])
    could_be_header = cols == 1 or (cols == 6 and draft.cells[0][1] == "6")
    if (start, end) == corners and not could_be_header:
        return text
    return f"rows {rows}, columns {cols}, start {_at(start)}, end {_at(end)}\n{text}"


def _at(cell: Cell) -> str:
    return f"row {cell[0]} col {cell[1]}"


def letters_draft(text: str, settings: Settings) -> Draft:
    board = read_letters(text, settings)
    return Draft(
        _filled(board.rows, board.cols, dict.fromkeys(board.holes, SOLID) | {**board.givens})
    )


def write_letters(draft: Draft) -> str:
    return as_text([[cell or "-" for cell in row] for row in draft.cells])


def sudoku_draft(text: str, settings: Settings) -> Draft:
    board = read_sudoku(text, settings)
    return Draft(_filled(len(board.symbols), len(board.symbols), dict(board.givens)))


def write_sudoku(draft: Draft) -> str:
    return as_text([[cell or "." for cell in row] for row in draft.cells])


def maze_draft(text: str, settings: Settings) -> Draft:
    board = read_maze(text, settings)
    cells = _filled(board.rows, board.cols, dict.fromkeys(board.walls, SOLID))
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
        return "\n".join([text.replace("E", "."), *(f"end {_at(goal)}" for goal in draft.goals)])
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
            middle += inside + " |"[c + 1 == len(row) or ((r, c), (r, c + 1)) in fences]
            below += "---+" if r + 1 == len(rows) or ((r, c), (r + 1, c)) in fences else "   +"
        lines += [middle, below]
    return "\n".join(lines)


def _filled(rows: int, cols: int, symbols: dict[Cell, str]) -> list[list[str]]:
    return [[symbols.get((r, c), "") for c in range(cols)] for r in range(rows)]
