"""In which order to try the values of the chosen blank."""

from collections.abc import Generator, Iterator, Mapping

from solvers.common.placement.board import Board
from solvers.common.placement.network import Network
from solvers.events import Exhibit, Note, Revise
from solvers.grid import Cell

Ordering = Generator[Revise | Note, None, list[str]]


def in_order(board: Board, cell: Cell) -> Ordering:
    """Order: the legal values, as they come."""
    values = board.legal_values(cell)
    yield from board.rejection_events(cell)
    return values


def least_constraining(board: Network, cell: Cell) -> Ordering:
    """Order (LCV): leave the neighbours most room."""
    cost = dict.fromkeys(board.legal_values(cell), 0)
    yield from board.rejection_events(cell)
    for other in board.blank_neighbours(cell):
        left = board.legal_mask(other)
        for symbol in cost:
            value = board.symbols.index(symbol)
            lost = board.ruled_out(cell, value, other, left)
            cost[symbol] += lost.bit_count()
    yield from _ranking_events(board, cell, cost)
    return sorted(cost, key=lambda symbol: cost[symbol])


def _ranking_events(board: Network, cell: Cell, cost: Mapping[str, int]) -> Iterator[Note]:
    if len(cost) > 1:
        named = [(board.spell(1 << board.symbols.index(symbol)), cost[symbol]) for symbol in cost]
        rows = sorted(named, key=lambda row: row[1])
        topic = "least-constraining" if rows[0][1] < rows[1][1] else "least-constraining-tie"
        exhibit = Exhibit(tuple(rows), 0, marks=((board.spot(cell), "current"),))
        yield Note(topic, board.on_board(cell), facts=(board.name(cell), *rows[0], exhibit))
