"""A run's events, as a series of short event streams that never change.

A stream that the server paced would hold a thread for each viewer, and could not be cached.
"""

from flask import Blueprint, Response, abort, request, url_for

from solvers.errors import BadInput
from solvers.registry import KINDS
from webapp.links import Link, read_link
from webapp.serving.assets import version
from webapp.serving.responses import FOR_GOOD, gzipped
from webapp.streaming.compression import surround
from webapp.streaming.recordings import recordings

blueprint = Blueprint("stream", __name__)


def stream_url(link: Link) -> str:
    """The address of a run's windows; the page appends each window's index."""
    path = url_for("stream.window", release=version(), name=link.kind.name)
    query = Link(link.kind, link.board, link.options).query
    return f"{path}?{query}{'&' * bool(query)}window="


@blueprint.get("/events/<release>/<name>")
def window(release: str, name: str) -> Response:
    values = request.args.to_dict()
    index = values.pop("window", "")
    if name not in KINDS or not (index.isascii() and index.isdigit() and len(index) < 6):
        abort(404)
    if release != version():
        abort(410, "The server was updated. Reload the page to go on.")
    try:
        link = read_link(KINDS[name], values)
        compressed = recordings().window(link.kind, link.board, link.options, int(index))
    except BadInput as error:
        abort(400, str(error))
    event = surround(f"event: window\nid: {int(index)}\ndata: ".encode(), compressed, b"\n\n")
    response = gzipped(event, "text/event-stream")
    response.headers["Cache-Control"] = FOR_GOOD
    return response
