import re
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from solvers.engine.runs import trace
from tests.browser.pages import button, expect_step, narration, region, timeline, violations
from tests.browser.predicting import answer, cell_centre, feedback, frame, prompt, question

# Its first question is at step 5, in the dead end (0, 3), three calls deep.
SMALL = {"board": "2 1 1 0\n1 2 0 3\n2 0 1 1\n0 2 1 0", "moves": "right-down"}
SUDOKU = {"board": "1...\n..2.\n.3..\n...4"}


def open_quiz(page, kind, **options):
    page.goto(f"/{kind}?{urlencode(options | {'quiz': 1})}")
    expect(region(page, "Predict")).to_contain_text("0 of 0")


def to_question(page):
    """False if there are no more."""
    over = region(page, "Predict").get_by_text(re.compile("last question|nothing to ask"))
    onward = button(page, "Next question")
    if onward.is_visible():
        onward.click()
    expect(question(page).or_(over)).to_be_visible()
    return not over.is_visible()


def test_every_question_of_a_run_can_be_answered(page):
    events, asked = list(trace("jump", **SMALL)), []
    open_quiz(page, "jump", **SMALL)
    while to_question(page):
        asked.append(answer(page, events))
    assert set(asked) == {"value", "where", "next"}
    expect(region(page, "Predict")).to_contain_text(f"{len(asked)} of {len(asked)} right")
    button(page, "Start again").click()
    to_question(page)
    expect_step(page, 5)
    expect(region(page, "Predict")).to_contain_text("0 of 0")


def test_no_move_passes_an_open_question_and_no_pane_tells(page):
    open_quiz(page, "jump", **SMALL)
    button(page, "Play").click()
    expect(prompt(page)).to_have_text("What will this call return?")
    for name in ("Step forward", "Step out", "Next solution", "Go to end"):
        button(page, name).click()
        expect_step(page, 5)
    timeline(page).fill("20")
    expect_step(page, 5)
    for pane in (narration(page), region(page, "Call stack"), page.locator("[data-why]")):
        expect(pane).not_to_contain_text("False")
    expect(page.locator("[data-profile]")).to_be_hidden()
    expect(page.locator("[data-position]")).to_have_text("step 5")
    assert question(page).evaluate("box => box.outerHTML").count("False") == 1


def test_the_queue_is_not_listed_while_it_is_asked_about(page):
    open_quiz(page, "jump", method="bfs")
    to_question(page)
    button(page, "Why").click()
    expect(region(page, "Why")).to_contain_text("The queue")
    expect(region(page, "Why").get_by_role("listitem")).to_have_count(0)


def test_a_wrong_answer_gets_the_reason_and_only_first_tries_count(page):
    open_quiz(page, "jump", **SMALL)
    to_question(page)
    button(page, "True").click()
    expect(feedback(page)).to_contain_text("Not quite. The 0 on (0, 3) allows no jump")
    expect(feedback(page)).not_to_contain_text("(0, 2)")  # that is the next answer
    button(page, "False").click()
    frame(page, 1).click()
    expect(feedback(page)).to_contain_text("a return goes back one frame")
    frame(page, 2).click()
    expect_step(page, 7)
    to_question(page)
    button(page, "Skip").click()
    expect(region(page, "Predict")).to_contain_text("0 of 3 right first time, 1 skipped")


def test_a_wrong_pick_is_told_its_score_and_a_tie_is_right(page):
    open_quiz(page, "sudoku", **SUDOKU)
    to_question(page)
    expect(prompt(page)).to_have_text("Which cell will MRV pick?")
    page.mouse.click(*cell_centre(page, 0, 1))
    expect(feedback(page)).to_contain_text("Values left: (0, 1) has 2, and the best has 1.")
    page.mouse.click(*cell_centre(page, 3, 0))
    expect(feedback(page)).to_contain_text("Right. (3, 0) ties")


def test_keys_alone_answer_on_buttons_the_stack_and_the_board(page):
    def press(*keys):
        for key in keys:
            page.keyboard.press(key)

    open_quiz(page, "jump", **SMALL)
    press("End", "Tab", "Tab", "Enter")
    press("Tab", "Enter", "Tab", "Enter")
    expect(region(page, "Predict")).to_contain_text("2 of 2")
    expect(button(page, "Next question")).to_be_focused()
    open_quiz(page, "sudoku", **SUDOKU)
    press("End", "Tab", "Enter", "ArrowRight", "ArrowRight", "ArrowRight", "Enter")
    expect(region(page, "Predict")).to_contain_text("1 of 1")


def test_the_address_reopens_the_question_and_one_can_leave(page):
    open_quiz(page, "jump", **SMALL)
    to_question(page)
    expect(page).to_have_url(re.compile("step=5"))
    button(page, "True").click()
    page.reload()
    expect(prompt(page)).to_have_text("What will this call return?")
    button(page, "False").click()
    expect(region(page, "Predict")).to_contain_text("0 of 1 right first time")
    page.get_by_role("link", name="Stop predicting").click()
    expect(region(page, "Predict")).to_have_count(0)
    expect_step(page, 6)
    page.get_by_text("Learn", exact=True).click()
    page.get_by_role("link", name="Predict").click()
    expect(button(page, "Next question")).to_be_visible()


def test_a_link_into_a_long_run_passes_over_the_earlier_questions(page):
    open_quiz(page, "queens", size=11, step=2000)
    to_question(page)
    assert int(timeline(page).input_value()) >= 2000


@pytest.mark.parametrize(("width", "height", "scheme"), [(1366, 768, "light"), (390, 844, "dark")])
def test_it_fits_and_works_by_touch(new_page, width, height, scheme):
    viewport = {"width": width, "height": height}
    page = new_page(viewport=viewport, color_scheme=scheme, has_touch=True)
    open_quiz(page, "jump", **SMALL)
    button(page, "Next question").tap()
    button(page, "False").tap()
    for part in (prompt(page), region(page, "Board"), frame(page, 2), button(page, "Play")):
        expect(part).to_be_in_viewport(ratio=0.99)
    page.touchscreen.tap(*cell_centre(page, 0, 0))
    expect(feedback(page)).to_contain_text("Not quite.")
    assert violations(page) == []
    page.touchscreen.tap(*cell_centre(page, 0, 2))
    expect(feedback(page)).to_contain_text("Right.")
    assert page.evaluate("document.documentElement.scrollHeight") == height
