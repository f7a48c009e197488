"""Another input for the same task, of about the same length. The same seed gives the same one.

Hand-ins are marked against these inputs, so tests pin them: no release may change them.
"""

from collections.abc import Callable
from random import Random
from typing import NamedTuple, TypeVar

_T = TypeVar("_T")

USUAL_SPREAD = 1.2
_TRIES = 40


class Extent(NamedTuple):
    """How a run ends, and how long it is."""

    ending: str
    length: int


def varied(
    first: _T,
    changed: Callable[[_T, Random], _T],
    extent_of: Callable[[_T], Extent | None],
    seed: str,
    spread: float = USUAL_SPREAD,
) -> _T:
    """Makes small random changes, and keeps each after which the run is still like the first.

    `extent_of` gives None for an input that cannot be used. If no change is kept, this is `first`.
    """
    if not (wanted := extent_of(first)):
        return first
    chance, kept = Random(" ".join(seed.casefold().split())), first
    for _ in range(_TRIES):
        tried = changed(kept, chance)
        extent = extent_of(tried) if tried not in (kept, first) else None
        is_alike = extent and extent.ending == wanted.ending
        if extent and is_alike and 1 / spread <= extent.length / wanted.length <= spread:
            kept = tried
    return kept
