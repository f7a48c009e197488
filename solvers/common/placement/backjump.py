"""Conflict-directed backjumping: the search of search.py, with a faster way back.

A call that fails leaves its conflict set in `board.to_blame`: the placed cells that caused the
failure. A caller whose cell is not among them gives up at once.
"""

from solvers.common.placement.network import Network
from solvers.common.placement.pick import Method
from solvers.events import Call, Exhibit, Note
from solvers.grid import Cell


def fill_jumping(board: Network, method: Method, placed: int) -> Call:
    """Can the blanks that are left be filled?"""
    dead_end = yield from method.infer(board)
    if dead_end:
        yield dead_end
        board.to_blame = conflicts_of_emptied(board)
        yield backjump(board)
        return False
    if not board.blanks:
        yield board.found_event()
        return True
    cell = method.pick(board)
    yield method.explain(board)
    values = yield from method.order(board, cell)
    conflicts = board.conflicts[cell]
    for value in values:
        board.place(cell, value)
        yield board.put_event(cell, value)
        if (yield fill_jumping(board, method, placed + 1)):
            return True
        board.lift(cell)
        yield board.put_event(cell, None)
        yield board.widening()
        if cell not in board.to_blame:  # jump over it
            yield about_conflicts("not-to-blame", board, cell, board.to_blame)
            return False
        conflicts |= board.to_blame - {cell}
        yield about_conflicts("to-blame", board, cell, conflicts)
    board.to_blame = conflicts
    yield backjump(board)
    return False


def fill_all_jumping(board: Network, method: Method, placed: int) -> Call:
    """Count the ways to fill the blanks left."""
    dead_end = yield from method.infer(board)
    if dead_end:
        yield dead_end
        board.to_blame = conflicts_of_emptied(board)
        yield backjump(board)
        return 0
    if not board.blanks:
        yield board.found_event()
        return 1
    count = 0
    cell = method.pick(board)
    yield method.explain(board)
    values = yield from method.order(board, cell)
    conflicts = board.conflicts[cell]
    for value in values:
        board.place(cell, value)
        yield board.put_event(cell, value)
        count += yield fill_all_jumping(board, method, placed + 1)
        board.lift(cell)
        yield board.put_event(cell, None)
        yield board.widening()
        if count:  # never jump away from solutions
            continue
        if cell not in board.to_blame:  # jump over it
            yield about_conflicts("not-to-blame", board, cell, board.to_blame)
            return 0
        conflicts |= board.to_blame - {cell}
        yield about_conflicts("to-blame", board, cell, conflicts)
    if not count:
        board.to_blame = conflicts
        yield backjump(board)
    return count


def conflicts_of_emptied(board: Network) -> frozenset[Cell]:
    """Of the first blank that has no value left."""
    return next(board.conflicts[cell] for cell, left in board.blanks.items() if not left)


def backjump(board: Network) -> Note:
    """Where a failure sends the search. The first fact is the depth of the call that goes on."""
    placed = list(board.values)
    depth = max((placed.index(cell) + 1 for cell in board.to_blame), default=0)
    exhibit = _exhibit(board, board.to_blame)
    if not depth:
        return Note("nobody-to-blame", facts=(0, exhibit))
    target, skipped = placed[depth - 1], len(placed) - depth
    facts = (depth, _listed(board, board.to_blame), board.name(target), skipped, exhibit)
    return Note("backjump" if skipped else "step-back", board.spot(target), facts=facts)


def about_conflicts(topic: str, board: Network, cell: Cell, conflicts: frozenset[Cell]) -> Note:
    facts = (board.name(cell), _listed(board, conflicts), _exhibit(board, conflicts))
    return Note(topic, board.on_board(cell), facts=facts)


def _listed(board: Network, cells: frozenset[Cell]) -> str:
    names = [board.name(cell) for cell in board.values if cell in cells]
    return "{" + ", ".join(names if len(names) <= 6 else ["…", *names[-5:]]) + "}"


def _exhibit(board: Network, conflicts: frozenset[Cell]) -> Exhibit:
    """The members of a conflict set, latest first."""
    cells = [cell for cell in reversed(board.values) if cell in conflicts]
    rows = tuple((board.name(cell), board.spell(board.domain(cell))) for cell in cells)
    return Exhibit(rows, 0, marks=tuple((board.spot(cell), "conflict") for cell in cells))
