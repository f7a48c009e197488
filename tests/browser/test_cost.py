"""The Cost pane counts, and a point of it opens its run."""

from playwright.sync_api import expect

from tests.browser.pages import button, narration, open_run, region, violations_in_both_themes
from webapp.programs import fragment_of


def row(page, n):
    return region(page, "Cost").get_by_role("row").filter(has=button(page, str(n))).first


def test_a_puzzle_is_counted_once_the_server_answers(page):
    open_run(page, "/queens")
    page.route("**/cost/0/3", lambda route: route.abort(), times=1)
    page.get_by_text("Compare", exact=True).click()
    page.get_by_role("link", name="Cost against size").click()
    expect(region(page, "Cost")).to_contain_text("The server is not answering")
    button(region(page, "Cost"), "Try again").click()
    expect(row(page, 8)).to_contain_text("2,057\N{MULTIPLICATION SIGN}3.73")
    expect(region(page, "Cost")).to_contain_text("with a budget of 500,000 steps")
    assert violations_in_both_themes(page) == []
    button(row(page, 5), "5").click()
    expect(page.get_by_label("Size", exact=True)).to_have_value("5")
    expect(page.locator("[data-count=calls]")).to_have_text("54")


def test_ones_own_call_is_counted_and_a_point_opens_its_run(page):
    source = "def f(k):\n    assert k < 9\n    return 1 if k == 0 else f(k - 1) + f(k - 1)\nf(3)"
    page.goto(f"/code/run?cost=f(n)#{fragment_of(source=source)}")
    cost = region(page, "Cost")
    expect(cost).to_contain_text("at n = 9 it raised AssertionError")
    rows = [text.split()[:2] for text in cost.locator("tbody tr").all_inner_texts()]
    assert rows == [[str(n), str(2 ** (n + 1) - 1)] for n in range(1, 9)]
    button(cost, "2ⁿ").click()
    expect(cost.get_by_role("img")).to_contain_text("2ⁿ")
    cost.locator("circle").nth(5).click()
    expect(narration(page)).to_have_text("f(6) returned 64.")
    cost.get_by_role("textbox").fill("f(3)")
    page.keyboard.press("Enter")
    expect(cost).to_contain_text("Write the call with an n")


def test_a_call_with_an_n_in_it_offers_its_cost(page):
    open_run(page, "/classics/factorial")
    page.get_by_role("textbox", name="Call", exact=True).fill("factorial(2 * n)")
    page.keyboard.press("Enter")
    button(page, "Count its cost for each n").click()
    expect(row(page, 10).get_by_role("cell").nth(1)).to_have_text("21")
