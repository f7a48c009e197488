"""Gives each object a number, and reports changes to it.

Every known object has a copy of what was last reported. Common writes mend one slot of the copy,
at a cost that does not grow with the object. In any doubt the whole object is compared.
"""

import sys
import weakref
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from operator import length_hint
from types import ModuleType
from typing import Any

from solvers.programs.recording.events import Value
from solvers.programs.recording.following.arrays import Arrays, is_array, is_drawn
from solvers.programs.recording.following.log import Log
from solvers.programs.recording.following.shapes import (
    Reader,
    atom_text,
    is_local,
    shape_of,
    variables,
)
from solvers.programs.recording.following.texts import Texts, abridged
from solvers.programs.recording.spelling import Thing
from solvers.programs.runtime.halts import Limit

ABSENT = ""  # what a slot holds before it is made, and after it is deleted

_LONGEST_TEXT = 80
_LONGEST_TUPLE = 8
_SEQUENCES = ("list", "tuple", "text")
_MOST_DECIMAL_BITS = 14_000  # Python refuses to spell a longer number in decimal
_MOST_NUMBERS_KEPT = 100_000
_CHARACTERS_PER_VALUE = 8
_FIRST_SWEEP = 20_000
_CHARACTERS_PER_OBJECT = 1000  # a long text brings the next sweep nearer
_FEW = 32  # items, whose cost the limit on steps already bounds
# The limit on looking counts in small numbers, and other things by about how long they take.
_SLOW_LOOK, _CHARACTERS_PER_LOOK, _BITS_PER_LOOK = 6, 4000, 256


class Known:
    """An object that has been reported. Holding it keeps its `id` from being used again."""

    __slots__ = ("copy", "held", "number", "read", "shape")

    def __init__(self, number: int, held: Any, shape: str, read: Reader) -> None:
        self.number, self.held, self.shape, self.read = number, held, shape, read
        self.copy: Any = [] if shape in _SEQUENCES else {}

    @property
    def thing(self) -> Any:
        return self.held() if type(self.held) is weakref.ref else self.held

    @property
    def type_name(self) -> str:
        return str(self.thing.__name__ if self.shape == "class" else type(self.thing).__name__)


