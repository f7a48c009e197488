"""Follows a program's visited sets and memos, and draws their cells on the board."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any

from solvers.events import Event, Note, Put, Revise
from solvers.grid import Cell
from solvers.picture import Scene
from solvers.student.positions import cell_in_key
from solvers.student.values import shown

LAYER = "visited"


@dataclass
class _Snapshot:
    """What a name held when it was last used. A copied set is another collection."""

    collection: Any = None
    size: int = 0
    keys: set[Any] = field(default_factory=set)


class Memory:
    def __init__(self, scene: Scene, report: Callable[[Event], None]) -> None:
        self._scene, self._report = scene, report
        self._snapshots = defaultdict[str, _Snapshot](_Snapshot)
        self._holders = Counter[Cell]()  # a cell stays marked while anything holds it
        self._first_values: dict[tuple[str, Cell], Any] = {}
        self.grid_marks: dict[Cell, str] = {}

    def tested(self, name: str, collection: Any, key: Any, is_in: bool) -> None:
        cell = cell_in_key(key) if self._scene.rows else None
        if cell:
            snapshot = self._snapshots[name]
            if snapshot.collection is not collection or snapshot.size != len(collection):
                self.changed(name, collection)
            if is_in:
                self._report(Note("already-visited", cell, None, (name,)))
        elif is_in and isinstance(collection, dict | set):
            self._report(Note("remembered", None, None, (shown(key), name)))

    def added(self, name: str, collection: Any, key: Any) -> None:
        cell = cell_in_key(key) if self._scene.rows else None
        if not cell:
            return
        snapshot = self._snapshots[name]
        if snapshot.collection is not collection or len(collection) - snapshot.size not in (0, 1):
            self.changed(name, collection)
            return
        snapshot.size = len(collection)
        key = cell if isinstance(collection, list) else key
        if key not in snapshot.keys:
            snapshot.keys.add(key)
            self._hold(cell, 1)

    def changed(self, name: str, collection: Any) -> None:
        if not self._scene.rows:
            return
        is_hashed = isinstance(collection, set | frozenset | dict)
        keys = set(collection if is_hashed else map(cell_in_key, collection))
        before = self._snapshots[name].keys
        self._snapshots[name] = _Snapshot(collection, len(collection), keys)
        self._revise(name, _cells(keys - before), _cells(before - keys))

    def wrote(self, name: str, grid: Any, row: Any, col: Any, old: Any) -> None:
        """In a table the size of the board, a cell is marked while it differs from at first."""
        rows, cols = self._scene.rows, self._scene.cols
        if type(row) is not int or (len(grid), len(grid[row])) != (rows, cols):
            return
        cell = row % rows, col % cols
        is_marked = shown(grid[row][col]) != self._first_values.setdefault((name, cell), shown(old))
        if is_marked and cell not in self.grid_marks:
            self.grid_marks[cell] = name
            self._hold(cell, 1)
        elif not is_marked and self.grid_marks.get(cell) == name:
            del self.grid_marks[cell]
            self._hold(cell, -1)

    def _hold(self, cell: Cell, change: int) -> None:
        before = self._holders.get(cell, 0)
        self._holders[cell] = before + change
        if not (before and before + change):
            self._report(Put(LAYER, cell, None if before else True))

    def _revise(self, name: str, come: list[Cell], gone: list[Cell]) -> None:
        was_held = {cell: self._holders[cell] > 0 for cell in sorted({*come, *gone})}
        self._holders.update(come)
        self._holders.subtract(gone)
        changes = tuple(
            (cell, None if held else True)
            for cell, held in was_held.items()
            if held != (self._holders[cell] > 0)
        )
        if len(changes) == 1:
            self._report(Put(LAYER, *changes[0]))
        elif changes:
            more = sum(value is not None for _, value in changes)
            self._report(
                Revise(LAYER, None, changes, "other-set", (name, more, len(changes) - more))
            )


def _cells(keys: Iterable[Any]) -> list[Cell]:
    return [cell for cell in map(cell_in_key, keys) if cell]
