"""A search that is under way, and makes its windows a few milliseconds at a time."""

import time
from itertools import islice

from solvers.engine.driver import Driver
from solvers.engine.runs import Run
from solvers.engine.windows import Window, describe_search, step_bytes, window_size
from webapp.streaming.compression import compress

_BYTES_PER_CELL = 400  # a board as read, its picture, and a visited set
_SLICE_SECONDS = 0.004


class LiveRun:
    """Changed only during a time slice, so it needs no lock of its own."""

    def __init__(self, run: Run) -> None:
        self.run = run
        self.description = describe_search(run.search)
        self.last_index: int | None = None
        self._step_bytes = step_bytes(run.search.picture)
        self._index: int
        self._filling: Window
        self._rewind()

    @property
    def weight(self) -> int:
        """An estimate of the bytes held."""
        scene = self.run.search.picture.scene
        board = 20_000 + 4 * len(self.run.board) + scene.rows * scene.cols * _BYTES_PER_CELL
        stack = self._driver.depth * self.run.search.frame_bytes
        return board + stack + self._filling.distinct * self._step_bytes

    def ends_before(self, index: int) -> bool:
        return self.last_index is not None and self.last_index < index

    def work_towards(self, index: int) -> dict[int, bytes]:
        """Search for one time slice. Gives the window that this completes, if any."""
        if index < self._index:
            self._rewind()
        until, batch = time.perf_counter() + _SLICE_SECONDS, 1
        while time.perf_counter() < until:
            room = window_size(self._index, self._step_bytes) - len(self._filling)
            self._filling.extend(islice(self._steps, min(room, batch)))
            if self._filling.is_last or room <= batch:
                return self._finish_window()
            batch = min(2 * batch, 128)  # a step takes a microsecond, or a thousand
        return {}

    def _finish_window(self) -> dict[int, bytes]:
        finished = {self._index: compress(self._filling.to_json())}
        if self._filling.is_last:
            self.last_index = self._index
            self._rewind()
        else:
            self._index, self._filling = self._index + 1, Window()
        return finished

    def _rewind(self) -> None:
        self._driver = Driver(self.run.search, self.run.limit)
        self._steps, self._index, self._filling = iter(self._driver), 0, Window()
