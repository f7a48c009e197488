"""Finds the position on the board among a call's arguments, or in the key of a memo."""

import re
from collections.abc import Callable, Mapping, Sequence
from itertools import pairwise
from typing import Any

from solvers.grid import Cell
from solvers.programs.recording.values import fields_of

Locator = Callable[[Mapping[str, Any]], Cell | None]

_FAR = 10**9
_SEQUENCES = (tuple, list)
_NOT_HERE = re.compile(
    r"end|goal|target|dest|finish|exit|delta|offset|direction|size|^(d[rcxy]|rows|cols|n)$", re.I
)
_COLUMN_FIRST = re.compile(r"(c|col|column) (r|row)")


def as_cell(value: Any) -> Cell | None:
    """(1, 2), [1, 2], or an object that holds just two whole numbers."""
    if type(value) is not tuple and not isinstance(value, _SEQUENCES):
        value = () if type(value) is int else tuple(fields_of(value).values())
    if len(value) == 2:
        row, col = value
        if type(row) is int is type(col) and abs(row) + abs(col) < _FAR:
            return row, col
    return None


def cell_in_key(key: Any) -> Cell | None:
    """A memo's key may also be (here, end), (row, col, end) or (self, here, end)."""
    if (cell := as_cell(key)) or not isinstance(key, tuple):
        return cell
    return as_cell(key[:2]) or next(filter(None, map(as_cell, key[:3])), None)


def locator(
    names: Sequence[str], fixed: frozenset[str], is_y_before_x: bool, values: Mapping[str, Any]
) -> Locator | None:
    """Judged from one call: the first argument, or two in a row, that moves and is a position."""
    names = [name for name in names if not _NOT_HERE.search(name)]
    for name in names:
        if name not in fixed and as_cell(values.get(name)):
            return _one_argument(name)
    # A walk along a row passes the row on unchanged, so only one of two numbers need move.
    for name, after in pairwise(names):
        if {name, after} - fixed and as_cell((values.get(name), values.get(after))):
            is_swapped = (name, after) == ("x", "y") and is_y_before_x
            if is_swapped or _COLUMN_FIRST.fullmatch(f"{name} {after}"):
                return _two_numbers(after, name)
            return _two_numbers(name, after)
    return None


def _one_argument(name: str) -> Locator:
    return lambda values: as_cell(values.get(name))


def _two_numbers(row: str, col: str) -> Locator:
    return lambda values: as_cell((values.get(row), values.get(col)))
