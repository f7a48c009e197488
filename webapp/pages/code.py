"""The page for writing one's own code. The code runs in the browser, never here."""

import gzip
import json
from functools import cache
from typing import Any

from flask import Blueprint, abort, url_for
from werkzeug import Response

from solvers.programs.archive import solvers_zip
from solvers.programs.boards import LAB_KIND
from solvers.programs.starters import BOARD_KINDS, STARTERS, Starter
from webapp.exercises import Offered, exercise_named, not_ready
from webapp.pages.run import waiting_page
from webapp.programs import version_works
from webapp.serving import assets
from webapp.serving.responses import FOR_GOOD, gzipped

blueprint = Blueprint("own_code", __name__)
blueprint.add_app_template_filter(version_works)

# What a page hands to its worker, which fetches nothing itself.
PYODIDE_FILES = (
    "js/features/code/python/launch.js",
    "vendor/pyodide/pyodide.mjs",
    "vendor/pyodide/pyodide.asm.mjs",
    "vendor/pyodide/pyodide.asm.wasm",
    "vendor/pyodide/pyodide-lock.json",
    "vendor/pyodide/python_stdlib.zip",
    "vendor/pyodide/snapshot.gz",  # a checkout with no Node has none
)


@blueprint.get("/code")
def show() -> Response:
    return waiting_page("Your code")


@blueprint.get("/exercises/<name>")
def exercise(name: str) -> Response:
    offered = exercise_named(name) or abort(404)
    if isinstance(offered, str):
        abort(422, not_ready(name, offered))
    return waiting_page(offered.title, exercise=offered)


def _stub(offered: Offered) -> Starter:
    idea, files = "From the stub. What you wrote stays in Drafts.", offered.prepared["files"]
    fields = {"files": json.dumps(files)} if files else {}
    return Starter("Start again", idea, offered.prepared["stub"], fields)


@blueprint.app_template_global()
def desk_for(offered: Offered | None) -> dict[str, Any]:
    """What the editor beside a program's stage starts with."""
    starters = (_stub(offered),) if offered else STARTERS
    settings = {
        "code": url_for(".exercise", name=offered.name) if offered else url_for("own_code.show"),
        "exercises": url_for("exercises.index"),
        "starters": [{"source": each.source, **each.fields} for each in starters],
        "labKind": LAB_KIND,
        "exercise": offered.name if offered else "",
        "check": offered and offered.prepared,
    }
    return {"settings": settings, "starters": starters, "board_kinds": BOARD_KINDS}


@blueprint.get("/code/<release>/solvers.zip")
def package(release: str) -> Response:
    """The very recorder and checker that the command line uses."""
    response = gzipped(_compressed_package(), "application/zip")
    if release == assets.version():
        response.headers["Cache-Control"] = FOR_GOOD
    return response


@blueprint.app_template_global()
def python_runtime() -> dict[str, Any]:
    """Where the page finds Python, and how large it is, for the progress bar."""
    paths = [path for path in PYODIDE_FILES if path in assets.sizes()]
    files = {path.rpartition("/")[2]: assets.asset(path) for path in paths}
    files["solvers.zip"] = url_for("own_code.package", release=assets.version())
    size = sum(assets.sizes()[path] for path in paths) + len(_package())
    worker = assets.asset("js/features/code/python/worker.js")
    packages = assets.asset("vendor/python-packages")  # each is fetched when a program needs it
    return {"worker": worker, "files": files, "packages": packages, "bytes": size}


_package = cache(solvers_zip)


@cache
def _compressed_package() -> bytes:
    return gzip.compress(_package(), 6, mtime=0)
