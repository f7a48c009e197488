"""Students' text in a terminal or a spreadsheet, where it must stay text."""

import csv
import io
import shutil
import textwrap
from collections.abc import Iterable, Sequence
from pathlib import Path

from wrongturn.cli.output import OutputFile, writing
from wrongturn.cli.terminal import printable

_LONGEST_CELL = 30_000  # a spreadsheet holds 32,767 characters


def sheet_at(name: str, first_columns: Sequence[str]) -> OutputFile:
    """It replaces only a sheet that begins with these columns."""
    with writing(name):
        Path(name).parent.mkdir(parents=True, exist_ok=True)
    heading = as_csv([first_columns]).rstrip()
    return OutputFile(name, "a sheet of marks", lambda text: text.startswith(heading))


def as_csv(rows: Iterable[Iterable[object]]) -> bytes:
    csv.writer(out := io.StringIO()).writerows(map(_as_text, row) for row in rows)
    return out.getvalue().encode("utf-8-sig", "backslashreplace")  # Excel needs the mark


def _as_text(value: object) -> object:
    """A spreadsheet takes a cell that begins with one of these signs for a formula."""
    if not isinstance(value, str):
        return value
    text = printable(value)[:_LONGEST_CELL]
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text


def print_indented(text: str) -> None:
    columns = min(max(shutil.get_terminal_size().columns, 40), 100)
    print(textwrap.indent(textwrap.fill(one_line(text), columns - 5), "    "), flush=True)


def one_line(text: str) -> str:
    return printable(text).replace("\n", " ").encode("utf-8", "backslashreplace").decode()
