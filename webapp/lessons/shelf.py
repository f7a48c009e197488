"""The lessons on offer: ours, then those in a teacher's folder. An edited file is read anew."""

from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from solvers.errors import BadInput, quoted
from webapp.course_folder import CourseFolder, Unusable
from webapp.lessons.lesson import FaultyLesson, Lesson
from webapp.lessons.reading import read_lesson
from webapp.packing import pack, unpack
from webapp.streaming.scheduler import time_slice

_OURS = Path(__file__).with_name("texts")
_COURSE = (
    "call-and-return",
    "two-calls",
    "memo",
    "divide-and-conquer",
    "choose-explore-undo",
    "cost",
    "way-back",
    "visited-set",
    "default-trap",
    "every-way-out",
    "prune-and-order",
    "alpha-beta",
    "mrv",
    "inference",
    "backjumping",
    "modelling",
)
_LARGEST_FILE = 200_000
_PACKED, _LONGEST_NAME = "~", 16_000


@dataclass(frozen=True)
class Shelf:
    lessons: list[Lesson]
    faults: list[str]  # one for each file that cannot be used, and each stop with a flaw


def _text_of(file: Path) -> str:
    if file.stat().st_size > _LARGEST_FILE:
        raise Unusable(f"The file is larger than the limit of {_LARGEST_FILE:,} bytes.")
    try:
        return file.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError:
        raise Unusable("The file must be saved as UTF-8.") from None


def _lesson(name: str, text: str) -> Lesson:
    try:
        return read_lesson(name, text)
    except FaultyLesson as fault:
        raise Unusable(str(fault)) from None


_LESSONS = CourseFolder("LESSONS", [_OURS / f"{name}.toml" for name in _COURSE], _text_of, _lesson)


def shelf() -> Shelf:
    entries = [_LESSONS.entry(file) for file in _LESSONS.files().values()]
    lessons = [entry for entry in entries if isinstance(entry, Lesson)]
    faults = [entry for entry in entries if isinstance(entry, str)] + _LESSONS.misnamed()
    faults += [
        f"{lesson.name}.toml: Stop {number}: {stop.fault}"
        for lesson in lessons
        for number, stop in enumerate(lesson.stops, 1)
        if stop.fault
    ]
    return Shelf(lessons, faults)


def packed_name(source: str) -> str:
    """A name that holds the lesson itself, so that it opens with no file on the server."""
    return _PACKED + pack(source).replace(".", _PACKED)


@lru_cache(maxsize=16)
def _unpacked(name: str) -> Lesson:
    try:
        source = unpack(name.removeprefix(_PACKED).replace(_PACKED, "."))
    except BadInput:
        raise FaultyLesson("The lesson in this link is damaged, or was cut short.") from None
    if len(name) > _LONGEST_NAME or len(source) > _LARGEST_FILE:
        raise FaultyLesson("This lesson is too long for a link. Download it, and serve the file.")
    with time_slice(size=len(source)):  # anyone may send one
        return read_lesson(name, source)


def lesson_named(name: str) -> Lesson:
    """Raises FaultyLesson."""
    if name.startswith(_PACKED):
        return _unpacked(name)
    if not (file := _LESSONS.files().get(name)):
        raise FaultyLesson(f"There is no lesson named {quoted(name)} on this server.")
    entry = _LESSONS.entry(file)
    if isinstance(entry, str):
        raise FaultyLesson(entry)
    return entry
