"""Accounts for every line of a file: what it was taken as, and what else it could be.

A reader calls `take_as` on each line that is not a plain row, and `is_edge` where it could be.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from solvers.errors import quoted
from solvers.kind import Remark

ROW, BLANK, SYNTAX, OTHER = "a row", "blank", "syntax", "another puzzle"
# For each role that a row could also have, the value of the `edges` option that gives it.
EDGE_OPTIONS = {"labels": "labels", "a labelled row": "labels", "a rule": "rules"}
EDGE_OPTIONS |= {"a margin": "margins", "a row with margins": "margins"}
EDGE_OPTIONS |= {"facts": "facts", "the size": "facts", ROW: "keep"}


@dataclass(slots=True)
class Entry:
    text: str
    numbers: range  # of the file's lines, from 0: a row of a list literal may span several
    role: str = ROW
    edges: str = "auto"  # the option of that name
    other_role: str = ""  # where two fit


class Line(str):
    """Text that keeps its entry in the account."""

    entry: Entry


def new_line(text: str, entry: Entry) -> Line:
    line = Line(text)
    line.entry = entry
    return line


def rewritten(line: str, text: str) -> str:
    return new_line(text, line.entry) if isinstance(line, Line) else text


def take_as(role: str, lines: Iterable[str]) -> None:
    for line in lines:
        if isinstance(line, Line):
            line.entry.role = role


def is_edge(role: str, lines: Sequence[str], is_likely: bool) -> bool:
    """For lines that fit both as plain rows and in this role. The `edges` option overrules."""
    if lines and isinstance(first := lines[0], Line):
        is_likely = {"keep": False, EDGE_OPTIONS[role]: True}.get(first.entry.edges, is_likely)
        first.entry.other_role = ROW if is_likely else role
    take_as(role, lines if is_likely else [])
    return is_likely


def describe_roles(entries: Sequence[Entry]) -> list[Remark]:
    texts = defaultdict(list)
    for entry in entries:
        if entry.numbers and entry.role not in (ROW, BLANK, SYNTAX, OTHER):
            texts[entry.role].append(entry.text.strip())
    parts = [
        f"as {role}: {quoted(first, 40)}" + (f" and {len(more):,} more" if more else "")
        for role, (first, *more) in texts.items()
    ]
    return [Remark(f"Read {'; '.join(parts)}.")] if parts else []
