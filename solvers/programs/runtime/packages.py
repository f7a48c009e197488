"""Packages from outside the standard library, which Pyodide gets once a program needs them.

To add one, name its wheels in scripts/packages.py, and the name by which it is imported here.
"""

import re
import sys
from collections.abc import Callable, Iterable
from functools import cache
from importlib import import_module, invalidate_caches
from importlib.util import find_spec

from solvers.programs.runtime.wide_integers import widen

PYTEST, NUMPY = "pytest", "numpy"
# With the module to import before a program starts, or it would keep the program's stand-ins.
_PACKAGES = {PYTEST: "pytest", NUMPY: "numpy.random"}
_IMPORTS = re.compile(r"\bfrom[ \t]+(\w+)|\bimport[ \t]+([\w., \t]+)")

# Under Deno they are at hand, and this unpacks one. A page must first be asked to fetch it.
unpack: Callable[[str], None] | None = None


def imported_by(texts: Iterable[str]) -> set[str]:
    """Also in a doctest's example, or after a semicolon."""
    lists = (source or names for text in texts for source, names in _IMPORTS.findall(text))
    return {*re.findall(r"(?:^|,)\s*(\w+)", ",".join(lists))} & _PACKAGES.keys()


def load(names: Iterable[str]) -> list[str]:
    """Imports them, and gives those that this Python does not have."""
    missing = []
    for name in sorted(names):
        if unpack and not find_spec(name):
            unpack(name)
        invalidate_caches()
        if find_spec(name):
            _import(name)
        else:
            missing.append(name)
    return missing


@cache
def _import(name: str) -> None:
    import_module(_PACKAGES[name])
    if name == NUMPY and sys.platform == "emscripten":
        widen()
