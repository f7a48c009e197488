"""The addresses of a room. All that belong to one carry its name, so a proxy can route by it."""

import re
import secrets
from typing import Any

import segno
from flask import Blueprint, abort, current_app, redirect, render_template, request, url_for
from flask.blueprints import BlueprintSetupState
from werkzeug import Response

from solvers.registry import KINDS
from webapp.links import LONGEST_LINK
from webapp.rooms.addresses import reachable_origins
from webapp.rooms.rooms import Room, Rooms, name_of

blueprint = Blueprint("rooms", __name__)

_NAME = "<string(length=10):name>"
_STATE = {"serial": int, "link": str, "step": int, "playing": bool, "speed": int, "over": bool}


@blueprint.record_once
def _set_up(state: BlueprintSetupState) -> None:
    state.app.extensions["rooms"] = Rooms()


def _rooms() -> Rooms:
    rooms: Rooms = current_app.extensions["rooms"]
    return rooms


def _room(name: str) -> Room:
    return _rooms().get(name) or abort(404)


@blueprint.post("/rooms")
def open_room() -> dict[str, str]:
    secret = secrets.token_urlsafe(24)
    return {"name": name_of(secret), "secret": secret}


@blueprint.put(f"/rooms/{_NAME}")
def steer(name: str) -> tuple[str, int]:
    secret = request.authorization and request.authorization.token
    if not secret or name_of(secret) != name:
        abort(403, "Only the presenter can steer.")
    request.max_content_length = LONGEST_LINK + 1000
    try:
        state, age = _checked(request.get_json())
    except RecursionError:
        abort(400, "A state is one flat JSON object.")
    _rooms().steer(name, request.remote_addr or "", state, age)
    return "", 204


def _checked(sent: Any) -> tuple[dict[str, Any], float]:
    fields = _STATE | {"milliseconds": int}
    if not isinstance(sent, dict) or any(type(sent.get(k)) is not t for k, t in fields.items()):
        abort(400, f"A state has {', '.join(fields)}.")
    if not all(0 <= sent[name] < 2**53 for name, kind in fields.items() if kind is int):
        abort(400, "A state's numbers run from 0 to 2^53.")
    # Followers go where this says, so it may name nothing but one of our own runs.
    match = re.fullmatch(r"/(\w+)(\?[\w%&=+,.*~-]*)?", sent["link"], re.ASCII)
    if not match or match[1] not in KINDS:
        abort(400, "The link must be that of a run.")
    return {name: sent[name] for name in _STATE}, sent["milliseconds"] / 1000


@blueprint.get(f"/rooms/{_NAME}")
def poll(name: str) -> Response:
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
    origin = request.host_url.rstrip("/")
    origins = reachable_origins(origin, current_app.config.get("HOST", "127.0.0.1"))
    links = [each + path for each in origins or [origin]]
    codes = [segno.make_qr(link).svg_data_uri(light="#fff", omitsize=True) for link in links]
    invitations = list(zip(links, codes, strict=True))
    return render_template("room/invitation.html", invitations=invitations, is_local=not origins)


@blueprint.get(f"/r/{_NAME}")
def join(name: str) -> Response | str:
    room = _rooms().get(name.lower())
    if room is None:
        return render_template("room/waiting.html")
    link = room.state["link"]
    return redirect(f"{request.script_root}{link}{'&' if '?' in link else '?'}room={name.lower()}")
