"""What recording costs when a program does ten times as much, and how soon a limit stops one.

Times are processor time, each in a process of its own.
"""

import json
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from benchmarks.common import Row

_HEAP = """import heapq, random
heap = []
for i in range(N):
    heapq.heappush(heap, (random.random(), i))
while heap:
    heapq.heappop(heap)
"""
_TREE = """import random
class Node:
    def __init__(self, key):
        self.key, self.left, self.right = key, None, None
def insert(node, key):
    if node is None:
        return Node(key)
    if key < node.key:
        node.left = insert(node.left, key)
    else:
        node.right = insert(node.right, key)
    return node
root = None
for _ in range(N):
    root = insert(root, random.random())
"""
_REMOVE = "a = list(range(N))\nfor i in range(N):\n    a.remove(i)"
_KEY = "a = list(range(N))\nfor i in range(N - 1):\n    max(i, i + 1, key=a.__getitem__)"
_SLICE = "a = list(range(N))\nfor i in range(N - 1):\n    a[i : i + 2] = a[i + 1], a[i]"
_TEXT = "s = ''\nfor _ in range(N):\n    s += 'x'"
_FACTORIAL = """import sys
sys.setrecursionlimit(20_000)
def fact(n):
    return n * fact(n - 1) if n else 1
fact(N)
"""
# Each with its smaller size, and whether it goes to the page or to `trace code`.
_GROWN = {
    "pushes and pops on a heap": (_HEAP, 10_000, "page"),
    "`list.remove`": (_REMOVE, 10_000, "page"),
    "`key=a.__getitem__`": (_KEY, 10_000, "page"),
    "stores in a slice": (_SLICE, 10_000, "page"),
    '`s += "x"`': (_TEXT, 20_000, "page"),
    "a factorial": (_FACTORIAL, 900, "page"),
    "inserts in a search tree, traced": (_TREE, 5_000, "trace"),
}
_STOPPED = {
    "appending and sorting for ever": "a = []\nwhile True:\n    a.append(1)\n    a.sort()",
    "a set of 12,000,001": "s = set(range(12_000_001))",
    "a text that grows for ever": "s = ''\nwhile True:\n    s += 'x' * 100",
}
_TIMED = """import json, resource, sys, time
from solvers.programs.recording.records import Records
from solvers.programs.recording.rewriting.compiled import compiled_of
from solvers.programs.session import Program, record, record_steps
program, began = Program(sys.argv[1]), time.process_time()
if sys.argv[2] == "page":
    outcome = record(program, len, len)
else:
    spell = Records(compiled_of(program), False).record
    outcome = record_steps(program, lambda steps: [json.dumps(spell(step)) for step in steps])
peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
print(json.dumps(dict(status=outcome.end.status, time=time.process_time() - began, peak=peak)))
"""


def measure() -> Iterator[Row]:
    for name, (source, size, way) in _GROWN.items():
        for count in (size, 10 * size):
            run = _run(source.replace("(N", f"({count}"), way, "returned")
            yield Row(f"{name}, {count:,} ({run['peak']:.0f} MB)", run["time"], "s")
    for name, source in _STOPPED.items():
        run = _run(source, "page", "stopped")
        yield Row(f"stopping {name} ({run['peak']:.0f} MB)", run["time"], "s", most=5)


def _run(source: str, way: str, status: str) -> dict[str, Any]:
    command = [sys.executable, "-c", _TIMED, source, way]
    run = dict(json.loads(subprocess.check_output(command, cwd=Path(__file__).parents[2])))
    assert run["status"] == status, source
    return run
