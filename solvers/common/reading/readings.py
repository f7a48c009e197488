"""Runs a reader, and names the other reading where the edges of a board are in doubt."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from solvers.common.reading.cells import Conflict
from solvers.common.reading.lines import EDGE_OPTIONS, OTHER, Entry, describe_roles
from solvers.common.reading.text import lines_of
from solvers.errors import BadInput, quoted
from solvers.kind import Option, Remark, Settings

_Board = TypeVar("_Board", bound=Any)  # a dataclass with `remarks`
_Reader = Callable[[list[str], Settings], _Board]

_MOST_LINES_TO_REREAD = 5000

EDGES = Option(
    "edges",
    "Edges",
    "Whether the lines and the first column that fit two readings are part of the board.",
    {"auto": "As the file suggests", "keep": "Are part of the board"}
    | {name: f"Are {name}" for name in ("labels", "margins", "rules", "facts")},
    of_board=True,
)


@dataclass(frozen=True)
class Summary(Remark):
    """A reader's first remark, with the account of the lines for the editor to show."""

    entries: Sequence[Entry] = ()


def read_either_way(read: _Reader[_Board], text: str, settings: Settings) -> _Board:
    """The likelier reading of the edges, unless only another one makes a board."""
    try:
        board = read_lines(read, text, settings)
    except BadInput as error:
        for could_be, offer, other in _other_readings(read, text, settings, error.entries):
            if not isinstance(error, Conflict):  # which is more likely the user's own mistake
                return other
            error.args = (f"{error} But {could_be}: then set edges to {offer.instead['edges']}.",)
        raise
    summary, *rest = board.remarks
    others = _other_readings(read, text, settings, summary.entries)
    offers = [offer for _, offer, other in others if other.remarks[0].text != summary.text]
    return replace(board, remarks=[summary, *offers, *rest])


def _other_readings(
    read: _Reader[_Board], text: str, settings: Settings, entries: Sequence[Entry]
) -> Iterator[tuple[str, Remark, _Board]]:
    doubts = [entry for entry in entries if entry.other_role and entry.role != OTHER]
    for edges, entry in {EDGE_OPTIONS[it.other_role]: it for it in reversed(doubts)}.items():
        if entry.edges == "auto" and len(entries) <= _MOST_LINES_TO_REREAD:
            with suppress(BadInput):
                other = read_lines(read, text, {**settings, "edges": edges})
                could_be = f"{quoted(entry.text.strip())} could also be {entry.other_role}"
                said = f"{could_be}, which gives {other.remarks[0].text}."
                yield (
                    could_be,
                    Remark(said, f"Read it as {entry.other_role}", {"edges": edges}),
                    other,
                )


def read_lines(read: _Reader[_Board], text: str, settings: Settings) -> _Board:
    """The board's first remark, or the refusal, holds the account of the lines."""
    entries: list[Entry] = []
    try:
        board = read(lines_of(text, entries, settings.get("edges", "auto")), settings)
    except BadInput as error:
        error.entries = entries
        raise
    summary, *rest = board.remarks
    remarks = [Summary(summary.text, entries=entries), *rest, *describe_roles(entries)]
    return replace(board, remarks=remarks)
