"""A jump maze as the editor holds it, and as text that reads back the same."""

from solvers.common.reading.drafts import name_cell, reads_back
from solvers.editing import Draft
from solvers.grid import as_text
from solvers.jump.read import read_jump
from solvers.kind import Settings


def jump_draft(text: str, settings: Settings) -> Draft:
    board = read_jump(text, settings)
    return Draft([list(map(str, row)) for row in board.numbers], board.start, [board.end])


def write_jump(draft: Draft) -> str:
    """With a line of facts above, unless the rows alone say the same."""
    rows, cols = len(draft.cells), len(draft.cells[0])
    corners = (0, 0), (rows - 1, cols - 1)
    start, end = draft.start or corners[0], (*draft.goals, corners[1])[0]
    text = as_text([[cell or "?" for cell in row] for row in draft.cells])
    if (start, end) == corners and reads_back(jump_draft, text, draft):
        return text
    return f"rows {rows}, columns {cols}, start {name_cell(start)}, end {name_cell(end)}\n{text}"
