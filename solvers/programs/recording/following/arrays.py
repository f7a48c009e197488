"""NumPy's arrays of one or two dimensions, reported as a list or as a list of rows.

Views share their memory, so a write to one may change any other. We keep a copy of each, and let
NumPy find the cells that differ. Nothing here imports NumPy: it is the program's own.
"""

import weakref
from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from solvers.programs.recording.following.heap import Heap, Known

_MOST_CELLS = 1_000_000
_PLAIN = "biufcSU"  # kinds of item that hold no objects
_CELLS_PER_LOOK = 200  # NumPy compares so many while Python looks at one


def is_array(thing: Any) -> bool:
    """Also `a.flat`, through which one can write."""
    kind = type(thing)
    return kind.__module__ == "numpy" and kind.__name__ in ("ndarray", "flatiter")


def is_drawn(thing: Any) -> bool:
    if not is_array(thing) or getattr(thing, "ndim", 0) not in (1, 2):
        return False
    return thing.dtype.kind in _PLAIN and max(thing.size, len(thing)) <= _MOST_CELLS


@dataclass
class _Seen:
    array: Any  # a weak reference, so that the views which a loop makes die as they would
    copy: Any
    items: list[Any]  # the same as lists, which are the objects that stand for its rows


class Arrays:
    def __init__(self, heap: "Heap") -> None:
        self._heap = heap
        self._seen: dict[int, _Seen] = {}  # by id
        self._views: dict[int, dict[int, None]] = {}  # their ids, by that of their memory's owner

    def take(self, array: Any) -> Any:
        """Gives a weak reference to it."""
        self._seen[id(array)] = _Seen(self._weakly(array), array.copy(), array.tolist())
        self._views.setdefault(_owner(array), {})[id(array)] = None
        return self._seen[id(array)].array

    def resize(self, method: Any, /, *arguments: Any, **named: Any) -> Any:
        """NumPy refuses this while anyone else holds the array, even weakly."""
        if not (known := self._heap.known.get(id(method.__self__))):
            return method(*arguments, **named)
        seen = self._seen[id(method.__self__)]
        seen.array = known.held = None
        try:
            return method(*arguments, **named)
        finally:
            seen.array = known.held = self._weakly(method.__self__)
            self.compare(known)

    def _weakly(self, array: Any) -> Any:
        address, owner = id(array), _owner(array)

        def forget(_: object) -> None:
            del self._seen[address], self._views[owner][address]
            if not self._views[owner]:
                del self._views[owner]
            self._heap.known.pop(address, None)

        return weakref.ref(array, forget)

    def items(self, array: Any) -> list[Any]:
        return self._seen[id(array)].items

    def sharing(self, array: Any) -> Iterator["Known"]:
        """The known arrays that a write to this one may change."""
        yield from filter(None, map(self._heap.known.get, [*self._views.get(_owner(array), ())]))

    def stored(self, array: Any, key: Any) -> None:
        """Of the array that was written to, a single cell is mended at once."""
        for known in self.sharing(array):
            if known.thing is array and (cell := cell_at(array, key)):
                self._mend(known, cell)
            elif known.thing is not None:
                self.compare(known)

    def compare(self, known: "Known") -> None:
        array = known.thing
        seen = self._seen[id(array)]
        self._heap.log.look_at(1 + array.size // _CELLS_PER_LOOK)
        if (array.shape, array.dtype) != (seen.copy.shape, seen.copy.dtype):  # as by `resize`
            seen.copy, seen.items = array.copy(), array.tolist()
            rows = list(map(self._heap.value, seen.items))
            self._heap.splice(known, 0, len(known.copy), rows)
            return
        differs = array != seen.copy
        if array.dtype.kind in "fc":  # NaN differs even from itself
            differs &= (array == array) | (seen.copy == seen.copy)
        cells = list(zip(*(axis.tolist() for axis in differs.nonzero()), strict=True))
        self._heap.count_values(len(cells))
        for cell in cells:
            self._mend(known, cell)

    def _mend(self, known: "Known", cell: tuple[int, ...]) -> None:
        heap, array = self._heap, known.thing
        seen = self._seen[id(array)]
        line = seen.items[cell[0]] if len(cell) == 2 else seen.items
        seen.copy[cell] = line[cell[-1]] = array.item(cell)
        holder = heap.known[id(line)] if len(cell) == 2 else known
        heap.set(holder, cell[-1], heap.value(line[cell[-1]]))


def cell_at(array: Any, key: Any) -> tuple[int, ...] | None:
    """The one cell that a valid key names, counted from 0. A slice or a mask names none."""
    parts = key if type(key) is tuple else (key,)
    if len(parts) != array.ndim or not all(map(_is_whole, parts)):
        return None
    return tuple(int(part) % size for part, size in zip(parts, array.shape, strict=True))


def _is_whole(part: Any) -> bool:
    return type(part) is int or (is_number(part) and part.dtype.kind in "iu")


def is_number(thing: Any) -> bool:
    """One of NumPy's own, such as `np.int64(3)` or `np.True_`, or its `np.str_`."""
    kind = type(thing)
    is_single = kind.__module__ == "numpy" and "generic" in (base.__name__ for base in kind.__mro__)
    return is_single and thing.dtype.kind in _PLAIN


def _owner(array: Any) -> int:
    while (base := getattr(array, "base", None)) is not None:
        array = base
    return id(array)
