"""What the two rules for letters share: each letter is used once and needs neighbours."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from operator import or_

from solvers.common.placement.board import Ban, Board, members
from solvers.events import Note
from solvers.grid import CORNERS, SIDES, Cell, around


class LetterBoard(Board):
    def __init__(
        self,
        size: Cell,
        symbols: Sequence[str],
        holes: Iterable[Cell] = (),
        diagonals: bool = False,
    ) -> None:
        super().__init__(size, symbols, holes)
        self.ways = SIDES + CORNERS if diagonals else SIDES
        self.beside = {
            cell: [other for other in around(cell, self.ways, *size) if other in self.blanks]
            for cell in self.blanks
        }
        self.unused = self.everything

    @abstractmethod
    def wanted(self, cell: Cell) -> tuple[int, int]:
        """The letters that the letter on this cell still lacks, and how many of them it needs."""

    @abstractmethod
    def look_ahead(self) -> Iterator[Ban]:
        """Ban what would leave some letter without a neighbour that it needs."""

    def bans(self, cell: Cell, value: int) -> Iterator[Ban]:
        self.unused &= ~(1 << value)
        yield Ban(None, 1 << value, "used")
        yield from self.look_ahead()

    def lift(self, cell: Cell) -> None:
        self.unused |= 1 << self.values[cell]
        super().lift(cell)

    def filled_neighbours(self, cell: Cell) -> int:
        return len([other for other in self.beside[cell] if other in self.values])

    def room(self, cell: Cell) -> list[Cell]:
        return [other for other in self.beside[cell] if other not in self.values]

    def letters_beside(self, cell: Cell) -> int:
        values = self.values
        return sum([1 << values[other] for other in self.beside[cell] if other in values])

    def partners(self, letters: int) -> int:
        """The letters just before and just after any of these."""
        return (letters << 1 | letters >> 1) & self.everything

    def last_places(self) -> Iterator[Ban]:
        """A letter with no blank to spare keeps those beside it for the letters it needs."""
        for cell in self.values:
            letters, needed = self.wanted(cell)
            if needed and len(room := self.room(cell)) == needed:
                yield from (Ban(blank, ~letters, "reserved") for blank in room)

    def lonely(self) -> Note | None:
        """A placed letter that can no longer get a neighbour it needs."""
        for cell, value in self.values.items():
            letters, needed = self.wanted(cell)
            if needed and needed > min((letters & self.unused).bit_count(), len(self.room(cell))):
                return Note("lonely", cell, facts=(self.symbols[value],))
        return None

    def dead_end(self) -> Note | None:
        return self.lonely() or super().dead_end() or self._homeless()

    def _homeless(self) -> Note | None:
        for value in members(self.unused & ~reduce(or_, self.blanks.values(), 0)):
            return Note("homeless", facts=(self.symbols[value],))
        return None
