"""Boards as the editor holds them, and the plain text that the readers take back unchanged."""

from typing import Any

from solvers.common.reading.cells import BadCells, cells_where, check_size, padded
from solvers.editing import Draft, Editor
from solvers.errors import BadInput
from solvers.grid import Cell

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


def name_cell(cell: Cell) -> str:
    return f"row {cell[0]} col {cell[1]}"


def filled(rows: int, cols: int, symbols: dict[Cell, str]) -> list[list[str]]:
    return [[symbols.get((r, c), "") for c in range(cols)] for r in range(rows)]
