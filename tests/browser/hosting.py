"""A built site, under a sub-path of a host that sets no headers: `python -m http.server`."""

import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from itertools import islice
from unittest.mock import patch

from webapp.site import crawl
from wrongturn.cli import main

PATH = "/~teacher/cs%201"
LESSON = """version = 1
title = "Week three"
[runs.only]
kind = "queens"
options = { size = "5", find = "first" }
[[stops]]
title = "Stuck"
text = "No square of this row is safe."
at = 7
"""
EXERCISE = '''"""Triangles

Add up the numbers to n."""


def triangle(n):
    """
    >>> triangle(3)
    6
    """
    return n and n + triangle(n - 1)
'''


def build_site(top):
    """With a teacher's own lesson and exercise. Long presets are left to Python, to save time."""
    for folder, file, text in [("lessons", "week-3.toml", LESSON), ("tasks", "tri.py", EXERCISE)]:
        (top / folder).mkdir(parents=True)
        (top / folder / file).write_text(text)
    (top / "tasks" / "broken.py").write_text(EXERCISE.replace("    6", "    7"))
    folders = ["--lessons", str(top / "lessons"), "--exercises", str(top / "tasks")]
    windows = crawl._windows
    with patch.object(crawl, "_windows", lambda *given: islice(windows(*given), 3)):
        assert main(["site", str(top / "www" / "~teacher" / "cs 1"), *folders]) == 0


class _Patient(ThreadingHTTPServer):
    request_queue_size = 128  # by default only five connections may wait, and a page opens more


class Host:
    """`url` is the site's address, and `asked` every path that the host was asked for."""

    def __init__(self, www):
        asked = self.asked = []

        class Handler(SimpleHTTPRequestHandler):
            def log_request(self, code="-", size="-"):
                asked.append((self.path, int(code)))

            def log_error(self, *_):
                pass

        self.folder = www / "~teacher" / "cs 1"
        self._server = _Patient(("127.0.0.1", 0), partial(Handler, directory=www))
        self._server.handle_error = lambda *_: None  # a page that is closed drops its connections
        self.port = self._server.server_port
        self.url = f"http://127.0.0.1:{self.port}{PATH}"

    def stop(self):
        self._server.shutdown()
        self._server.server_close()

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, daemon=True).start()
        return self

    def __exit__(self, *_):
        self.stop()
