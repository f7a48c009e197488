"""A run as one HTML file: the page's own templates, with scripts, styles and events inside."""

import base64
import contextvars
import hashlib
import json
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache
from typing import Any

from flask import Flask, current_app, g, has_app_context, render_template
from markupsafe import Markup

from solvers.engine.driver import Driver
from solvers.engine.runs import Run
from solvers.engine.windows import describe_search, step_bytes, windows
from solvers.events import Step
from webapp import create_app
from webapp.links import Link
from webapp.pages.stages import Stage, script_json
from webapp.serving import assets
from webapp.streaming.compression import compress

_LICENCES = ("vendor/figtree/LICENSE",)


def exported_page(link: Link, stages: Sequence[Stage], windows: Sequence[Iterable[bytes]]) -> str:
    """`windows` has each stage's windows, compressed. This needs no request and no app."""
    alone = [
        replace(stage, stream="", windows=[_base64(window) for window in each])
        for stage, each in zip(stages, windows, strict=True)
    ]
    app = current_app.app_context().app if has_app_context() else _app()
    # An empty context hides any request, so the server and the command write the same file.
    return contextvars.Context().run(_render, app, link=link, kind=link.kind, stages=alone)


def exported_run(run: Run, steps: Iterable[Step] | None = None) -> str:
    """A puzzle's run, made here and now. `steps` are its steps, for a caller that watches them."""
    packed = windows(steps or Driver(run.search, run.limit), step_bytes(run.search.picture))
    stage = Stage(run, script_json(describe_search(run.search)))
    return exported_page(Link(run.kind, run.board, run.changed), [stage], [map(compress, packed)])


def _render(app: Flask, **values: Any) -> str:
    with app.app_context():
        carried = Carried()
        g.asset_address = carried.address
        return render_template("export.html", carried=carried, **values)


@cache
def _app() -> Flask:
    return create_app()


class Carried:
    """The files that a page has named with `asset(path)`, and must therefore hold."""

    def __init__(self) -> None:
        self._scripts: list[str] = []

    def address(self, path: str) -> str:
        if path.endswith(".js"):
            self._scripts.append(path)
            return _module_name(path)
        content = assets.bundle()["code"][path].encode() if path.endswith(".css") else None
        return _data(path, content or assets.read(path))

    def head(self, entry: str) -> dict[str, str]:
        """What starts `entry`. A file on disk may not import another, so each module is data."""
        bundle = assets.bundle()
        modules = assets.reachable([entry, *self._scripts], bundle["needs"])
        imports = {_module_name(p): _data(p, bundle["code"][p].encode()) for p in modules}
        import_map, start = json.dumps({"imports": imports}), f'import "{_module_name(entry)}";'
        return {
            "policy": (
                f"default-src 'none'; script-src data: {_hash(import_map)} {_hash(start)}; "
                "style-src data:; font-src data:; img-src data: blob:"
            ),
            "import_map": Markup(import_map),
            "start": Markup(start),
            "licences": "\n".join(assets.read(path).decode() for path in _LICENCES),
        }


def _module_name(path: str) -> str:
    return f"wrongturn/{path}"


def _base64(data: bytes) -> str:
    return base64.b64encode(data).decode()


def _data(path: str, content: bytes) -> str:
    return f"data:{assets.mimetype(path)};base64,{_base64(content)}"


def _hash(text: str) -> str:
    return f"'sha256-{_base64(hashlib.sha256(text.encode()).digest())}'"
