"""Finds the step that a stop speaks of.

A stop names an event, such as the second call at a cell, so it stays put if a later release
adds steps to the run.
"""

from collections.abc import Iterator
from itertools import islice, tee
from typing import Any

from solvers.engine.runs import open_run
from webapp.lessons.lesson import At, FaultyLesson
from webapp.lessons.table import Table
from webapp.links import Link

# A page waits while a lesson is first read, so the search for a stop has to end soon.
LATEST_STEP = 20_000
EVENTS = ("visit", "succeed", "backtrack", "put", "note", "found", "end")
PROGRAM_EVENTS = ("visit", "return", "raise", "hit", "line", "output", "end")


class ProgramRun:
    """The server runs no teacher's program, so the page finds the step: see lesson/locate.js."""

    def __init__(self, link: Link) -> None:
        self.link = link

    def locate(self, at: object) -> At:
        if type(at) is int and at >= 0:
            return at
        if not isinstance(at, dict):
            raise FaultyLesson('at must be a step, or an event such as { event = "visit" }.')
        table = Table(at, "event", "function", "line", "nth")
        return {
            "event": table.one_of("event", PROGRAM_EVENTS),
            "function": table.text("function", ""),
            "line": table.get("line", int, 0),
            "nth": _nth(table),
        }


class PuzzleRun:
    """A run that is made once, however many stops look into it, and only as far as they need."""

    def __init__(self, link: Link) -> None:
        self.link = link
        self._events: Iterator[dict[str, Any]] = islice(_events(link), LATEST_STEP)

    def locate(self, at: object) -> int:
        if type(at) is int:
            return self._numbered(at)
        if not isinstance(at, dict):
            raise FaultyLesson('at must be a step, or an event such as { event = "found" }.')
        return self._described(Table(at, "event", "cell", "topic", "nth"))

    def _numbered(self, step: int) -> int:
        if not 0 <= step <= LATEST_STEP:
            raise FaultyLesson(f"at must be a step from 0 to {LATEST_STEP:,}, not {step}.")
        if (length := sum(1 for _ in islice(self._from_start(), step))) < step:
            raise FaultyLesson(f"at is {step}, but the run has only {length:,} steps.")
        return step

    def _described(self, table: Table) -> int:
        given = {
            "kind": table.one_of("event", EVENTS),
            "cell": table.get("cell", list, []),
            "topic": table.text("topic", ""),
        }
        wanted = {key: value for key, value in given.items() if value}
        nth, seen = _nth(table), 0
        for step, event in enumerate(self._from_start(), 1):
            seen += wanted.items() <= event.items()
            if seen == nth:
                return step
        name = " ".join(map(str, wanted.values()))
        raise FaultyLesson(
            f"at asks for number {nth} of the events '{name}', "
            f"but the run has {seen} of them in its first {LATEST_STEP:,} steps."
        )

    def _from_start(self) -> Iterator[dict[str, Any]]:
        self._events, again = tee(self._events)  # which keeps the events that have been made
        return again


def _nth(table: Table) -> int:
    if (nth := table.get("nth", int, 1)) < 1:
        raise FaultyLesson("nth counts from 1.")
    return nth


def _events(run: Link) -> Iterator[dict[str, Any]]:
    """What `at` can ask of each step. A return has the cell of its call."""
    cells = []
    for event in open_run(run.kind, run.board, run.options).records():
        if event["kind"] == "visit":
            cells.append(event["cell"])
        elif event["kind"] in ("succeed", "backtrack"):
            event["cell"] = cells.pop()
        yield {key: event.get(key) for key in ("kind", "cell", "topic")}
