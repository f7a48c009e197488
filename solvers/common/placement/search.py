"""Backtracking with candidates: pick a blank, try each of its values, take it back."""

from solvers.common.placement.board import Board
from solvers.common.placement.pick import Method
from solvers.events import Call


def fill(board: Board, method: Method, placed: int) -> Call:
    """Can the blanks that are left be filled?"""
    # What follows from the values placed so far?
    dead_end = yield from method.infer(board)
    if dead_end:
        yield dead_end
        return False
    if not board.blanks:
        yield board.found_event()
        return True
    cell = method.pick(board)
    yield method.explain(board)
    for value in (yield from method.order(board, cell)):
        board.place(cell, value)
        yield board.put_event(cell, value)
        if (yield fill(board, method, placed + 1)):
            return True
        board.lift(cell)
        yield board.put_event(cell, None)
        yield board.widening()
    return False


def fill_all(board: Board, method: Method, placed: int) -> Call:
    """Count the ways to fill the blanks left."""
    # What follows from the values placed so far?
    dead_end = yield from method.infer(board)
    if dead_end:
        yield dead_end
        return 0
    if not board.blanks:
        yield board.found_event()
        return 1
    count = 0
    cell = method.pick(board)
    yield method.explain(board)
    for value in (yield from method.order(board, cell)):
        board.place(cell, value)
        yield board.put_event(cell, value)
        count += yield fill_all(board, method, placed + 1)
        board.lift(cell)
        yield board.put_event(cell, None)
        yield board.widening()
    return count
