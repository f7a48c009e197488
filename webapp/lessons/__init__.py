"""Guided lessons: the list of them, their files, and the stop that a run's page shows."""

from dataclasses import asdict, dataclass
from typing import Any

from flask import Blueprint, make_response, redirect, render_template, request
from werkzeug import Response

from solvers.errors import quoted
from webapp.lessons.lesson import FaultyLesson, Lesson, Stop
from webapp.lessons.shelf import lesson_named, packed_name, shelf
from webapp.lessons.varying import for_student
from webapp.links import Link
from webapp.prose import markdown, plain

blueprint = Blueprint("lessons", __name__)
blueprint.add_app_template_global(shelf, "lesson_shelf")
blueprint.add_app_template_filter(markdown)
blueprint.add_app_template_filter(plain)


@blueprint.get("/lessons", strict_slashes=False)
def index() -> str:
    return render_template("lessons/index.html")


@blueprint.get("/lessons/<name>", strict_slashes=False)
@blueprint.get("/lessons/<name>/<number>", strict_slashes=False)
def begin(name: str, number: str = "1") -> Response:
    """A short address for a slide; it goes on to the run's own."""
    place = lesson_place(f"{name}.{number}", request.args.get("student", "").strip()[:100])
    if isinstance(place, str):
        return _not_found(place)
    embed = request.args.get("embed", "")
    return redirect(place.link.showing(embed=embed).url)


@blueprint.post("/lessons/try")
def try_out() -> tuple[dict[str, str], int]:
    """Checks a lesson that was put together in the page, and gives a link that holds it."""
    place = lesson_place(packed_name(request.form.get("lesson", "")))
    return ({"fault": place}, 400) if isinstance(place, str) else ({"link": place.link.url}, 200)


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
    is_end: bool = False

    @property
    def link(self) -> Link:
        return self.lesson.end_link if self.is_end else self.lesson.link(self.number)

    @property
    def stop(self) -> Stop:
        return self.lesson.stops[self.number - 1]

    @property
    def script(self) -> dict[str, Any]:
        """What static/js/features/lesson/ needs to know."""
        later = [stop for stop in self.lesson.stops[self.number :][:1] if stop.run == self.stop.run]
        return {
            "lesson": self.lesson.name,
            "number": self.number,
            "at": self.stop.at,
            "until": self.stop.at if self.is_end else later[0].at if later else None,
            "pane": self.stop.pane,
            "show": self.stop.show,
            "varied": [at for at, stop in enumerate(self.lesson.stops, 1) if stop.varies],
            "planned": sum(len(stop.questions) for stop in self.lesson.stops),
            "questions": [] if self.is_end else list(map(asdict, self.stop.questions)),
        }

    @property
    def following(self) -> Lesson | None:
        lessons = shelf().lessons
        names = [lesson.name for lesson in lessons]
        return dict(zip(names, lessons[1:], strict=False)).get(self.lesson.name)


@blueprint.app_template_global()
def lesson_place(parameter: str, student: str = "", shown: Link | None = None) -> Place | str:
    """The stop that a link's `lesson=NAME.NUMBER` means, or why it means none."""
    name, _, number = parameter.partition(".")
    try:
        lesson = for_student(lesson_named(name), student)
    except FaultyLesson as fault:
        return str(fault)
    if number == "end":
        # A link to the end keeps its run, though stops on other runs have since been added.
        fitting = [at for at, stop in enumerate(lesson.stops, 1) if shown and stop.is_in(shown)]
        return Place(lesson, max(fitting, default=len(lesson.stops)), is_end=True)
    numbers = [str(each + 1) for each in range(len(lesson.stops))]
    if number and number not in numbers:
        return f"“{lesson.title}” has no stop {quoted(number)}: they run from 1 to {numbers[-1]}."
    return Place(lesson, int(number or 1))
