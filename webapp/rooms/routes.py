"""The addresses of a room. All that belong to one carry its name, so a proxy can route by it."""

import secrets
from typing import Any
from urllib.parse import urlsplit

import segno
from flask import Blueprint, abort, current_app, redirect, render_template, request, url_for
from flask.blueprints import BlueprintSetupState
from werkzeug import Response

from webapp.rooms.addresses import reachable_origins
from webapp.rooms.messages import sent_state, sent_vote
from webapp.rooms.rooms import Room, Rooms, name_of

blueprint = Blueprint("rooms", __name__)

_NAME = "<string(length=10):name>"
_COUNTS_WAIT_SECONDS = 4


@blueprint.record_once
def _set_up(state: BlueprintSetupState) -> None:
    state.app.extensions["rooms"] = Rooms()


def _rooms() -> Rooms:
    rooms: Rooms = current_app.extensions["rooms"]
    return rooms


def _room(name: str) -> Room:
    return _rooms().get(name) or abort(404)


def _check_presenter(name: str, action: str) -> None:
    secret = request.authorization and request.authorization.token
    if not secret or name_of(secret) != name:
        abort(403, f"Only the presenter can {action}.")


@blueprint.post("/rooms")
def open_room() -> dict[str, str]:
    secret = secrets.token_urlsafe(24)
    return {"name": name_of(secret), "secret": secret}


@blueprint.put(f"/rooms/{_NAME}")
def steer(name: str) -> tuple[str, int]:
    _check_presenter(name, "steer")
    _rooms().steer(name, request.remote_addr or "", *sent_state())
    return "", 204


@blueprint.post(f"/rooms/{_NAME}/votes")
def vote(name: str) -> tuple[str, int]:
    _room(name).poll.take(sent_vote())
    return "", 204


@blueprint.get(f"/rooms/{_NAME}/votes")
def counts(name: str) -> dict[str, Any]:
    """With `seen`, a version of the counts, this waits a while for the next one."""
    _check_presenter(name, "read the votes")
    room, streams = _room(name), _rooms().streams
    if not streams.acquire(blocking=False):  # waiting holds a thread, as a stream does
        return room.poll.counts()
    try:
        return room.poll.counts(request.args.get("seen", ""), _COUNTS_WAIT_SECONDS)
    finally:
        streams.release()


@blueprint.get(f"/rooms/{_NAME}")
def latest(name: str) -> Response:
    return Response(_room(name).report(), mimetype="application/json")


@blueprint.get(f"/rooms/{_NAME}/stream")
def stream(name: str) -> Response:
    room, streams = _room(name), _rooms().streams
    if not streams.acquire(blocking=False):
        abort(503, "All streams are taken; poll instead.")
    response = Response(room.reports(), mimetype="text/event-stream")
    response.headers["X-Accel-Buffering"] = "no"  # nginx would hold the messages back
    response.call_on_close(streams.release)
    return response


@blueprint.get(f"/rooms/{_NAME}/invitation")
def invitation(name: str) -> str:
    path = url_for("rooms.join", name=name)
    # Not request.host, which is empty for a name with an underscore.
    origin = f"{request.scheme}://{request.headers.get('Host', 'localhost')}"
    origins = reachable_origins(origin, current_app.config.get("HOST", "127.0.0.1"))
    links = [each + path for each in origins or [origin]]
    codes = [segno.make_qr(link).svg_data_uri(light="#fff", omitsize=True) for link in links]
    invitations = list(zip(links, codes, strict=True))
    return render_template("room/invitation.html", invitations=invitations, is_local=not origins)


@blueprint.get(f"/R/{_NAME}", endpoint="join_in_capitals", strict_slashes=False)
@blueprint.get(f"/r/{_NAME}", strict_slashes=False)
def join(name: str) -> Response | str:
    if name != name.lower():  # a proxy routes by the name as it is written
        return redirect(url_for("rooms.join", name=name.lower()))
    room = _rooms().get(name)
    if room is None:
        return render_template("room/waiting.html")
    link = urlsplit(request.script_root + room.state["link"])
    return redirect(link._replace(query=f"{link.query}&room={name}".lstrip("&")).geturl())
