"""Each student's own input, for the runs of a lesson that say `vary = true`."""

from dataclasses import replace
from functools import lru_cache

from solvers.common.varying import varied_run
from solvers.engine.runs import kind_named, open_run
from solvers.programs.kind import OWN_PROGRAM, ProgramKind
from webapp.lessons.lesson import Lesson
from webapp.links import Link, read_link
from webapp.programs import fragment_of, work_of
from webapp.streaming.scheduler import time_slice


def for_student(lesson: Lesson, student: str) -> Lesson:
    if not student:
        return lesson
    runs = (_own_run(stop.run, student) if stop.varies else stop.run for stop in lesson.stops)
    stops = zip(lesson.stops, runs, strict=True)
    return replace(lesson, stops=[replace(s, run=run.showing(student=student)) for s, run in stops])


def _own_run(run: Link, student: str) -> Link:
    """No server runs a program, so its link asks the student's browser to vary it."""
    if isinstance(run.kind, ProgramKind):
        return Link(OWN_PROGRAM, fragment=fragment_of(**work_of(run), vary=student))
    return _own_board(run.kind.name, run.board, tuple(run.options.items()), student)


@lru_cache(maxsize=2000)  # every stop's page links to all the others
def _own_board(
    kind: str, board: str | None, options: tuple[tuple[str, str], ...], student: str
) -> Link:
    with time_slice(urgent=False):
        run = varied_run(open_run(kind_named(kind), board, dict(options)), student)
    return read_link(run.kind, {"board": run.board, **run.changed})
