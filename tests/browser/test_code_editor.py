"""Writing one's own code: the editor, drafts and links. None of this needs Python."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.own_code import FIB, call_field, drop, expect_source, source, write
from tests.browser.pages import button, open_run, region, violations

# Made by the first release. Teachers have put such links in their slides: never change it.
FIRST_LINK = (
    "/code#v1.eJxFUEFuwyAQ_MrIXGo1QTVVeoh66KUvaI9cCMaxE3uJMJbTVv17F2O5gxAzs8tq4KcY_RSsK45FE_yAZiIb"
    "ve9HdMPNhwhrbOs0pSXwaa4OsXUgd4_oO3Iws_nawVCN2UTbLtUYnMM5-FlqelsH1K5B050eqDxqAqNrQHiFWmVCcHEKBM"
    "rOqpZL2KMq8bgJVWoqdsXgYutrzm5N37NeDn4Jd72UrK8dpSqzkzeh3l-m4cZaQeEZT1CaKiZpr1SxW2lSC1HJTd7SvQ0Z"
    "zHf6LpHB3_IhpZCJSPFPZCZSiPdEMrYZ59ClYIf7ga0xmhBzTJfz_v4BSNVyag"
)


@pytest.fixture
def editor(page):
    """The page, with a worker that never starts Python."""
    page.route(re.compile("/pyodide/|/worker.js"), lambda route: route.fulfill(body=""))
    page.goto("/code")
    expect(source(page)).to_contain_text("def climb")
    return page


def choose(page, menu, name):
    page.get_by_text(menu, exact=True).click()
    page.get_by_role("navigation", name=menu).get_by_role("button", name=name).first.click()


def test_the_editor_indents_and_lets_tab_go(editor):
    assert violations(editor) == []
    write(editor, "def f(n):")
    source(editor).press("End")
    editor.keyboard.type("\nif n:\nreturn 1\n")
    editor.keyboard.press("Backspace")
    editor.keyboard.type("x\ny")
    editor.keyboard.press("Tab")
    lines = source(editor).locator(".cm-line").all_text_contents()
    assert lines == ["def f(n):", "    if n:", "        return 1", "    x", "        y"]
    editor.keyboard.press("Escape")
    editor.keyboard.press("Tab")
    expect(button(editor, "Check my solution")).to_be_focused()
    for label in ("Function", "Board"):  # which this program has no use for
        expect(editor.get_by_label(label, exact=True).filter(visible=True)).to_have_count(0)
    editor.keyboard.press("Shift+Tab")
    editor.keyboard.press("Shift+Tab")
    expect(editor.get_by_text("Files", exact=True)).to_be_focused()


def test_what_is_typed_for_a_starter_is_kept_and_its_call_goes_with_it(editor):
    choose(editor, "Starters", "A maze")
    editor.get_by_label("Maze", exact=True).fill("S.E")
    write(editor, FIB, "fib(3)")
    choose(editor, "Starters", "Fibonacci")
    source(editor).press("ControlOrMeta+a")  # the editor hears of fill's own selection too late
    source(editor).fill("def fib(n, memo):\n    pass")
    expect(call_field(editor)).to_have_value("")
    editor.reload()
    expect(source(editor)).to_contain_text("memo")
    choose(editor, "Drafts", "fib(3)")
    expect_source(editor, FIB)
    choose(editor, "Drafts", "def escape")
    expect(editor.get_by_label("Maze", exact=True)).to_have_value("S.E")


def test_a_draft_of_one_line_outlasts_a_paste_and_a_full_storage_is_said(editor):
    write(editor, "print(2**99)")
    editor.evaluate("void (Storage.prototype.setItem = () => { throw new Error('full') })")
    write(editor, FIB)
    button(editor, "Run").click()
    expect(editor.get_by_text("cannot keep the draft")).to_be_visible()
    choose(editor, "Drafts", "print(2**99)")
    expect_source(editor, "print(2**99)")


def test_the_first_releases_draft_and_link_still_open(editor):
    work = {"source": "mine = 1", "method": "rdsolve", "board-jump": "1 0", "end": "0,1"}
    draft = json.dumps({"version": 1, "work": work, "earlier": []})
    editor.evaluate("text => localStorage.setItem('wrongturn.code', text)", draft)
    editor.goto("/exercises")  # so that the link loads a page, and only once
    editor.goto(FIRST_LINK)
    expect(source(editor)).to_contain_text("@cachedef fib")
    expect(call_field(editor)).to_have_value("fib(6)")
    expect(button(editor, "Stop")).to_be_hidden()  # nothing waits to run
    button(editor, "Back to my draft").click()
    expect_source(editor, "mine = 1")
    for label, text in {"Function": "rdsolve", "Numbers": "1 0", "End": "0,1"}.items():
        expect(editor.get_by_label(label, exact=True)).to_have_value(text)


def test_a_link_carries_the_code_and_a_cut_one_says_so(editor):
    write(editor, "print('é ✓')")
    button(editor, "Link to the code").click()
    expect(editor.get_by_role("dialog")).to_be_visible()
    link = editor.get_by_label("Link", exact=True).input_value()
    button(editor, "Close").click()
    write(editor, "other")
    editor.goto(link[:-9])
    expect(editor.locator("#source-error")).to_contain_text("cut short")
    editor.goto(link)
    expect_source(editor, "print('é ✓')")


def test_of_dropped_files_the_one_that_uses_the_others_is_the_program(editor):
    files = {"fibs.py": FIB.encode(), "main.py": b"import fibs", "n.txt": b"6"}
    drop(editor, region(editor, "Code"), files)
    expect_source(editor, "import fibs")
    drop(editor, region(editor, "Code"), {"fibs.py": b"newer = True"})
    editor.reload()
    expect_source(editor, "import fibs")
    tabs = editor.get_by_role("tablist", name="Files").get_by_role("tab")
    expect(tabs).to_have_text(["main.py", "fibs.py", "n.txt"])
    tabs.nth(1).click()
    expect_source(editor, "newer = True")


def test_a_failed_download_is_said_and_can_be_tried_again(page):
    page.route("**/pyodide/*", lambda route: route.fulfill(status=503))
    page.goto("/code")
    expect(page.locator("#source-error")).to_contain_text("Python could not be loaded")
    with page.expect_response("**/*.wasm"):
        button(page, "Run").click()


def test_an_exercise_can_be_checked_in_the_projector_view(page):
    open_run(page, "/jump")
    page.keyboard.press("p")
    page.goto("/exercises/subsets")
    expect(page.locator("html")).to_contain_class("projecting")
    expect(button(page, "Check my solution")).to_be_visible()
