"""A queen attacks along her row, column and diagonals."""

from solvers.common.placement.board import Changes, members
from solvers.common.placement.network import Network
from solvers.events import Exhibit, Found, Note, Put, Revise
from solvers.grid import Cell


def attacker(queens: list[int], row: int, column: int) -> Cell | None:
    """The first queen in this row or diagonal."""
    for c, r in enumerate(queens):
        if r == row or abs(r - row) == column - c:
            return r, c
    return None


class Columns(Network):
    """Queens for the shared search: the blank (0, c) is column c, and its values are rows.

    The page shows squares, so most of this class turns a column and a row into one.
    """

    layer = "lost"

    def __init__(self, size: int, looks_ahead: bool) -> None:
        columns = [(0, column) for column in range(size)]
        others = {cell: [other for other in columns if other != cell] for cell in columns}
        super().__init__((1, size), [str(row) for row in range(size)], others)
        self.looks_ahead = looks_ahead
        self._lifted_from = (0, 0)

    def clashes(self, cell: Cell, value: int, other: Cell) -> int:
        distance, row = abs(cell[1] - other[1]), 1 << value
        return row | row << distance | row >> distance

    def rule(self, cell: Cell, other: Cell) -> str:
        return "attacks"

    def name(self, cell: Cell) -> str:
        return f"column {cell[1]}"

    def spell(self, values: int) -> str:
        return ("row " if values.bit_count() == 1 else "rows ") + super().spell(values)

    def spot(self, cell: Cell) -> Cell:
        return self.values.get(cell, -1), cell[1]

    def losses(self, cell: Cell, values: int) -> list[tuple[Cell, str]]:
        return [((row, cell[1]), str(row)) for row in members(values)]

    def lift(self, cell: Cell) -> None:
        self._lifted_from = self.spot(cell)
        super().lift(cell)

    def dead_end(self) -> Note | None:
        note = super().dead_end()
        return note and self.choice_event(note)

    def put_event(self, cell: Cell, symbol: str | None) -> Put:
        if symbol is None:
            return Put("queens", self._lifted_from, None)
        return Put("queens", self.spot(cell), len(self.values) - 1)

    def found_event(self) -> Found:
        return Found(tuple(row for _, row in sorted(self.values.items())))

    def choice_event(self, choice: Note) -> Note:
        """A note about a whole column has no cell. It names and outlines the column instead."""
        assert choice.cell
        rows = tuple((self.name(cell), left) for cell, left, _ in choice.scores)
        tone = "dead" if choice.topic == "no-value" else "current"
        exhibit = Exhibit(rows, 0, marks=((self.spot(choice.cell), tone),))
        return Note(choice.topic, facts=(choice.cell[1], *choice.facts[:1], exhibit))

    def opening(self) -> Revise:
        return Revise(self.layer, None, (), "opening")

    def widening(self) -> Revise:
        return super().widening()._replace(layer=self.layer, cell=self._lifted_from)

    def _changes(self, old: dict[Cell, int], new: dict[Cell, int]) -> Changes:
        """Shade the squares that are lost, and clear those that come back."""
        return tuple(
            ((row, cell[1]), None if now >> row & 1 else 1)
            for cell, now in new.items()
            for row in members(old[cell] ^ now)
        )
