"""`wrongturn check`: test each submitted Puzzle class, for a teacher or a grading script."""

import json
import os
import shutil
import textwrap
from argparse import Namespace
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from solvers.options import whole_number
from webapp.cli.arguments import Commands

if TYPE_CHECKING:
    from solvers.programs.checking.isolation import Report

_ABOUT = (
    "Test the Puzzle class in each file against the reference. "
    "This runs the files with your own rights: see docs/own-code.md."
)
_MOST_AT_ONCE = 4  # each may take a gigabyte


def register(commands: Commands) -> None:
    parser = commands.add_parser("check", help="test students' Puzzle classes", description=_ABOUT)
    parser.add_argument("files", nargs="+", metavar="FILE", help="a .py file, or a folder of them")
    parser.add_argument("--json", action="store_true", help="print one JSON list")
    parser.add_argument("--timeout", default="20", metavar="SECONDS", help="per file; default: 20")
    parser.set_defaults(run=check)


def check(arguments: Namespace) -> int:
    seconds = whole_number("timeout", arguments.timeout, 1, 3600)
    files = [file for name in arguments.files for file in _files_in(name)]
    reports = _reports(files, seconds)
    all_ok = _print_json(reports) if arguments.json else _print_table(files, reports)
    return 0 if all_ok else 1


def _files_in(name: str) -> list[str]:
    """A folder with no .py files stands for itself, so that it is reported and not passed."""
    found = sorted(Path(name).glob("*.py")) if os.path.isdir(name) else []
    return [str(path) for path in found if not path.name.startswith(".")] or [name]


def _reports(files: Sequence[str], seconds: int) -> Iterator["Report"]:
    # Imported late, so that the other commands do not wait for them.
    from concurrent.futures import ThreadPoolExecutor

    from solvers.programs.checking.isolation import Isolation

    isolation = Isolation(seconds)
    pool = ThreadPoolExecutor(min(os.cpu_count() or 1, _MOST_AT_ONCE))
    try:
        yield from pool.map(isolation.check, files)
    finally:
        pool.shutdown(wait=False, cancel_futures=True)
        isolation.close()


def _print_json(reports: Iterable["Report"]) -> bool:
    entries = [
        {"file": report.file, "ok": not report.findings, "findings": report.findings}
        for report in reports
    ]
    print(json.dumps(entries))
    return all(entry["ok"] for entry in entries)


def _print_table(files: Sequence[str], reports: Iterable["Report"]) -> bool:
    width, passed = max(len(_printable(file)) for file in ["FILE", *files]), 0
    print(f"{'FILE':<{width}}  {'RESULT':<19}  METHOD")
    for report in reports:
        name = f"{_printable(report.file):<{width}}"
        if not report.findings:
            passed += 1
            print(f"{name}  ok", flush=True)
        for finding in report.findings:
            print(f"{name}  {finding['problem']:<19}  {finding['method'] or ''}".rstrip())
            _print_indented(finding["message"])
        for remark in report.remarks:
            _print_indented(f"Note: {remark}")
    print(f"\n{passed} of {len(files)} ok.")
    return passed == len(files)


def _print_indented(text: str) -> None:
    columns = min(max(shutil.get_terminal_size().columns, 40), 100)
    print(textwrap.indent(textwrap.fill(_printable(text), columns - 5), "    "), flush=True)


def _printable(text: str) -> str:
    """A student's error message or file name must not drive the teacher's terminal."""
    return "".join(symbol if symbol.isprintable() else " " for symbol in text)
