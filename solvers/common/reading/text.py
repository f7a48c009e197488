"""From bytes to text, and from text to lines."""

import re

from solvers.common.reading.encoding import decode_text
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
_NOT_TEXT = re.compile("[\x00-\x08\x0e-\x1b\ud800-\udfff]")


def decode(data: bytes) -> str:
    if len(data) > MAX_BYTES:
        raise _too_long()
    return decode_text(data)


def lines_of(text: str) -> list[str]:
    """The lines of a file. A list literal comes back as the lines it stands for."""
    if len(text) > MAX_BYTES:
        raise _too_long()
    text = text.translate(_LOOK_ALIKES)
    if _NOT_TEXT.search(text):
        raise BadInput("This is not a text file. Save the board as plain text or CSV.")
    lines = text.splitlines()
    if "\t" in text and not re.search(r"\t *+[\S\t]", text) and re.search(r"\S.\S *+\t", text):
        lines = [line.rstrip("\t") for line in lines]  # trailing tabs, which separate nothing
    lines = literal_lines("\n".join(lines)) or _without_quotes(lines)
    filled = list(filter(str.strip, lines))
    if len(filled) == 1:
        lines = filled = filled[0].split("/")
    if len(filled) > MAX_LINES:
        raise BadInput(f"The board is over the limit of {MAX_LINES:,} lines.")
    if len(lines) > MAX_LINES:
        lines = filled
    return [_bounded(line) for line in lines if not line.startswith(("```", "sep="))]


def _without_quotes(lines: list[str]) -> list[str]:
    """The rows of a list of strings, copied without its brackets."""
    if all(_QUOTED.fullmatch(line) for line in lines if line.strip()):
        return [_QUOTED.sub(r"\1", line) for line in lines]
    return lines


def _bounded(line: str) -> str:
    if len(line) <= MAX_LINE:
        return line
    if len(line.rstrip()) > MAX_LINE and not re.match(r"(?:#|//) ?[^\W\d]", line):
        raise BadInput(f"A line is over the limit of {MAX_LINE:,} characters.")
    return line[:MAX_LINE].rstrip()  # only spaces, or the rest of a comment, are lost


def _too_long() -> BadInput:
    return BadInput(f"The board is over the limit of {MAX_BYTES:,} bytes.")
