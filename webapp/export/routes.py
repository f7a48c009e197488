"""A run as one HTML file that plays from disk: the page's own scripts, with the events inside."""

import base64
import hashlib
import json
import re
import threading
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import count

from flask import Blueprint, Response, abort, render_template, request
from markupsafe import Markup
from werkzeug.exceptions import NotFound, ServiceUnavailable

from solvers.errors import BadInput
from solvers.registry import KINDS
from webapp.links import Link, read_link
from webapp.pages.stages import Stage, stages_of
from webapp.serving import assets
from webapp.streaming.recordings import recordings

blueprint = Blueprint("export", __name__)

_SCRIPTS = ("js/page/main.js", "js/features/compare/compare.js", "js/features/share/share.js")
_SHEETS = (
    "tokens",
    "base",
    "views/board",
    "views/stage",
    "views/panes",
    "views/controls",
    "features/sharing",
)
_LICENCES = ("vendor/figtree/LICENSE",)
_MOST_BYTES = 20_000_000  # of events, from the server; the command line has no such limit
_UNDER_WAY = threading.BoundedSemaphore(2)


def exported_page(link: Link, stages: Sequence[Stage], windows: Sequence[Iterable[bytes]]) -> str:
    """`windows` has each stage's messages, as `as_message` packs them."""
    alone = [
        replace(stage, stream="", windows=[_base64(message) for message in messages])
        for stage, messages in zip(stages, windows, strict=True)
    ]
    return render_template(
        "export.html", link=link, kind=link.kind, stages=alone, asset=_name, **_program()
    )


@blueprint.get("/<name>/export")
def download(name: str) -> Response:
    if name not in KINDS:
        abort(404)
    if not _UNDER_WAY.acquire(blocking=False):
        raise ServiceUnavailable("The server is busy with other exports.", retry_after=2)
    try:
        link = read_link(KINDS[name], request.args)
        page = exported_page(link, stages_of(link), [_messages(each) for each in link.runs])
    except BadInput as error:
        abort(400, str(error))
    finally:
        _UNDER_WAY.release()
    return Response(page, headers={"Content-Disposition": f"attachment; filename={name}.html"})


def _messages(link: Link) -> Iterator[bytes]:
    size = 0
    for index in count():
        try:
            message = recordings().window(link.kind, link.board, link.options, index)
        except NotFound:
            return
        size += len(message)
        if size > _MOST_BYTES:
            raise BadInput("This run is too large to export here. Use wrongturn export.")
        yield message


@cache
def _program() -> dict[str, str]:
    """A file on disk may not import its neighbours, so an import map holds each module as data."""
    imports = {
        _name(path): _data("text/javascript", _module(path)) for path in assets.modules(*_SCRIPTS)
    }
    import_map, start, styles = (
        json.dumps({"imports": imports}),
        f'import "{_name(_SCRIPTS[0])}";',
        _styles(),
    )
    policy = (
        f"default-src 'none'; script-src data: {_hash(import_map)} {_hash(start)}; "
        f"style-src {_hash(styles)}; font-src data:; img-src data: blob:"
    )
    return {
        "policy": policy,
        "import_map": Markup(import_map),
        "start": Markup(start),
        "styles": Markup(styles),
    }


def _name(path: str) -> str:
    return f"wrongturn/{path}"


def _module(path: str) -> bytes:
    source = assets.read(path).decode()
    return assets.IMPORT.sub(
        lambda found: _name(assets.imported_by(path, found[0])), source
    ).encode()


def _styles() -> str:
    text = "".join(f"/* {assets.read(path).decode()} */" for path in _LICENCES)
    text += "".join(assets.read(f"css/{name}.css").decode() for name in _SHEETS)
    # HTML parsers turn CRLF into LF, which would spoil the hash.
    text = text.replace("\r\n", "\n")
    return re.sub(
        r'\.\./([^"]+\.woff2)', lambda font: _data("font/woff2", assets.read(font[1])), text
    )


def _base64(data: bytes) -> str:
    return base64.b64encode(data).decode()


def _data(mimetype: str, content: bytes) -> str:
    return f"data:{mimetype};base64,{_base64(content)}"


def _hash(text: str) -> str:
    return f"'sha256-{_base64(hashlib.sha256(text.encode()).digest())}'"
