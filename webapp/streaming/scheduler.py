"""One request at a time does heavy work, for a moment, and clients take turns.

Python runs one thread at a time anyway. Queueing here lets us choose which: otherwise a
newcomer would share the processor equally with every long seek under way.
"""

import itertools
import threading
import time
from bisect import bisect
from collections import Counter
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass, field

from flask import current_app, has_request_context, request
from werkzeug.exceptions import ServiceUnavailable, TooManyRequests

MOST_WAITING = 400
MOST_WAITING_PER_CLIENT = 320  # a lecture hall can sit behind one address
# Reading a board cannot pause, and a large one takes seconds. So small, middling and large boards
# each have a scheduler, and none waits behind a much larger one. These are the bounds between them.
_SIZES = (10_000, 200_000)


@dataclass
class _Waiter:
    client: str
    urgent: bool
    since: float
    may_start: threading.Event = field(default_factory=threading.Event)


class Scheduler:
    def __init__(self, most_waiting: int = MOST_WAITING) -> None:
        self._most_waiting = most_waiting
        self._lock = threading.Lock()
        self._clock = itertools.count(1)
        self._waiting: list[_Waiter] = []
        self._present = Counter[str]()  # requests waiting or working, by client
        self._last_served: dict[str, int] = {}

    @contextmanager
    def time_slice(self, client: str, urgent: bool, since: float | None = None) -> Iterator[None]:
        """Work that needs several slices keeps its place in line by passing the same `since`."""
        self._join(_Waiter(client, urgent, since or time.monotonic())).may_start.wait()
        try:
            yield
        finally:
            self._leave(client)

    def _join(self, waiter: _Waiter) -> _Waiter:
        with self._lock:
            if self._present[waiter.client] >= MOST_WAITING_PER_CLIENT:
                raise TooManyRequests("Too many requests at once from your address.", retry_after=1)
            if len(self._waiting) >= self._most_waiting:
                raise ServiceUnavailable("The server is busy.", retry_after=1)
            if self._present:
                self._waiting.append(waiter)
            else:
                waiter.may_start.set()
            self._present[waiter.client] += 1
        return waiter

    def _leave(self, client: str) -> None:
        with self._lock:
            self._present[client] -= 1
            self._last_served[client] = next(self._clock)
            if not self._present[client]:
                del self._present[client], self._last_served[client]
            if self._waiting:
                first = min(self._waiting, key=self._place_in_line)
                self._waiting.remove(first)
                first.may_start.set()

    def _place_in_line(self, waiter: _Waiter) -> tuple[int, bool, float]:
        """The client served longest ago; within it, someone who has nothing to look at yet."""
        return self._last_served.get(waiter.client, 0), not waiter.urgent, waiter.since


def schedulers() -> list[Scheduler]:
    return [Scheduler() for _ in range(len(_SIZES) + 1)]


def time_slice(
    urgent: bool = True, since: float | None = None, size: int | None = None
) -> AbstractContextManager[None]:
    """Wrap heavy work of the current request in this. Slices must not be nested.

    `size` is the length of the text that the work is about: by default, the request's body.
    """
    if not has_request_context():
        return nullcontext()
    lane = bisect(_SIZES, request.content_length or 0 if size is None else size)
    scheduler: Scheduler = current_app.extensions["schedulers"][lane]
    return scheduler.time_slice(request.remote_addr or "", urgent, since)
