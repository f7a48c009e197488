"""The results of a class: as a table, as JSON, as a spreadsheet, and for Gradescope."""

import json
import textwrap
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from pathlib import Path
from typing import Any

from solvers.programs.checking.judging.findings import Mark, Report
from wrongturn.cli.output import OutputFile, writing
from wrongturn.marking.tables import as_csv, one_line, print_indented, sheet_at

_LAB_FIELDS = ("method", "problem", "message", "board", "start", "end")
_EXERCISE_FIELDS = (*_LAB_FIELDS, "call", "expected", "got", "line", "culprit")
_COLUMNS = ("problem", "method", "call", "expected", "got", "line", "culprit")
_FIRST_COLUMNS = ("student", "file", "ok", "passed", "of")
_FAULTS_LISTED = 5


@dataclass(frozen=True)
class Result:
    student: str
    file: str  # the one that was marked
    report: Report

    @property
    def points(self) -> float:
        return round(sum(map(_points, self.report["marks"])), 6)

    @property
    def out_of(self) -> float:
        return round(sum(each["out_of"] for each in self.report["marks"]), 6)


def _points(mark: Mark) -> float:
    return mark["out_of"] if mark["passed"] else 0


def as_json(results: Sequence[Result], is_exercise: bool) -> str:
    fields = _EXERCISE_FIELDS if is_exercise else _LAB_FIELDS
    entries = [
        {
            "file": result.file,
            "ok": not result.report["findings"],
            "findings": [
                {name: each[name] for name in fields} for each in result.report["findings"]
            ],
            "student": result.student,
            "points": result.points,
            "out_of": result.out_of,
            "functions": [
                {"name": each["name"], "points": _points(each), "out_of": each["out_of"]}
                for each in result.report["marks"]
            ],
            "notes": result.report["notes"],
        }
        for result in results
    ]
    return json.dumps(entries)


class Printout:
    def __init__(self, students: Sequence[str]) -> None:
        self._width = max(len(one_line(name)) for name in ["STUDENT", *students])
        print(f"{'STUDENT':<{self._width}}  {'POINTS':<7}  FILE")

    def add(self, result: Result) -> None:
        points, findings = f"{result.points:g}/{result.out_of:g}", result.report["findings"]
        name, verdict = one_line(result.student), "" if findings else "  ok"
        print(f"{name:<{self._width}}  {points:<7}  {one_line(result.file)}{verdict}", flush=True)
        for finding in findings:
            hidden = f" It is {finding['call']}." if finding["hidden"] and finding["call"] else ""
            print_indented(f"{finding['problem']}: {finding['message']}{hidden}")
            for line in _side_by_side(*finding["grids"]) if finding["grids"] else ():
                print(f"      {one_line(line)}".rstrip())
        for note in result.report["notes"]:
            print_indented(f"Note: {note}")

    def finish(self, results: Sequence[Result]) -> None:
        """Files that give the same wrong answer to the same call most likely share a mistake."""
        print(f"\n{sum(not each.report['findings'] for each in results)} of {len(results)} ok.")
        counts = Counter(_fault(each) for result in results for each in result.report["findings"])
        common = counts.most_common(_FAULTS_LISTED) if len(results) > 1 else []
        if common:
            print("\nThe most common faults:")
        for (problem, what), count in [each for each in common if each[1] > 1] or common:
            print(f"{count:>6}  {problem:<19}  {one_line(what)}".rstrip())


def _side_by_side(expected: list[list[str]], got: list[list[str]]) -> Iterator[str]:
    """A cell that differs stands in brackets."""
    width = max(len(cell) for row in expected + got for cell in row)

    def text(row: Sequence[str], other: Sequence[str]) -> str:
        cells = zip(row, [*other, *[None] * len(row)], strict=False)
        return "".join(f" {a:>{width}} " if a == b else f"[{a:>{width}}]" for a, b in cells)

    half = max((width + 2) * len(expected[0]), len("expected")) + 3
    yield f" {'expected':<{half}}got"
    for ours, theirs in zip_longest(expected, got, fillvalue=list[str]()):
        yield f"{text(ours, theirs):<{half}}{text(theirs, ours)}"


def _fault(finding: dict[str, Any]) -> tuple[str, str]:
    where = textwrap.shorten(finding["call"] or finding["method"] or "", 50, placeholder="…")
    got = finding["got"] if finding["problem"] != "too-many-calls" else None
    return finding["problem"], f"{where} gives {got[:30]}" if got else where


class Outputs:
    """Made before the work, so that a wrong path does not waste it."""

    def __init__(self, sheet: str | None, gradescope: str | None) -> None:
        if gradescope:
            with writing(gradescope):
                Path(gradescope).parent.mkdir(parents=True, exist_ok=True)
        self._sheet = sheet and sheet_at(sheet, _FIRST_COLUMNS)
        self._gradescope = gradescope and OutputFile(
            gradescope, "a file of results", _is_our_results
        )

    def write(self, results: Sequence[Result]) -> None:
        if self._sheet:
            self._sheet.write(as_csv(_rows(results)))
        if self._gradescope:
            self._gradescope.write(json.dumps(_for_gradescope(results[0])).encode())


def _is_our_results(text: bytes) -> bool:
    return text.startswith(b'{"score": ') and b', "tests": [' in text


def _rows(results: Sequence[Result]) -> Iterator[Sequence[object]]:
    """A row for each student, with the first finding in columns, and each function's points."""
    functions = list(dict.fromkeys(m["name"] for each in results for m in each.report["marks"]))
    heading = [*_FIRST_COLUMNS, *_COLUMNS, "message", "points", "out_of", "notes"]
    yield heading + [f"points: {name}" for name in functions]
    for result in results:
        findings, marks = result.report["findings"], result.report["marks"]
        first, points = (
            findings[0] if findings else {},
            {each["name"]: _points(each) for each in marks},
        )
        row: list[object] = [result.student, result.file, "no" if first else "yes"]
        row += [sum(each["passed"] for each in marks), len(marks), *map(first.get, _COLUMNS)]
        row += [" ".join(each["message"] for each in findings), result.points, result.out_of]
        row += [" ".join(result.report["notes"]), *map(points.get, functions)]
        yield row


def _for_gradescope(result: Result) -> dict[str, Any]:
    findings = result.report["findings"]
    general = [each["message"] for each in findings if each["method"] is None]
    return {
        "score": result.points,
        "output": "\n".join([*general, *result.report["notes"]]),
        "stdout_visibility": "hidden",
        "tests": [test for mark in result.report["marks"] for test in _tests(mark, findings)],
    }


def _tests(mark: Mark, findings: Sequence[dict[str, Any]]) -> Iterator[dict[str, Any]]:
    """Where hidden cases decide the points, those are shown only once the marks are published."""

    def test(
        name: str, told: Sequence[dict[str, Any]], out_of: float, visibility: str
    ) -> dict[str, Any]:
        return {
            "name": name,
            "score": 0 if told else out_of,
            "max_score": out_of,
            "status": "failed" if told else "passed",
            "output": "\n".join(each["message"] for each in told) or "Right.",
            "visibility": visibility,
        }

    name, own = mark["name"], [each for each in findings if each["method"] in (mark["name"], None)]
    shown = [each for each in own if not each["hidden"]]
    yield test(name, shown, 0 if mark["has_hidden"] else mark["out_of"], "visible")
    if mark["has_hidden"]:
        yield test(f"{name}, with the hidden cases", own, mark["out_of"], "after_published")
