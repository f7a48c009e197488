"""Boards as the editor holds them, and the plain text that the readers take back unchanged."""

from collections.abc import Callable
from typing import Any

from solvers.common.reading.cells import MISSING, BadCells, cells_where, check_size, padded
from solvers.editing import Draft, Editor
from solvers.errors import BadInput
from solvers.grid import Cell
from solvers.kind import Settings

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
    cells = [[cell[:_LONGEST_CELL] for cell in row] for row in padded(error.rows, 0, MISSING)]
    keys = {brush.does: brush.key.upper() for brush in editor.brushes if not editor.typed}
    starts = (
        [error.start] if error.start else cells_where(cells, {keys.get("start", "")} - {""})[:1]
    )
    goals = list(error.goals) or cells_where(cells, {keys.get("goal", "")} - {""})
    if not keys:  # where cells are typed, a letter in one is the mistake
        return Draft(cells, error.start, error.goals)
    for row, col in starts + goals:
        if cells[row][col] in (keys.get("start"), keys.get("goal")):
            cells[row][col] = ""
    return Draft(cells, next(iter(starts), None), goals)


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
