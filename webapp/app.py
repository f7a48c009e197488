"""Puts the app together: one blueprint for each feature."""

from flask import Flask
from werkzeug.middleware.proxy_fix import ProxyFix

from solvers.common.reading.text import MAX_BYTES
from solvers.registry import KINDS
from webapp import lessons, rooms
from webapp.export import routes as export
from webapp.pages import code as own_code
from webapp.pages import editor, growth, home
from webapp.pages import run as run_page
from webapp.serving import assets, responses
from webapp.streaming import routes as stream
from webapp.streaming.recordings import Recordings
from webapp.streaming.turns import Turns

_FEATURES = (
    assets,
    responses,
    home,
    run_page,
    stream,
    growth,
    editor,
    lessons,
    rooms,
    export,
    own_code,
)

# A form spells one byte of a board with up to three.
_LARGEST_REQUEST = 3 * MAX_BYTES + 100_000


def build_app() -> Flask:
    app = Flask("webapp", static_folder=None, template_folder=assets.folder("templates"))
    app.config.update(MAX_CONTENT_LENGTH=_LARGEST_REQUEST, MAX_FORM_MEMORY_SIZE=_LARGEST_REQUEST)
    app.config.from_prefixed_env("WRONGTURN", loads=str)
    app.jinja_options = {"trim_blocks": True, "lstrip_blocks": True}
    app.jinja_env.globals["kinds"] = KINDS
    app.extensions["turns"] = Turns()
    app.extensions["recordings"] = Recordings()
    for feature in _FEATURES:
        app.register_blueprint(feature.blueprint)
    if app.config.get("BEHIND_PROXY"):
        proxied = ProxyFix(app.wsgi_app, x_host=1, x_prefix=1)
        app.wsgi_app = proxied  # type: ignore[method-assign]
    return app
