"""Exported pages, frames, pictures and handouts."""

import re
import struct
from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect

from tests.browser.pages import button, expect_step, narration, open_run, panes, timeline
from tests.browser.predicting import prompt
from wrongturn.cli import main


def downloaded(page, name, folder):
    with page.expect_download() as download:
        button(page, name).click()
    path = folder / download.value.suggested_filename
    download.value.save_as(path)
    return path


def test_the_command_exports_a_page_that_plays_offline_as_the_app_does(page, new_page, tmp_path):
    assert main(["export", "queens", "--size", "6", "-o", str(tmp_path / "run.html")]) == 0
    served, alone = page, new_page(offline=True)
    open_run(served, "/queens?size=6", 1357)
    open_run(alone, (tmp_path / "run.html").as_uri(), 1357)
    for each in (served, alone):
        timeline(each).fill("700")
    assert panes(alone) == panes(served)
    button(alone, "Go to end").click()
    expect(narration(alone)).to_contain_text("4 solutions, in 153 calls")
    button(alone, "Save").click()
    assert downloaded(alone, "Board as PNG", tmp_path).stat().st_size > 1000


def test_the_button_exports_both_runs_of_a_comparison(page, new_page, tmp_path):
    alone = new_page(offline=True)
    open_run(page, "/jump?vs.method=bfs")
    button(page, "Share").click()
    open_run(alone, downloaded(page, "Export HTML", tmp_path).as_uri())
    expect(alone.locator(".comparison")).to_contain_text("Totals of the whole runs")
    button(alone, "Go to end").click()
    expect(alone.get_by_role("status", name="Narration")).to_contain_text(["Done", "Done"])


def test_an_export_opens_at_the_step_on_screen_and_goes_on_asking(page, new_page, tmp_path):
    alone = new_page(offline=True)
    open_run(page, "/queens?size=4&quiz=1&step=1")
    button(page, "Next question").click()
    asked, step = prompt(page).inner_text(), timeline(page).input_value()
    button(page, "Share").click()
    page.get_by_label("To step").fill("40")
    button(page, "Print a handout").click()
    expect(page.get_by_role("dialog")).to_contain_text(f"Steps after {step} would give an answer")
    open_run(alone, downloaded(page, "Export HTML", tmp_path).as_uri())
    expect(prompt(alone)).to_have_text(asked)
    expect_step(alone, step)
    button(alone, "Skip").click()
    expect(alone.get_by_text("1 skipped")).to_be_visible()


def test_the_range_takes_no_typing_until_its_script_has_come(page):
    held = []
    page.route("**/share.js", lambda route: held.append(route))
    open_run(page, "/queens?size=4")
    with page.expect_request("**/share.js"):
        button(page, "Share").click()
    expect(page.get_by_label("To step")).to_be_disabled()
    held[0].continue_()
    expect(page.get_by_label("To step")).to_be_enabled()


def test_a_handout_names_its_runs_and_keeps_within_them(page):
    page.add_init_script("window.print = () => {}")
    open_run(page, "/queens?size=4&vs.find=first", 113)
    button(page, "Share").click()
    expect(button(page, "Print a handout")).to_be_enabled()
    for first, words in (("200", "before this range begins"), ("112", "so the range does too")):
        page.get_by_label("From step").fill(first)
        page.get_by_label("To step").fill("210")
        button(page, "Print a handout").click()
        expect(page.get_by_role("dialog")).to_contain_text(f"The run ends at step 113, {words}.")
    titles = [r"\(Find: All.*\): steps 112 to 113", r"\(Find: .*\): it ended at step \d+"]
    expect(page.locator(".handout h1")).to_have_text(list(map(re.compile, titles)))


def test_pictures(page, tmp_path):
    open_run(page, "/jump?step=30")
    expect_step(page, 30)
    button(page, "Share").click()
    for part, words in (("Board", "START"), ("Tree", "(0, 0)")):
        drawing = ElementTree.parse(downloaded(page, f"{part} as SVG", tmp_path)).getroot()
        assert words in list(drawing.itertext())
        assert "var(" not in ElementTree.tostring(drawing, encoding="unicode")
        png = downloaded(page, f"{part} as PNG", tmp_path).read_bytes()
        assert png.startswith(b"\x89PNG")
        assert struct.unpack(">I", png[16:20])[0] == 2 * int(drawing.get("width"))


