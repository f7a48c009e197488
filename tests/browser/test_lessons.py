import pytest
from playwright.sync_api import expect

from solvers.engine.runs import trace
from tests.browser.pages import button, expect_step, region, violations
from tests.browser.predicting import answer, feedback, prompt, question
from tests.serving import Server
from webapp import create_app
from webapp.lessons.shelf import shelf

with create_app().app_context():
    LESSONS = {lesson.name: lesson for lesson in shelf().lessons}


def expect_stop(page, title, step):
    expect(region(page, "Lesson").get_by_role("heading", name=title)).to_be_visible()
    expect_step(page, step)


def link(page, name):
    return page.get_by_role("link", name=name, exact=True)


# The steps in the links to these stops, as they were released.
STEPS = {
    "way-back": [1, 5, 7, 8, 18],
    "visited-set": [4, 5, 1999, 8, 99, 70],
    "default-trap": [2, 15, 16, 1],
    "every-way-out": [18, 23, 51, 69, 111],
    "prune-and-order": [3, 7, 45, 14, 75],
    "mrv": [10, 2, 6, 635, 2],
}


@pytest.mark.parametrize("name", STEPS)
def test_every_question_of_a_lesson_can_be_answered(page, name):
    lesson = LESSONS[name]
    page.goto(f"/lessons/{lesson.name}")
    for stop, step in zip(lesson.stops, STEPS[name], strict=True):
        expect_stop(page, stop.title, step)
        for written in stop.questions:
            if written.is_by_hand:
                continue  # test_by_hand.py makes moves
            if written.ask:
                answer(page, list(trace(stop.run.kind.name, stop.run.board, **stop.run.options)))
            else:
                button(question(page), written.answer).click()
                expect(feedback(page)).to_have_text(f"Right. {written.reason}")
        if not any(written.is_by_hand for written in stop.questions):
            expect(question(page)).to_be_hidden()
            expect(page.get_by_text(stop.after.replace("`", "") or stop.title)).to_be_in_viewport()
        link(page, "Finish" if stop is lesson.stops[-1] else "Next stop").click()
    count = sum(len(stop.questions) for stop in lesson.stops)
    right = sum(not written.is_by_hand for stop in lesson.stops for written in stop.questions)
    expect(page.get_by_text(f"You had {right} of {count} right first time")).to_be_visible()
    ending = "Lesson finished" if right == count else "End of the lesson"
    expect(page.get_by_role("heading", name=ending)).to_be_visible()
    expect(page.get_by_text(lesson.learned[0].replace("`", ""), exact=True)).to_be_visible()


def test_a_lesson_on_the_classics_finds_its_steps_and_ends(page):
    page.goto("/lessons/call-and-return/2")
    expect_stop(page, "Each call has its own n", 5)
    button(question(page), "5").click()
    expect(feedback(page)).to_contain_text("Right. One for each n from 4 down to 0.")
    link(page, "Stop 4: The way back").click()
    for value in ("6", "24"):
        button(question(page), value).click()
    expect_step(page, 20)
    page.reload()
    expect_stop(page, "The way back", 20)
    link(page, "Stop 6: Your turn").click()
    link(page, "Finish").click()
    expect_stop(page, "End of the lesson", 0)
    expect(page.get_by_text("You had 3 of 8 right first time, 5 skipped.")).to_be_visible()


def test_the_address_reopens_a_stop_and_back_returns_to_it(page):
    page.goto("/lessons")
    link(page, "Base cases and the way back").click()
    link(page, "Next stop").click()
    expect_stop(page, "Nowhere to go", 5)
    page.reload()
    expect(prompt(page)).to_have_text("What will this call return?")
    expect(page.get_by_text("It says only: not from")).to_be_hidden()
    link(page, "Next stop").click()
    expect_stop(page, "The caller carries on", 7)
    page.go_back()
    expect_stop(page, "Nowhere to go", 5)
    button(page, "Go to start").click()
    link(page, "Replay this stop").click()
    expect_step(page, 5)
    link(page, "Leave the lesson").click()
    expect(region(page, "Lesson")).to_have_count(0)


def test_a_teachers_folder_is_served_and_an_unanswerable_question_is_named(page, tmp_path):
    source = LESSONS["way-back"].source.replace('ask = "next"', 'ask = "pick"')
    (tmp_path / "week-3.toml").write_text(source, encoding="utf-8")
    with Server("--lessons", str(tmp_path)) as server:
        page.goto(f"{server.url}/lessons/week-3")
        fault = 'week-3.toml: Stop 1: From this step the run has no answer to ask = "pick".'
        expect(page.get_by_text(fault)).to_be_visible()
        button(page, "Step forward").click()
        expect_step(page, 2)
        edited = source.replace('{ event = "visit", cell = [0, 0] }', "7")
        (tmp_path / "week-3.toml").write_text(edited, encoding="utf-8")
        page.reload()
        expect_step(page, 7)


@pytest.mark.parametrize(("width", "height", "scheme"), [(1366, 768, "dark"), (390, 844, "light")])
def test_lessons_fit_and_are_accessible(page, width, height, scheme):
    page.set_viewport_size({"width": width, "height": height})
    page.emulate_media(color_scheme=scheme)
    page.goto("/lessons/nothing")
    assert violations(page) == []
    page.goto("/lessons/way-back/2")
    for part in (question(page), region(page, "Board"), button(page, "Play")):
        expect(part).to_be_in_viewport(ratio=0.99)
    assert page.evaluate("document.documentElement.scrollHeight") == height
    assert page.evaluate("document.documentElement.scrollWidth") == width
    assert violations(page) == []


def test_a_stop_and_its_question_each_bring_out_their_pane(page):
    page.goto("/lessons/mrv/2")
    expect(question(page)).to_be_visible()
    for name in ("Why", "Board"):
        expect(region(page, name)).to_be_visible()


def test_a_wrong_at_in_a_program_is_not_blamed_on_its_question(page, tmp_path):
    (tmp_path / "own.toml").write_text(
        'version = 1\ntitle = "Own"\n[runs.only]\nkind = "classics/factorial"\n'
        '[[stops]]\ntitle = "Late"\ntext = "Here."\nat = { event = "visit", nth = 99 }\n'
        'questions = [{ ask = "print" }]\n'
    )
    with Server("--lessons", str(tmp_path)) as server:
        page.goto(f"{server.url}/lessons/own")
        button(page, "Step forward").click()
        expect(page.get_by_text("own.toml: Stop 1: at asks for number 99")).to_be_visible()
