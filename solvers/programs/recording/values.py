"""A value as short text, at a cost that does not grow with its size.

Text stays as it was when the value changes, and keeps True apart from 1. The student's own
`__repr__` is never called: it might print, fail or loop.
"""

from collections import defaultdict, deque
from collections.abc import Callable, Collection
from itertools import islice
from types import FunctionType, MethodType
from typing import Any

_ROOM = 60  # characters, roughly
_LONGEST_SET = 4
_MOST_KEPT = 100_000
_HUGE = 10**_ROOM
_BRACKETS: dict[type, str] = {
    **dict.fromkeys((list, deque), "[]"),
    **dict.fromkeys((set, frozenset, dict), "{}"),
    tuple: "()",
}
_NUMBER_MODULES = ("decimal", "fractions")


def shown(value: Any, room: int = _ROOM) -> str:
    kind = type(value)
    if kind is int:
        return str(value) if -_HUGE < value < _HUGE else f"<{value.bit_length():,} bits>"
    if kind in _BRACKETS:
        return _collection(value, _BRACKETS[kind], room)
    if kind is str or kind is bytes:
        return repr(value[: max(room, 8)]) + "…" * (len(value) > max(room, 8))
    if kind is bool or kind is float or value is None:
        return repr(value)
    return _other(value, room)


class _Numbers(dict[int, str]):
    """Looking a number up is quicker than spelling it again."""

    def __missing__(self, number: int) -> str:
        text = shown(number)
        if abs(number) < _MOST_KEPT:
            self[number] = text
        return text


_numbers = _Numbers()


def _tuple(value: tuple[Any, ...]) -> str:
    if len(value) == 2:
        row, col = value
        if type(row) is int is type(col):
            return f"({_numbers[row]}, {_numbers[col]})"
    return shown(value)


def _list(value: list[Any]) -> str:
    if len(value) <= _ROOM // 3 and {*map(type, value)} == {int}:
        text = ", ".join(map(_numbers.__getitem__, value))
        if len(text) <= _ROOM - 2:
            return f"[{text}]"
    return shown(value)


def _set(value: Collection[Any]) -> str:
    return f"{{{len(value)} items}}" if len(value) > _LONGEST_SET else shown(value)


# `SHOW[type(value)](value)` is `shown(value)`, with short cuts for what is passed most.
SHOW = defaultdict[type, Callable[[Any], str]](
    lambda: shown, {int: _numbers.__getitem__, tuple: _tuple, list: _list, set: _set, dict: _set}
)


def _collection(items: Collection[Any], brackets: str, room: int) -> str:
    count, is_unordered = len(items), brackets == "{}"
    if not count:
        return "set()" if isinstance(items, set | frozenset) else brackets
    text = None if is_unordered and count > _LONGEST_SET else _listed(items, room - 2)
    if text is None:
        noun = "row" if type(items) is list and type(items[0]) is list else "item"
        text = f"{count} {noun}{'s' * (count > 1)}"
    elif count == 1 and brackets == "()":
        text += ","
    return brackets[0] + text + brackets[1]


def _listed(items: Collection[Any], room: int) -> str | None:
    """None if there is no room for them all."""
    if 3 * len(items) - 2 > room:
        return None
    parts = []
    for item in items:
        parts.append(shown(item, room))
        if isinstance(items, dict):
            parts[-1] += ": " + shown(dict.__getitem__(items, item), room)
        room -= len(parts[-1]) + 2
        if room < -2:
            return None
    return ", ".join(sorted(parts) if isinstance(items, set | frozenset) else parts)


def _other(value: Any, room: int) -> str:
    kind = type(value)
    for base, brackets in _BRACKETS.items():
        if issubclass(kind, base):
            return _collection(value, brackets, room)
    if kind in (FunctionType, MethodType, type):
        return str(value.__name__)
    if kind in (range, complex) or kind.__module__ in _NUMBER_MODULES:
        return str(value)[:_ROOM]
    simple = [
        f"{name}={shown(field, 12)}"
        for name, field in islice(fields_of(value).items(), 6)
        if type(field) in (int, float, str, bool)
    ]
    return f"{kind.__name__}({', '.join(simple[:2])})" if simple else f"<{kind.__name__}>"


def fields_of(value: object) -> dict[str, Any]:
    """An object's attributes, without waking a `__getattr__` of the student's."""
    try:
        return dict(object.__getattribute__(value, "__dict__"))
    except AttributeError:
        return {}
