"""Counting a call for the Cost pane, against plain Python."""

import time
from collections.abc import Callable, Iterator
from functools import partial

from benchmarks.common import Row
from solvers.programs.classics import CLASSICS
from solvers.programs.counting.cost import cost_of, with_size
from solvers.programs.session import Limits, Program

_SIZES = {"fibonacci": 27, "hanoi": 18, "merge-sort": 30_000, "subsets": 17, "coin-change": 26}


def measure() -> Iterator[Row]:
    for name, n in _SIZES.items():
        version = next(iter(CLASSICS[name].versions.values()))
        plain = _best(partial(exec, f"{version.source}\n{with_size(version.cost, n)}", {}))
        counted = _best(partial(cost_of, Program(version.source, version.cost), n, Limits()))
        yield Row(f"counting against plain Python: {name}, n = {n:,}", counted / plain, "x", most=5)


def _best(work: Callable[[], object]) -> float:
    times = []
    for _ in range(5):
        start = time.process_time()
        work()
        times.append(time.process_time() - start)
    return min(times)
