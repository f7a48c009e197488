"""The page of a run. One address serves the whole page and the fragment that htmx swaps in."""

import re
from itertools import accumulate
from typing import Any

from flask import (
    Blueprint,
    abort,
    current_app,
    make_response,
    redirect,
    render_template,
    request,
    url_for,
)
from werkzeug import Response

from solvers.engine.runs import applies, options_of
from solvers.engine.windows import step_bytes, window_size
from solvers.errors import BadInput, quoted
from solvers.kind import Kind, Preset
from solvers.programs.classics import CLASSICS
from solvers.programs.kind import OWN_PROGRAM, ProgramKind
from solvers.registry import KINDS
from webapp.kinds import kind_at
from webapp.links import Link, check_length, preset_links, read_link, without_foreign
from webapp.pages.stages import Stage, stages_of
from webapp.streaming.routes import MOST_AT_ONCE

blueprint = Blueprint("run_page", __name__)

_VIEW_FORMS = {
    "step": (r"[0-9]{1,15}", "a whole number from 0 up"),
    **dict.fromkeys(("quiz", "embed", "helpers", "statements"), (r"[01]", "0 or 1")),
    **dict.fromkeys(("repeats", "levels", "merge"), (r"[01]", "0 or 1")),
    **dict.fromkeys(("loop", "part"), (r"[0-9]{1,9}-[0-9]{1,9}", "two steps, such as 10-40")),
    "hand": (r"[01]|trust|cuts", "1, trust or cuts"),
    "student": (r"(?s).{1,100}", "at most 100 characters"),
    "room": (r"[a-z2-7]{10}", "the ten letters and digits of an invitation"),
}


@blueprint.get("/classics", strict_slashes=False)
def classics() -> Response:
    return redirect(url_for("home.show", _anchor="classics"))


@blueprint.route("/<path:name>", methods=["GET", "POST"])
def show(name: str) -> Response:
    link = Link(kind_at(name) or abort(404), "")
    try:
        given = (
            request.form if request.method == "POST" else without_foreign(link.kind, request.args)
        )
        link = read_link(link.kind, given)
        _check_view(link)
        stages = stages_of(link)
        check_length(link)
        if request.method == "POST" and stages[0].run:
            stages[0].run.beyond_doubt()  # so a new link says which reading it means
    except BadInput as error:
        return _respond(link, 400, error=error, stages=[])
    if request.method == "POST" and not _is_htmx():
        return redirect(link.url, 303)
    response = _respond(link, 200, error=None, stages=stages)
    is_for_htmx = _is_htmx() or "STATIC_SITE" in current_app.config  # one file answers both there
    if is_for_htmx and not isinstance(link.kind, ProgramKind):  # whose fragment is not seen here
        response.headers["HX-Push-Url"] = link.url
    return response


@blueprint.get("/<name>/as-constraints")
def as_constraints(name: str) -> Response:
    """The same problem, typed out. It is long to write, so only a click asks for it."""
    kind = KINDS.get(name) or abort(404)
    try:
        run = stages_of(read_link(kind, without_foreign(kind, request.args)))[0].run
        write = (run and run.search.as_constraints) or abort(404)
        check_length(typed := Link(KINDS["constraints"], write()))
    except BadInput as error:
        abort(400, str(error))
    return redirect(typed.url)


def waiting_page(title: str, **context: Any) -> Response:
    """The workspace of one's own program, in which nothing runs until it is asked to."""
    link = Link(OWN_PROGRAM)
    return _respond(link, 200, title, error=None, stages=stages_of(link), waits=True, **context)


def _is_htmx() -> bool:
    return "HX-Request" in request.headers


def _check_view(link: Link) -> None:
    given = {**link.view, **link.settings}
    for name, (pattern, wanted) in _VIEW_FORMS.items():
        if name in given and not re.fullmatch(pattern, given[name]):
            raise BadInput(f"{name} must be {wanted}, not {quoted(given[name])}.", "options")


def _respond(link: Link, status: int, title: str = "", **context: Any) -> Response:
    options = options_of(link.kind)
    settings = {option.name: link.options.get(option.name, option.usual) for option in options}
    page = render_template(
        "run/fragment.html" if _is_htmx() else "run/page.html",
        link=link,
        kind=link.kind,
        title=title or link.kind.title,
        options=options,
        settings=settings,
        idle=[option.name for option in options if not applies(option, settings)],
        presets=list(zip(link.kind.presets, preset_links(link.kind), strict=True)),
        preset=_preset_of(link.kind, link),
        first_links=[preset_links(kind)[0] for kind in KINDS.values()],
        classic_links=[Link(kind) for kind in CLASSICS.values()],
        first_windows=lambda stage: _first_windows(stage, int(link.view.get("step", 0))),
        **context,
    )
    response = make_response(page, status)
    response.vary.add("HX-Request")
    return response


def _first_windows(stage: Stage, step: int) -> str | None:
    """The address of all the windows up to a late step, to be fetched while the scripts load."""
    if not stage.run:
        return None
    bytes_each = step_bytes(stage.run.search.picture)
    ends = accumulate(window_size(index, bytes_each) for index in range(MOST_AT_ONCE - 1))
    last = sum(end < step for end in ends)
    return f"{stage.stream}0-{last}" if last else None


def _preset_of(kind: Kind, link: Link) -> Preset | None:
    matches = (p for p in kind.presets if (p.board, p.options) == (link.board or "", link.options))
    return next(matches, None)
