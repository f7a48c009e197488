"""A connection that falls silent half-way through a window, between Chromium and the server."""

import threading
import time
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from browsers import CHROMIUM_FLAGS, find_chromium
from playwright.sync_api import expect, sync_playwright

from benchmarks.common import Row, fresh_server


def stalled_window() -> list[Row]:
    stalled_at: list[float] = []
    is_over = threading.Event()

    class Line(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            connection = HTTPConnection("127.0.0.1", server.port)
            connection.request("GET", self.path)
            answer = connection.getresponse()
            self.send_response_only(answer.status)
            for name, value in answer.getheaders():
                self.send_header(name, value)
            self.end_headers()
            body = answer.read()
            if self.path.endswith("window=1") and not stalled_at:
                stalled_at.append(time.monotonic())
                self.wfile.write(body[: len(body) // 2])
                is_over.wait()
            else:
                self.wfile.write(body)

    with (
        fresh_server() as server,
        ThreadingHTTPServer(("127.0.0.1", 0), Line) as line,
        sync_playwright() as playwright,
    ):
        threading.Thread(target=line.serve_forever, daemon=True).start()
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=CHROMIUM_FLAGS)
        page = browser.new_page()
        page.goto(f"http://127.0.0.1:{line.server_port}/queens?size=6")
        page.get_by_role("button", name="Go to end").click()
        narration = page.get_by_role("status", name="Narration")
        expect(narration).to_contain_text("4 solutions", timeout=60_000)
        waited = time.monotonic() - stalled_at[0]
        is_over.set()
        line.shutdown()
    return [Row("a window stalls half-way: the run reaches its end after", waited, "s", most=15)]
