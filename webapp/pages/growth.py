"""The chart of calls against board size, from real runs."""

import math
from dataclasses import dataclass
from functools import cache

from flask import Blueprint, abort, render_template

from solvers.engine.driver import tally
from solvers.engine.runs import open_run
from solvers.kind import Growth, Kind
from solvers.registry import KINDS
from webapp.streaming.scheduler import time_slice

blueprint = Blueprint("growth", __name__)

# The plotting area of templates/run/growth.html.
_LEFT, _RIGHT, _TOP, _BOTTOM = 70, 520, 16, 236


@dataclass(frozen=True)
class Point:
    size: int
    calls: int
    x: float
    y: float


@blueprint.get("/<name>/growth")
def chart(name: str) -> str:
    if name not in KINDS or not KINDS[name].growth:
        abort(404)
    with time_slice():
        calls = _calls(name)
    sizes = sorted({size for line in calls.values() for size in line})
    decades = math.ceil(math.log10(max(max(line.values()) for line in calls.values())))

    def point(size: int, count: int) -> Point:
        x = _LEFT + (_RIGHT - _LEFT) * (size - sizes[0]) / (sizes[-1] - sizes[0])
        y = _BOTTOM - (_BOTTOM - _TOP) * math.log10(count) / decades
        return Point(size, count, round(x, 1), round(y, 1))

    return render_template(
        "run/growth.html",
        kind=KINDS[name],
        lines={label: [point(*pair) for pair in line.items()] for label, line in calls.items()},
        across=[point(size, 1) for size in sizes],
        up=[point(sizes[0], 10**power) for power in range(decades + 1)],
    )


@cache
def _calls(name: str) -> dict[str, dict[int, int]]:
    kind = KINDS[name]
    return {line.label: {n: _count(kind, line, n) for n in line.sizes} for line in kind.growth}


def _count(kind: Kind, line: Growth, size: int) -> int:
    run = open_run(kind, *line.run(size))
    return tally(run.search, run.limit).calls
