"""Backtracking with candidates: pick a blank, try each of its values, take it back."""

from solvers.common.placement.board import Board
from solvers.common.placement.pick import Pick
from solvers.events import Call, Found, Put


def fill(board: Board, pick: Pick, placed: int) -> Call:
    """Can the blanks that are left be filled?"""
    dead_end = board.dead_end()  # look ahead
    yield board.narrowing() if placed else board.opening()
    if dead_end:
        yield dead_end
        return False
    if not board.blanks:
        yield Found(board.rows())
        return True
    cell = pick(board)
    yield pick.explain(board)
    for value in board.candidates(cell):
        board.place(cell, value)
        yield Put("value", cell, value)
        if (yield fill(board, pick, placed + 1)):
            return True
        board.lift(cell)
        yield Put("value", cell, None)
        yield board.widening()
    return False


def fill_all(board: Board, pick: Pick, placed: int) -> Call:
    """Count the ways to fill the blanks left."""
    dead_end = board.dead_end()  # look ahead
    yield board.narrowing() if placed else board.opening()
    if dead_end:
        yield dead_end
        return 0
    if not board.blanks:
        yield Found(board.rows())
        return 1
    count = 0
    cell = pick(board)
    yield pick.explain(board)
    for value in board.candidates(cell):
        board.place(cell, value)
        yield Put("value", cell, value)
        count += yield fill_all(board, pick, placed + 1)
        board.lift(cell)
        yield Put("value", cell, None)
        yield board.widening()
    return count
