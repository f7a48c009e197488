"""The neighbour rule, the chain rule, and the tempting check that is too strict."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property, reduce
from operator import or_

from solvers.common.placement.board import Ban, Board, members
from solvers.common.placement.matching import crowded
from solvers.events import Note, Removal, Revise
from solvers.grid import CORNERS, SIDES, Cell, around


class LetterBoard(Board):
    """What the rules share: each letter is used once, and needs partners beside it."""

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
    def missing_partners(self, cell: Cell) -> tuple[int, int]:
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

    def blanks_beside(self, cell: Cell) -> list[Cell]:
        return [other for other in self.beside[cell] if other not in self.values]

    def letters_beside(self, cell: Cell) -> int:
        values = self.values
        return sum([1 << values[other] for other in self.beside[cell] if other in values])

    def partners(self, letters: int) -> int:
        """The letters just before and just after any of these."""
        return (letters << 1 | letters >> 1) & self.everything

    def reserved_blanks(self) -> Iterator[Ban]:
        """A letter with just enough blanks beside it reserves them for its partners."""
        for cell in self.values:
            letters, needed = self.missing_partners(cell)
            if needed and len(blanks := self.blanks_beside(cell)) == needed:
                partners = " or ".join([self.symbols[value] for value in members(letters)])
                facts = (self.symbols[self.values[cell]], cell, partners)
                yield from (Ban(blank, ~letters, "reserved", facts) for blank in blanks)

    def stranded_letter(self) -> Note | None:
        """A placed letter that can no longer get a neighbour it needs."""
        for cell, value in self.values.items():
            letters, needed = self.missing_partners(cell)
            if needed and needed > min(
                (letters & self.unused).bit_count(), len(self.blanks_beside(cell))
            ):
                return Note("lonely", cell, facts=(self.symbols[value],))
        return None

    def dead_end(self) -> Note | None:
        return self.stranded_letter() or super().dead_end() or self._letter_without_place()

    def _letter_without_place(self) -> Note | None:
        for value in members(self.unused & ~reduce(or_, self.blanks.values(), 0)):
            return Note("homeless", facts=(self.symbols[value],))
        return None


class NeighbourBoard(LetterBoard):
    """Every letter needs the previous or the next letter beside it."""

    def missing_partners(self, cell: Cell) -> tuple[int, int]:
        partners = self.partners(1 << self.values[cell])
        return (0, 0) if partners & self.letters_beside(cell) else (partners, 1)

    def look_ahead(self) -> Iterator[Ban]:
        for blank in self.blanks:
            could_be_beside = self.letters_beside(blank)
            for other in self.blanks_beside(blank):
                could_be_beside |= self.blanks[other]
            yield Ban(blank, ~self.partners(could_be_beside), "no-partner")
        yield from self.reserved_blanks()
        yield from self._last_partners()

    def _last_partners(self) -> Iterator[Ban]:
        """A letter with one partner left must get that partner beside it."""
        for cell in self.values:
            letters = self.missing_partners(cell)[0] & self.unused
            if letters.bit_count() == 1:
                far = [blank for blank in self.blanks if blank not in self.beside[cell]]
                facts = (self.symbols[self.values[cell]], cell)
                yield from (Ban(blank, letters, "needed-elsewhere", facts) for blank in far)


class ChainBoard(LetterBoard):
    """Every two consecutive letters must touch."""

    def missing_partners(self, cell: Cell) -> tuple[int, int]:
        lacking = self.partners(1 << self.values[cell]) & ~self.letters_beside(cell)
        return lacking, lacking.bit_count()

    def look_ahead(self) -> Iterator[Ban]:
        yield from self.reserved_blanks()
        yield from self._out_of_reach()
        yield from self._only_places()

    def dead_end(self) -> Note | None:
        return super().dead_end() or crowded(self.blanks)

    def _out_of_reach(self) -> Iterator[Ban]:
        """A letter needs both partners beside it; losing one can cost the next its place."""
        left = self.blanks | {cell: 1 << value for cell, value in self.values.items()}
        waiting = dict.fromkeys(self.blanks)
        while waiting:
            sweep, waiting = waiting, {}
            for blank in reversed(sweep):  # back and forth, so that losses spread both ways
                linked = left[blank] & self._linked(blank, left)
                if linked != left[blank]:
                    left[blank] = linked
                    waiting |= {other: None for other in self.beside[blank] if other in self.blanks}
        for blank, letters in self.blanks.items():
            if letters != left[blank]:
                yield Ban(blank, ~left[blank], "no-link")

    def _linked(self, blank: Cell, left: Mapping[Cell, int]) -> int:
        """The letters whose two partners could be on two different cells beside this blank."""
        first, last = self._ends
        before = after = both = 0
        for other in self.beside[blank]:
            follows, precedes = left[other] << 1, left[other] >> 1
            both |= before & precedes | after & follows
            before |= follows
            after |= precedes
        return both | after & first | before & last | first & last

    @cached_property
    def _ends(self) -> tuple[int, int]:
        return 1, 1 << len(self.symbols) - 1

    def _only_places(self) -> Iterator[Ban]:
        """A letter that can link up on one blank alone must go there."""
        once = twice = 0
        for letters in self.blanks.values():
            twice |= once & letters
            once |= letters
        for blank, letters in self.blanks.items():
            for value in members(letters & ~twice):
                yield Ban(blank, ~(1 << value), "only-place", (self.symbols[value],))


class Hasty(LetterBoard):
    """A mistake: a letter may go only beside a partner that is already placed.

    It forgets that the partner may come later, so it misses solutions.
    """

    def look_ahead(self) -> Iterator[Ban]:
        for blank in self.blanks:
            self.blanks[blank] = self.unused  # a new neighbour brings candidates back
            yield Ban(blank, ~self.partners(self.letters_beside(blank)), "hasty")

    def fill_in(self, givens: Mapping[Cell, str]) -> None:
        self.blanks = dict.fromkeys(self.blanks, 0)  # with nothing placed, nothing is allowed
        super().fill_in(givens)

    def opening(self) -> Revise:
        if self.values:
            return super().opening()
        nothing = Removal(None, self._text(self.everything), "hasty-start", None)
        return super().opening()._replace(why=(nothing,))

    def dead_end(self) -> Note | None:
        return None if self.blanks else self.stranded_letter()


class HastyNeighbourBoard(Hasty, NeighbourBoard):
    pass


class HastyChainBoard(Hasty, ChainBoard):
    pass


BOARDS: dict[tuple[str, str], type[LetterBoard]] = {
    ("neighbor", "lookahead"): NeighbourBoard,
    ("chain", "lookahead"): ChainBoard,
    ("neighbor", "hasty"): HastyNeighbourBoard,
    ("chain", "hasty"): HastyChainBoard,
}
