"""Smoke tests in Firefox, and in WebKit, which is Safari's engine."""

import json
import os
import re
import shutil
import socket
import subprocess
import time
from contextlib import ExitStack, contextmanager

import pytest

from scripts.browsers import find_firefox
from tests.browser.webdriver import Marionette, OverHttp, named_button, narration

# No name is ever looked up, so Firefox's own background requests go nowhere.
PREFERENCES = {"marionette.port": 0, "network.dns.disabled": True}
# Optimising the whole of Python would take longer than the test.
PREFERENCES["javascript.options.wasm_optimizingjit"] = False
TIMEOUTS = {"implicit": 90_000}


@contextmanager
def running(*command, **options):
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@pytest.fixture
def firefox(tmp_path):
    program = find_firefox()
    assert program, "No Firefox was found. `python3 scripts/test.py` installs one."
    lines = [f'user_pref("{name}", {json.dumps(value)});' for name, value in PREFERENCES.items()]
    (tmp_path / "user.js").write_text("\n".join(lines))
    with running(program, "--headless", "--marionette", "--no-remote", "--profile", tmp_path) as it:
        found = (re.search(r"Listening on port (\d+)", line) for line in it.stdout)
        port = int(next(filter(None, found))[1])
        with socket.create_connection(("127.0.0.1", port), timeout=180) as connection:
            driver = Marionette(connection)
            driver.call("NewSession", timeouts=TIMEOUTS)
            yield driver


@pytest.fixture
def webkit():
    if not (shutil.which("WebKitWebDriver") and shutil.which("Xvfb")):
        pytest.skip("The test in Safari's engine needs Debian's webkit2gtk-driver and xvfb.")
    with socket.create_server(("127.0.0.1", 0)) as unused:
        port = unused.getsockname()[1]
    with ExitStack() as stack:
        screen = stack.enter_context(
            running("Xvfb", "-displayfd", "1", "-screen", "0", "1400x900x24")
        )
        display = {"DISPLAY": f":{screen.stdout.readline().strip()}"}
        no_gpu = {"WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        stack.enter_context(
            running("WebKitWebDriver", f"--port={port}", env=os.environ | display | no_gpu)
        )
        wait_for_port(port)
        driver = OverHttp(port, {"timeouts": TIMEOUTS})
        stack.callback(driver.call, "DeleteSession")
        yield driver


def wait_for_port(port):
    for _ in range(300):
        with socket.socket() as probe:
            if not probe.connect_ex(("127.0.0.1", port)):
                return
        time.sleep(0.1)
    pytest.fail("WebKit's driver did not start")


@pytest.mark.parametrize("name", ["firefox", "webkit"])
def test_a_puzzle_a_lesson_and_ones_own_code(request, server, name):
    driver = request.getfixturevalue(name)
    driver.call("SetWindowRect", width=1366, height=860)
    play_change_and_come_back(driver, server.url)
    driver.call("Navigate", url=f"{server.url}/lessons/way-back/1")
    assert driver.text("//*[@aria-label='Lesson']")
    driver.find("//*[@aria-label='Call stack']//button")
    driver.call("Navigate", url=f"{server.url}/code")
    driver.find("//*[@aria-label='Python'][contains(., 'ready')]")
    driver.click(named_button("Run"))
    driver.find("//*[@aria-label='Timeline'][@max > 0]")
    driver.click(named_button("Go to end"))
    assert "[1, 1, 1, 1]" in driver.text("//*[@aria-label='Printed'][contains(., '[2, 2]')]")


def play_change_and_come_back(driver, url):
    driver.call("Navigate", url=f"{url}/queens?size=4")
    driver.click("//button[contains(., 'Play')]")
    driver.find("//*[@aria-label='Call stack']//button[contains(., 'column=1')]")
    driver.click(named_button("Go to end"))
    assert driver.text(narration("Done")) == "Done: 2 solutions, in 17 calls."
    board = driver.call("GetElementRect", id=driver.find("//*[@role='grid']"))
    assert board["width"] > 300
    driver.click("//option[@value='first']")
    driver.find(narration("Nothing has been called"))
    driver.click(named_button("Go to end"))
    assert driver.text(narration("Done")) == "Done: 1 solution, in 9 calls."
    driver.call("Back")
    assert driver.text(narration("2 solutions")) == "Done: 2 solutions, in 17 calls."
