"""WCAG 2.2 AA in both themes, the keyboard alone, and a phone by touch."""

import pytest
from playwright.sync_api import expect

from solvers.registry import KINDS
from tests.browser.pages import (
    button,
    expect_step,
    invite,
    open_run,
    region,
    violations,
    violations_in_both_themes,
)

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}


def test_runs_have_no_violation(page):
    links = [
        *(f"/{name}?step=32" for name in [*KINDS, "classics/hanoi", "classics/flood-fill"]),
        "/jump?vs.method=bfs&step=32",
    ]
    for link in [*links, "/knight?size=4&embed=1&step=32"]:
        open_run(page, link)
        expect_step(page, 32)
        assert violations_in_both_themes(page) == [], link


def test_the_scan_finds_faint_text_in_each_theme(page):
    page.goto("/nowhere")
    page.get_by_role("heading").first.evaluate("title => title.style.color = 'var(--tile)'")
    assert [rule for rule, _ in violations_in_both_themes(page)] == ["color-contrast"] * 2


def test_other_pages_and_dialogs_have_no_violation(page):
    for link in (
        "/",
        "/exercises",
        "/exercises/hanoi",
        "/nowhere",
        "/queens?size=0",
        "/r/aaaaaaaaaa",
    ):
        page.goto(link)
        assert violations_in_both_themes(page) == [], link
    open_run(page, "/jump")
    invite(page)
    for dialog in ("share", "keys", "invite"):
        page.locator(f"[data-open={dialog}]").first.dispatch_event("click")
        expect(page.locator(f"#{dialog}")).not_to_contain_text("…")
        assert violations_in_both_themes(page) == [], dialog
        page.keyboard.press("Escape")


def test_a_phone_reaches_every_pane_by_touch(new_page):
    page = new_page(**PHONE)
    open_run(page, "/queens?size=4")
    button(page, "Next solution").tap()
    expect_step(page, 44)
    tabs = {"Stack": "Call stack", "Tree": "Call tree", "Why": "Why", "Solutions": "Solutions"}
    for tab, name in tabs.items():
        button(page, tab).tap()
        expect(region(page, name)).to_be_in_viewport()
        assert violations(page) == [], tab
    page.get_by_role("grid").tap()
    expect(region(page, "Why")).to_contain_text("Cell (")
    button(page, "Options").tap()
    page.get_by_label("Find").select_option("first")
    expect_step(page, 0)


def test_the_board_can_be_read_cell_by_cell(page):
    open_run(page, "/maze?board=S.%23/..E&method=dfs&step=2")
    expect_step(page, 2)
    grid = page.get_by_role("grid")
    grid.focus()
    heard = []
    for key in ("ArrowRight", "ArrowRight", "ArrowDown", "ArrowDown"):
        cell = page.locator(f"#{grid.get_attribute('aria-activedescendant')}")
        heard.append(cell.get_attribute("aria-label"))
        page.keyboard.press(key)
    assert heard == ["(0, 0) start, Visited", "(0, 1) empty", "(0, 2) wall", "(1, 2) goal"]
    expect_step(page, 2)


def test_the_theme_can_be_switched_and_is_remembered(page):
    page.goto("/")
    background = "getComputedStyle(document.body).backgroundColor"
    light = page.evaluate(background)
    button(page, "Switch light and dark").click()
    page.reload()
    assert page.evaluate(background) != light


@pytest.mark.parametrize("options", [{}, PHONE], ids=["desk", "phone"])
def test_the_panes_of_the_code_page_have_room(new_page, options):
    page = new_page(**options)
    page.goto("/code")
    page.get_by_role("button", name="Check my solution").click()
    for name in ("Code", "Findings"):
        assert region(page, name).bounding_box()["height"] > 40, name
