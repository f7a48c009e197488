"""Finds the step that a stop speaks of.

A stop names an event, such as the second call at a cell, so it stays put if a later release
adds steps to the run.
"""

from collections.abc import Iterator
from itertools import islice
from typing import Any

from solvers.engine.runs import open_run
from webapp.lessons.lesson import FaultyLesson
from webapp.lessons.table import Table
from webapp.links import Link

# A page waits while a lesson is first read, so the search for a stop has to end soon.
LATEST_STEP = 20_000
EVENTS = ("visit", "succeed", "backtrack", "put", "note", "found", "end")


def step_of(at: object, run: Link) -> int:
    if type(at) is int:
        return _numbered(at, run)
    if not isinstance(at, dict):
        raise FaultyLesson('at must be a step, or an event such as { event = "found" }.')
    return _described(Table(at, "event", "cell", "topic", "nth"), run)


def _numbered(step: int, run: Link) -> int:
    if not 0 <= step <= LATEST_STEP:
        raise FaultyLesson(f"at must be a step from 0 to {LATEST_STEP:,}, not {step}.")
    if (length := sum(1 for _ in islice(_events(run), step))) < step:
        raise FaultyLesson(f"at is {step}, but the run has only {length:,} steps.")
    return step


def _described(table: Table, run: Link) -> int:
    wanted = {
        "kind": table.one_of("event", EVENTS),
        "cell": table.get("cell", list, []),
        "topic": table.text("topic", ""),
    }
    nth, seen = table.get("nth", int, 1), 0
    if nth < 1:
        raise FaultyLesson("nth counts from 1.")
    for step, event in enumerate(_events(run), 1):
        seen += all(event.get(key) == value for key, value in wanted.items() if value)
        if seen == nth:
            return step
    name = " ".join(str(value) for value in wanted.values() if value)
    raise FaultyLesson(
        f"at asks for number {nth} of the events '{name}', "
        f"but the run has {seen} of them in its first {LATEST_STEP:,} steps."
    )


def _events(run: Link) -> Iterator[dict[str, Any]]:
    """The records of `wrongturn trace`, where a return also has the cell of its call."""
    cells = []
    for event in islice(open_run(run.kind, run.board, run.options).records(), LATEST_STEP):
        if event["kind"] == "visit":
            cells.append(event["cell"])
        elif event["kind"] in ("succeed", "backtrack"):
            event["cell"] = cells.pop()
        yield event
