"""Running one's own code. The tests share one page, so that Python starts once."""

import re
import threading
import urllib.request
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from tests.browser.own_code import (
    FIB,
    call_field,
    drop,
    expect_idle,
    expect_source,
    go_to_end,
    notes,
    run_to_end,
    source,
    to_editor,
    write,
)
from tests.browser.pages import button, expect_step, narration, region, timeline, violations
from tests.solvers.programs import programs

STUCK = "import itertools\ndef f(n):\n    return f(n - 1) if n else sum(itertools.repeat(0))\n"


def lit_line(page):
    return region(page, "Code").locator("[aria-current]")


def compare(page, name):
    page.get_by_text("Compare", exact=True).click()
    page.get_by_text(name).first.click()


@pytest.fixture(scope="session")
def started(browser, usual):
    with browser.new_context(**usual) as context:
        page = context.new_page()
        page.clock.install()
        page.goto("/code")
        expect_idle(page)
        yield page


@pytest.fixture
def python(started):
    """The page, with Python started."""
    errors = []
    note = lambda error: errors.append(error.stack)  # noqa: E731
    started.on("pageerror", note)
    yield started
    started.remove_listener("pageerror", note)
    assert not errors


def test_the_labs_class_plays_on_its_board_and_beside_ours(python):
    expect(run_to_end(python, programs.PLAIN)).to_contain_text("returned True, which is right")
    expect(region(python, "Board")).to_be_visible()
    compare(python, "Compare with ours")
    expect(region(python, "Board, second run")).to_be_visible()
    button(python, "First difference").click()
    expect(narration(python)).to_contain_text("(0, 5)")  # a call off the edge
    assert violations(python) == []


def test_a_finding_of_the_lab_opens_at_the_call_where_it_shows(python):
    write(python, programs.WRAPPING)
    button(python, "Check my solution").click()
    expect(region(python, "Findings")).to_contain_text("negative index wraps round")
    python.get_by_role("button", name="Show me where").click()
    expect(narration(python)).to_contain_text("solve((0, 0)")
    to_editor(python)
    expect(region(python, "Findings")).to_contain_text("negative index wraps round")


def test_no_findings_holds_only_for_the_text_that_was_checked(python):
    write(python, 'def one():\n    """\n    >>> one()\n    1\n    """\n    return 1')
    button(python, "Check my solution").click()
    expect(region(python, "Findings")).to_contain_text("No findings")
    source(python).press("x")
    expect(region(python, "Findings")).not_to_contain_text("No findings")


def test_a_pause_in_typing_runs_the_program_again_at_the_same_call(python):
    expect(run_to_end(python, FIB, "fib(4)")).to_contain_text("returned 3")
    timeline(python).fill("7")
    expect(narration(python)).to_have_text("fib(2) calls fib(1).")
    source(python).press("ControlOrMeta+End")
    python.keyboard.type("k = ")
    expect(python.get_by_text("An old run")).to_be_visible()
    python.keyboard.type("7")  # the error has not taken the caret
    expect(region(python, "Call stack")).to_contain_text("fib(4)")
    expect(python.get_by_text("An old run")).to_be_hidden()
    call_field(python).fill("fib(5)")
    expect(region(python, "Call stack")).to_contain_text("fib(5)")
    expect(narration(python)).to_have_text("fib(2) calls fib(1).")
    expect(call_field(python)).to_be_focused()
    call_field(python).fill("fib(3)")
    button(python, "Share").click()
    expect(python.get_by_label("A link to this step")).to_be_visible()
    expect(region(python, "Call stack")).not_to_contain_text("fib(4)")
    python.keyboard.press("Escape")
    for call, why in {"input()": "asks for input", "sum(range(10**12))": "is slow"}.items():
        call_field(python).fill(call)
        expect(python.get_by_text(f"{why}, so it waits for Run")).to_be_visible()
    expect(region(python, "Call stack")).to_contain_text("fib(3)")


def test_a_call_is_offered_and_input_is_asked_for(python):
    write(python, "def greet(n):\n    print(f'<b>{input(\"Name? \") * n}</b>')")
    button(python, "Run").click()
    button(python, "greet(…)").click()
    python.keyboard.type("2\n")
    expect(notes(python).get_by_label("Name?")).to_be_focused()
    python.keyboard.type("ab\n")
    expect(notes(python)).to_be_hidden()
    go_to_end(python)
    expect(region(python, "Printed")).to_contain_text("<b>abab</b>")


def test_dropped_files_are_decoded_and_can_be_imported(python):
    write(python, "import words\nprint(words.FIRST + open('b.txt').read())")
    files = {"words.py": "FIRST = 'é'".encode("cp1252"), "b.txt": "ß".encode("utf-16")}
    drop(python, region(python, "Code"), files)
    expect(python.get_by_role("tab", name="b.txt")).to_be_visible()
    button(python, "Run").click()
    go_to_end(python)
    expect(region(python, "Printed")).to_contain_text("éß")
    to_editor(python)
    for name in files:
        python.get_by_role("tab", name=name).click()
        button(python, f"Remove {name}").click()


