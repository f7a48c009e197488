"""What a check reports."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Any, Literal

from solvers.grid import Cell
from solvers.programs.checking.running.calls import Call

Problem = Literal[
    "wrong-answer",
    "wrong-output",
    "changed-argument",
    "crash",
    "endless",
    "too-many-calls",
    "remembers-last-call",
    "contract",
    "does-not-load",
]
# A function, which of its calls, and which end of that call. None is the end of the run.
Moment = tuple[str, int, Literal["begin", "end"]] | None


def beginning(call: Call | None) -> Moment:
    return (call.function, call.number, "begin") if call else None


def ending(call: Call | None) -> Moment:
    return (call.function, call.number, "end") if call and call.has_returned else beginning(call)


@dataclass(frozen=True)
class FaultyRun:
    """How the page shows a finding: a call to type, where to open its run, and what to mark."""

    call: str
    at: Moment = None
    marks: Sequence[tuple[str, int, bool]] = ()  # a function, which of its calls, and if right
    given: str = ""  # source for the names that the call needs and the file may lack


@dataclass(frozen=True)
class Finding:
    """docs/exercises.md describes the fields."""

    method: str | None
    problem: Problem
    message: str
    board: list[list[int]] | None = None
    start: Cell | None = None
    end: Cell | None = None
    call: str | None = None
    expected: str | None = None
    got: str | None = None
    line: int | None = None
    culprit: str | None = None
    run: FaultyRun | None = None

    def record(self) -> dict[str, Any]:
        return asdict(self)


def sentences(*texts: str) -> str:
    return " ".join(text if text.endswith(("?", ".")) else f"{text}." for text in texts if text)
