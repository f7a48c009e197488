"""The route that downloads a run as one HTML file."""

import base64
import threading
import time
from collections.abc import Generator, Iterator, Sequence
from contextlib import ExitStack, closing

from flask import Blueprint, Response, abort, request, stream_with_context
from werkzeug.exceptions import HTTPException

from solvers.errors import BadInput
from webapp.export.page import exported_page
from webapp.kinds import kind_at
from webapp.links import Link, read_link
from webapp.pages.stages import Stage, stages_of
from webapp.streaming.recordings import recordings

blueprint = Blueprint("export", __name__)

_MOST_BYTES = 20_000_000  # of one run's events, from the server; the command has no such limit
_LARGE_BYTES = 1_000_000
_LARGE_EXPORTS = threading.BoundedSemaphore(2)  # others queue, since each is held in memory
_SILENT_SECONDS = 1.0
# Gives None whenever the work may be dropped, and in the end the page.
_Work = Generator[str | None, None, None]


@blueprint.get("/<path:name>/export")
def download(name: str) -> Response:
    kind = kind_at(name) or abort(404)
    try:
        link = read_link(kind, request.args)
        work = _export(link, stages_of(link))
        page = _work_a_while(work)
    except BadInput as error:
        abort(400, str(error))
    return Response(
        page or stream_with_context(_while_client_stays(work)),
        headers={"Content-Disposition": f"attachment; filename={name.replace('/', '-')}.html"},
    )


def _work_a_while(work: _Work) -> str | None:
    until = time.monotonic() + _SILENT_SECONDS
    for page in work:
        if page or time.monotonic() > until:
            return page
    return None


def _while_client_stays(work: _Work) -> Iterator[str]:
    """WSGI notices that a client has gone only when it writes, so a long export sends blanks."""
    with closing(work):
        try:
            while not (page := _work_a_while(work)):
                yield "\n"
        except (BadInput, HTTPException) as error:  # too late for a status: the file says it
            page = str(error)
        yield page


def _export(link: Link, stages: Sequence[Stage]) -> _Work:
    if not stages[0].stream:  # a program's stages hold all that the server has of it
        yield exported_page(link, stages, [map(base64.b64decode, each.windows) for each in stages])
        return
    gathered: list[list[bytes]] = []
    with ExitStack() as held:
        is_large = False
        for run in link.runs:
            windows, size = list[bytes](), 0
            for window in recordings().all_windows(run.kind, run.board, run.options):
                if window is None:
                    yield None
                    continue
                windows.append(window)
                size += len(window)
                if size > _MOST_BYTES:
                    raise BadInput("This run is too large to export here. Use wrongturn export.")
                if size > _LARGE_BYTES and not is_large:
                    while not _LARGE_EXPORTS.acquire(timeout=0.2):
                        yield None
                    held.callback(_LARGE_EXPORTS.release)
                    is_large = True
            gathered.append(windows)
        page = exported_page(link, stages, gathered)
    yield page
