"""The page for one's own code. The code runs in the browser, never here."""

import gzip
import io
import json
import zipfile
from dataclasses import asdict
from functools import cache
from pathlib import Path

from flask import Blueprint, Response, render_template, url_for

import solvers
from solvers.programs.checking.boards import LAB_KIND
from solvers.programs.loading.source import MAX_SOURCE
from solvers.programs.starters import BOARD_KINDS, STARTERS
from webapp.pages.stages import script_json
from webapp.serving import assets
from webapp.serving.responses import FOR_GOOD, gzipped

blueprint = Blueprint("own_code", __name__)

# A worker is bound by the policy on its own script, not by the page's. The page hands it every
# file that Python needs, so it may connect to nothing at all, not even to this server.
WORKER_POLICY = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; worker-src 'none'"
_PYODIDE = "vendor/pyodide/"
_PYODIDE_DATA = ("pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json")


@blueprint.get("/code")
def show() -> str:
    settings = {
        "runtime": _runtime(),
        "starters": [asdict(starter) for starter in STARTERS],
        "labKind": LAB_KIND,
        "longest": MAX_SOURCE,
    }
    return render_template(
        "code/page.html",
        settings=script_json(json.dumps(settings)),
        starters=STARTERS,
        board_kinds=BOARD_KINDS,
    )


@blueprint.get("/code/<release>/worker.js")
def worker(release: str) -> Response:
    response = Response(assets.read("js/features/code/worker.js"), mimetype="text/javascript")
    response.headers["Content-Security-Policy"] = WORKER_POLICY
    return _cached(response, release)


@blueprint.get("/code/<release>/solvers.zip")
def package(release: str) -> Response:
    return _cached(gzipped(_compressed_package(), "application/zip"), release)


def _cached(response: Response, release: str) -> Response:
    if release == assets.version():
        response.headers["Cache-Control"] = FOR_GOOD
    return response


def _runtime() -> dict[str, object]:
    """Where the page finds Python, and how large it is, for the progress bar."""
    release, folder = assets.version(), assets.folder("static") / _PYODIDE
    files = [assets.asset(_PYODIDE + name) for name in _PYODIDE_DATA]
    return {
        "worker": url_for(".worker", release=release),
        "loader": assets.asset(_PYODIDE + "pyodide.mjs"),
        "files": [*files, url_for(".package", release=release)],
        "bytes": sum((folder / name).stat().st_size for name in _PYODIDE_DATA) + len(_package()),
    }


@cache
def _compressed_package() -> bytes:
    return gzip.compress(_package(), mtime=0)


@cache
def _package() -> bytes:
    """The very tracer and checker that `wrongturn check` uses."""
    root, packed = Path(solvers.__file__).parent, io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for file in sorted(root.rglob("*.py")):
            entry = zipfile.ZipInfo(file.relative_to(root.parent).as_posix())  # with no date
            archive.writestr(entry, file.read_bytes())
    return packed.getvalue()
