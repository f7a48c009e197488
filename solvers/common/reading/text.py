"""From bytes to text, and from text to lines."""

import re

from solvers.common.reading.encoding import decode_text
from solvers.common.reading.lines import BLANK, SYNTAX, Entry, new_line
from solvers.common.reading.literals import literal_lines
from solvers.errors import BadInput

MAX_BYTES = 2_000_000
MAX_LINES = 100_000
MAX_LINE = 10_000

# What word processors and web pages put in place of the symbols that were typed.
_LOOK_ALIKES = str.maketrans(
    dict.fromkeys("\xa0\u2002\u2003\u2007\u2009\u202f\u3000", " ")
    | dict.fromkeys("\u2010\u2011\u2013\u2014\u2212", "-")
    | dict.fromkeys("\u2018\u2019", "'")
    | dict.fromkeys("\u201c\u201d", '"')
    | dict.fromkeys("\ufeff\u200b\ufe0f\x1a", "")
    | {"\u2026": "..."}
    | {chr(code + 0xFEE0): chr(code) for code in range(33, 127)}  # full-width forms
)
_QUOTED = re.compile(r"""^\s*+["']([^"']*+)["'][\s,;+]*+$""")
_DECIMAL_COMMA = re.compile(r'(?<![^\s;"])(-?[0-9]++),([0-9]++)(?![^\s;"])')
_NOT_TEXT = re.compile("[\x00-\x08\x0e-\x1b\ud800-\udfff]")


def decode(data: bytes) -> str:
    if len(data) > MAX_BYTES:
        raise _too_long()
    return decode_text(data)


def plain_lines(text: str) -> list[str]:
    if len(text) > MAX_BYTES:
        raise _too_long()
    text = text.translate(_LOOK_ALIKES)
    if _NOT_TEXT.search(text):
        raise BadInput("This is not a text file. Save the board as plain text or CSV.")
    lines = text.splitlines()
    if "\t" in text and not re.search(r"\t *+[\S\t]", text) and re.search(r"\S.\S *+\t", text):
        lines = [line.rstrip("\t") for line in lines]  # trailing tabs, which separate nothing
    return _counted(lines)


def _counted(lines: list[str]) -> list[str]:
    if sum(map(bool, map(str.strip, lines))) > MAX_LINES:
        raise BadInput(f"The board is over the limit of {MAX_LINES:,} lines.")
    return lines


def lines_of(text: str, entries: list[Entry] | None = None, edges: str = "auto") -> list[str]:
    """The lines of a file, also added to `entries`. A literal gives the lines it stands for."""
    lines = plain_lines(text)
    found = literal_lines(lines) or [
        Entry(line, range(at, at + 1))
        for at, line in enumerate(_without_quotes(lines))
        if len(lines) <= MAX_LINES or line.strip()
    ]
    if len(filled := [entry for entry in found if entry.text.strip()]) == 1:
        found = [
            Entry(row, filled[0].numbers) for row in _counted(filled[0].text.split("/", MAX_LINES))
        ]
    for entry, row in zip(found, _with_decimal_points([it.text for it in found]), strict=True):
        entry.text, entry.edges = row, edges
        if not entry.text.strip(" "):
            entry.role = BLANK
        elif entry.text.startswith(("```", "sep=")):
            entry.role = SYNTAX
    if entries is not None:
        entries += found
    return [new_line(_bounded(it.text), it) for it in found if it.role not in (SYNTAX, "code")]


def _without_quotes(lines: list[str]) -> list[str]:
    """The rows of a list of strings, copied without its brackets."""
    if all(_QUOTED.fullmatch(line) for line in lines if line.strip()):
        return [_QUOTED.sub(r"\1", line) for line in lines]
    return lines


def _with_decimal_points(lines: list[str]) -> list[str]:
    """Where something else separates the cells of several lines, 2,00 is one number."""
    rows = [
        line
        for line in lines
        if "," in line and not re.match(r"\W*+[^\W\d]{3}(?!.*[;\t].*[;\t])", line[:200])
    ]
    pointed = [_DECIMAL_COMMA.sub(r"\1.\2", row) for row in rows]
    are_separated = 2 * sum(bool(re.search(r"\S[ ;\t]++\S|;;|\t\t|\",", it)) for it in pointed)
    if len(rows) < 2 or are_separated <= len(rows) or re.search(r"\d,", "\n".join(pointed)):
        return lines
    changes = dict(zip(rows, pointed, strict=True))
    return [changes.get(line, line) for line in lines]


def _bounded(line: str) -> str:
    if len(line) <= MAX_LINE:
        return line
    if len(line.rstrip()) > MAX_LINE and not re.match(r"(?:#|//) ?[^\W\d]", line):
        raise BadInput(f"A line is over the limit of {MAX_LINE:,} characters.")
    return line[:MAX_LINE].rstrip()  # only spaces, or the rest of a comment, are lost


def _too_long() -> BadInput:
    return BadInput(f"The board is over the limit of {MAX_BYTES:,} bytes.")
