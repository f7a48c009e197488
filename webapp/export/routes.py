"""The route that downloads a run as one HTML file."""

import threading
from collections.abc import Iterator
from itertools import count

from flask import Blueprint, Response, abort, request
from werkzeug.exceptions import NotFound, ServiceUnavailable

from solvers.errors import BadInput
from solvers.registry import KINDS
from webapp.export.page import exported_page
from webapp.links import Link, read_link
from webapp.pages.stages import stages_of
from webapp.streaming.recordings import recordings

blueprint = Blueprint("export", __name__)

_MOST_BYTES = 20_000_000  # of events, from the server; the command line has no such limit
_UNDER_WAY = threading.BoundedSemaphore(2)


@blueprint.get("/<name>/export")
def download(name: str) -> Response:
    if name not in KINDS:
        abort(404)
    if not _UNDER_WAY.acquire(blocking=False):
        raise ServiceUnavailable("The server is busy with other exports.", retry_after=2)
    try:
        link = read_link(KINDS[name], request.args)
        page = exported_page(link, stages_of(link), [_windows(each) for each in link.runs])
    except BadInput as error:
        abort(400, str(error))
    finally:
        _UNDER_WAY.release()
    return Response(page, headers={"Content-Disposition": f"attachment; filename={name}.html"})


def _windows(link: Link) -> Iterator[bytes]:
    size = 0
    for index in count():
        try:
            window = recordings().window(link.kind, link.board, link.options, index)
        except NotFound:
            return
        size += len(window)
        if size > _MOST_BYTES:
            raise BadInput("This run is too large to export here. Use wrongturn export.")
        yield window
