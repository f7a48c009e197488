"""Stand-ins that pass an operation on to a collection, and then tell a listener about it."""

from collections.abc import Callable
from typing import Any, Protocol

# The name of a collection, and the line on which it is used.
Use = tuple[str, int]

_COLLECTIONS = (set, dict, frozenset, list, tuple)


class Listener(Protocol):
    def tested(self, use: Use, collection: Any, key: Any, is_in: bool) -> None: ...
    def added(self, use: Use, collection: Any, key: Any) -> None: ...
    def changed(self, use: Use, collection: Any) -> None: ...
    def wrote(self, use: Use, grid: Any, row: Any, col: Any, old: Any) -> None: ...


class Watcher:
    """With no listener, the program is handed its own collections."""

    def __init__(self) -> None:
        self.listener: Listener | None = None

    def holds(self, key: Any, collection: Any, use: Use) -> bool:
        is_in = key in collection
        if self.listener and isinstance(collection, _COLLECTIONS):
            self.listener.tested(use, collection, key, is_in)
        return is_in

    def watched(self, collection: Any, use: Use) -> Any:
        if self.listener is None or not isinstance(collection, _COLLECTIONS):
            return collection
        return _Collection(collection, use, self.listener)

    def row(self, grid: Any, row: Any, use: Use) -> Any:
        if self.listener is None or type(grid) is not list or type(grid[row]) is not list:
            return grid[row]
        return _Row(grid, row, use, self.listener)


class _Collection:
    __slots__ = ("_items", "_listener", "_use")

    def __init__(self, items: Any, use: Use, listener: Listener) -> None:
        self._items, self._use, self._listener = items, use, listener

    def __getitem__(self, key: Any) -> Any:
        return self._items[key]

    def __setitem__(self, key: Any, value: Any) -> None:
        self._items[key] = value
        if isinstance(self._items, dict):
            self._listener.added(self._use, self._items, key)

    def __delitem__(self, key: Any) -> None:
        del self._items[key]
        self._listener.changed(self._use, self._items)

    def get(self, key: Any, *default: Any) -> Any:
        value = self._items.get(key, *default)
        self._listener.tested(self._use, self._items, key, key in self._items)
        return value

    def add(self, *key: Any) -> None:
        self._items.add(*key)
        self._listener.added(self._use, self._items, key[0])

    def append(self, *key: Any) -> None:
        self._items.append(*key)
        self._listener.added(self._use, self._items, key[0])

    def __getattr__(self, name: str) -> Callable[..., Any]:
        method = getattr(self._items, name)

        def reported(*arguments: Any, **named: Any) -> Any:
            result = method(*arguments, **named)
            self._listener.changed(self._use, self._items)
            return result

        return reported


class _Row:
    __slots__ = ("_grid", "_listener", "_row", "_use")

    def __init__(self, grid: Any, row: Any, use: Use, listener: Listener) -> None:
        self._grid, self._row, self._use, self._listener = grid, row, use, listener

    def __getitem__(self, col: Any) -> Any:
        return self._grid[self._row][col]

    def __delitem__(self, col: Any) -> None:
        del self._grid[self._row][col]

    def __setitem__(self, col: Any, value: Any) -> None:
        cells = self._grid[self._row]
        is_cell = type(col) is int and -len(cells) <= col < len(cells)
        old = cells[col] if is_cell else None
        cells[col] = value
        if is_cell:
            self._listener.wrote(self._use, self._grid, self._row, col, old)
