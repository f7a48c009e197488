"""A Sudoku as the editor holds it, and as text that reads back the same."""

from solvers.common.reading.drafts import filled
from solvers.editing import Draft
from solvers.grid import as_text
from solvers.kind import Settings
from solvers.sudoku.read import read_sudoku


def sudoku_draft(text: str, settings: Settings) -> Draft:
    board = read_sudoku(text, settings)
    return Draft(filled(len(board.symbols), len(board.symbols), dict(board.givens)))


def write_sudoku(draft: Draft) -> str:
    return as_text([[cell or "." for cell in row] for row in draft.cells])