class _Numbers(dict[int, str]):
    """Looking a number up is quicker than spelling it again."""

    def __init__(self, log: Log, count_text: Callable[[str], str]) -> None:
        self._log, self._count_text = log, count_text

    def __missing__(self, number: int) -> str:
        if (bits := number.bit_length()) < _MOST_DECIMAL_BITS:
            text = str(number)
        else:
            self._log.look_at(bits // _BITS_PER_LOOK)
            text = abridged(number) if self._log.is_for_page else hex(number)
        if abs(number) < _MOST_NUMBERS_KEPT:
            self[number] = text
        return self._count_text(text)


class Heap:
    def __init__(self, log: Log, files: int) -> None:
        self.log = log
        self.changes: list[tuple[Any, ...]] = []
        self.numbers = _Numbers(log, self._count_text)
        self._texts, self.arrays = Texts(), Arrays(self)
        # Each file's globals, which are empty until it is run. The first are the main file's.
        self.scopes = [Known(number, {}, "scope", variables) for number in range(files)]
        self.changes += [("new", number, "scope", "", ()) for number in range(1, files)]
        self.known: dict[int, Known] = {}  # by id
        self.watched: dict[int, Known] = {}  # compared at every step
        # Told of each slot that changes: its object and key, the old value, and the new.
        self.on_change: Callable[[Known, Value, Any, Any], None] = lambda *_: None
        self._count, self._values_sent = files - 1, 0
        self._unread: list[Known] = []
        self._shapes: dict[type, tuple[str, Reader] | None] = {}
        self._sweep_at = _FIRST_SWEEP

    def value(self, thing: Any) -> Value:
        kind = type(thing)
        if kind is int:
            return self.numbers[thing]
        if kind is bool or thing is None or (kind is str and len(thing) <= _LONGEST_TEXT):
            return repr(thing)
        if known := self.known.get(id(thing)):
            return known.number
        if kind is tuple and len(thing) <= _LONGEST_TUPLE and tuple not in map(type, thing):
            return tuple([self.numbers[n] if type(n) is int else self.value(n) for n in thing])
        if kind not in self._shapes:
            self._shapes[kind] = ("text", _nothing) if kind is str else shape_of(kind)
        shape = self._shapes[kind]
        if shape is None or (shape[0] == "class" and not is_local(thing.__module__)):
            if is_drawn(thing):
                return self._register(thing, "list", self.arrays.items, self.arrays.take(thing))
            return self._count_text(atom_text(thing))
        return self._register(thing, *shape)

    def key(self, thing: Any) -> Value:
        """Equal keys get equal values, as far as that can be told without asking them."""
        kind = type(thing)
        if kind is int:
            return self.numbers[thing]
        if kind is tuple and len(thing) == 2 and type(thing[0]) is int is type(thing[1]):
            return self.numbers[thing[0]], self.numbers[thing[1]]
        if kind is str:
            return self._count_text(repr(thing))
        if issubclass(kind, tuple):
            return tuple(map(self.key, tuple.__iter__(thing)))
        if kind is frozenset and thing and all(type(item) in (int, str) for item in thing):
            items = sorted(thing, key=lambda item: (type(item) is str, item))
            return f"frozenset({{{', '.join(map(repr, items))}}})"
        return self.value(thing)

    def new_number(self) -> int:
        self._count += 1
        return self._count

    def _register(self, thing: Any, shape: str, read: Reader, weak: Any = None) -> int:
        """With a queue rather than by recursion, since a linked list can be very long."""
        known = self.known[id(thing)] = Known(self.new_number(), weak or thing, shape, read)
        if shape == "object":
            self._hold_instance(known, thing)
        self._unread.append(known)
        if len(self._unread) == 1:
            for each in self._unread:
                self._report_new(each)
            self._unread.clear()
            if len(self.known) > self._sweep_at:
                self._sweep()
        return known.number

    def _hold_instance(self, known: Known, instance: Any) -> None:
        kind, address = type(instance), id(instance)
        if hasattr(kind, "__del__") and kind.__weakrefoffset__:  # it must die when it would
            known.held = weakref.ref(instance, lambda _: self._forget(address))
        if cached_property in map(type, vars(kind).values()):
            self.watched[address] = known

    def _forget(self, address: int) -> None:
        self.known.pop(address, None)
        self.watched.pop(address, None)

    def _report_new(self, known: Known) -> None:
        thing = known.thing
        if known.shape == "text":
            items: Any = self._text_items(thing, known.number)
        else:
            items = known.copy = self._contents(known)
            self.count_values(1 + len(items))
        items = tuple(items if type(items) is list else items.items())
        self.changes.append(("new", known.number, known.shape, known.type_name, items))

    def _text_items(self, text: str, number: int) -> list[str | int]:
        self.log.look_at(len(text) // _CHARACTERS_PER_LOOK)
        self._sweep_at -= len(text) // _CHARACTERS_PER_OBJECT
        self.count_values(2)
        items = self._texts.items(text, number)
        return [self._count_text(item) if type(item) is str else item for item in items]

    def _contents(self, known: Known) -> Any:
        items = known.read(known.thing)
        self.check_room(length_hint(items) - len(known.copy))
        if known.shape in _SEQUENCES:
            numbers, value = self.numbers, self.value
            return [numbers[item] if type(item) is int else value(item) for item in items]
        if known.shape == "set":
            return dict.fromkeys(map(self.key, items))
        if known.shape == "dict":
            return {self.key(key): self.value(item) for key, item in items}
        return {str(name): self.value(item) for name, item in items}

    def count_values(self, count: int) -> None:
        self._values_sent += count
        if self._values_sent > (most := self.log.limits.values):
            self.log.stop(Limit(f"at the limit of {most:,} recorded values"))

    def check_room(self, count: int) -> None:
        """Stops before something huge is copied, rather than after."""
        if self._values_sent + count > self.log.limits.values:
            self.count_values(count)

    def _count_text(self, text: str) -> str:
        if len(text) > _LONGEST_TEXT:
            self.count_values(len(text) // _CHARACTERS_PER_VALUE)
        return text

    def _sweep(self) -> None:
        """Lets go of the objects that only we still hold."""
        alone = Known(0, [], "list", iter)
        fewest = sys.getrefcount(alone.held)
        for address in list(self.known):
            known = self.known.get(address)
            if known and known.held is known.thing and sys.getrefcount(known.held) <= fewest:
                self._forget(address)
        self._sweep_at = max(_FIRST_SWEEP, 2 * len(self.known))

    def set(self, known: Known, key: Any, value: Value | None) -> None:
        copy = known.copy
        old = copy[key] if type(copy) is list else copy.get(key, ABSENT)
        copy[key] = value
        self.changes.append(("set", known.number, key, value))
        self.on_change(known, key, old, value)

    def delete(self, known: Known, key: Value) -> None:
        self.changes.append(("delete", known.number, key))
        self.on_change(known, key, known.copy.pop(key), ABSENT)

    def splice(self, known: Known, start: int, removed: int, values: list[Value]) -> None:
        copy = known.copy
        old = copy[start : start + removed]
        copy[start : start + removed] = values
        self.count_values(len(values))
        self.changes.append(("splice", known.number, start, removed, tuple(values)))
        if old or values:
            self.on_change(known, start, old or ABSENT, values or ABSENT)

    def compare(self, known: Known) -> None:
        if known.read == self.arrays.items:
            self.arrays.compare(known)
            return
        now, copy = self._contents(known), known.copy
        if len(now) > _FEW:
            self._count_looks(now)
        if type(now) is list:
            self._compare_lists(known, copy, now, 0)
            return
        for key in [key for key in copy if key not in now]:
            self.delete(known, key)
        if known.shape == "dict" and list(copy) != list(now)[: len(copy)]:
            for key in list(copy):  # its order has changed
                self.delete(known, key)
        for key, value in now.items():
            if copy.get(key, ABSENT) != value:
                self.set(known, key, value)

    def compare_part(self, known: Known, start: int, stop: int) -> None:
        """Of a list in which only this slice was replaced."""
        items = known.thing
        growth = len(items) - len(known.copy)
        self.check_room(growth)
        now = list(map(self.value, items[start : stop + growth]))
        self.log.look_at(len(now))
        self._compare_lists(known, known.copy[start:stop], now, start)

    def _count_looks(self, items: Any) -> None:
        """Small whole numbers in a list are much the quickest to look at."""
        last = str(items[-1]) if items and type(items) is list else ""
        is_quick = last.isdigit() and len(last) < len(str(_MOST_NUMBERS_KEPT))
        self.log.look_at(len(items) * (1 if is_quick else _SLOW_LOOK))

    def _compare_lists(self, known: Known, old: list[Value], new: list[Value], first: int) -> None:
        if old == new:
            return
        if len(old) == len(new):
            changed = [at for at, value in enumerate(new) if value != old[at]]
            self.count_values(len(changed))
            for at in changed:
                self.set(known, first + at, new[at])
            return
        start = _common_start(old, new)
        end = _common_start(old[start:][::-1], new[start:][::-1])
        self.splice(known, first + start, len(old) - start - end, new[start : len(new) - end])

    def within(self, things: Iterable[Any]) -> Iterator[Known]:
        """The known objects among these things and inside them, also by way of unknown ones."""
        seen, waiting = set[int](), list(things)
        while waiting:
            thing = waiting.pop()
            kind = type(thing)
            if kind is int or kind is str or id(thing) in seen:
                continue
            seen.add(id(thing))
            if kind is not list and is_array(thing):
                yield from self.arrays.sharing(thing)
                continue
            if known := self.known.get(id(thing)):
                yield known
            elif kind is ModuleType:
                yield from self.scopes_that_are(vars(thing))
            shape = (known.shape, known.read) if known else self._shapes.get(kind)
            if kind in (list, tuple, set):
                waiting += thing
            elif kind is dict or (shape and shape[0] in ("dict", "object")):
                pairs = shape[1](thing) if shape else thing.items()
                waiting += [part for pair in pairs for part in pair]
            elif shape and shape[0] != "class":
                waiting += shape[1](thing)
            if len(seen) > _FEW:
                self.log.look_at(_SLOW_LOOK)

    def scopes_that_are(self, names: object) -> list[Known]:
        return [scope for scope in self.scopes if scope.held is names]

    def compare_all(self, knowns: Iterable[Known]) -> None:
        for known in list(knowns):
            if known.thing is not None:
                self.compare(known)

    def things(self) -> dict[int, Thing]:
        return {
            k.number: Thing(k.shape, k.type_name, [repr(k.thing)] if k.shape == "text" else k.copy)
            for k in self.known.values()
        }

    def compare_everything(self) -> None:
        self.compare_all([*self.scopes, *self.known.values()])


def _nothing(text: str) -> tuple[()]:
    """A text cannot change, so we keep no copy of it."""
    return ()


def _common_start(one: list[Value], other: list[Value]) -> int:
    differences = (at for at, (a, b) in enumerate(zip(one, other, strict=False)) if a != b)
    return next(differences, min(len(one), len(other)))
