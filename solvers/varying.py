"""Another input for the same task, of about the same length. The same seed gives the same one.

Hand-ins are marked against these inputs, so tests pin them: no release may change them.
"""

from collections.abc import Callable
from random import Random
from typing import NamedTuple, TypeVar
from unicodedata import normalize

_T = TypeVar("_T")

USUAL_SPREAD = 1.2
_DRAWS, _RUNS = 400, 40  # many a draw changes nothing, and needs no run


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
    name = " ".join(normalize("NFC", seed).casefold().split())
    chance, kept, seen = Random(name), first, [first]
    for _ in range(_DRAWS):
        if len(seen) > _RUNS or (tried := changed(kept, chance)) in seen:
            continue
        seen.append(tried)
        ending, length = extent_of(tried) or ("", 0)
        if ending == wanted.ending and 1 / spread <= length / wanted.length <= spread:
            kept = tried
    return kept
