"""Reads a board of letters."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from string import ascii_uppercase

from solvers.errors import BadInput, quoted
from solvers.grid import Cell, cells_of
from solvers.kind import Remark, Settings
from solvers.reading.text import symbols


@dataclass(frozen=True)
class LettersBoard:
    rows: int
    cols: int
    symbols: Sequence[str]  # all that the full board holds, in order
    givens: Mapping[Cell, str]
    holes: Sequence[Cell] = ()
    remarks: Sequence[Remark] = ()


def read_letters(text: str, _settings: Settings) -> LettersBoard:
    grid = symbols(text.upper())
    rows, cols = len(grid), len(grid[0])
    if rows * cols > len(ascii_uppercase):
        raise BadInput(f"The board has {rows * cols} cells, but there are only 26 letters.")
    alphabet = list(ascii_uppercase[: rows * cols])
    places: dict[str, Cell] = {}
    for r, c in cells_of(rows, cols):
        letter = grid[r][c]
        if letter in places:
            first = places[letter]
            message = f"{letter} is given twice, at {first[0]},{first[1]} and {r},{c}."
            raise BadInput(message, cells=[first, (r, c)])
        if letter in alphabet:
            places[letter] = r, c
        elif letter != "-":
            message = f"{quoted(letter)} at {r},{c} is not - or a letter from A to {alphabet[-1]}."
            raise BadInput(message, cells=[(r, c)])
    return LettersBoard(rows, cols, alphabet, {cell: letter for letter, cell in places.items()})
