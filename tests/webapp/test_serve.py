"""The real server: ports, stopping, and a proxy's sub-path."""

import json
import socket
from urllib.request import Request, urlopen

import pytest

from tests.serving import Server
from webapp import create_app
from webapp.cli import main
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


def test_a_proxys_sub_path_is_used_only_when_the_proxy_is_trusted(client, monkeypatch):
    headers = {"X-Forwarded-Prefix": "/search"}
    assert "/search/" not in client.get("/queens", headers=headers).text
    monkeypatch.setenv("WRONGTURN_BEHIND_PROXY", "1")
    page = create_app().test_client().get("/queens", headers=headers).text
    assert '="/search/events/' in page
    assert '="/' not in page.replace('="/search', "")
