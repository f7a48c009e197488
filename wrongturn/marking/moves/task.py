"""What the teacher set: a run with `hand` or `quiz`, or a lesson."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlencode

from solvers.errors import BadInput, quoted
from webapp import create_app
from webapp.lessons import Place
from webapp.lessons.lesson import FaultyLesson, Lesson
from webapp.lessons.reading import read_lesson
from webapp.lessons.shelf import lesson_named
from webapp.lessons.varying import for_student
from webapp.links import Link, link_at
from wrongturn.marking.moves.hand_in import HandIn, Part


@dataclass(frozen=True)
class Piece:
    """One run of a task, with what is asked on it."""

    name: str  # such as "Stop 3"; empty for a run by itself
    run: Link
    setting: dict[str, Any]  # for static/js/features/hand/marking.js


@dataclass(frozen=True)
class RunTask:
    link: Link

    def pieces(self, student: str) -> list[Piece]:
        return [Piece("", self.link, {"query": urlencode(self.link.view)})]

    def part_for(self, piece: Piece, hand_in: HandIn) -> Part | None:
        return hand_in.parts[0] if hand_in.parts else None

    def why_not_of(self, hand_in: HandIn) -> str:
        if hand_in.lesson:
            return f"This is of another task: the lesson {quoted(hand_in.lesson, 80)}."
        ways = [_way_of(part.link) for part in hand_in.parts]
        if ways and ways[0] != _way_of(self.link):
            return f"This is of another task: it was done with {ways[0]}, not {_way_of(self.link)}."
        return ""


@dataclass(frozen=True)
class LessonTask:
    lesson: Lesson

    def pieces(self, student: str) -> list[Piece]:
        lesson = for_student(self.lesson, student)
        return [
            Piece(f"Stop {number}", stop.run, {"query": "", "stop": Place(lesson, number).script})
            for number, stop in enumerate(lesson.stops, 1)
            if stop.questions
        ]

    def part_for(self, piece: Piece, hand_in: HandIn) -> Part | None:
        ending = f".{piece.setting['stop']['number']}"
        parts = (it for it in hand_in.parts if it.link.view.get("lesson", "").endswith(ending))
        return next(parts, None)

    def why_not_of(self, hand_in: HandIn) -> str:
        """The file may have been renamed since, or its title mended, but not both."""
        names = {part.link.view.get("lesson", "").partition(".")[0] for part in hand_in.parts}
        if hand_in.lesson == self.lesson.title or self.lesson.name in names:
            return ""
        other = f"the lesson {quoted(hand_in.lesson, 80)}" if hand_in.lesson else "a run by itself"
        return f"This is of another task: {other}."


Task = RunTask | LessonTask


def task_named(name: str) -> Task:
    """`name` is a link, or a lesson's file. Raises BadInput."""
    try:
        if name.lower().endswith(".toml") and "://" not in name:
            return LessonTask(read_lesson(Path(name).stem, Path(name).read_text("utf-8-sig")))
        if short := re.search(r"(?:^|/)lessons/([^/?#.]+)", name):
            return _on_the_shelf(unquote(short[1]))
        link = link_at(name)
        if "lesson" in link.view:
            return _on_the_shelf(link.view["lesson"].partition(".")[0])
    except FaultyLesson as fault:
        raise BadInput(f"The task cannot be used. {fault}") from None
    except (OSError, UnicodeDecodeError) as error:
        raise BadInput(f"Cannot read {name}: {getattr(error, 'strerror', 'not UTF-8')}.") from None
    if not link.asks:
        raise BadInput("This link asks nothing. Give the one with hand=1, hand=trust or quiz=1.")
    return RunTask(link)


def _on_the_shelf(name: str) -> LessonTask:
    with create_app().app_context():
        return LessonTask(lesson_named(name))


def _way_of(link: Link) -> str:
    names: Sequence[str] = ("hand", "part") if link.is_by_hand else ("quiz",)
    return urlencode({name: link.view[name] for name in names if name in link.view})
