"""A site's files. docs/site.md describes the result."""

import gzip
import hashlib
import json
from collections.abc import Mapping
from pathlib import PurePosixPath
from urllib.parse import unquote

from flask import Flask, render_template

from webapp.kinds import kind_at
from webapp.pages.code import PYODIDE_FILES
from webapp.pages.stages import script_json
from webapp.serving import assets
from webapp.serving.policy import POLICY
from webapp.site.crawl import ANY_LOOP, ROOT, answers_ahead, key_of, name_of, paths_of_downloads
from webapp.site.package import app_archive, decoder_archive

# The commonest foreign parameters. With any other, a run waits for Python to set it aside.
_TRACKERS = ("utm_", "fbclid", "gclid", "authuser", "usp", "hl", "lang", "module_item_id")


def site_files(app: Flask) -> dict[str, bytes]:
    """Each file's content, by its path in the site."""
    static = f"static/{assets.version()}/"
    files = {static + path: assets.read(path) for path in assets.sizes() if _is_fetched(path)}
    files["offline.js"] = assets.read("js/page/site/service-worker.js")
    files[".nojekyll"] = b""  # or GitHub Pages would leave out some files
    files["404.html"] = app.jinja_env.get_template("site/404.html").render().encode()
    made, pages = {}, set(paths_of_downloads())
    for target, answer in answers_ahead(app).items():
        path, key = unquote(target.partition("?")[0]), key_of(target)
        if PurePosixPath(path).suffix:
            files[path[1:]] = answer.body
            continue
        made[name_of(key)] = gzip.compress(answer.packed(key), 6, mtime=0)
        if answer.headers["Content-Type"].startswith("text/html"):
            pages.add(path.rstrip("/"))

    content = {
        **made,
        "app.gz": app_archive(app.config["LESSONS"]),
        "decoder.zip": decoder_archive(),
    }
    edition = f"site/{_digest(content)}/"
    files |= {edition + name: data for name, data in content.items()}
    python = [*(static + path for path in PYODIDE_FILES), f"{edition}app.gz"]
    settings = {
        "edition": edition,
        "made": " ".join(sorted(made)),
        "worker": f"{static}js/page/site/worker.js",
        "python": {path: len(files[path]) for path in python if path in files},
        "anyRoot": ROOT,
        "anyLoop": ANY_LOOP,
        "trackers": _TRACKERS,
    }
    return files | {f"{path}/index.html"[1:]: _loader(app, path, settings) for path in pages}


def _is_fetched(path: str) -> bool:
    return not path.endswith((".d.ts", ".map", ".stamp", "bundle.json", assets.GZIPPED_COPY))


def _digest(content: Mapping[str, bytes]) -> str:
    digest = hashlib.sha256()
    for name in sorted(content):
        digest.update(content[name])
    return digest.hexdigest()[:10]


def _loader(app: Flask, path: str, settings: Mapping[str, object]) -> bytes:
    """The page that a host gives for this path, whatever the query. It fetches the real one."""
    with app.test_request_context(base_url=f"http://site{ROOT}"):
        page = render_template(
            "site/loader.html",
            policy=POLICY,
            settings=script_json(json.dumps(settings)),
            root=ROOT,
            is_run=bool(kind_at(path[1:])),
        )
    return page.replace(f'="{ROOT}/', '="./' + "../" * path.count("/")).encode()
