"""Watching the methods of a constraint search, and reading their reasons."""

import re

from playwright.sync_api import expect

from tests.browser.pages import (
    button,
    expect_step,
    narration,
    open_run,
    region,
    violations,
    violations_in_both_themes,
)


def test_ac3_shows_its_queue_and_can_be_stepped_over(page):
    open_run(page, "/coloring?pick=order&infer=ac3&step=26")
    why = region(page, "Why")
    expect(narration(page)).to_contain_text("NT loses red")
    expect(why.get_by_role("listitem")).to_have_text(
        ["red from NT: Its neighbour WA is red.", "NT → WA, in hand", "SA → WA"]
    )
    node = region(page, "Board").get_by_role("gridcell", name=re.compile("^NT, "))
    expect(node).to_have_accessible_name("NT, colours left: green blue; next to WA, Q, SA")
    assert not violations_in_both_themes(page)
    button(page, "Step over").click()
    expect_step(page, 35)
    node.click()
    expect(why).to_contain_text("Gone from NT")


def test_the_table_of_methods_leads_to_each_run(page):
    open_run(page, "/coloring?pick=order")
    page.get_by_text("Compare", exact=True).click()
    button(page, "Calls and checks of every method").click()
    table = page.get_by_role("group", name="Methods")
    expect(table.get_by_role("link")).to_have_count(36)
    assert not violations(page)
    table.get_by_role("link", name="24", exact=True).first.click()
    expect(page.get_by_label("Infer", exact=True)).to_have_value("none")


def test_enter_on_a_reason_keeps_the_focus_in_the_pane(page):
    open_run(page, "/queens?size=4&step=5")
    item = region(page, "Why").get_by_role("button", name="(0, 1) is attacked")
    item.press("Enter")
    expect_step(page, 4)
    expect(item).to_be_focused()


def test_the_pair_in_which_mrv_loses_says_why(page):
    open_run(page, "/letters")
    page.get_by_text("Compare", exact=True).click()
    page.get_by_role("link", name="MRV against most neighbours").click()
    expect(page.get_by_text("another order can be luckier")).to_be_visible()


def test_a_closed_tour_is_drawn_back_to_its_start(page):
    open_run(page, "/knight?size=6&closed=yes")
    button(page, "Next solution").click()
    tour = region(page, "Board").locator("path.thread.solution")
    expect(tour).to_have_attribute("d", re.compile(r"^M50,50(L\d+ \d+){35}L50 50$"))
