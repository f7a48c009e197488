"""The page for one's own code. Python is slow to start, so the tests that need it share a page."""

import json
import re
import threading
import urllib.request
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from tests.browser.pages import button, narration, region, timeline, violations
from tests.solvers.programs import programs

FIB = "def fib(n):\n    if n < 2:\n        return n\n    return fib(n - 1) + fib(n - 2)\n"
STUCK = "import itertools\ndef f(n):\n    return f(n - 1) if n else sum(itertools.repeat(0))\n"
# Made by the first release. Teachers have put such links in their slides: never change it.
FIRST_LINK = (
    "/code#v1.eJxFUEFuwyAQ_MrIXGo1QTVVeoh66KUvaI9cCMaxE3uJMJbTVv17F2O5gxAzs8tq4KcY_RSsK45FE_yAZiIb"
    "ve9HdMPNhwhrbOs0pSXwaa4OsXUgd4_oO3Iws_nawVCN2UTbLtUYnMM5-FlqelsH1K5B050eqDxqAqNrQHiFWmVCcHEKBM"
    "rOqpZL2KMq8bgJVWoqdsXgYutrzm5N37NeDn4Jd72UrK8dpSqzkzeh3l-m4cZaQeEZT1CaKiZpr1SxW2lSC1HJTd7SvQ0Z"
    "zHf6LpHB3_IhpZCJSPFPZCZSiPdEMrYZ59ClYIf7ga0xmhBzTJfz_v4BSNVyag"
)
START_MILLISECONDS = 180_000


def source(page):
    return page.get_by_label("Python source")


def expect_idle(page):
    status = page.get_by_role("status", name="Python")
    expect(status).to_have_text(re.compile("ready|Traced|Stopped"), timeout=START_MILLISECONDS)


def write(page, text, call=None):
    button(page, "Write").click()
    source(page).fill(text)
    page.get_by_label("Function").select_option("call" if call else "solve")
    if call:
        page.get_by_label("Call", exact=True).fill(call)


def run_to_end(page, text, call=None):
    write(page, text, call)
    button(page, "Run").click()
    button(page, "Go to end").click()
    expect_idle(page)
    return narration(page)


def lit_line(page):
    return region(page, "Code").locator("[aria-current]")


@pytest.fixture(scope="session")
def python(browser, server):
    """The page, with Python started."""
    context = browser.new_context(base_url=server.url, viewport={"width": 1366, "height": 768})
    page, errors = context.new_page(), []
    page.on("pageerror", lambda error: errors.append(error.stack))
    page.clock.install()
    page.goto("/code")
    expect_idle(page)
    yield page
    context.close()
    assert not errors


@pytest.fixture
def editor(page):
    """The page, with Python's download held up for ever."""
    page.route("**/*.wasm", lambda route: None)
    page.goto("/code")
    expect(source(page)).to_have_value(re.compile("class Puzzle"))
    return page


def test_the_labs_class_plays_on_its_board_and_beside_ours(python):
    expect(run_to_end(python, programs.PLAIN)).to_contain_text("returned True, which is right")
    timeline(python).fill("2")
    expect(narration(python)).to_have_text("(0, 0) is marked.")
    expect(lit_line(python)).to_contain_text("visited.add(start)")
    expect(region(python, "Call stack")).to_contain_text("start=(0, 0)")
    button(python, "Compare with ours").click()
    expect(region(python, "Board, second run")).to_be_visible()
    button(python, "First difference").click()
    expect(narration(python)).to_contain_text("solve((0, 5)")  # a call off the edge
    assert violations(python) == []


def test_a_finding_opens_at_the_call_where_it_shows(python):
    write(python, programs.WRAPPING)
    button(python, "Check my solution").click()
    expect_idle(python)
    expect(region(python, "Findings")).to_contain_text("negative index wraps round")
    assert violations(python) == []
    python.get_by_role("button", name="Show me where").click()
    expect(narration(python)).to_contain_text("calls solve((0, -1)")


def test_printing_keeps_step_with_the_timeline_and_stays_text(python):
    text = "print('top')\ndef count(n):\n    print(f'<b>{n}</b>')\n    return n and count(n - 1)"
    expect(run_to_end(python, text, "count(2)")).to_have_text("count(2) returned 0.")
    printed = python.get_by_role("group", name="Printed so far")
    expect(printed).to_have_text("top <b>2</b> <b>1</b> <b>0</b>")
    timeline(python).fill("3")
    expect(printed).to_have_text("top <b>2</b>")


def test_deep_recursion_never_kills_python(python):
    cached = run_to_end(python, "from functools import cache\n@cache\n" + FIB, "fib(950)")
    expect(cached).to_contain_text("fib(950) returned")
    button(python, "Previous memo hit").click()
    expect(narration(python)).to_contain_text("The cache has seen fib(948)")
    ending = run_to_end(python, "def f(n):\n    return sum(map(f, [n + 1]))", "f(0)")
    expect(ending).to_contain_text("RecursionError on line 2")
    expect(lit_line(python)).to_contain_text("sum(map")


def test_a_syntax_error_is_shown_at_its_place(python):
    write(python, "x = 1\ndef f(n)\n    return n\n", "f(1)")
    source(python).press("Control+Enter")
    expect(python.locator("#source-error")).to_contain_text("line 2, column 9: expected ':'")
    assert source(python).evaluate("area => area.selectionStart") == len("x = 1\ndef f(n)")


