"""A run is done by hand, handed in, and marked. A teacher makes a lesson and a worksheet."""

import json
import subprocess
import sys
import tomllib

from playwright.sync_api import expect

from tests.browser.pages import button, narration, open_run, region, violations_in_both_themes
from tests.browser.predicting import cell_centre, feedback, prompt, question

FIB_3 = ["fib(2)", "fib(1)", "1", "fib(0)", "0", "1", "fib(1)", "1", "2"]


def move(page, *moves, outcome="Right."):
    field = page.get_by_role("textbox", name="Your move")
    for text in moves:
        expect(field).to_be_focused()
        page.keyboard.type(text)
        page.keyboard.press("Enter")
        expect(feedback(page)).to_contain_text(outcome)


def marked(page, folder, task):
    """Hands in, and gives the row of `wrongturn mark`."""
    with page.expect_download() as saved:
        button(page, "Hand in").click()
    saved.value.save_as(folder / saved.value.suggested_filename)
    command = [sys.executable, "-m", "wrongturn", "mark", folder, "--task", task, "--json"]
    [row] = json.loads(subprocess.check_output(command))
    assert not row["notes"]
    return saved.value.suggested_filename, row["student"], row["points"], row["out_of"]


def from_learn(page, name):
    page.get_by_text("Learn", exact=True).click()
    page.get_by_role("navigation", name="Ways to learn").get_by_text(name).first.click()


def test_a_program_is_done_by_keyboard_and_handed_in(page, tmp_path):
    page.goto("/classics/fibonacci?hand=1&student=Zoë N")
    tree = region(page, "Call tree").get_by_role("img")
    move(page, "fib(3)", outcome="before the first has finished")
    expect(tree).to_have_accessible_name("1 call so far, 1 still open. Arrows pan.")
    move(page, "fib(4)", "fib(3)", *FIB_3[:4])
    page.reload()
    expect(prompt(page)).to_contain_text("fib(0) is running")
    move(page, *FIB_3[4:], "fib(2)")
    assert violations_in_both_themes(page) == []
    page.get_by_role("button", name="Skip this call").click()
    move(page, "3", "fib(3)")
    button(page, "Show me").click()
    expect(feedback(page)).to_contain_text("The move: fib(2).")
    move(page, *FIB_3[1:], "5")
    expect(region(page, "By hand")).to_contain_text("Done: that was the last move.")
    row = marked(page, tmp_path, page.url)
    assert row == ("Zoë N.wrongturn.json", "Zoë N", 27, 29)


def test_a_trusted_call_answers_at_once_and_can_be_done_too(page):
    open_run(page, "/classics/fibonacci?step=9")
    from_learn(page, "Trust the call")
    move(page, "fib(4)")
    expect(question(page)).to_contain_text("So far, fib(4) gave 3.")
    expect(region(page, "Call tree")).to_be_hidden()
    button(page, "Do it too: fib(4)").click()
    move(page, "fib(3)", "fib(2)", "3", "fib(3)", "5")
    expect(region(page, "Trust the call")).to_contain_text("3 of 3 right first time")
    expect(region(page, "Call tree")).to_be_visible()
    page.reload()
    button(page, "Do it too: fib(3)").click()
    move(page, "fib(2)", "fib(1)")
    page.keyboard.type("2\n")
    expect(narration(page)).to_have_text("fib(5) returns 3 + 2, which is 5.")


def test_on_a_phone_a_move_takes_two_taps(new_page):
    page = new_page(viewport={"width": 390, "height": 844}, has_touch=True, is_mobile=True)
    page.goto("/classics/permutations?hand=1")
    for taps in [("change", "chosen.append('a')"), ("permute(…)", "permute('abc', ['a'])")]:
        for name in taps:
            button(page, name).tap()
    expect(region(page, "By hand")).to_contain_text("2 of 2 right first time")
    assert page.evaluate("document.documentElement.scrollWidth") == 390


def test_a_puzzle_is_done_by_clicks(page, tmp_path):
    link = "/sudoku?board=1.../..2./.3../...4&hand=1"
    page.goto(link)
    expect(question(page)).to_contain_text("A tie goes to")
    page.mouse.click(*cell_centre(page, 1, 0))
    expect(feedback(page)).to_contain_text("Not quite.")
    page.mouse.click(*cell_centre(page, 0, 3))
    button(question(page), "3").click()
    for cell in [(0, 2), (1, 3)]:
        page.mouse.click(*cell_centre(page, *cell))
        button(page.get_by_role("group", name=str(cell)), "3").click()
    assert violations_in_both_themes(page) == []
    button(page, "That is all").click()
    expect(region(page, "By hand")).to_contain_text("2 of 3 right first time")
    page.get_by_role("textbox", name="Your name").fill("a/b")
    # Twelve blanks are each picked and filled, and lose values; then the board is a solution.
    assert marked(page, tmp_path, link) == ("a_b.wrongturn.json", "a/b", 2, 12 * 3 + 1)


