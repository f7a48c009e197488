"""A small puzzle on another board, whole, for a worksheet."""

from typing import Any

from flask import Blueprint, abort, request

from solvers.common.varying import can_vary, varied_run
from solvers.engine.driver import Driver
from solvers.engine.runs import open_run
from solvers.engine.windows import describe_search, windows
from solvers.errors import BadInput
from solvers.registry import KINDS
from webapp.links import read_link, without_foreign
from webapp.streaming.scheduler import time_slice

blueprint = Blueprint("variants", __name__)

_WORKSHEET_SPREAD = 1.5


@blueprint.get("/<name>/variant")
def show(name: str) -> dict[str, Any]:
    """Empty for a run that cannot vary. `student` is the seed."""
    kind = KINDS.get(name) or abort(404)
    try:
        link = read_link(kind, without_foreign(kind, request.args))
        with time_slice():
            if not can_vary(run := open_run(kind, link.board, link.options)):
                return {}
            run = varied_run(run, link.view.get("student", ""), _WORKSHEET_SPREAD)
    except BadInput as error:
        abort(400, str(error))
    packed = list(windows(Driver(run.search, run.limit)))
    return {"description": describe_search(run.search), "windows": packed}
