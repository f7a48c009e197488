"""Resizing, hiding and enlarging panes, and phones. tests/js/views/layout.test.js has the sums."""

import pytest
from playwright.sync_api import expect

from tests.browser.own_code import run_to_end
from tests.browser.pages import button, expect_step, narration, open_run, region


def width_of(page, name):
    return region(page, name).bounding_box()["width"]


def test_panes_are_resized_hidden_and_enlarged_and_stay_so(page):
    open_run(page, "/queens?size=4")
    usual = width_of(page, "Board")
    page.get_by_role("separator", name="Width of the board").hover()
    page.mouse.down()
    page.mouse.move(300, 300)
    page.mouse.up()
    dragged = width_of(page, "Board")
    assert dragged == pytest.approx(284, abs=2)
    page.keyboard.press("ArrowRight")
    expect_step(page, 1)
    button(page, "Hide the why").click()
    button(page, "Enlarge the tree").click()

    open_run(page, "/jump")
    assert width_of(page, "Call tree") > 1300
    expect(narration(page)).to_be_visible()
    button(page, "Enlarge the tree").click()
    assert width_of(page, "Board") == dragged
    expect(region(page, "Why")).to_be_hidden()
    page.get_by_title("Show or hide panes").click()
    page.get_by_role("checkbox", name="Why").check()
    expect(region(page, "Why")).to_be_visible()
    page.get_by_role("checkbox", name="Why").uncheck()
    button(page, "Reset the layout").click()
    expect(region(page, "Why")).to_be_visible()
    assert width_of(page, "Board") == pytest.approx(usual, abs=40)


def is_uncovered(part):
    return part.evaluate("""part => {
      const {x, y, height} = part.getBoundingClientRect();
      const onTop = (down) => document.elementFromPoint(x + 60, y + down);
      return part.contains(onTop(2)) && part.contains(onTop(height - 2));
    }""")


def test_a_phone_shows_the_sentence_the_lit_line_and_edit_either_way_up(page):
    open_run(page, "/sudoku?step=30")
    expect_step(page, 30)
    lit = region(page, "Code").locator("[aria-current]")
    for width, height in [(390, 844), (844, 390), (667, 375)]:
        page.set_viewport_size({"width": width, "height": height})
        for part in (narration(page), button(page, "Edit"), button(page, "Play")):
            expect(part).to_be_in_viewport(ratio=1)
        expect(lit).to_be_in_viewport(ratio=0.5)
        assert is_uncovered(narration(page)) and is_uncovered(lit)


def test_a_phone_shows_both_runs_of_a_comparison(page):
    open_run(page, "/jump?vs.memory=none&step=5")
    for width, height in [(390, 844), (844, 390)]:
        page.set_viewport_size({"width": width, "height": height})
        for name in ("Board", "Board, second run"):
            expect(region(page, name)).to_be_in_viewport(ratio=1)
            assert region(page, name).bounding_box()["height"] > height / 4
        page.mouse.wheel(0, height)
        expect(page.get_by_role("status", name="Narration, second run")).to_be_in_viewport(ratio=1)


def test_at_the_end_why_is_not_left_a_column_of_its_own(page):
    page.goto("/code")
    text = (
        "def fill(grid, r):\n    if r < 6:\n        grid[r][r] + 1\n        fill(grid, r + 1)\n"
        "SIDE = 6\nfill([[0] * SIDE for _ in range(SIDE)], 0)\nprint('done')\n"
    )
    expect(run_to_end(page, text)).to_contain_text("ran to its end")
    expect(region(page, "Call stack")).to_be_hidden()
    why, printed = (region(page, name).bounding_box() for name in ("Why", "Printed"))
    assert printed["x"] == why["x"] and printed["height"] > why["height"]


def test_a_phone_has_room_for_all_of_a_programs_rows(new_page):
    page = new_page(viewport={"width": 390, "height": 844})
    open_run(page, "/classics/subsets?step=27")
    for name in ("chosen", "items", "found"):
        expect(page.get_by_role("list", name=f"{name}:")).to_be_in_viewport(ratio=1)


def test_printed_takes_no_room_until_something_is_printed(page):
    page.goto("/code")
    run_to_end(page, "def down(n):\n    return n and down(n - 1)\nprint(down(2))\n")
    expect(region(page, "Printed")).to_be_visible()
    page.get_by_role("slider", name="Timeline").fill("4")
    expect(region(page, "Printed")).to_be_hidden()
