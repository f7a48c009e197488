"""Follows a program's visited sets and memos, and draws their cells on the board."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any

from solvers.events import Event, Note, Put, Revise
from solvers.grid import Cell
from solvers.picture import Scene
from solvers.programs.recording.positions import cell_in_key
from solvers.programs.recording.values import shown
from solvers.programs.recording.watched import Use

LAYER = "visited"
_HASHED = (set, frozenset, dict)


@dataclass
class _Snapshot:
    """What a name held when it was last used. A copied set is another collection."""

    collection: Any = None
    size: int = 0
    keys: set[Any] = field(default_factory=set)


class Memory:
    def __init__(self, scene: Scene, report: Callable[[int, Event], None]) -> None:
        self._rows, self._cols, self._report = scene.rows, scene.cols, report
        self._snapshots = defaultdict[str, _Snapshot](_Snapshot)
        self._holders = defaultdict[Cell, int](int)  # a cell is marked while anything holds it
        self._first_values: dict[tuple[str, Cell], str] = {}
        self.grid_marks: dict[Cell, str] = {}

    def tested(self, use: Use, collection: Any, key: Any, is_in: bool) -> None:
        name, line = use
        if self._rows and (cell := cell_in_key(key)):
            snapshot = self._snapshots[name]
            if snapshot.collection is not collection or snapshot.size != len(collection):
                self.changed(use, collection)
            if is_in:
                self._report(line, Note("already-visited", cell, None, (name,)))
        elif is_in and isinstance(collection, _HASHED):
            self._report(line, Note("remembered", None, None, (shown(key), name)))

    def added(self, use: Use, collection: Any, key: Any) -> None:
        if not (self._rows and (cell := cell_in_key(key))):
            return
        snapshot = self._snapshots[use[0]]
        if snapshot.collection is not collection or len(collection) - snapshot.size not in (0, 1):
            self.changed(use, collection)
            return
        snapshot.size = len(collection)
        key = key if isinstance(collection, _HASHED) else cell
        if key not in snapshot.keys:
            snapshot.keys.add(key)
            self._holders[cell] += 1
            if self._holders[cell] == 1:
                self._report(use[1], Put(LAYER, cell, True))

    def changed(self, use: Use, collection: Any) -> None:
        if not self._rows:
            return
        snapshot = self._snapshots[use[0]]
        keys = set(collection if isinstance(collection, _HASHED) else map(cell_in_key, collection))
        before = snapshot.keys
        snapshot.collection, snapshot.size, snapshot.keys = collection, len(collection), keys
        if keys != before:
            self._revise(use, _cells(keys - before), _cells(before - keys))

    def wrote(self, use: Use, grid: Any, row: Any, col: Any, old: Any) -> None:
        """In a table the size of the board, a cell is marked while it differs from at first."""
        if type(row) is not int or (len(grid), len(grid[row])) != (self._rows, self._cols):
            return
        name, cell = use[0], (row % self._rows, col % self._cols)
        is_marked = shown(grid[row][col]) != self._first_values.setdefault((name, cell), shown(old))
        if is_marked and cell not in self.grid_marks:
            self.grid_marks[cell] = name
            self._revise(use, [cell], [])
        elif not is_marked and self.grid_marks.get(cell) == name:
            del self.grid_marks[cell]
            self._revise(use, [], [cell])

    def _revise(self, use: Use, come: list[Cell], gone: list[Cell]) -> None:
        (name, line), holders = use, self._holders
        changes: list[tuple[Cell, int | None]] = []
        for cell in come:
            holders[cell] += 1
            if holders[cell] == 1:
                changes.append((cell, True))
        more = len(changes)
        for cell in gone:
            holders[cell] -= 1
            if not holders[cell]:
                changes.append((cell, None))
        if len(changes) == 1:
            self._report(line, Put(LAYER, *changes[0]))
        elif changes:
            facts = name, more, len(changes) - more
            self._report(line, Revise(LAYER, None, tuple(changes), "other-set", facts))


def _cells(keys: Iterable[Any]) -> list[Cell]:
    return sorted(filter(None, map(cell_in_key, keys)))
