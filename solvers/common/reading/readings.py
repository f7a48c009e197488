"""Runs a reader, and names the other readings where the edges of a board are in doubt."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from solvers.common.reading.cells import Conflict
from solvers.common.reading.lines import BLANK, EDGE_OPTIONS, OTHER, ROW, Entry, describe_roles
from solvers.common.reading.prose import numbers_in
from solvers.common.reading.text import COMMENT, lines_of, plain_lines
from solvers.errors import BadInput, quoted
from solvers.kind import Option, Remark, Settings

_Board = TypeVar("_Board", bound=Any)  # a dataclass with `remarks`
_Reader = Callable[[list[str], Settings], _Board]

_MANY_LINES = 5000  # more than the tallest board, and too many to read in several ways

EDGES = Option(
    "edges",
    "Edges",
    "Whether the lines and the first column that fit two readings are part of the board.",
    {"auto": "As the file suggests", "keep": "Are part of the board"}
    | {name: f"Are {name.replace('-', ' ')}" for name in EDGE_OPTIONS.values() if name != "keep"},
    of_board=True,
)


@dataclass(frozen=True)
class Summary(Remark):
    """A reader's first remark, with the account of the lines for the editor to show."""

    entries: Sequence[Entry] = ()


def read_either_way(read: _Reader[_Board], text: str, settings: Settings) -> _Board:
    """The likelier reading of the edges, unless only another one makes a board."""
    if text.count("\n") > _MANY_LINES and settings.get("puzzle", "") in ("", "1"):
        _check_beginning(read, "\n".join(plain_lines(text)[:_MANY_LINES]), settings)
    try:
        board = _read(read, text, settings)
        others = _other_readings(read, text, settings, board.remarks[0].entries)
    except BadInput as error:
        if not (others := _other_readings(read, text, settings, error.entries)):
            raise
        offer, board = others[0]
        if isinstance(error, Conflict):  # which is more likely the user's own mistake
            error.args = (f"{error} {offer.text} For that, set edges to {offer.instead['edges']}.",)
            raise
    summary, *rest = board.remarks
    offers = [offer for offer, other in others if replace(other, remarks=board.remarks) != board]
    return replace(board, remarks=[summary, *offers, *rest])


def _check_beginning(read: _Reader[_Board], text: str, settings: Settings) -> None:
    """Refuses a long file early, unless the mistake may come of cutting it short."""
    try:
        _read(read, text, settings)
    except BadInput as error:
        roles, texts = {it.role for it in error.entries}, [it.text for it in error.entries]
        has_break = any(numbers_in(text) or COMMENT.match(text) for text in texts)
        if OTHER in roles or (roles and not (has_break or {ROW, BLANK} <= roles)):
            error.args = (f"{error} Only the first {_MANY_LINES:,} lines were read.",)
            raise


def _other_readings(
    read: _Reader[_Board], text: str, settings: Settings, entries: Sequence[Entry]
) -> list[tuple[Remark, _Board]]:
    """For each kind of doubt that gives a board, the remark that offers it, and that board."""
    found = []
    for role, doubt in _doubts(entries).items() if _may_reread(entries) else ():
        with suppress(BadInput):
            board = _read(read, text, {**settings, "edges": EDGE_OPTIONS[role]})
            said = f"{doubt}, which gives {board.remarks[0].text}."
            found.append((Remark(said, f"Read it as {role}", {"edges": EDGE_OPTIONS[role]}), board))
    return found


def _may_reread(entries: Sequence[Entry]) -> bool:
    return len(entries) <= _MANY_LINES and all(it.edges == "auto" for it in entries)


def _doubts(entries: Sequence[Entry]) -> dict[str, str]:
    """For each role, the first line that could also have it."""
    first = {role: it for it in reversed(entries) if it.role != OTHER for role in it.other_roles}
    roles = [role for role in EDGE_OPTIONS if role in first]
    return {role: f"{quoted(first[role].text.strip())} could also be {role}" for role in roles}


def _read(read: _Reader[_Board], text: str, settings: Settings) -> _Board:
    """The board's first remark, or the refusal, holds the account of the lines."""
    entries: list[Entry] = []
    try:
        board = read(lines_of(text, entries, settings.get("edges", "auto")), settings)
    except BadInput as error:
        error.entries = entries
        raise
    summary, *rest = board.remarks + describe_roles(entries)
    if not _may_reread(entries):
        rest += [Remark(f"{doubt}.") for role, doubt in _doubts(entries).items() if role != ROW]
    return replace(board, remarks=[Summary(summary.text, entries=entries), *rest])
