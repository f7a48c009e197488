"""Does a program's reads and writes of items and attributes, and reports them."""

from collections import Counter, OrderedDict, defaultdict, deque
from itertools import islice
from types import ModuleType
from typing import Any

from solvers.programs.recording.events import Value
from solvers.programs.recording.following.arrays import cell_at, is_array
from solvers.programs.recording.following.heap import Heap, Known

# Exactly these types: a subclass may do anything when it is indexed.
LISTS = (list, deque)
DICTS = (dict, defaultdict, Counter, OrderedDict)
_KEYED = frozenset({*DICTS, set, frozenset})


class Access:
    def __init__(self, heap: Heap) -> None:
        self.heap, self._known = heap, heap.known
        self.reads: list[tuple[Value, ...]] = []
        self.has_wrapped = False  # whether a negative index was ever used

    def item(self, container: Any, key: Any) -> Any:
        value = container[key]
        kind, known = type(container), self._known.get(id(container))
        if kind is list or kind is str or kind is tuple or kind is deque:
            if type(key) is int and (known or kind is not list):
                target = known.number if known else self.heap.value(container)
                self.reads.append((target, key if key >= 0 else self._wrapped(key, container)))
        elif known and kind is not dict and is_array(container):
            self._read_cell(known, key)
        elif known:
            if kind is not dict:
                self._after_lookup(known, container, key, value)
            if kind in DICTS:
                self.reads.append((known.number, self.heap.key(key)))
        return value

    def cell(self, grid: Any, row: Any, col: Any) -> Any:
        if type(row) is int is type(col) and (type(grid) is list or type(grid) is tuple):
            line = grid[row]
            if type(line) is list or type(line) is str or type(line) is tuple:
                value, known = line[col], self._known.get(id(grid))
                if known or type(grid) is tuple:
                    target = known.number if known else self.heap.value(grid)
                    row = row if row >= 0 else self._wrapped(row, grid)
                    self.reads.append((target, row, col if col >= 0 else self._wrapped(col, line)))
                return value
        if is_array(grid) and (known := self._known.get(id(grid))) and grid.ndim == 2:
            value = grid[row][col]
            self._read_cell(known, (row, col))
            return value
        return self.item(self.item(grid, row), col)

    def _read_cell(self, known: Known, key: Any) -> None:
        if cell := cell_at(known.thing, key):
            self.reads.append((known.number, *cell))
            self.has_wrapped |= cell != (key if type(key) is tuple else (key,))

    def row(self, container: Any, key: Any) -> Any:
        value = container[key]
        if type(container) is not list and (known := self._known.get(id(container))):
            self._after_lookup(known, container, key, value)
        return value

    def holds(self, key: Any, container: Any) -> bool:
        is_in = key in container
        if type(container) in _KEYED and (known := self._known.get(id(container))):
            self.reads.append((known.number, self.heap.key(key)))
        return is_in

    def _wrapped(self, index: int, sequence: Any) -> int:
        self.has_wrapped = True
        return index + len(sequence)

    def _after_lookup(self, known: Known, container: Any, key: Any, value: Any) -> None:
        """A defaultdict grows when it is read."""
        if type(container) in DICTS:
            self.resized(known, container, key, value)
        elif type(container) is not tuple and not is_array(container):
            self.heap.compare(known)

    def resized(self, known: Known, container: Any, key: Any, value: Any) -> None:
        """A set or dictionary may have gained or lost this one key."""
        heap, growth = self.heap, len(container) - len(known.copy)
        if not growth:
            return
        slot = heap.key(key)
        if growth == 1 and slot not in known.copy:
            heap.set(known, slot, None if known.shape == "set" else heap.value(value))
        elif growth == -1 and slot in known.copy:
            heap.delete(known, slot)
        else:
            heap.compare(known)

    def stored(self, container: Any, key: Any, value: Any) -> None:
        heap, known, kind = self.heap, self._known.get(id(container)), type(container)
        if kind is not list and kind not in _KEYED and is_array(container):
            heap.arrays.stored(container, key)
            return
        if known is None:
            return
        if kind in LISTS and type(key) is int and len(container) == len(known.copy):
            heap.set(known, key if key >= 0 else self._wrapped(key, container), heap.value(value))
        elif kind in DICTS:
            slot = heap.key(key)
            if len(container) - len(known.copy) == (slot not in known.copy):
                heap.set(known, slot, heap.value(value))
            else:  # as when 1.0 is stored where 1 was
                heap.compare(known)
        elif kind is list and type(key) is slice:
            self._sliced(known, container, key)
        else:
            heap.compare_all([known] if kind is list else heap.within([container]))

    def _sliced(self, known: Known, items: list[Any], part: slice) -> None:
        if part.step is None and {type(part.start), type(part.stop)} <= {int, type(None)}:
            start, stop, _ = part.indices(len(known.copy))
            self.heap.compare_part(known, start, max(start, stop))
        else:
            self.heap.compare(known)

    def deleted(self, container: Any, key: Any) -> None:
        if known := self._known.get(id(container)):
            if type(container) in DICTS:
                self.resized(known, container, key, None)
            elif type(container) in LISTS and type(key) is int:
                self.heap.splice(known, key % len(known.copy), 1, [])
            elif type(container) is list and type(key) is slice:
                self._sliced(known, container, key)
            else:
                self.heap.compare(known)

    def updated(self, thing: Any) -> None:
        """`+=` and its like change a set in place, and a list only at its end."""
        known = self._known.get(id(thing))
        if known and type(thing) is list and len(thing) >= len(known.copy):
            self.extended(known, thing)
        elif type(thing) is not int and is_array(thing):
            self.heap.compare_all(self.heap.arrays.sharing(thing))
        elif known:
            self.heap.compare(known)
        elif type(thing) is ModuleType:  # as in `settings.DEPTH = 3`
            self.heap.compare_all(self.heap.scopes_that_are(vars(thing)))

    def extended(self, known: Known, items: Any) -> None:
        if (growth := len(items) - len(known.copy)) > 0:
            self.heap.check_room(growth)
            added = list(islice(reversed(items), growth))[::-1]
            self.heap.splice(known, len(known.copy), 0, list(map(self.heap.value, added)))

    def items(self, container: Any) -> "Items":
        return Items(self, container)

    def attributes(self, owner: Any) -> "Attributes":
        return Attributes(self, owner)


class Items:
    """Stands for a container in the target of an assignment or a `del`."""

    __slots__ = ("_access", "_before", "_owner")

    def __init__(self, access: Access, owner: Any) -> None:
        self._access, self._owner, self._before = access, owner, None

    def __getitem__(self, key: Any) -> Any:
        self._before = self._access.item(self._owner, key)
        return self._before

    def __setitem__(self, key: Any, value: Any) -> None:
        if value is self._before:  # as in rows[0] += [1]
            self._access.updated(value)
        self._owner[key] = value
        self._access.stored(self._owner, key, value)

    def __delitem__(self, key: Any) -> None:
        del self._owner[key]
        self._access.deleted(self._owner, key)


class Attributes(Items):
    """The same for an object, with the attribute's name as the key."""

    __slots__ = ()

    def __getitem__(self, key: str) -> Any:
        self._before = getattr(self._owner, key)
        return self._before

    def __setitem__(self, key: str, value: Any) -> None:
        if value is self._before:
            self._access.updated(value)
        setattr(self._owner, key, value)
        self._access.updated(self._owner)

    def __delitem__(self, key: str) -> None:
        delattr(self._owner, key)
        self._access.updated(self._owner)
