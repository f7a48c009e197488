"""Boards as the editor holds them, and the plain text that the readers take back unchanged."""

from collections.abc import Callable
from typing import Any

from solvers.common.reading.cells import MISSING, BadCells, cells_where, padded, size_of
from solvers.editing import Draft, Editor
from solvers.errors import BadInput
from solvers.grid import Cell
from solvers.kind import Settings

_LONGEST_CELL = 12


def draft_from(data: Any) -> Draft:
    """A draft from JSON that nobody has checked."""
    try:
        cells = [[cell.strip()[:_LONGEST_CELL] for cell in row] for row in data["cells"]]
        rows, cols = size_of(cells)
        if any(len(row) != cols for row in cells):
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
    cells = [[cell[:_LONGEST_CELL] for cell in row] for row in padded(error.rows, 0, MISSING)]
    if editor.typed:  # then a letter in a cell is the mistake, and no mark
        return Draft(cells, error.start, error.goals)
    start = error.start or next(iter(cells_where(cells, ["S"])), None)
    goals = list(error.goals) or cells_where(cells, ["E"])
    for row, col in [start, *goals] if start else goals:
        cells[row][col] = "" if cells[row][col] in ("S", "E") else cells[row][col]
    return Draft(cells, start, goals)


def reads_back(read: Callable[[str, Settings], Draft], text: str, draft: Draft) -> bool:
    """If not, the text needs its size stated above it."""
    try:
        found = read(text, {})
    except BadCells as error:
        return list(map(len, error.rows)) == list(map(len, draft.cells)) and not draft.start
    except BadInput:
        return True
    ends = draft.start or found.start, list(draft.goals or found.goals)
    return found.cells == draft.cells and (found.start, list(found.goals)) == ends


def name_cell(cell: Cell) -> str:
    return f"row {cell[0]} col {cell[1]}"


def filled(rows: int, cols: int, symbols: dict[Cell, str]) -> list[list[str]]:
    return [[symbols.get((r, c), "") for c in range(cols)] for r in range(rows)]
