"""Reads a hand-in file. docs/by-hand.md fixes the format: version 1 opens in every release."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from solvers.errors import BadInput
from webapp.handed import Item
from webapp.links import Link, link_at

VERSION = 1
_FORMAT = "wrongturn hand-in"
_LARGEST, _MOST_PARTS, _MOST_MOVES, _MOST_TRIES, _LONGEST_TRY = 4_000_000, 200, 2000, 20, 2000


@dataclass(frozen=True)
class Part:
    link: Link
    moves: list[dict[str, Any]]


@dataclass(frozen=True)
class HandIn:
    student: str
    lesson: str  # its title, or "" for a run by itself
    parts: Sequence[Part]


def read_hand_in(file: Item) -> HandIn:
    """Raises BadInput."""
    if file.size > _LARGEST:
        raise BadInput(f"This is not a hand-in: it is larger than {_LARGEST:,} bytes.")
    content = file.content
    if file.fault:
        raise BadInput(file.fault)
    try:
        values = json.loads(content)
    except (ValueError, RecursionError):
        is_ours = _FORMAT.encode() in content[:200]
        cause = "It was changed or cut short" if is_ours else "Hand in saves a .wrongturn.json file"
        raise BadInput(f"This is not a hand-in that can be read. {cause}.") from None
    if not isinstance(values, dict) or values.get("format") != _FORMAT:
        raise BadInput("This is not a hand-in. Hand in saves a .wrongturn.json file.")
    if values.get("version") != VERSION:
        raise BadInput(f"This hand-in needs a newer wrongturn; this one reads version {VERSION}.")
    try:
        parts = [_part(each) for each in values["parts"][:_MOST_PARTS]]
        student = " ".join(values["student"].split())[:100]
        return HandIn(student, values.get("lesson", "").strip(), parts)
    except (LookupError, TypeError, AttributeError):
        raise BadInput("This hand-in was changed, and cannot be read.") from None


def _part(values: Any) -> Part:
    moves = [
        {
            "at": str(move["at"]),
            "tries": [str(text)[:_LONGEST_TRY] for text in move["tries"][:_MOST_TRIES]],
            "ended": str(move.get("ended")),
        }
        for move in values["moves"][:_MOST_MOVES]
    ]
    return Part(link_at(values["link"]), moves)
