"""Checks every submission, on all the cores, and hands the results on."""

import os
import sys
import threading
import time
from argparse import Namespace
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import psutil

from solvers.errors import BadInput, quoted
from solvers.options import whole_number
from solvers.programs.checking.check import Lost, unchecked
from solvers.programs.checking.exercise.prepared import FaultyExercise, Prepared
from solvers.programs.checking.exercise.shipped import JUMP_LAB, NAMES, shipped
from solvers.programs.checking.judging.findings import Finding
from solvers.programs.checking.messages import Handed
from webapp.handed import Item, handed_file, on_disk
from webapp.interpreters import FarJudge, Interpreters
from wrongturn.marking import results
from wrongturn.marking.choosing import Chooser
from wrongturn.marking.results import Result
from wrongturn.marking.students import Roll, Student, with_distinct_names
from wrongturn.marking.work import Work, stem_of

_MEMORY_OF_A_PAIR = 1 << 29  # a judge and a submission, as they usually are
_SECONDS_BETWEEN_LINES = 10  # of progress, where it goes to a file
_LACKS_A_PACKAGE = (
    "Only the standard library, NumPy and pytest are there. For more, use --own-python."
)


def grade(arguments: Namespace) -> bool:
    seconds = whole_number("timeout", arguments.timeout, 1, 3600)
    if arguments.gradescope and len(arguments.files) > 1:
        raise BadInput("--gradescope grades one student: name one file, or one folder.")
    outputs = results.Outputs(arguments.csv, arguments.gradescope)
    entries, teachers = list(map(_opened, arguments.files)), _teachers_file(arguments.exercise)
    with closing(Interpreters(arguments.own_python)) as interpreters:
        judge = interpreters.judge()
        batch = _Batch(
            interpreters, judge, _prepared(judge, teachers), seconds, arguments.own_python
        )
        students, chooser = students_and_chooser(arguments, entries, teachers, batch.exercise)
        table = None if arguments.json else results.Printout([each.name for each in students])
        done = list(_with_progress(batch.results(students, chooser), len(students), table))
    if table:
        table.finish(done)
    else:
        print(results.as_json(done, is_exercise=bool(arguments.exercise)))
    outputs.write(done)
    return not any(each.report["findings"] for each in done)


def _opened(path: str) -> Item:
    entry = on_disk(path)
    if not entry.entries and entry.is_too_large:
        raise BadInput(f"{entry.fault} Unpack it yourself, and name the folder.")
    return entry


def _teachers_file(name: str | None) -> Handed | None:
    """None stands for each file's own examples."""
    if name == "doctests":
        return None
    if not name or name in NAMES:
        return shipped(name or JUMP_LAB)
    try:
        return handed_file(Path(name))
    except OSError:
        known = ", ".join([*NAMES, "doctests"])
        message = f"There is no exercise {quoted(name, 80)}. Name a .py file, or one of {known}."
        raise BadInput(message) from None


def _prepared(judge: FarJudge, teachers: Handed | None) -> Prepared | None:
    try:
        return judge.prepare(teachers) if teachers else None
    except FaultyExercise as error:
        more = f" {_LACKS_A_PACKAGE}" * ("No module named" in str(error))
        raise BadInput(
            f"The exercise {teachers and teachers['file']} is broken. {error}{more}"
        ) from None


def students_and_chooser(
    arguments: Namespace,
    entries: Sequence[Item],
    teachers: Handed | None,
    exercise: Prepared | None,
) -> tuple[list[Student], Chooser]:
    names = [each["name"].rpartition(".")[2] for each in exercise["functions"]] if exercise else []
    work = Work(
        [name for name in names if not name.startswith("__")] or names,
        exercise["stub"] if exercise else "",
    )
    solution = Path(arguments.exercise or "")
    its_files = [solution.parent / name for name in (teachers["files"] if teachers else ())]
    private = [
        os.path.realpath(each)
        for each in (solution, *its_files, arguments.csv, arguments.gradescope)
        if each
    ]
    roll, students = Roll(work, entries, private), list[Student]()
    for entry in entries:
        alone = Student(stem_of(entry.name), entry)
        if not entry.inside:
            students.append(replace(alone, among=on_disk(os.path.dirname(entry.path) or ".")))
            continue
        found = [] if arguments.gradescope else list(roll.students_in(entry))
        is_ones_own = (
            len(found) == 1 and found[0].among is entry and (len(entries) > 1 or entry.size)
        )
        students += [alone] if is_ones_own or not found else found
    students = [
        each for each in students if os.path.realpath(each.entry.path) not in private
    ] or students
    usual = roll.usual_names | {stem_of(teachers["file"]).lower() if teachers else ""}
    return with_distinct_names(students), Chooser(work, usual, private)


class _Batch:
    def __init__(
        self,
        interpreters: Interpreters,
        judge: FarJudge,
        exercise: Prepared | None,
        seconds: int,
        own_python: bool,
    ) -> None:
        self._interpreters, self._idle_judges, self.exercise = interpreters, [judge], exercise
        self._seconds, self._own_python = seconds, own_python
        self._reading = threading.Lock()

    def results(self, students: Sequence[Student], chooser: Chooser) -> Iterator[Result]:
        cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
        pool = ThreadPoolExecutor(
            max(min(cores, psutil.virtual_memory().available // _MEMORY_OF_A_PAIR), 1)
        )
        try:
            yield from pool.map(lambda student: self._result(student, chooser), students)
        finally:
            pool.shutdown(wait=False, cancel_futures=True)

    def _result(self, student: Student, chooser: Chooser) -> Result:
        with self._reading:
            chosen = chooser.chosen(student)
            judge = self._idle_judges.pop() if self._idle_judges else self._interpreters.judge()
        try:
            if chosen.fault:
                report = unchecked(Finding(None, "does-not-load", chosen.fault), self.exercise)
            else:
                report = judge.check(chosen.files, self.exercise, self._seconds)
        except Lost as lost:
            report = unchecked(
                Finding(None, lost.problem, f"The file's answers {lost.happened}."), self.exercise
            )
        self._idle_judges.append(judge)
        lacks = any("No module named" in each["message"] for each in report["findings"])
        report["notes"] = [
            *chosen.notes,
            *report["notes"],
            *[_LACKS_A_PACKAGE] * (lacks and not self._own_python),
        ]
        return Result(student.name, chosen.path, report)


def _with_progress(
    coming: Iterator[Result], count: int, table: results.Printout | None
) -> Iterator[Result]:
    """A terminal gets one line that changes. A log gets a line now and then."""
    is_live, last_said = sys.stderr.isatty(), time.monotonic()
    for number, result in enumerate(coming, 1):
        print(f"\r{'':<40}\r" * is_live, end="", file=sys.stderr, flush=True)
        if table:
            table.add(result)
        if number < count and (is_live or time.monotonic() > last_said + _SECONDS_BETWEEN_LINES):
            print(
                f"Checked {number} of {count}",
                end="\r" if is_live else "\n",
                file=sys.stderr,
                flush=True,
            )
            last_said = time.monotonic()
        yield result
