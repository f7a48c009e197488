"""A smoke test in Firefox. Playwright cannot drive a stock Firefox, so this speaks Marionette."""

import json
import re
import socket
import subprocess

import pytest

from scripts.browsers import find_firefox

# No name is ever looked up, so Firefox's own background requests go nowhere.
PREFERENCES = {"marionette.port": 0, "network.dns.disabled": True}


class Marionette:
    """Each message is its length, a colon, and JSON."""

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

    def find(self, xpath):
        """Waits until there is such an element."""
        return next(iter(self.call("FindElement", using="xpath", value=xpath).values()))

    def click(self, xpath):
        self.call("ElementClick", id=self.find(xpath))

    def text(self, xpath):
        return self.call("GetElementText", id=self.find(xpath))


@pytest.fixture
def firefox(tmp_path):
    program = find_firefox()
    assert program, "No Firefox was found. `python3 scripts/test.py` installs one."
    lines = [f'user_pref("{name}", {json.dumps(value)});' for name, value in PREFERENCES.items()]
    (tmp_path / "user.js").write_text("\n".join(lines))
    command = [program, "--headless", "--marionette", "--no-remote", "--profile", tmp_path]
    process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
    try:
        found = (re.search(r"Listening on port (\d+)", line) for line in process.stdout)
        port = int(next(filter(None, found))[1])
        with socket.create_connection(("127.0.0.1", port), timeout=90) as connection:
            driver = Marionette(connection)
            driver.call("NewSession", timeouts={"implicit": 30_000})
            driver.call("SetWindowRect", width=1366, height=860)
            yield driver
    finally:
        process.terminate()
        process.wait()


def narration(words):
    return f"//*[@aria-label='Narration'][contains(., '{words}')]"


def test_a_run_plays_changes_and_comes_back_in_firefox(firefox, server):
    firefox.call("Navigate", url=f"{server.url}/queens?size=4")
    firefox.click("//button[contains(., 'Play')]")
    firefox.find("//*[@aria-label='Call stack']//button[contains(., 'column=1')]")
    firefox.click("//button[@aria-label='Go to end']")
    assert firefox.text(narration("Done")) == "Done: 2 solutions, in 17 calls."
    board = firefox.call("GetElementRect", id=firefox.find("//*[@role='grid']"))
    assert board["width"] > 300
    firefox.click("//option[@value='first']")
    firefox.find(narration("Nothing has been called"))
    firefox.click("//button[@aria-label='Go to end']")
    assert firefox.text(narration("Done")) == "Done: 1 solution, in 9 calls."
    firefox.call("Back")
    assert firefox.text(narration("2 solutions")) == "Done: 2 solutions, in 17 calls."
