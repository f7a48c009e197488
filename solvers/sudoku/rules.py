"""The rule of Sudoku: each value once in every row, column and block."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from math import isqrt

from solvers.common.placement.board import Ban, Board, members
from solvers.common.placement.network import Network
from solvers.events import Note, Revise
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


class PlainSudokuBoard(Network):
    """The rule alone. A cell's neighbours are the cells that share a unit with it."""

    def __init__(self, symbols: Sequence[str]) -> None:
        self._peers = _peers(len(symbols))
        super().__init__((len(symbols), len(symbols)), symbols, self._peers)
        self.looks_ahead = False

    def rule(self, cell: Cell, other: Cell) -> str:
        return self._peers[cell][other]


class SudokuBoard(PlainSudokuBoard):
    """Forward checking: a placed value at once leaves every blank that shares a unit with it."""

    def __init__(self, symbols: Sequence[str]) -> None:
        super().__init__(symbols)
        self.looks_ahead = True
        self._units = [
            (name, unit) for name, group in units(len(symbols)).items() for unit in group
        ]
        self._filled_peers = dict.fromkeys(self._peers, 0)

    def bans(self, cell: Cell, value: int) -> Iterator[Ban]:
        for peer, unit in self._peers[cell].items():
            self._filled_peers[peer] += 1
            if left := self.blanks.get(peer, 0):
                self.checks += left.bit_count()
                if left >> value & 1:
                    yield Ban(peer, 1 << value, unit)

    def lift(self, cell: Cell) -> None:
        for peer in self._peers[cell]:
            self._filled_peers[peer] -= 1
        super().lift(cell)

    def filled_neighbours(self, cell: Cell) -> int:
        return self._filled_peers[cell]

    def just_changed(self) -> list[Cell]:
        """The bans have dealt with the placed cells, so AC-3 goes on from the blanks."""
        before = self._moves[-1].before if self._is_opened else {}
        return [cell for cell, left in self.blanks.items() if left != before.get(cell)]

    def inference_events(self) -> Iterable[Revise]:
        return Board.inference_events(self)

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
        for name, unit in self._units:
            yield from self._only_places(name, [cell for cell in unit if cell in self.blanks])

    def _only_places(self, unit: str, blanks: Sequence[Cell]) -> Iterator[Ban]:
        """A value that fits one blank of a unit must go there."""
        once = twice = 0
        for blank in blanks:
            twice |= once & self.blanks[blank]
            once |= self.blanks[blank]
        for blank in blanks if once != twice else ():
            for value in members(self.blanks[blank] & ~twice):
                yield Ban(blank, ~(1 << value), "only-place", (self.symbols[value], unit))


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