def test_an_error_is_said_at_once_with_its_step_and_an_offer(python):
    write(python, "def f(n):\n    return f(n - 1) if n else TreeNode(7).val\nx = f(9)")
    button(python, "Run").click()
    expect(notes(python)).to_contain_text("NameError")
    button(python, "Go to the error").click()
    expect(lit_line(python)).to_contain_text("TreeNode")
    expect(region(python, "Call stack")).to_contain_text(re.compile(r"n\W*0"))
    assert violations(python) == []
    button(python, "Supply TreeNode, as practice sites do").click()
    expect(notes(python)).to_be_hidden()
    expect(go_to_end(python)).to_contain_text("ran to its end")


def test_a_hint_opens_its_step(python):
    write(python, "def last(n):\n    if n == 0:\n        return 5\n    last(n - 1)", "last(2)")
    button(python, "Run").click()
    button(python, "Show line 4").click()
    expect(lit_line(python)).to_contain_text("last(n - 1)")
    expect(button(python, "Play")).to_be_visible()
    expect(region(python, "Call stack")).to_contain_text("last")


def test_deep_recursion_never_kills_python(python):
    cached = run_to_end(python, "from functools import cache\n@cache\n" + FIB, "fib(450)")
    expect(cached).to_contain_text("fib(450) returned")
    ending = run_to_end(python, "def f(n):\n    return sum(map(f, [n + 1]))", "f(0)")
    expect(ending).to_contain_text("where the browser's stack is full")


def test_a_syntax_error_or_a_bad_board_is_shown_at_its_place_and_kept(python):
    write(python, "x = 1\ndef f(n)\n    return n\n", "f(1)")
    source(python).press("Control+Enter")
    expect(python.locator("#source-error")).to_contain_text("line 2, column 9: expected ':'")
    python.keyboard.type(":")
    expect_source(python, "x = 1\ndef f(n):\n    return n\n")
    write(python, programs.PLAIN)
    board = python.get_by_label("Numbers")
    usual = board.input_value()
    board.fill("1 2 1\n1 0")
    button(python, "Run").click()
    expect(board).to_have_attribute("aria-invalid", "true")
    expect(board).to_have_value("1 2 1\n1 0")
    board.fill(usual)


def test_a_program_has_a_link_an_export_a_prediction_and_a_neighbour(python, page, tmp_path):
    expect(run_to_end(python, FIB + "# </script>", "fib(4)")).to_contain_text("returned 3")
    timeline(python).fill("9")
    said = narration(python).inner_text()
    button(python, "Share").click()
    link = python.get_by_label("A link to this step")
    expect(link).to_have_value(re.compile(r"/code/run\?step=9#v1\."))
    page.goto(link.input_value().replace("?", "?embed=1&"))
    with python.expect_download() as download:
        button(python, "Export HTML").click()
    download.value.save_as(tmp_path / "run.html")
    expect(narration(page)).to_have_text(said, timeout=180_000)
    page.goto((tmp_path / "run.html").as_uri())
    expect(go_to_end(page)).to_contain_text("fib(4) returned 3.")

    python.keyboard.press("Escape")
    python.get_by_text("Learn", exact=True).click()
    python.get_by_role("link", name="Predict").click()
    expect(python).to_have_url(re.compile(r"quiz=1.*#v1\."))
    compare(python, "Beside another program")
    python.get_by_label("Its call").fill("fib(5)")
    button(python, "Run both").click()
    totals = python.locator(".comparison tbody td:first-of-type")
    expect(totals).to_have_text(["9", "15"])


def test_a_classic_opens_without_python_and_carries_on_with_it(page):
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.goto("/classics/fibonacci?step=5")
    expect_step(page, 5)
    page.get_by_role("link", name="With a memo", exact=True).click()
    expect(region(page, "Code")).to_contain_text("memo[n]")
    expect(call_field(page)).to_have_value("fib(5)")
    assert not any("pyodide" in url for url in requests)
    call_field(page).fill("fib(7)")
    call_field(page).press("Enter")
    expect_idle(page)
    expect(go_to_end(page)).to_contain_text("fib(7) returned 13.")
    to_editor(page)
    page.get_by_role("link", name="Without a memo", exact=True).click()
    expect(source(page)).not_to_contain_text("memo[n]")
    expect(call_field(page)).to_have_value("fib(7)")
    compare(page, "Without a memo, and with a memo")
    expect(page.locator(".comparison tbody td:first-of-type")).to_have_text(["41", "13"])


