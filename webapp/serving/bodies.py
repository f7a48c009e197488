"""Hands responses to granian so that a crowd of readers costs little memory and delays no one."""

import contextlib
import sys
import threading
import time
from collections import deque
from collections.abc import Iterable, Iterator
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from werkzeug.wsgi import ClosingIterator

from webapp.serving.responses import PIECE

_LONGEST_WHOLE_BODY = 4 * PIECE
_FILES_AT_ONCE = 2
# Of all large bodies together: a gigabit line. granian's one network thread serves its sockets
# in turn, so with no limit a page would wait behind a write to each of a thousand downloads.
_BYTES_A_SECOND = 125_000_000


def with_bounded_bodies(app: WSGIApplication) -> WSGIApplication:
    """granian copies a list whole and frees the thread; from an iterator it takes a piece at a
    time, as the reader does. So a stalled reader holds either a small copy or a thread.
    """
    pace, switching = _Pace(), ThreadSwitching()
    # A thread that waits for Python's lock wakes every millisecond, and a thousand of them leave
    # no time for work. So requests for files, which come in bursts, wait here instead.
    file_requests = threading.Semaphore(_FILES_AT_ONCE)

    def respond(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        length: str | None = None

        def start(status: str, headers: list[tuple[str, str]], *more: Any) -> Any:
            nonlocal length
            length = dict(headers).get("Content-Length")
            return start_response(status, headers, *more)

        is_file = environ["PATH_INFO"].startswith("/static/")
        with file_requests if is_file else contextlib.nullcontext():
            body = app(environ, start)
        is_large = length is not None and int(length) > _LONGEST_WHOLE_BODY
        switching.adjust(time.monotonic(), is_large)
        if length is None:
            return body
        if is_large:
            return _in_pieces(body, pace)
        with contextlib.closing(ClosingIterator(body)) as parts:
            return list(parts)

    return respond


class ThreadSwitching:
    """Sets how long a thread may keep Python's lock while others want it.

    Usually a moment, so that a page is not kept waiting behind a search. But every waiting thread
    wakes that often, and when a class opens /code, thousands start at once and do nothing else.
    """

    USUAL, IN_A_RUSH = 0.001, 0.05  # seconds
    _RUSH_DOWNLOADS, _RUSH_SECONDS = 20, 30

    def __init__(self) -> None:
        self._downloads = deque([float("-inf")], maxlen=self._RUSH_DOWNLOADS)

    def adjust(self, now: float, is_large_download: bool) -> None:
        if is_large_download:
            self._downloads.append(now)
        is_rush = now - self._downloads[0] < self._RUSH_SECONDS
        sys.setswitchinterval(self.IN_A_RUSH if is_rush else self.USUAL)


class _Pace:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._free_at = 0.0

    def wait_to_send(self, size: int) -> None:
        with self._lock:  # held while asleep, so that only one reader at a time wants the processor
            now = time.monotonic()
            time.sleep(max(0, self._free_at - now))
            self._free_at = max(now, self._free_at) + size / _BYTES_A_SECOND


def _in_pieces(body: Iterable[bytes], pace: _Pace) -> Iterator[bytes]:
    with contextlib.closing(ClosingIterator(body)) as parts:
        for part in parts:
            for start in range(0, len(part), PIECE):
                pace.wait_to_send(PIECE)
                yield part[start : start + PIECE]
