"""A plain program as a kind of run, so that links, pages and lessons treat it like a puzzle."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import NoReturn

from solvers.errors import BadInput
from solvers.kind import Kind, Option, Preset, Search, Settings


@dataclass(frozen=True)
class Version:
    """One way to write a program, and a call that shows it well."""

    title: str
    idea: str
    source: str
    call: str
    cost: str = ""  # a call with n for its size
    largest: int = 0  # of those sizes, if there is one


def _no_search(board: str, settings: Settings) -> NoReturn:
    raise BadInput("This is a program, not a puzzle.", "kind")


@dataclass(frozen=True)
class ProgramKind(Kind):
    """Its events come from the recorder, not from a search."""

    prepare: Callable[[str, Settings], Search] = _no_search
    versions: Mapping[str, Version] = field(default_factory=dict)  # none if only the page has it

    @property
    def takes_board(self) -> bool:
        return False


_WHICH = {"first": "Yours", "other": "The other program", "ours": "Ours"}

# The program itself is in the link's fragment, which a browser sends to no server.
OWN_PROGRAM = ProgramKind(
    name="code/run",
    title="Your code",
    blurb="Any Python program, with its variables and its data drawn.",
    options=[Option("program", "Program", "Which of the link's programs runs.", _WHICH)],
    presets=[Preset("Your code", "")],
)
