"""The tree's lenses: each level's totals, equal calls as one, and games with their cuts."""

import re

from playwright.sync_api import expect

from tests.browser.pages import button, invite, open_run, region, violations_in_both_themes
from tests.browser.predicting import feedback
from tests.browser.test_by_hand import from_learn, marked
from webapp.lessons.shelf import packed_name

CUTTING = "/classics/minimax?version=alpha-beta"


def test_levels_and_merge_are_kept_in_the_link(page):
    open_run(page, "/classics/fibonacci?step=999")
    tree = region(page, "Call tree")
    button(tree, "Levels").click()
    button(tree, "Merge").click()
    expect(page).to_have_url(re.compile("levels=1&merge=1"))
    page.reload()
    expect(tree).to_contain_text("15 calls so far, but only 6 different.")
    expect(tree.get_by_role("listitem").nth(3)).to_have_text(
        "fib(2), called 3 times, calls fib(1), fib(0)"
    )
    expect(tree.get_by_role("row")).to_have_text(
        ["levelcallswork", "111", "222", "344", "466", "522", "all1515"]
    )
    assert violations_in_both_themes(page) == []


def test_a_lessons_stop_switches_them_on_and_a_room_follows(page, new_page):
    lesson = """version = 2
title = "Six subproblems"
runs.fib.kind = "classics/fibonacci"
stops = [{ title = "All", text = "Look.", at = { event = "end" }, show = ["%s"] }]"""
    page.goto(f"/lessons/{packed_name(lesson % 'marge')}")
    expect(page.get_by_text("show may list levels, merge, repeats, but not")).to_be_visible()
    page.goto(f"/lessons/{packed_name(lesson % 'merge')}")
    follower = new_page()
    follower.goto(invite(page))
    expect(region(follower, "Call tree")).to_contain_text("only 6 different")
    button(page, "Levels").click()
    expect(follower.get_by_role("table", name="Totals of each level")).to_be_attached()


def test_cuts_are_marked_by_keyboard_and_handed_in(page, tmp_path):
    open_run(page, CUTTING + "&step=999")
    tree = region(page, "Call tree")
    expect(tree).to_contain_text("Best line of play: B → 3.")
    from_learn(page, "Mark the cuts")
    button(page, "Cut the 4 under C").press("Enter")
    expect(tree).not_to_contain_text("(cut)")
    page.keyboard.press("Tab")
    page.keyboard.press("Space")
    assert violations_in_both_themes(page) == []
    button(page, "Check my cuts").press("Enter")
    expect(feedback(page)).to_contain_text("is 3, and so skips 4 and 6.")
    expect(tree).to_contain_text("2 (done), 4 (cut), 6 (cut)")
    page.reload()
    expect(region(page, "Mark the cuts")).to_contain_text("1 of 1 right first time")
    page.get_by_role("textbox", name="Your name").fill("s1")
    assert marked(page, tmp_path, CUTTING + "&hand=cuts")[2:] == (1, 1)
    button(page, "Start again").click()
    button(page, "Show me").click()
    button(page, "Start again").click()
    expect(button(page, "Check my cuts")).to_be_visible()


def test_on_a_phone_a_branch_is_cut_by_tapping_the_tree(new_page):
    page = new_page(viewport={"width": 390, "height": 844}, has_touch=True, is_mobile=True)
    page.goto(CUTTING + "&hand=cuts")
    expect(region(page, "Call tree")).to_contain_text("takes the maximum")
    canvas = region(page, "Call tree").get_by_role("img")
    box = canvas.bounding_box()
    canvas.tap(position={"x": box["width"] / 2 + 22, "y": box["height"] / 2})
    expect(button(page, "Cut the 2 under C")).to_have_attribute("aria-pressed", "true")
    button(page, "Check my cuts").tap()
    expect(feedback(page)).to_contain_text("The search does look at the 2 under C.")
    assert page.evaluate("document.documentElement.scrollWidth") == 390


def test_the_lesson_ends_with_cuts_that_are_marked(page, tmp_path):
    page.goto("/lessons/alpha-beta/6?student=s2")
    for name in ("Cut H", "Cut the 4 under F", "Cut the 3 under J"):
        button(page, name).click(timeout=60_000)
    button(page, "Check my cuts").click()
    expect(feedback(page)).to_contain_text("Right.")
    assert marked(page, tmp_path, "/lessons/alpha-beta")[2:] == (1, 5)
