"""Puts the app together: one blueprint for each feature."""

from importlib import import_module

from flask import Flask
from werkzeug.middleware.proxy_fix import ProxyFix

from solvers.common.reading.text import MAX_BYTES
from solvers.registry import KINDS
from webapp import folders
from webapp.streaming.recordings import Recordings
from webapp.streaming.scheduler import schedulers

# Each of these modules has a `blueprint`.
_FEATURES = (
    "serving.assets",
    "serving.responses",
    "streaming.routes",
    "export.routes",
    "pages.home",
    "pages.run",
    "pages.cost",
    "pages.methods",
    "pages.variants",
    "pages.editor",
    "pages.code",
    "exercises",
    "lessons",
    "rooms",
)

# A form spells one byte of a board with up to three.
_LARGEST_REQUEST = 3 * MAX_BYTES + 100_000


def build_app() -> Flask:
    app = Flask("webapp", static_folder=None, template_folder=folders.folder("templates"))
    app.config.update(MAX_CONTENT_LENGTH=_LARGEST_REQUEST, MAX_FORM_MEMORY_SIZE=_LARGEST_REQUEST)
    app.config.from_prefixed_env("WRONGTURN", loads=str)
    app.jinja_options = {"trim_blocks": True, "lstrip_blocks": True}
    app.jinja_env.globals["kinds"] = KINDS
    app.extensions["schedulers"] = schedulers()
    app.extensions["recordings"] = Recordings()
    for feature in _FEATURES:
        app.register_blueprint(import_module(f"webapp.{feature}").blueprint)
    if app.config.get("BEHIND_PROXY"):
        proxied = ProxyFix(app.wsgi_app, x_host=1, x_prefix=1)
        app.wsgi_app = proxied  # type: ignore[method-assign]
    return app
