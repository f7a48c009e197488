"""What `wrongturn mark` takes for a class."""

import json
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from benchmarks.common import Row

_TASKS = {
    "Fibonacci by hand": "/classics/fibonacci?hand=1",
    "a lesson with a Sudoku for each student": "/sudoku?lesson=mrv.5",
    "a lesson with a list to sort for each student": "/code/run?lesson=divide-and-conquer.6",
}


def measure() -> Iterator[Row]:
    for name, link in _TASKS.items():
        for count in (10, 100):
            yield Row(f"mark, {name}, {count} files", _marking(link, count), "s")


def _marking(link: str, count: int) -> float:
    moves = [{"at": f"move {step}", "tries": ["fib(2)", "1"]} for step in range(100)]
    hand_in = {"format": "wrongturn hand-in", "version": 1}
    with tempfile.TemporaryDirectory() as folder:
        for number in range(count):
            own = {"student": f"s{number}", "parts": [{"link": link, "moves": moves}]}
            Path(folder, f"{number}.json").write_text(json.dumps(hand_in | own), encoding="utf-8")
        command = [sys.executable, "-m", "wrongturn", "mark", folder, "--task", link]
        start = time.perf_counter()
        subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
        return time.perf_counter() - start
