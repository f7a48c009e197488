"""What every response shares: compression, security headers and plain words for errors."""

import gzip

from flask import Blueprint, Response, render_template, request
from werkzeug.exceptions import HTTPException

from solvers.common.reading.text import MAX_BYTES
from webapp.serving.policy import POLICY

blueprint = Blueprint("responses", __name__)

FOR_GOOD = "public, max-age=31536000, immutable"
_WORDS = {
    404: "There is no page at this address.",
    413: f"That is more than the limit of {MAX_BYTES:,} bytes for a board.",
}


def gzipped(data: bytes, mimetype: str) -> Response:
    """A response from bytes that are already compressed."""
    if not request.accept_encodings["gzip"]:
        return Response(gzip.decompress(data), mimetype=mimetype)
    return Response(data, mimetype=mimetype, headers={"Content-Encoding": "gzip"})


@blueprint.after_app_request
def finish(response: Response) -> Response:
    framing = "" if request.args.get("embed") == "1" else "; frame-ancestors 'self'"
    response.headers.setdefault("Content-Security-Policy", POLICY + framing)
    response.headers.setdefault("Cache-Control", "no-cache")
    response.headers["X-Content-Type-Options"] = "nosniff"
    # An address can hold a whole board: too long, and too private, to repeat in every request.
    response.headers["Referrer-Policy"] = "no-referrer"
    response.vary.add("Accept-Encoding")
    is_text = response.mimetype in ("text/html", "application/json") and not response.is_streamed
    if is_text and request.accept_encodings["gzip"] and not response.content_encoding:
        response.set_data(gzip.compress(response.get_data(), 4))
        response.content_encoding = "gzip"
    return response


@blueprint.app_errorhandler(HTTPException)
def explain(error: HTTPException) -> Response:
    status = error.code or 500
    message = _WORDS.get(status, error.description or "")
    headers = [header for header in error.get_headers() if header[0] != "Content-Type"]
    if "HX-Request" in request.headers or "text/html" not in request.accept_mimetypes.values():
        return Response(message, status, headers, mimetype="text/plain")
    page = render_template(
        "error.html", name=error.name, message=message, busy=status in (429, 503)
    )
    return Response(page, status, headers)
