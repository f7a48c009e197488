"""Runs under way, with the windows they have produced, in a cache bounded in bytes.

A run is a pure function of its link, so whatever is dropped here can be made again.
"""

import threading
import time
from collections import OrderedDict
from collections.abc import Mapping
from functools import cached_property
from itertools import islice

from flask import current_app
from werkzeug.exceptions import NotFound, ServiceUnavailable

from solvers.engine.driver import Driver
from solvers.engine.runs import Run, open_run
from solvers.engine.windows import Window, describe_search, step_bytes, window_size
from solvers.kind import Kind
from webapp.streaming.compression import compress
from webapp.streaming.scheduler import time_slice

PAGE_STEPS = 2_000_000
MOST_PAGE_STEPS = 20_000_000
BUDGET = 400_000_000
_WINDOWS_BUDGET = 50_000_000  # of one run
_BYTES_PER_CELL = 400  # a board as read, its picture, and a visited set
_SLICE_SECONDS = 0.004
_SLICES_IN_A_ROW = 20  # enough for most windows, so that few lie half made
_IDLE_SECONDS = 3
_PATIENCE_SECONDS = 50  # htmx and nginx both give up at 60


class Recording:
    """Changed only during a time slice, so it needs no lock of its own."""

    def __init__(self, run: Run) -> None:
        self.run = run
        self.begun = self.used = time.monotonic()
        self.windows: dict[int, bytes] = {}
        self.last_index: int | None = None
        self._window_bytes = 0
        self._step_bytes = step_bytes(run.search.picture)
        self._index: int
        self._filling: Window
        self._rewind()

    @cached_property
    def description(self) -> str:
        return describe_search(self.run.search)

    @property
    def weight(self) -> int:
        """An estimate of the bytes held."""
        scene = self.run.search.picture.scene
        board = 20_000 + 4 * len(self.run.board) + scene.rows * scene.cols * _BYTES_PER_CELL
        stack = self._driver.depth * self.run.search.frame_bytes
        return board + stack + self._filling.distinct * self._step_bytes + self._window_bytes

    def work_towards(self, index: int) -> None:
        """Run the search for one time slice."""
        if index in self.windows:
            return
        if self.last_index is not None and index > self.last_index:
            raise NotFound
        if index < self._index:
            self._rewind()
        until, batch = time.perf_counter() + _SLICE_SECONDS, 1
        while time.perf_counter() < until:
            room = window_size(self._index, self._step_bytes) - len(self._filling)
            self._filling.extend(islice(self._steps, min(room, batch)))
            if self._filling.is_last or room <= batch:
                self._keep_window()
                return
            batch = min(2 * batch, 128)  # a step takes a microsecond, or a thousand

    def _keep_window(self) -> None:
        if self._index not in self.windows:
            self.windows[self._index] = compress(self._filling.to_json())
            self._window_bytes += len(self.windows[self._index])
        while self._window_bytes > _WINDOWS_BUDGET and len(self.windows) > 1:
            self._window_bytes -= len(self.windows.pop(next(iter(self.windows))))
        if self._filling.is_last:
            self.last_index = self._index
            self._rewind()
        else:
            self._index, self._filling = self._index + 1, Window()

    def _rewind(self) -> None:
        self._driver = Driver(self.run.search, self.run.limit)
        self._steps, self._index, self._filling = iter(self._driver), 0, Window()


_Key = tuple[str, str | None, tuple[tuple[str, str], ...]]


class Recordings:
    def __init__(self, budget: int = BUDGET) -> None:
        self._budget = budget
        self._lock = threading.Lock()
        self._kept = OrderedDict[_Key, Recording]()  # the least recently used first
        self._weights: dict[_Key, int] = {}
        self.weight = 0

    def open(self, kind: Kind, board: str | None, options: Mapping[str, str]) -> Recording:
        """Raises BadInput for a board or option that cannot be used."""
        key = _key(kind, board, options)
        return self._find(key) or self._start(key, kind)

    def window(
        self, kind: Kind, board: str | None, options: Mapping[str, str], index: int
    ) -> bytes:
        key = _key(kind, board, options)
        give_up = time.monotonic() + _PATIENCE_SECONDS
        window = self.open(kind, board, options).windows.get(index)
        since, slices = 0.0, 0
        while window is None:
            if slices % _SLICES_IN_A_ROW == 0:
                since = time.monotonic()
            slices += 1
            if time.monotonic() > give_up:  # the work so far is kept for the next try
                raise ServiceUnavailable("The server is still working on it.", retry_after=1)
            # Looked up in the slice: a request that waits must not hold on to a dropped run.
            with time_slice(index == 0, since):
                recording = self._find(key) or _record(key, kind)
                recording.work_towards(index)
                self._keep(key, recording)
                window = recording.windows.get(index)
                del recording
        return window

    def _find(self, key: _Key) -> Recording | None:
        with self._lock:
            if key in self._kept:
                self._kept.move_to_end(key)
                self._kept[key].used = time.monotonic()
            return self._kept.get(key)

    def _start(self, key: _Key, kind: Kind) -> Recording:
        with time_slice():
            recording = self._find(key) or _record(key, kind)
            self._keep(key, recording)
            return recording

    def _keep(self, key: _Key, recording: Recording) -> None:
        with self._lock:
            self.weight += recording.weight - self._weights.get(key, 0)
            self._kept[key], self._weights[key] = recording, recording.weight
            while self.weight > self._budget and len(self._kept) > 1:
                dropped = self._to_drop()
                del self._kept[dropped]
                self.weight -= self._weights.pop(dropped)

    def _to_drop(self) -> _Key:
        """An idle run; failing that, the newest heavy one.

        Runs in use take turns, so dropping the least recent would make each start again for ever.
        """
        stalest = next(iter(self._kept))
        if self._kept[stalest].used < time.monotonic() - _IDLE_SECONDS:
            return stalest
        average = self.weight // len(self._kept)
        heavy = [key for key, weight in self._weights.items() if weight >= average]
        return max(heavy, key=lambda key: self._kept[key].begun)


def _key(kind: Kind, board: str | None, options: Mapping[str, str]) -> _Key:
    return kind.name, board, tuple(sorted(options.items()))


def _record(key: _Key, kind: Kind) -> Recording:
    _, board, options = key
    return Recording(open_run(kind, board, dict(options), PAGE_STEPS, MOST_PAGE_STEPS))


def recordings() -> Recordings:
    kept: Recordings = current_app.extensions["recordings"]
    return kept
