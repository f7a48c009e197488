"""Values as Python text, so that a call can be reported, stored and made again."""

import inspect
import math
from collections import deque
from collections.abc import Iterable, Mapping
from decimal import Decimal
from fractions import Fraction
from functools import cache
from typing import Any

_LONGEST_TEXT = 100_000
_LONGEST_SHOWN = 120
_DEEPEST = 90  # Python's parser stops at 100 levels of brackets
_ATOMS = frozenset({type(None), bool, int, str, bytes, complex, range})


class Unwritable(Exception):
    """No expression would make this value again."""


def written(value: Any, is_strict: bool = True) -> str:
    """An object is written as a call of its class. Strictly, that call must make all of it."""
    return _Writer(is_strict).write(value, 0)


def shown(value: Any) -> str:
    """For a message: short, and never failing."""
    try:
        return shortened(written(value, is_strict=False))
    except Unwritable:
        return f"<a {type(value).__name__}>"


def shortened(text: str) -> str:
    return text if len(text) <= _LONGEST_SHOWN else text[:_LONGEST_SHOWN] + "…"


def are_alike(one: Any, other: Any) -> bool:
    """As `==`, but floats may differ by rounding, and objects are compared by their attributes."""
    if isinstance(one, float) or isinstance(other, float):
        are_numbers = isinstance(one, int | float) and isinstance(other, int | float)
        return are_numbers and math.isclose(one, other, rel_tol=1e-9, abs_tol=1e-12)
    if isinstance(one, list | tuple) and isinstance(other, type(one)):
        return len(one) == len(other) and all(map(are_alike, one, other))
    if isinstance(one, dict) and isinstance(other, dict):
        return one.keys() == other.keys() and all(are_alike(one[key], other[key]) for key in one)
    if type(one) is type(other) and hasattr(one, "__dict__"):
        return are_alike(vars(one), vars(other))
    return bool(one == other)


class _Writer:
    def __init__(self, is_strict: bool) -> None:
        self._is_strict, self._room = is_strict, _LONGEST_TEXT

    def write(self, value: Any, depth: int) -> str:
        self._room -= len(value) + 1 if type(value) is str else 3
        if depth > _DEEPEST or self._room < 0:  # also the end of a list that holds itself
            raise Unwritable
        if type(value) in _ATOMS:
            return _atom(value)
        if isinstance(value, float):
            return repr(float(value)) if math.isfinite(value) else f"float('{value}')"
        return self._collection(value, depth + 1)

    def _collection(self, value: Any, depth: int) -> str:
        def each(items: Iterable[Any]) -> list[str]:
            return [self.write(item, depth) for item in items]

        if isinstance(value, list) or (isinstance(value, deque) and not self._is_strict):
            return f"[{', '.join(each(value))}]"
        if isinstance(value, tuple) and not (self._is_strict and hasattr(value, "_fields")):
            return f"({', '.join(each(value))}{',' if len(value) == 1 else ''})"
        if isinstance(value, Mapping):
            pairs = zip(each(value), each(value.values()), strict=True)
            return "{" + ", ".join(map(": ".join, pairs)) + "}"
        if isinstance(value, set | frozenset):
            members = "{" + ", ".join(sorted(each(value))) + "}" if value else "set()"
            return members if isinstance(value, set) else f"frozenset({members})"
        if type(value).__module__ == "builtins" and not self._is_strict:
            return f"<{type(value).__name__}>"
        return f"{type(value).__name__}({', '.join(each(self._parts(value)))})"

    def _parts(self, value: Any) -> list[Any]:
        """The arguments of the call that makes an object, less those that have their default."""
        if isinstance(value, Fraction | Decimal):
            return [str(value)]
        parameters = _parameters(value.__class__)
        if all(hasattr(value, each.name) for each in parameters):
            parts = [getattr(value, each.name) for each in parameters]
        else:  # as in `def __init__(self, x): self.val = x`
            parts = list(getattr(value, "__dict__", {}).values())[: len(parameters)]
        while parts and parts[-1] is parameters[len(parts) - 1].default:
            parts.pop()
        if self._is_strict and not _makes_it(parts, value):
            raise Unwritable
        return parts


def _atom(value: Any) -> str:
    try:
        return repr(value)
    except ValueError:  # a number of thousands of digits
        return hex(value)


@cache
def _parameters(kind: type) -> list[inspect.Parameter]:
    if kind.__module__ in ("builtins", "collections"):  # a function, a generator, a file
        raise Unwritable
    try:
        return list(inspect.signature(kind).parameters.values())
    except ValueError:
        raise Unwritable from None


def _makes_it(parts: list[Any], value: Any) -> bool:
    try:
        again = type(value)(*parts)
        return bool(vars(again) == vars(value) if hasattr(value, "__dict__") else again == value)
    except Exception:
        return False