def test_predictions_are_handed_in(page, tmp_path):
    link = "/jump?board=2+1+1+0/1+2+0+3/2+0+1+1/0+2+1+0&moves=right-down&quiz=1"
    page.goto(f"{link}&student=s1")
    button(page, "Next question").click()
    button(question(page), "False").click()
    expect(feedback(page)).to_contain_text("Right.")
    _, _, points, out_of = marked(page, tmp_path, link)
    assert points == 1 < out_of
    command = [sys.executable, "-m", "wrongturn", "mark", tmp_path, "--task", f"{link}&step=9"]
    assert b"step=9" in subprocess.check_output(command)


def test_a_lesson_gives_each_student_their_own_input(page, tmp_path):
    page.goto("/lessons/divide-and-conquer/1")
    button(question(page), "search(items, 19, 6, 10)").click()
    page.get_by_role("textbox", name="Your name").fill("s1")
    button(page, "Get my own input").click()
    expect(button(page, "Hand in")).to_be_visible()
    page.get_by_role("link", name="Stop 6").click()
    expect(prompt(page)).to_contain_text("merge_sort([")
    items = json.loads(prompt(page).inner_text().split("(")[1].split(")")[0])
    assert len(items) == 6 and items != [5, 2, 6, 1, 4, 3]
    move(page, f"merge_sort({items[:3]})", f"merge_sort({items[3:]})", str(sorted(items)))
    page.reload()
    expect(region(page, "Lesson")).to_contain_text("That is how merge sort is written")
    assert marked(page, tmp_path, "/lessons/divide-and-conquer")[1:] == ("s1", 1 + 3, 6 + 3)


def test_a_lesson_is_put_together_tried_and_downloaded(page):
    open_run(page, "/queens?size=4&step=5")
    from_learn(page, "Add as a stop")
    page.get_by_label("Title of the stop").fill('Second "stop"')
    page.get_by_role("combobox", name="Question").select_option("hand")
    open_run(page, "/classics/factorial?step=3")
    from_learn(page, "Add as a stop")
    stop = page.get_by_role("list", name="Stops").get_by_role("listitem").last
    stop.get_by_label("Text, with").fill("**Bold** <b>not</b>\n\n- $n^2 < \\text{<i>}$")
    stop.get_by_role("combobox").select_option("own")
    for label, text in {"Your q": "Why?", "The right": "So", "Wrong": "No", "Why it": "!"}.items():
        stop.get_by_label(label).fill(text)
    button(page, "Move stop 2 up").click()
    assert violations_in_both_themes(page) == []
    with page.expect_download() as saved:
        button(page, "Download").click()
    stops = tomllib.loads(saved.value.path().read_text())["stops"]
    assert [(it["at"], it["run"]) for it in stops] == [(3, "run-1"), (5, "run-2")]
    button(page, "Try it").click()
    lesson = region(page, "Lesson")
    expect(lesson.locator("li math msup")).to_have_text("n2")
    expect(lesson.locator("strong")).to_have_text("Bold")
    expect(lesson).to_contain_text("<b>not</b>")
    button(question(page), "So").click()
    page.get_by_role("link", name="Next stop").click()
    expect(lesson).to_contain_text('Second "stop"')
    expect(button(page, "Backtrack")).to_be_visible()


def test_stops_added_in_two_tabs_are_both_kept(new_tab):
    tabs = [new_tab(), new_tab()]
    for step, tab in enumerate(tabs, 1):
        open_run(tab, f"/queens?size=4&step={step}")
        from_learn(tab, "Add as a stop")
    expect(tabs[0].get_by_role("list", name="Stops").get_by_role("listitem")).to_have_count(2)


def test_worksheets_have_their_own_inputs_and_only_the_keys_have_answers(page):
    for link, form in [("/classics/merge-sort", "tree"), ("/jump?moves=right-down", "stack")]:
        open_run(page, link)
        page.evaluate("window.print = () => {}")
        from_learn(page, "Worksheet")
        page.get_by_label("To fill in").select_option(form)
        page.get_by_label("Variants").select_option("3")
        button(page.get_by_role("dialog"), "Print").click()
        pages = page.locator(".worksheet")
        expect(pages).to_have_count(6)
        texts = pages.all_text_contents()
        answer = "↑ [" if form == "tree" else "return False"
        keys = [text.split("Call, or")[-1].split("↑", 1)[-1] for text in texts]
        assert [answer in text for text in keys] == [False] * 3 + [True] * 3
        assert len(set(keys[3:])) == 3
