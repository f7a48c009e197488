"""The home page: three ways in, then each puzzle as a picture of its own first run."""

from functools import cache

from flask import Blueprint, render_template
from markupsafe import Markup

from solvers.engine.driver import Driver
from solvers.engine.runs import open_run
from solvers.engine.windows import describe_search, windows
from solvers.programs.classics import CLASSICS
from solvers.registry import KINDS
from webapp.links import Link, preset_links
from webapp.pages.stages import script_json

blueprint = Blueprint("home", __name__)


@blueprint.get("/")
def show() -> str:
    cards = [
        {"kind": kind, "url": preset_links(kind)[0].url, "poster": _poster(name)}
        for name, kind in KINDS.items()
    ]
    classics = [Link(kind) for kind in CLASSICS.values()]
    return render_template("home/page.html", cards=cards, classics=classics)


@cache
def _poster(name: str) -> Markup:
    preset = KINDS[name].presets[0]
    run = open_run(KINDS[name], preset.board, preset.options)
    picture = describe_search(run.search)
    first_window = next(windows(Driver(run.search, run.limit)))
    return script_json(f'{{"picture":{picture},"window":{first_window}}}')
