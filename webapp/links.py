"""A link is the whole state of a page. This reads and writes them; docs/links.md is the format."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from functools import cache, cached_property
from urllib.parse import parse_qsl, quote, urlencode, urlsplit

from flask import url_for

from solvers.editing import split_options
from solvers.engine.runs import options_of
from solvers.errors import BadInput, quoted
from solvers.kind import Kind
from solvers.registry import KINDS
from webapp.kinds import kind_at
from webapp.packing import pack, unpack

# Parameters that say how to show a run, not which run it is.
_VIEW = ("step", "quiz", "embed", "loop", "room", "lesson", "hand", "part", "student", "cost")
# The page reads these from its own address, and keeps them there as the user changes them.
_SETTINGS = ("helpers", "statements", "repeats", "levels", "merge", "pin", "hide")
_LONGEST_PLAIN = 1500
LONGEST_LINK = 64_000  # what the HTTP server accepts, with room for the path


@dataclass(frozen=True)
class Link:
    """As the user gave it: nothing here has been checked yet."""

    kind: Kind
    board: str | None = None
    options: Mapping[str, str] = field(default_factory=dict)
    versus: Mapping[str, str] = field(default_factory=dict)
    view: Mapping[str, str] = field(default_factory=dict)
    fragment: str = ""  # holds one's own program; a browser never sends it
    settings: Mapping[str, str] = field(default_factory=dict)  # in no link that the server writes

    @property
    def second(self) -> "Link":
        """The run that stands beside this one."""
        return Link(
            self.kind, self.board, _without_defaults(self.kind, {**self.options, **self.versus})
        )

    @property
    def asks(self) -> bool:
        """Does the run come with questions, or with moves to make?"""
        return self.view.get("quiz") == "1" or "lesson" in self.view or self.is_by_hand

    @property
    def is_by_hand(self) -> bool:
        return self.view.get("hand", "0") != "0" and "room" not in self.view

    @property
    def runs(self) -> list["Link"]:
        return [self, self.second] if self.versus else [self]

    def with_options(self, options: Mapping[str, str]) -> "Link":
        changed = _without_defaults(self.kind, {**self.options, **options})
        return replace(self, options=changed).showing(step="", room="", loop="", lesson="", part="")

    def as_kind(self, name: str) -> "Link":
        """The same text, opened as another puzzle."""
        return Link(KINDS[name], self.board)

    def beside(self, versus: Mapping[str, str]) -> "Link":
        return replace(self, versus=versus).with_options({}).showing(quiz="", hand="")

    def showing(self, **view: str) -> "Link":
        """An empty value takes that parameter out."""
        return replace(self, view={k: v for k, v in {**self.view, **view}.items() if v})

    @cached_property
    def board_parameter(self) -> dict[str, str]:
        if self.board is None:
            return {}
        is_short = (
            len(self.board) <= _LONGEST_PLAIN and len(quote(self.board)) <= 2 * _LONGEST_PLAIN
        )
        return {"board": self.board} if is_short else {"packed": pack(self.board)}

    @property
    def query(self) -> str:
        versus = {f"vs.{name}": value for name, value in self.versus.items()}
        return urlencode({**self.board_parameter, **self.options, **versus, **self.view}, safe=",")

    @property
    def url(self) -> str:
        address = f"{url_for('run_page.show', name=self.kind.name)}?{self.query}".rstrip("?")
        return f"{address}#{self.fragment}" if self.fragment else address


def without_foreign(kind: Kind, values: Mapping[str, str]) -> dict[str, str]:
    """Course sites and mail programs add parameters to any link, such as `authuser=0`.

    One that looks like an option, such as `colours`, stays, to be refused as a slip of the pen.
    """
    options = ["board", "packed", *(option.name for option in options_of(kind))]
    return {
        name: value
        for name, value in values.items()
        if name.lower() in _VIEW + _SETTINGS
        or name in _of_any_puzzle()
        or name.startswith("vs.")
        or get_close_matches(name[:40].lower(), options, cutoff=0.75)
    }


@cache
def _of_any_puzzle() -> set[str]:
    return {option.name for kind in KINDS.values() for option in kind.options}


def read_link(kind: Kind, values: Mapping[str, str]) -> Link:
    """Raises BadInput only for a packed board that cannot be unpacked."""
    given = dict(values.items())
    board, packed = given.pop("board", None), given.pop("packed", None)
    if board is None and packed is not None:
        board = unpack(packed)
    if board is None and kind.takes_board:
        board = kind.presets[0].board  # written out, so that the link survives a change of preset
    view = {name: value for name in _VIEW if (value := given.pop(name, ""))}
    settings = {name: value for name in _SETTINGS if (value := given.pop(name, ""))}
    versus = {name[3:]: given.pop(name) for name in list(given) if name.startswith("vs.")}
    if board:  # a downloaded file names its options, which belong in the link
        board, stated = split_options(board)
        given |= stated
    # Forms send CRLF. Reading a link twice must give one link, or a room would reload for ever.
    board = board and re.sub(r"\r+\n?", "\n", board)
    return Link(kind, board, _without_defaults(kind, given), versus, view, settings=settings)


def link_at(address: str) -> Link:
    """The run that a whole address opens, on whichever server or site. Raises BadInput."""
    try:
        _, _, path, query, fragment = urlsplit(address.strip())
    except ValueError:
        path = ""
    folders = path.strip("/").split("/")
    if not (kind := kind_at("/".join(folders[-2:])) or kind_at(folders[-1])):
        raise BadInput(f"{quoted(address, 80)} is not the link of a run.")
    link = read_link(kind, without_foreign(kind, dict(parse_qsl(query))))
    return replace(link, fragment=fragment if re.match(r"v\d+\.", fragment) else "")


def check_length(link: Link) -> None:
    if (length := len(link.query)) > LONGEST_LINK:
        raise BadInput(
            f"Even packed, this board makes a link of {length:,} characters, and the limit is "
            f"{LONGEST_LINK:,}. Remove comments or other puzzles from it, or use wrongturn export."
        )


def _without_defaults(kind: Kind, options: Mapping[str, str]) -> dict[str, str]:
    usual = {option.name: option.usual for option in options_of(kind)}
    return {
        name: value
        for name, value in options.items()
        if name not in usual or value not in ("", usual[name])
    }


def preset_links(kind: Kind) -> list[Link]:
    return [Link(kind, preset.board or None, preset.options) for preset in kind.presets]
