"""Writes a value as Python text: to make it again, to hand it to the judge, or to show it."""

import enum
import inspect
import marshal
import math
import re
from collections import deque
from collections.abc import Iterable, Mapping
from contextlib import suppress
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache
from typing import Any

LONGEST_TEXT = 2_000_000
_LONGEST_SHOWN = 120
_DEEPEST = 90  # Python's parser stops at 100 levels of brackets
_ATOMS = frozenset({type(None), bool, int, str, bytes, complex, range})
# In a `repr`, these may stand for an infinity, a cycle, code, NumPy's data, or a very deep list.
_NEEDS_CARE = re.compile(r"<|inf|nan|array\(|np\.|\.\.\.|[\])}]{20}")
_MAY_HOLD_A_SET = re.compile(b"[<>]")  # marshal's tags. A set is written in order.


class Unwritable(Exception):
    """No text would make this value again."""


def written(value: Any) -> str:
    """An expression that makes the value. An object is a call of its class: `Node(1, Node(2))`."""
    return _plain(value) or _Expression().write(value, 0)


def described(value: Any) -> str:
    """For `reading.read`, with a row for each object: `_1; _1 = Node(value=1, next=_1)`."""
    try:
        return _plain(value) or _Description().rows(value)
    except Unwritable:
        return f"<a {type(value).__name__} that cannot be written out>"


def shown(value: Any) -> str:
    """For a person to read. It never fails."""
    for write in (written, lambda value: _Outline().write(value, 0)):
        with suppress(Unwritable):
            return write(value)
    return described(value)


def shortened(text: str) -> str:
    return text if len(text) <= _LONGEST_SHOWN else text[:_LONGEST_SHOWN] + "…"


def attributes(value: Any) -> dict[str, Any]:
    state = object.__getstate__(value)  # a pair, if the class has slots
    parts: Any = state if isinstance(state, tuple) else [state]
    return {name: each for part in parts for name, each in (part or {}).items()}


def _plain(value: Any) -> str | None:
    """The quick way for most values: `marshal` takes only Python's own plain types."""
    with suppress(ValueError, RecursionError):
        dumped = marshal.dumps(value, 2)
        if len(dumped) < LONGEST_TEXT and not _MAY_HOLD_A_SET.search(dumped):
            return None if _NEEDS_CARE.search(text := repr(value)) else text
    return None


class _Writer:
    def __init__(self) -> None:
        self._room, self._open = LONGEST_TEXT, set[int]()

    def write(self, value: Any, depth: int) -> str:
        self._room -= len(value) + 3 if type(value) is str else 3
        if depth > _DEEPEST or self._room < 0:  # also the end of a list that holds itself
            raise Unwritable
        if type(value) in _ATOMS:
            return _atom(value)
        if isinstance(value, enum.Enum):
            return f"{type(value).__name__}.{value.name}"
        if isinstance(value, float):
            return repr(float(value)) if math.isfinite(value) else f"float('{value}')"
        if isinstance(value, Fraction | Decimal):
            return f"{type(value).__name__}('{value}')"
        if type(value).__module__ == "numpy":
            return self.write(value.tolist(), depth + 1)
        return self._collection(value, depth + 1)

    def _collection(self, value: Any, depth: int) -> str:
        def each(items: Iterable[Any]) -> list[str]:
            return [self.write(item, depth) for item in items]

        if isinstance(value, list | deque):
            return f"[{', '.join(each(value))}]"
        if isinstance(value, tuple):
            return f"({', '.join(each(value))}{',' if len(value) == 1 else ''})"
        if isinstance(value, Mapping):
            pairs = zip(each(value), each(value.values()), strict=True)
            return "{" + ", ".join(map(": ".join, pairs)) + "}"
        if isinstance(value, set | frozenset):
            texts = map(repr, value) if _plain(list(value)) else each(value)
            members = "{" + ", ".join(sorted(texts)) + "}" if value else "set()"
            return members if isinstance(value, set) else f"frozenset({members})"
        return self._object(value, depth)

    def _object(self, value: Any, depth: int) -> str:
        raise NotImplementedError

    def _by_attributes(self, value: Any, depth: int) -> str:
        parts = (f"{name}={self.write(each, depth)}" for name, each in attributes(value).items())
        return f"{type(value).__name__}({', '.join(parts)})"


class _Expression(_Writer):
    def write(self, value: Any, depth: int) -> str:
        """An array is compared as a list is, but a call must be given an array."""
        text = super().write(value, depth)
        if type(value).__module__ != "numpy" or not getattr(value, "ndim", 0):
            return text
        is_usual = value.size and value.dtype == type(value.item(0))
        return f"np.array({text})" if is_usual else f"np.array({text}, {str(value.dtype)!r})"

    def _collection(self, value: Any, depth: int) -> str:
        is_special = isinstance(value, deque) or hasattr(value, "_fields")
        return self._object(value, depth) if is_special else super()._collection(value, depth)

    def _object(self, value: Any, depth: int) -> str:
        if id(value) in self._open:
            raise Unwritable
        self._open.add(id(value))
        parts = [self.write(part, depth) for part in _arguments_that_make(value)]
        self._open.remove(id(value))
        return f"{type(value).__name__}({', '.join(parts)})"


class _Description(_Writer):
    """Flat, so that a long chain or a cycle is no harder than a tree."""

    def rows(self, value: Any) -> str:
        self._objects, self._numbers = list[Any](), dict[int, int]()
        rows = [self.write(value, 0)]
        for number, each in enumerate(self._objects, 1):  # which grows meanwhile
            rows.append(f"_{number} = {self._by_attributes(each, 0)}")
        return "; ".join(rows)

    def _object(self, value: Any, depth: int) -> str:
        if type(value).__module__ == "builtins" or not _has_attributes(value):
            return f"<{type(value).__name__}>"
        if id(value) not in self._numbers:
            self._objects.append(value)
            self._numbers[id(value)] = len(self._objects)
        return f"_{self._numbers[id(value)]}"


class _Outline(_Writer):
    def _object(self, value: Any, depth: int) -> str:
        if id(value) in self._open or depth > _DEEPEST // 2:
            return "…"
        self._open.add(id(value))
        return self._by_attributes(value, depth)


def _has_attributes(value: Any) -> bool:
    """Whether they are all that it holds, as they are not for a date or a subclass of `str`."""
    kinds = type(value).__mro__[:-1]
    return all(
        "__dict__" in vars(kind) or "__slots__" in vars(kind) or kind.__dictoffset__
        for kind in kinds
    )


def _atom(value: Any) -> str:
    try:
        return repr(value)
    except ValueError:  # a number of thousands of digits
        return hex(value)


def _arguments_that_make(value: Any) -> list[Any]:
    """Less those that have their default."""
    parameters = _parameters(value.__class__)
    try:
        if all(hasattr(value, each.name) for each in parameters):
            parts = [getattr(value, each.name) for each in parameters]
        else:  # as in `def __init__(self, x): self.val = x`
            parts = list(attributes(value).values())[: len(parameters)]
        while parts and parts[-1] is parameters[len(parts) - 1].default:
            parts.pop()
        again = type(value)(*parts)
        if attributes(again) == attributes(value) if _has_attributes(value) else again == value:
            return parts
    except Exception:
        pass
    raise Unwritable


@lru_cache(maxsize=64)
def _parameters(kind: type) -> list[inspect.Parameter]:
    if kind.__module__ in ("builtins", "collections"):  # a function, a generator, a file
        raise Unwritable
    try:
        return list(inspect.signature(kind).parameters.values())
    except ValueError:
        raise Unwritable from None
