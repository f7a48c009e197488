"""What static/js/page/site/worker.js calls. Only text and bytes pass, so it can be snapshotted."""

import json
from pathlib import Path

from webapp.site.answers import ask, site_app
from webapp.streaming.recordings import Recordings

_APP = site_app({"LESSONS": str(Path(__file__).parents[2] / "lessons")})


def warm_up() -> None:
    """Compile the templates of a run's page. Runs are dropped: their clock will start anew."""
    ask(_APP, "", "/maze")
    _APP.extensions["recordings"] = Recordings()


def answer(request: str, body: bytes) -> bytes:
    return ask(_APP, **json.loads(request), body=bytes(body)).packed()
