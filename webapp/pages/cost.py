"""What a puzzle costs at one size, for the Cost pane. A program's is counted in the browser."""

from functools import cache
from typing import Any

from flask import Blueprint, abort

from solvers.engine.driver import Tally, tally
from solvers.engine.runs import open_run
from solvers.kind import Growth, Kind
from solvers.programs.kind import ProgramKind
from solvers.programs.runtime.program import Limits
from solvers.registry import KINDS
from webapp.links import Link, read_link
from webapp.streaming.scheduler import time_slice

blueprint = Blueprint("cost", __name__)

_MOST_STEPS = 500_000  # for each size; a count cannot pause, and holds up other runs meanwhile


@blueprint.get("/<name>/cost/<int:line>/<int:size>")
def point(name: str, line: int, size: int) -> dict[str, Any]:
    kind = KINDS.get(name) or abort(404)
    if line >= len(kind.growth) or size not in kind.growth[line].sizes:
        abort(404)
    with time_slice(urgent=False):
        total = _count(name, line, size)
    board, options = kind.growth[line].run(size)
    link = read_link(kind, {**options, **({"board": board} if board else {})})
    return {
        "calls": total.calls,
        "depth": total.deepest,
        "steps": total.steps,
        "stop": "" if total.end.complete else f"takes more than {_MOST_STEPS:,} steps",
        "link": link.showing(cost="1", step=str(total.steps)).url,
    }


@cache
def _count(name: str, line: int, size: int) -> Tally:
    run = open_run(KINDS[name], *KINDS[name].growth[line].run(size))
    return tally(run.search, _MOST_STEPS)


@blueprint.app_template_filter()
def cost_lines(link: Link) -> dict[str, Any]:
    """What static/js/features/cost/ counts. The line of the run on show comes first."""
    if not isinstance(link.kind, ProgramKind):
        lines = sorted(enumerate(link.kind.growth), key=lambda it: _distance(it[1], link))
        return {
            "budget": _MOST_STEPS,
            "lines": [{"label": it.label, "index": at, "sizes": [*it.sizes]} for at, it in lines],
        }
    shown = link.options.get("version") or next(iter(link.kind.versions), "")
    versions = sorted(link.kind.versions.items(), key=lambda it: it[0] != shown)
    versions = [(key, it) for key, it in versions if key == shown or it.cost]
    return {
        "budget": Limits().counted,
        "lines": [
            {
                "label": it.title if versions[1:] else link.kind.title,
                "version": key,
                "source": it.source,
                "call": it.cost,
                "largest": it.largest,
            }
            for key, it in versions
        ],
    }


def _distance(line: Growth, link: Link) -> int:
    """In how many options the line's runs differ from the link's."""
    kind: Kind = link.kind
    own = read_link(kind, line.run(line.sizes[0])[1]).options
    return sum(own.get(it.name) != link.options.get(it.name) for it in kind.options if it.choices)
