"""Packages from outside the standard library, which the page fetches once a program needs them.

To add one, name its wheels in scripts/packages.py, and the name by which it is imported here.
"""

import re
from collections.abc import Iterable
from importlib import invalidate_caches
from importlib.util import find_spec

PYTEST = "pytest"
PACKAGES = (PYTEST,)


def imported_by(texts: Iterable[str]) -> set[str]:
    """Also in a doctest's example, or after a semicolon."""
    names = "|".join(PACKAGES)
    imports = re.compile(rf"\b(?:from\s+|import\s+(?:[\w. ]+,\s*)*)({names})\b")
    return {name for text in texts for name in imports.findall(text)}


def missing(names: Iterable[str]) -> list[str]:
    """Those that this Python does not have yet."""
    if names := sorted(names):
        invalidate_caches()
    return [name for name in names if not find_spec(name)]
