"""The pigeonhole principle, for boards where each value is used once.

Some blanks may each have candidates and yet too few between them. Without this test, a
search tries everything else on the board before it comes back to those blanks.
"""

from collections.abc import Mapping

from solvers.common.placement.board import members
from solvers.events import Note
from solvers.grid import Cell


def crowded(blanks: Mapping[Cell, int]) -> Note | None:
    """Hands each blank a value of its own, by augmenting paths; reports one that gets none."""
    holder: dict[int, Cell] = {}
    taken = tried = 0

    def assign(blank: Cell) -> bool:
        nonlocal taken, tried
        if free := blanks[blank] & ~taken:
            value = next(members(free))
            holder[value], taken = blank, taken | 1 << value
            return True
        untried, tried = blanks[blank] & ~tried, tried | blanks[blank]
        for value in members(untried):
            if assign(holder[value]):
                holder[value] = blank
                return True
        return False

    for blank in blanks:
        tried = 0
        if not assign(blank):
            return Note("crowded", blank, facts=(tried.bit_count() + 1, tried.bit_count()))
    return None