def test_a_bad_board_is_refused_beside_its_field_and_kept(python):
    write(python, programs.PLAIN)
    board = python.get_by_label("Numbers")
    usual = board.input_value()
    board.fill("1 2 1\n1 0")
    button(python, "Run").click()
    expect(board).to_have_attribute("aria-invalid", "true")
    expect(board).to_have_value("1 2 1\n1 0")
    board.fill(usual)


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


def test_the_code_reaches_no_server(python, server, listener):
    url, heard = listener
    text = """import js
def reaches(url):
    js.fetch(url + "/fetch", mode="no-cors")
    request = js.XMLHttpRequest.new()
    request.open("GET", url + "/", False)
    try:
        request.send()
    except Exception:
        return False
    return True
"""
    ending = run_to_end(python, text, f"reaches({url!r}), reaches({server.url!r})")
    expect(ending).to_contain_text("returned (False, False)")
    urllib.request.build_opener(urllib.request.ProxyHandler({})).open(url + "/control").close()
    assert heard == ["/control"]


@pytest.mark.parametrize("stopper", ["Stop", "watchdog"])
def test_a_stuck_run_keeps_its_steps_and_the_next_run_works(python, stopper):
    write(python, STUCK, "f(20)")
    button(python, "Run").click()
    expect(timeline(python)).to_have_attribute("max", "15")
    if stopper == "Stop":
        button(python, "Stop").click()
    else:
        python.clock.fast_forward("00:21")
    button(python, "Go to end").click()
    expect(narration(python)).to_contain_text("Stopped" if stopper == "Stop" else "no sign of life")
    expect(region(python, "Call stack")).to_contain_text("n=6")
    expect_idle(python)
    expect(run_to_end(python, FIB, "fib(6)")).to_have_text("fib(6) returned 8.")


def test_the_editor_indents_highlights_and_lets_tab_go(editor):
    area = source(editor)
    area.fill("")
    editor.keyboard.type("def f(n):\nif n:\nreturn 1\nx\n")
    for key in ("Backspace", "Tab", "Tab", "y", "Shift+Tab"):
        editor.keyboard.press(key)
    expect(area).to_have_value("def f(n):\n    if n:\n        return 1\n    x\n    y")
    expect(editor.locator("[data-lines] .keyword")).to_have_text(["def", "if", "return"])
    editor.keyboard.press("Escape")
    editor.keyboard.press("Tab")
    expect(editor.get_by_label("Function")).to_be_focused()
    editor.keyboard.press("Shift+Tab")
    editor.keyboard.press("Shift+Tab")
    expect(button(editor, "Open file")).to_be_focused()


def test_the_draft_outlives_a_reload_and_a_starter(editor):
    source(editor).fill(FIB)
    editor.reload()
    expect(source(editor)).to_have_value(FIB)
    editor.get_by_text("Starters").click()
    editor.get_by_role("button", name="Queens").click()
    editor.get_by_text("Drafts", exact=True).click()
    editor.get_by_role("button", name="def fib(n):").click()
    expect(source(editor)).to_have_value(FIB)


def test_the_first_releases_draft_and_link_still_open(editor):
    draft = {"version": 1, "work": {"source": "mine = 1", "method": "rdsolve"}, "earlier": []}
    editor.evaluate("text => localStorage.setItem('wrongturn.code', text)", json.dumps(draft))
    editor.goto(FIRST_LINK)
    editor.reload()
    expect(source(editor)).to_have_value(re.compile(r"@cache\ndef fib"))
    expect(editor.get_by_label("Call", exact=True)).to_have_value("fib(6)")
    expect(button(editor, "Stop")).to_be_disabled()  # nothing waits to run
    button(editor, "Back to my draft").click()
    expect(source(editor)).to_have_value("mine = 1")
    expect(editor.get_by_label("Function")).to_have_value("rdsolve")


def test_a_link_carries_the_code_and_a_cut_one_says_so(editor):
    source(editor).fill("print('é ✓')")
    button(editor, "Share").click()
    expect(editor.get_by_role("dialog")).to_be_visible()
    link = editor.get_by_label("Link", exact=True).input_value()
    button(editor, "Close").click()
    source(editor).fill("other")
    editor.goto(link[:-9])
    expect(editor.locator("#source-error")).to_contain_text("cut short")
    editor.goto(link)
    expect(source(editor)).to_have_value("print('é ✓')")


def test_a_dropped_file_takes_the_editors_place(editor):
    make = (
        "text => { const d = new DataTransfer(); d.items.add(new File([text], 'a.py')); return d }"
    )
    editor.dispatch_event("#source", "drop", {"dataTransfer": editor.evaluate_handle(make, FIB)})
    expect(source(editor)).to_have_value(FIB)
    expect(editor.get_by_label("Function")).to_have_value("call")


def test_a_failed_download_is_said_and_can_be_tried_again(page):
    asked = []
    page.route("**/*.wasm", lambda route: (asked.append(route), route.fulfill(status=503)))
    page.goto("/code")
    expect(page.locator("#source-error")).to_contain_text("Python could not be loaded")
    with page.expect_response("**/*.wasm"):
        button(page, "Run").click()
    assert len(asked) == 2
