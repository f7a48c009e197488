"""Drives Firefox and WebKit by WebDriver commands: Playwright cannot drive their stock builds."""

import json
import urllib.error
import urllib.request

import pytest

LOOPBACK = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def narration(words):
    return f"//*[@aria-label='Narration'][contains(., '{words}')]"


def named_button(name):
    return f"//button[@aria-label='{name}' or normalize-space()='{name}']"


class Driver:
    """A subclass sends a command with `call`."""

    def find(self, xpath):
        """Waits until there is such an element."""
        return next(iter(self.call("FindElement", using="xpath", value=xpath).values()))

    def click(self, xpath):
        self.call("ElementClick", id=self.find(xpath))

    def text(self, xpath):
        """Not by GetElementText, which in WebKit is empty for a box that scrolls."""
        element = self.find(xpath)
        assert self.call("GetElementRect", id=element)["height"] > 0
        return self.call("GetElementProperty", id=element, name="innerText")


class Marionette(Driver):
    """Firefox's own protocol. Each message is its length, a colon, and JSON."""

    def __init__(self, connection):
        self.stream = connection.makefile("rwb")
        self.read()

    def read(self):
        length = b"".join(iter(lambda: self.stream.read(1) or pytest.fail("Firefox quit"), b":"))
        return json.loads(self.stream.read(int(length)))

    def call(self, command, **parameters):
        message = json.dumps([0, 1, f"WebDriver:{command}", parameters]).encode()
        self.stream.write(b"%d:%s" % (len(message), message))
        self.stream.flush()
        _, _, error, result = self.read()
        assert error is None, error
        return result.get("value", result)


class OverHttp(Driver):
    """The W3C protocol, which WebKit's driver speaks."""

    ROUTES = {  # noqa: RUF012
        "Navigate": "POST /url",
        "Back": "POST /back",
        "FindElement": "POST /element",
        "ElementClick": "POST /element/{id}/click",
        "GetElementProperty": "GET /element/{id}/property/{name}",
        "GetElementRect": "GET /element/{id}/rect",
        "SetWindowRect": "POST /window/rect",
        "DeleteSession": "DELETE ",
    }

    def __init__(self, port, capabilities):
        self.url = f"http://127.0.0.1:{port}/session"
        session = self.send("POST", "", {"capabilities": {"alwaysMatch": capabilities}})
        self.url += f"/{session['sessionId']}"

    def call(self, command, **parameters):
        method, path = self.ROUTES[command].format(**parameters).split(" ")
        return self.send(method, path, parameters)

    def send(self, method, path, body):
        data = json.dumps(body).encode() if method == "POST" else None
        request = urllib.request.Request(self.url + path, data, method=method)
        try:
            with LOOPBACK.open(request, timeout=180) as response:
                return json.load(response)["value"]
        except urllib.error.HTTPError as error:
            refusal = json.load(error)["value"]
        if refusal["error"] == "no such frame" and path == "/element":
            return self.send(method, path, body)  # the page was replaced while it was searched
        pytest.fail(f"{path} {body}: {refusal}")
