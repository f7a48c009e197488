"""The real server: ports, stopping, and a proxy's sub-path."""

import gzip
import json
import signal
import socket
import sys
from urllib.request import Request, urlopen

import pytest
from werkzeug.test import EnvironBuilder

from tests.serving import Server
from webapp import create_app
from webapp.cli import main
from webapp.serving import assets, bodies
from webapp.serving import server as serving


def test_a_port_that_was_asked_for_and_is_taken_is_an_error(server, capsys):
    assert main(["--no-browser", "--port", str(server.port)]) == 2
    assert f"Port {server.port} is in use" in capsys.readouterr().err


def test_a_taken_default_port_gives_way_to_a_free_one(monkeypatch):
    served = []
    monkeypatch.setenv("WRONGTURN_HOST", "")
    monkeypatch.setattr(serving, "_announce", lambda *_: None)
    monkeypatch.setattr(serving, "_serve_with_granian", lambda *address: served.append(address))
    with socket.create_server(("127.0.0.1", 0)) as taken:
        monkeypatch.setattr(serving, "USUAL_PORT", taken.getsockname()[1])
        assert main([]) == 0
    assert served[0][0] == "127.0.0.1" and served[0][1] != serving.USUAL_PORT


def test_the_browser_opens_on_a_run(server, monkeypatch):
    opened = []
    monkeypatch.setattr(serving.webbrowser, "open", opened.append)
    serving._announce("127.0.0.1", server.port, open_browser=True)
    assert 'aria-label="Timeline"' in urlopen(opened[0]).read().decode()


def test_ctrl_c_stops_the_server_with_a_stream_open():
    with Server() as server:
        room = json.load(urlopen(f"{server.url}/rooms", b""))
        state = {"serial": 1, "link": "/queens", "step": 0, "playing": False, "speed": 1}
        body = json.dumps(state | {"over": False, "milliseconds": 0}).encode()
        headers = {"Authorization": f"Bearer {room['secret']}", "Content-Type": "application/json"}
        urlopen(Request(f"{server.url}/rooms/{room['name']}", body, headers, method="PUT"))
        with urlopen(f"{server.url}/rooms/{room['name']}/stream") as stream:
            assert stream.readline().startswith(b"data: ")
            server.stop()
    assert server.process.returncode == 0
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(("127.0.0.1", server.port))


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGHUP")
def test_closing_the_terminal_stops_the_server():
    before = signal.signal(signal.SIGHUP, signal.SIG_DFL)  # these tests may run under nohup
    with Server() as server:
        signal.signal(signal.SIGHUP, before)
        server.process.send_signal(signal.SIGHUP)
        assert server.process.wait(20) == 0
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(("127.0.0.1", server.port))


def test_the_server_never_waits_without_a_timeout(monkeypatch):
    """Windows would not let Ctrl-C through."""
    waits = []
    monkeypatch.setattr("threading.Event.wait", lambda _, s=None: waits.append(s) or len(waits) > 2)
    assert serving.InterruptibleEvent().wait()
    assert len(waits) == 3 and all(waits)


def test_a_server_on_loopback_is_noticed_where_a_wildcard_could_be_bound(server, monkeypatch):
    monkeypatch.setattr(socket, "create_server", lambda *_, **__: pytest.fail("it tried to bind"))
    with pytest.raises(serving.BadInput, match="is in use"):
        serving._check_port("0.0.0.0", server.port)


@pytest.mark.parametrize("encoding", ["gzip", "identity"])
def test_a_large_file_arrives_whole(server, encoding):
    path = "vendor/pyodide/pyodide.asm.wasm"
    asking = Request(f"{server.url}/static/any/{path}", headers={"Accept-Encoding": encoding})
    body = urlopen(asking).read()
    assert (gzip.decompress(body) if encoding == "gzip" else body) == assets.read(path)


def test_a_large_body_is_handed_over_in_pieces():
    app = bodies.with_bounded_bodies(create_app())
    asking = EnvironBuilder("/static/any/vendor/pyodide/pyodide.asm.wasm")
    asking.headers["Accept-Encoding"] = "gzip"
    body = app(asking.get_environ(), lambda *_: None)
    assert not isinstance(body, list) and max(map(len, body)) == bodies.PIECE


def test_the_longest_link_is_accepted(server):
    assert urlopen(f"{server.url}/queens?utm_source={'x' * 64_000}").status == 200


def test_a_proxys_sub_path_is_used_only_when_the_proxy_is_trusted(client, monkeypatch):
    headers = {"X-Forwarded-Prefix": "/search"}
    assert "/search/" not in client.get("/queens", headers=headers).text
    monkeypatch.setenv("WRONGTURN_BEHIND_PROXY", "1")
    page = create_app().test_client().get("/queens", headers=headers).text
    assert '="/search/events/' in page
    assert '="/' not in page.replace('="/search', "")
