"""Guided lessons: the list of them, their files, and the stop that a run's page shows."""

import re
from dataclasses import asdict, dataclass
from typing import Any

from flask import Blueprint, make_response, redirect, render_template, request
from werkzeug import Response

from solvers.errors import quoted
from webapp.lessons.lesson import FaultyLesson, Lesson, Stop
from webapp.lessons.shelf import lesson_named, shelf

blueprint = Blueprint("lessons", __name__)
blueprint.add_app_template_global(shelf, "lesson_shelf")


@blueprint.get("/lessons")
def index() -> str:
    return render_template("lessons/index.html")


@blueprint.get("/lessons/<name>")
@blueprint.get("/lessons/<name>/<number>")
def begin(name: str, number: str = "1") -> Response:
    """A short address for a slide; it goes on to the run's own."""
    place = lesson_place(f"{name}.{number}")
    if isinstance(place, str):
        return _not_found(place)
    embed = request.args.get("embed", "")
    return redirect(place.lesson.link(place.number).showing(embed=embed).url)


@blueprint.get("/lessons/<name>.toml")
def download(name: str) -> Response:
    try:
        lesson = lesson_named(name)
    except FaultyLesson as fault:
        return _not_found(str(fault))
    response = Response(lesson.source, mimetype="text/plain")
    response.headers["Content-Disposition"] = "attachment"
    return response


def _not_found(message: str) -> Response:
    return make_response(render_template("lessons/index.html", message=message), 404)


@dataclass(frozen=True)
class Place:
    lesson: Lesson
    number: int

    @property
    def stop(self) -> Stop:
        return self.lesson.stops[self.number - 1]

    @property
    def script(self) -> dict[str, Any]:
        """What static/js/features/lesson/ needs to know."""
        questions = [asdict(question) for question in self.stop.questions]
        return {"step": self.stop.step, "pane": self.stop.pane, "questions": questions}

    @property
    def following(self) -> Lesson | None:
        lessons = shelf().lessons
        names = [lesson.name for lesson in lessons]
        return dict(zip(names, lessons[1:], strict=False)).get(self.lesson.name)


@blueprint.app_template_global()
def lesson_place(parameter: str) -> Place | str:
    """The stop that a link's `lesson=NAME.NUMBER` means, or why it means none."""
    name, _, number = parameter.partition(".")
    try:
        lesson = lesson_named(name)
    except FaultyLesson as fault:
        return str(fault)
    numbers = [str(each + 1) for each in range(len(lesson.stops))]
    if number and number not in numbers:
        return f"“{lesson.title}” has no stop {quoted(number)}: they run from 1 to {numbers[-1]}."
    return Place(lesson, int(number or 1))


@blueprint.app_template_filter()
def paragraphs(text: str) -> list[list[str]]:
    """Each paragraph as pieces of plain text, of which every second one stood in backticks."""
    return [re.split(r"`([^`]+)`", part) for part in re.split(r"\n\s*\n", text) if part]
