"""Which blank to fill next. Each heuristic ranks a blank; the lowest rank wins."""

from collections.abc import Callable
from dataclasses import dataclass

from solvers.common.placement.board import Board
from solvers.events import Note
from solvers.grid import Cell


def fewest_values(board: Board, cell: Cell) -> tuple[int, ...]:
    """MRV, minimum remaining values: fail as early as possible."""
    return board.blanks[cell].bit_count(), -board.filled_neighbours(cell)


def most_neighbours(board: Board, cell: Cell) -> tuple[int, ...]:
    """Often called MRV, but it counts filled neighbours, not the values that are left."""
    return (-board.filled_neighbours(cell),)


def reading_order(_board: Board, _cell: Cell) -> tuple[int, ...]:
    return ()


@dataclass(frozen=True)
class Pick:
    rank: Callable[[Board, Cell], tuple[int, ...]]
    topics: tuple[str, ...]  # what to say when the first, second, ... part of the rank decided

    def __call__(self, board: Board) -> Cell:
        return min(board.blanks, key=lambda cell: self.rank(board, cell))  # ties: reading order

    def explain(self, board: Board) -> Note:
        """Every blank's scores, best first, and which of them beat the runner-up."""
        ranked = sorted((self.rank(board, cell), cell) for cell in board.blanks)
        (best, winner), runner_up = ranked[0], ranked[:2][-1][0]
        tied = next((part for part, score in enumerate(best) if score != runner_up[part]), -1)
        scores = tuple((cell, *map(abs, rank)) for rank, cell in ranked)
        topic = self.topics[tied] if len(ranked) > 1 else f"last-{self.topics[0]}"
        return Note(topic, winner, None, scores[0][1:], scores if best else ())


PICKS = {
    "mrv": Pick(fewest_values, ("fewest", "fewest-then-neighbours", "fewest-then-order")),
    "neighbors": Pick(most_neighbours, ("neighbours", "neighbours-then-order")),
    "order": Pick(reading_order, ("order",)),
}
