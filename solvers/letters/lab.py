"""The functions that students write in their lab, running on the same search as the page.

A board is a list of lists with "-" for a blank; x is the row and y the column.
"""

from collections.abc import Iterable, Sequence
from string import ascii_uppercase

from solvers.common.placement.pick import PICKS
from solvers.common.placement.search import fill
from solvers.engine.driver import answer
from solvers.grid import SIDES, Cell, around, cells_of
from solvers.letters.rules import NeighbourBoard

BLANK = "-"
_Rows = Sequence[Sequence[str]]


def is_valid_move(board: _Rows, x: int, y: int, ch: str) -> bool:
    """May this unused letter go on this blank, with every letter still able to get a partner?"""
    if not (0 <= x < len(board) and 0 <= y < len(board[0])) or board[x][y] != BLANK:
        return False
    state = _state(_size(board), _letters(board) | {(x, y): ch})
    return state is not None and state.stranded_letter() is None


def is_solution_valid(board: _Rows) -> bool:
    """Is the board full, with each letter once and beside the previous or the next?"""
    state = _state(_size(board), _letters(board))
    return state is not None and not state.blanks and state.stranded_letter() is None


def find_most_constrained_position(board: _Rows) -> Cell | None:
    """The blank with the most filled neighbours (ties: reading order), or None if it is full."""
    size, letters = _size(board), _letters(board)
    return max(
        (cell for cell in cells_of(*size) if cell not in letters),
        key=lambda cell: sum(other in letters for other in around(cell, SIDES, *size)),
        default=None,
    )


def solve_csp(
    board: list[list[str]], letters: Iterable[str], remaining_slots: object, index: int = 0
) -> bool:
    """Fill the blanks from `letters` in place and return True, or change nothing and return False.

    `remaining_slots` and `index` are the lab's bookkeeping; the board already tells both.
    """
    state = _state(_size(board), _letters(board))
    if state is None:
        return False
    needed = set(state.symbols) - set(_letters(board).values())
    if not needed <= set(letters) or not answer(fill(state, PICKS["mrv"], 0)):
        return False
    for row, filled in zip(board, state.rows(), strict=True):
        row[:] = filled
    return True


def _size(board: _Rows) -> Cell:
    if not board or not board[0] or any(len(row) != len(board[0]) for row in board):
        raise ValueError("A board is a rectangle: a list of rows of one length.")
    return len(board), len(board[0])


def _letters(board: _Rows) -> dict[Cell, str]:
    return {(x, y): ch for x, row in enumerate(board) for y, ch in enumerate(row) if ch != BLANK}


def _state(size: Cell, letters: dict[Cell, str]) -> NeighbourBoard | None:
    """None where a letter is repeated or is not one of the board's."""
    alphabet = list(ascii_uppercase[: size[0] * size[1]])
    used = set(letters.values())
    if len(alphabet) < size[0] * size[1] or len(used) < len(letters) or used - set(alphabet):
        return None
    state = NeighbourBoard(size, alphabet)
    state.fill_in(letters)
    return state
