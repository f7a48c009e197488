"""What the generators and the driver cost, without a browser."""

import sys
import time
import tracemalloc
from collections import deque
from collections.abc import Callable, Iterator
from itertools import islice

from benchmarks.common import Row, open_maze
from solvers.engine.driver import NO_LIMIT, Driver, tally
from solvers.engine.listing import plain_function
from solvers.engine.runs import Run, open_run
from solvers.engine.windows import windows
from solvers.events import Call, Put
from solvers.grid import as_text
from solvers.kind import Search
from solvers.picture import Picture, Scene
from solvers.registry import KINDS
from webapp.streaming.compression import compress

_FENCED_OFF = as_text([["01"[r + c < 17] for c in range(10)] for r in range(10)])
_PETERSEN = "A: B E F/B: C G/C: D H/D: E I/E: J/F: H I/G: I J/H: J"
_RUNS = {
    "queens 9": ("queens", None, {"size": "9"}),
    "open 5x5 maze": ("maze", open_maze(5, 5), {}),
    "jump 10x10, no memo": ("jump", _FENCED_OFF, {"moves": "right-down", "memory": "none"}),
    "knight 4x5, all": ("knight", None, {"size": "4x5", "find": "all"}),
    "letters 3x3, all": ("letters", "A--/---/---", {"find": "all"}),
    "Petersen graph, 4 colours, all": ("coloring", _PETERSEN, {"find": "all", "colors": "4"}),
    "queens 8, AC-3 and backjumping": ("queens", None, {"infer": "ac3", "back": "jump"}),
}


def measure() -> Iterator[Row]:
    for title, (name, board, options) in _RUNS.items():
        yield from _against_plain(title, open_run(KINDS[name], board, options).search)
    shallow, deep = (_seconds_at(depth) for depth in (100, 100_000))
    yield Row("a step at depth 100,000, against depth 100", deep / shallow, "x", most=1.5)
    yield from _at_ten_times("`solve`", lambda run: tally(run.search, run.limit))
    yield from _at_ten_times("`trace`", lambda run: deque(run.records(), maxlen=0))


def _best(work: Callable[[], object], repeats: int = 5) -> float:
    """The least of several timings: noise only ever adds."""
    timings = []
    for _ in range(repeats):
        began = time.process_time()
        work()
        timings.append(time.process_time() - began)
    return min(timings)


def _against_plain(title: str, search: Search) -> Iterator[Row]:
    function = plain_function(search)
    plain = _best(lambda: function(*search.arguments()))
    solve = _best(lambda: tally(search, NO_LIMIT))
    encoded = _best(lambda: [compress(each) for each in windows(Driver(search, NO_LIMIT))])
    yield Row(f"`solve` against plain recursion: {title}", solve / plain, "x", most=5)
    yield Row(f"with events encoded and gzipped: {title}", encoded / plain, "x", most=12)


def _dive(depth: int) -> Call:
    """Go down, then call, put and return for ever: the same steps at any depth."""
    if depth > 0:
        yield _dive(depth - 1)
    while depth == 0:
        yield Put("visited", (0, 0), True)
        yield _dive(-1)


def _seconds_at(depth: int) -> float:
    search = Search(_dive, lambda: (depth,), Picture(Scene(1, 1), (), {}), str)
    steps = iter(Driver(search, sys.maxsize))
    deque(islice(steps, depth), maxlen=0)
    return _best(lambda: deque(islice(steps, 200_000), maxlen=0))


def _at_ten_times(title: str, work: Callable[[Run], object]) -> Iterator[Row]:
    def cost(steps: int) -> tuple[float, int]:
        run = open_run(KINDS["queens"], None, {"size": "20", "max-steps": str(steps)})
        seconds = _best(lambda: work(run), 3)
        tracemalloc.start()
        work(run)
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return seconds, peak

    short, long = cost(30_000), cost(300_000)
    yield Row(f"{title}: time at ten times the steps", long[0] / short[0], "x", most=12)
    yield Row(f"{title}: peak memory at ten times the steps", long[1] / short[1], "x", most=12)
