"""What a check reports."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field
from typing import Any, Literal, TypedDict

from solvers.grid import Cell

Problem = Literal[
    "wrong-answer",
    "wrong-output",
    "changed-argument",
    "crash",
    "endless",
    "too-many-calls",
    "remembers-last-call",
    "breaks-rule",
    "contract",
    "does-not-load",
]
# A function, which of its calls, and which end of that call. None is the end of the run.
Moment = tuple[str, int, Literal["begin", "end"]] | None


@dataclass(frozen=True)
class FaultyRun:
    """How the page shows a finding: a call to type, where to open its run, and what to mark."""

    call: str
    at: Moment = None
    marks: Sequence[tuple[str, int, bool]] = ()  # a function, which of its calls, and if right
    given: str = ""  # source for the names that the call needs and the file may lack
    files: Mapping[str, str] = field(default_factory=dict)  # likewise
    left_out: Sequence[int] = ()  # lines of the top level


@dataclass(frozen=True)
class Finding:
    """docs/marking.md describes the fields."""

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
    elsewhere: tuple[str, int] | None = None  # the file and line, if the fault is in another file
    culprit: str | None = None
    hidden: bool = False  # the call is one that no student may be shown
    grids: tuple[list[list[str]], list[list[str]]] | None = None  # expected and got
    run: FaultyRun | None = None

    def record(self) -> dict[str, Any]:
        return asdict(self)


class Mark(TypedDict):
    name: str
    passed: bool
    out_of: float
    has_hidden: bool


class Report(TypedDict):
    findings: list[dict[str, Any]]  # at most one for each function
    notes: list[str]  # which change no mark
    marks: list[Mark]
    cases: int  # how many calls were tried


def sentences(*texts: str) -> str:
    return " ".join(text if text.endswith(("?", ".")) else f"{text}." for text in texts if text)
