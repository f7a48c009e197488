"""The rule of Sudoku: each value once in every row, column and block."""

from collections.abc import Iterator, Sequence
from functools import cache
from math import isqrt

from solvers.common.placement.board import Ban, Board, members
from solvers.events import Note
from solvers.grid import Cell, cells_of


def units(side: int) -> dict[str, list[list[Cell]]]:
    """The groups of cells that must each hold every value once."""
    block, span = isqrt(side), range(side)
    corners = [(r * block, c * block) for r, c in cells_of(block, block)]
    return {
        "row": [[(r, c) for c in span] for r in span],
        "column": [[(r, c) for r in span] for c in span],
        "block": [
            [(top + r, left + c) for r, c in cells_of(block, block)] for top, left in corners
        ],
    }


class SudokuBoard(Board):
    """Forward checking: a placed value leaves every blank that shares a unit with it."""

    def __init__(self, symbols: Sequence[str]) -> None:
        super().__init__((len(symbols), len(symbols)), symbols)
        self._peers = _peers(len(symbols))
        self._units = [
            (name, unit) for name, group in units(len(symbols)).items() for unit in group
        ]
        self._filled_peers = dict.fromkeys(self._peers, 0)

    def bans(self, cell: Cell, value: int) -> Iterator[Ban]:
        for peer, unit in self._peers[cell].items():
            self._filled_peers[peer] += 1
            if self.blanks.get(peer, 0) >> value & 1:
                yield Ban(peer, 1 << value, unit)

    def lift(self, cell: Cell) -> None:
        for peer in self._peers[cell]:
            self._filled_peers[peer] -= 1
        super().lift(cell)

    def filled_neighbours(self, cell: Cell) -> int:
        """A cell's neighbours are the cells that constrain it."""
        return self._filled_peers[cell]

    def dead_end(self) -> Note | None:
        return super().dead_end() or self._value_without_place()

    def _value_without_place(self) -> Note | None:
        """A value that some unit lacks and has no room for."""
        blanks, values = self.blanks, self.values
        for name, unit in self._units:
            possible = 0
            for cell in unit:
                possible |= blanks[cell] if cell in blanks else 1 << values[cell]
            if possible != self.everything:
                value = next(members(self.everything & ~possible))
                blank = next(cell for cell in unit if cell in blanks)
                return Note("homeless", blank, facts=(self.symbols[value], name))
        return None


class LargeSudokuBoard(SudokuBoard):
    """Forward checking alone can take hours on 16x16, so this also finds "hidden singles"."""

    def bans(self, cell: Cell, value: int) -> Iterator[Ban]:
        yield from super().bans(cell, value)
        for _, unit in self._units:
            yield from self._only_places([cell for cell in unit if cell in self.blanks])

    def _only_places(self, blanks: Sequence[Cell]) -> Iterator[Ban]:
        """A value that fits one blank of a unit must go there."""
        once = twice = 0
        for blank in blanks:
            twice |= once & self.blanks[blank]
            once |= self.blanks[blank]
        for blank in blanks if once != twice else ():
            for value in members(self.blanks[blank] & ~twice):
                yield Ban(blank, ~(1 << value), "only-place")


def empty_board(symbols: Sequence[str]) -> SudokuBoard:
    return SudokuBoard(symbols) if len(symbols) <= 9 else LargeSudokuBoard(symbols)


@cache
def _peers(side: int) -> dict[Cell, dict[Cell, str]]:
    """For each cell, the cells that it shares a unit with, and the name of that unit."""
    peers: dict[Cell, dict[Cell, str]] = {}
    for name, groups in units(side).items():
        for group in groups:
            for cell in group:
                others = {other: name for other in group if other != cell}
                peers[cell] = others | peers.get(cell, {})
    return peers