def test_a_typed_call_goes_to_both_runs_at_a_press_of_the_players_buttons(page):
    page.goto("/classics/fibonacci?vs.version=memo")
    expect(call_field(page)).to_have_value("fib(5)")
    call_field(page).fill("fib(6)")
    button(page, "Go to end").click()
    both = page.get_by_role("status", name="Narration")
    expect(both).to_contain_text(["fib(6) returned 8."] * 2, timeout=120_000)
    expect(region(page, "Code, second run")).to_contain_text("memo[n]")


def test_predict_and_the_switches_outlast_a_change_of_version_or_call(page):
    page.goto("/classics/fibonacci?quiz=1")
    page.get_by_role("link", name="With a memo", exact=True).click()
    expect(page).to_have_url(re.compile("version=memo&quiz=1"))
    expect(call_field(page)).to_have_value("fib(5)")
    call_field(page).fill("fib(3")
    call_field(page).press("Enter")
    expect(page.locator("#call-error")).to_contain_text("never closed", timeout=120_000)
    call_field(page).fill("fib(3)")
    call_field(page).press("Enter")
    expect(button(page, "Next question")).to_be_visible()
    expect(page.get_by_text(re.compile(r"Traced \d+ steps"))).to_have_css("visibility", "hidden")
    page.get_by_role("link", name="Stop predicting").click()
    expect(region(page, "Predict")).to_have_count(0)
    button(page, "By statements").click()
    call_field(page).fill("fib(2)")
    button(page, "Go to end").click()
    expect(narration(page)).to_contain_text("fib(2) returned 1.")
    expect(button(page, "By statements")).to_have_attribute("aria-pressed", "true")


def test_an_exercise_opens_at_the_culprit(page, tmp_path):
    page.goto("/exercises/fibonacci")
    expect(region(page, "Task")).to_be_visible()
    write(page, FIB.replace("n < 2", "n < 3"))
    expect_idle(page)
    button(page, "Check my solution").click()
    expect(region(page, "Findings")).to_contain_text("Expected")
    assert violations(page) == []
    page.get_by_role("button", name="Show me where").click()
    expect(narration(page)).to_contain_text("fib(2) returns 2")
    expect(call_field(page)).to_have_attribute("placeholder", re.compile(r"On show: fib\(\d+\)"))
    page.reload()
    expect(region(page, "Task")).to_be_visible()
    expect(source(page)).to_contain_text("n < 3")
    expect(narration(page)).to_contain_text("fib(2) returns 2")
    button(page, "Share").click()
    with page.expect_download() as download:
        button(page, "Export HTML").click()
    download.value.save_as(tmp_path / "run.html")
    page.goto((tmp_path / "run.html").as_uri())
    expect(page.get_by_role("log")).to_contain_text("fib(2) returned 2, but the answer is 1")


@pytest.fixture
def listener():
    """A server of our own on loopback, which notes every connection."""
    heard = []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            heard.append(self.path)
            self.send_response(204)
            self.end_headers()

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as listening:
        threading.Thread(target=listening.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{listening.server_port}", heard
        listening.shutdown()


def test_the_code_reaches_no_server_and_no_storage(python, server, listener):
    url, heard = listener
    text = """import js
def works(use):
    try:
        use()
    except Exception:
        return False
    return True
def reach(url):
    js.fetch(url + "/fetch", mode="no-cors").catch(lambda error: None)
    request = js.XMLHttpRequest.new()
    request.open("GET", url + "/", False)
    request.send()
"""
    uses = [f"reach({url!r})", f"reach({server.url!r})", "js.indexedDB.open('a')", "js.Date.now()"]
    ending = run_to_end(python, text, ", ".join(f"works(lambda: {use})" for use in uses))
    expect(ending).to_contain_text("returned (False, False, False, True)")
    urllib.request.build_opener(urllib.request.ProxyHandler({})).open(url + "/control").close()
    assert heard == ["/control"]


@pytest.mark.parametrize("stopper", ["Stop", "watchdog"])
def test_a_stuck_run_keeps_its_steps_and_the_next_run_works(python, stopper):
    write(python, STUCK, "f(900)")
    button(python, "Run").click()
    expect(button(python, "Pause")).to_be_visible()  # the new run has come, and plays
    if stopper == "Stop":
        button(python, "Stop").click()
    for _ in range(3):  # a late window of steps starts the watch anew
        python.clock.fast_forward("00:21")
    expect(notes(python)).to_contain_text("Stopped" if stopper == "Stop" else "no sign of life")
    button(python, "Go to where it stopped").click()
    expect(region(python, "Call stack")).to_contain_text(re.compile(r"n\W*\d+"))
    expect(run_to_end(python, FIB, "fib(6)")).to_contain_text("fib(6) returned 8.")
