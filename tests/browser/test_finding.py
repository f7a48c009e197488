"""From a line's number or a search to the step, and what else a project's desk offers."""

from playwright.sync_api import expect

from tests.browser.own_code import FIB, drop, expect_idle, notes, run_to_end, source, write
from tests.browser.pages import button, narration, region, violations
from tests.browser.test_projects import open_tab

NUMBER = {"x": 12, "y": 8}


def search(page, text):
    page.get_by_label("Search for a call or a line").fill(text)
    page.keyboard.press("Enter")
    return page.get_by_role("status", name="Matches")


def line_number(page, number):
    return page.locator(".cm-lineNumbers").get_by_text(str(number), exact=True).last


def test_a_search_goes_from_match_to_match_and_outlasts_an_edit(new_page):
    page = new_page()
    page.goto("/code")
    expect(run_to_end(page, FIB, "fib(6)")).to_contain_text("8")
    page.keyboard.press("Home")
    page.keyboard.press("/")
    matches = search(page, "n == 3")
    expect(matches).to_have_text("1 of 3")
    expect(narration(page)).to_contain_text("fib(3)")
    assert violations(page) == []
    button(page, "Previous match").click()
    expect(matches).to_have_text("3 of 3")
    write(page, FIB, "fib(7)")
    expect(matches).to_contain_text("5")
    search(page, "k == 3")
    expect(page.get_by_text("No function has an argument named k.")).to_be_visible()
    line_number(page, 3).click()
    expect(source(page).locator("[aria-current]")).to_contain_text("return n")
    expect(matches).to_contain_text("of 21")


def test_a_puzzles_line_is_found_and_a_question_hides_the_future(new_page):
    page = new_page()
    page.goto("/queens?size=4&quiz=1")
    expect(region(page, "Predict")).to_be_visible()
    button(page, "Search").click()
    expect(search(page, "column == 3")).to_have_text("No match so far")
    page.goto("/queens?size=4&step=1")
    line = region(page, "Code").get_by_role("listitem").filter(has_text="def ").first
    line.click(position=NUMBER)
    matches = page.get_by_role("status", name="Matches")
    expect(matches).to_contain_text("2 of")
    line.click(position=NUMBER, modifiers=["Shift"])
    expect(matches).to_contain_text("1 of")
    page.set_viewport_size({"width": 390, "height": 844})
    button(page, "Next match").click()
    expect(matches).to_contain_text("2 of")


def test_a_new_file_is_checked_and_renamed(new_page):
    page = new_page()
    page.goto("/code")
    write(page, "import sums\n")
    page.get_by_text("Files", exact=True).click()
    button(page, "New file").click()
    page.get_by_label("Name of the new file").fill("../sum")
    page.keyboard.press("Enter")
    expect(page.get_by_text("No part of a name may be empty")).to_be_visible()
    page.get_by_label("Name of the new file").fill("sum")
    page.keyboard.press("Enter")
    page.keyboard.insert_text(
        'def half(n):\n    """\n    >>> half(4)\n    2\n    """\n    return n'
    )
    page.get_by_text("Files", exact=True).click()
    button(page, "Rename this file").click()
    page.get_by_label("New name").fill("sums.py")
    page.keyboard.press("Enter")
    expect(open_tab(page)).to_have_text("sums.py")
    button(page, "Check my solution").click()
    expect(region(page, "Findings")).to_contain_text("half in sums.py gives", timeout=60_000)
    button(page, "Show me where half goes wrong").click()
    expect(source(page).locator("[aria-current]")).to_contain_text("return n")


def test_a_test_that_depends_on_order_says_so(new_page):
    page = new_page()
    page.goto("/code")
    expect_idle(page)
    tests = b"from bag import add\ndef test_a(): assert add(1) == [1]\n"
    tests += b"def test_b(): assert add(2) == [2]\n"
    bag = b"def add(item, bag=[]):\n    bag.append(item)\n    return bag\n"
    drop(page, page.locator("body"), {"bag.py": bag, "test_bag.py": tests})
    expect(region(page, "Tests")).to_contain_text("1 failed, 1 passed", timeout=60_000)
    region(page, "Tests").get_by_role("button", name="test_b").first.click()
    expect(notes(page)).to_contain_text("passes alone")
    expect(region(page, "Tests")).to_contain_text("Played alone, it passed.")