def test_a_control_character_does_not_break_a_picture(page, tmp_path):
    open_run(page, "/jump?step=30")
    expect_step(page, 30)
    button(page, "Share").click()
    page.locator("text", has_text="START").first.evaluate(
        r"(text) => (text.textContent = 'a\x1b\ud800b')"
    )
    drawing = ElementTree.parse(downloaded(page, "Board as SVG", tmp_path)).getroot()
    assert "a\ufffd\ufffdb" in list(drawing.itertext())


@pytest.mark.parametrize(("loop", "said"), [("9-3", "end after"), ("3-999", "ends at step 113")])
def test_a_links_faulty_loop_is_reported(page, loop, said):
    page.goto(f"/queens?size=4&embed=1&loop={loop}")
    expect(page.locator("[data-toast]")).to_contain_text(said)


def test_a_programs_data_is_drawn_in_its_pictures_and_its_handout(page, tmp_path):
    page.add_init_script("window.print = () => {}")
    open_run(page, "/classics/fibonacci?version=memo&step=28")
    expect_step(page, 28)
    button(page, "Share").click()
    drawing = ElementTree.parse(downloaded(page, "Data as SVG", tmp_path)).getroot()
    assert "memo" in list(drawing.itertext())
    assert "var(" not in ElementTree.tostring(drawing, encoding="unicode")
    page.get_by_label("To step").fill("35")
    button(page, "Print a handout").click()
    page.emulate_media(media="print")
    captions = ["memo[3] = 2", "fib(3) returns 2", "fib(4) calls fib(2)", "fib(2) finds 1"]
    expect(page.get_by_role("figure")).to_contain_text(captions)
    expect(page.locator(".handout figure > svg")).to_have_count(4)
    expect(page.get_by_role("img", name="The calls at step 3")).to_contain_text("↑2")


def test_a_handout_has_a_figure_for_each_step_and_prints_alone(page):
    page.add_init_script("window.print = () => { document.title = 'printed' }")
    open_run(page, "/queens?size=5&step=12")
    expect_step(page, 12)
    sentence = narration(page).inner_text()
    button(page, "Share").click()
    expect(button(page, "Print a handout")).to_be_enabled()
    page.get_by_label("From step").fill("10")
    page.get_by_label("To step").fill("999")
    button(page, "Print a handout").click()
    expect(page.get_by_role("dialog")).to_contain_text("120 steps at most")
    page.get_by_label("To step").fill("15")
    button(page, "Print a handout").click()
    expect(page).to_have_title("printed")
    page.emulate_media(media="print")
    expect(page.get_by_role("figure")).to_have_count(6)
    expect(page.get_by_role("figure").nth(2)).to_contain_text(sentence)
    expect(timeline(page)).to_be_hidden()


# Watches every frame, since a step can come and go between two looks from outside.
NEXT_STEPS = """async (slider) => {
  const seen = [];
  for (const until = performance.now() + 20000; seen.length < 4 && performance.now() < until; ) {
    const step = slider.valueAsNumber;
    if (seen.length ? step !== seen.at(-1) : step === 5) seen.push(step);
    await new Promise(requestAnimationFrame);
  }
  return seen;
}"""


def test_the_frame_for_a_course_page_loops_its_range(page, tmp_path):
    open_run(page, "/queens?size=4&step=3")
    expect_step(page, 3)
    button(page, "Share").click()
    expect(page.get_by_label("A link to this step")).to_have_value(re.compile("size=4&step=3$"))
    page.get_by_label("Loop that range").check()
    for last, said in (("2", "end after it begins"), ("999", "must end by step 113")):
        page.get_by_label("To step").fill(last)
        expect(page.get_by_role("dialog")).to_contain_text(said)
        assert "loop" not in page.get_by_label("A frame for a course page").input_value()
    page.get_by_label("To step").fill("5")
    course = tmp_path / "course.html"
    course.write_text(page.get_by_label("A frame for a course page").input_value())
    page.goto(course.as_uri())
    page.evaluate("paintPage(true)")  # the browser slows a frame that cannot be seen
    frame = page.frame_locator("iframe")
    assert timeline(frame).evaluate(NEXT_STEPS) == [5, 3, 4, 5]
    expect(frame.get_by_role("banner")).to_have_count(0)
    expect(frame.get_by_role("region", name="Board")).to_be_in_viewport(ratio=1)
