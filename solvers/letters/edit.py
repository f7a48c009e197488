"""A board of letters as the editor holds it, and as text that reads back the same."""

from solvers.common.reading.drafts import filled, reads_back
from solvers.editing import SOLID, Draft
from solvers.grid import as_text
from solvers.kind import Settings
from solvers.letters.read import read_letters


def letters_draft(text: str, settings: Settings) -> Draft:
    board = read_letters(text, settings)
    return Draft(
        filled(board.rows, board.cols, dict.fromkeys(board.holes, SOLID) | {**board.givens})
    )


def write_letters(draft: Draft) -> str:
    text = as_text([[cell or "-" for cell in row] for row in draft.cells])
    size = f"rows {len(draft.cells)}, columns {len(draft.cells[0])}"
    return text if reads_back(letters_draft, text, draft) else f"{size}\n{text}"
