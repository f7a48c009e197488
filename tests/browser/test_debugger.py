"""The debugger's moves, the reasons, the call tree and two runs side by side."""

import re

from playwright.sync_api import expect

from solvers import trace
from tests.browser.pages import (
    button,
    expect_step,
    link_to,
    narration,
    open_run,
    region,
)


def steps_where(events, test):
    return [step for step, event in enumerate(events, 1) if test(event)]


def test_the_buttons_make_the_debuggers_moves(page):
    """tests/js/run/player.test.js holds each move to its step."""
    events = list(trace("jump"))
    hits = steps_where(events, lambda event: event.get("topic") == "already-visited")
    open_run(page, "/jump", len(events))
    for name, step in [
        ("Next memo hit", hits[0]),
        ("Step out", hits[0] + 1),
        ("Previous memo hit", hits[0]),
        ("Go to start", 0),
        ("Step over", len(events) - 1),
    ]:
        button(page, name).click()
        expect_step(page, step)
    button(page, "Next solution").click()
    expect(page.get_by_text("There is no later solution.")).to_be_visible()


def click_cell(page, row, col):
    box = region(page, "Board").locator(".tile").bounding_box()
    side = box["width"] / 5
    page.mouse.click(box["x"] + (col + 0.5) * side, box["y"] + (row + 0.5) * side)


def test_a_cell_gives_its_history_and_can_pause_the_run(page):
    visit = steps_where(trace("jump"), lambda event: event.get("cell") == [2, 4])[0]
    open_run(page, "/jump")
    click_cell(page, 2, 4)
    expect(region(page, "Why")).to_contain_text("Nothing has happened here yet")
    page.get_by_label("Pause whenever it comes up").check()
    page.get_by_role("slider", name="Speed").fill("8")
    button(page, "Play").click()
    expect_step(page, visit)
    expect(button(page, "Play")).to_be_visible()
    expect(region(page, "Why")).to_contain_text("to (2, 4)")


def test_the_heat_map_counts_the_steps_about_each_cell(page):
    open_run(page, "/queens?size=2&step=999")
    button(page, "Heat").click()
    # Each square of column 0: put, call, return, lift. Of column 1: attacked by either queen.
    expect(page.locator(".heat-count")).to_have_text(["4", "2", "4", "2"])


def test_a_choice_lists_its_contenders_and_marks_what_decided(page):
    events = list(trace("letters"))
    step = steps_where(events, lambda event: event.get("topic") == "fewest-then-neighbours")[0]
    open_run(page, f"/letters?step={step}")
    scores = events[step - 1]["scores"]
    rows = [re.compile(rf"\({r}, {c}\)\s*{values}\s*{beside}") for (r, c), values, beside in scores]
    expect(region(page, "Why").locator("tr:has(td)")).to_have_text(rows)
    expect(region(page, "Why").locator(".decides")).to_have_text([str(s[2]) for s in scores[:2]])
    expect(region(page, "Board").locator(".board .score")).to_have_count(len(scores))


def test_a_gone_value_names_the_piece_and_the_rule(page):
    open_run(page, link_to("letters", "A--/---/---", {"step": "2"}))
    expect_step(page, 2)
    page.get_by_role("grid").focus()
    for key in ("ArrowRight", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    expect(region(page, "Why").locator("ul li")).to_have_text(
        [
            re.compile(r"B must stay beside A on \(0, 0\)"),
            re.compile(r"A A is on \(0, 0\)"),
        ]
    )


def test_a_dead_end_lists_what_ran_out(page):
    open_run(page, "/queens?size=4")
    button(page, "Next backtrack").click()
    expect(narration(page)).to_contain_text("Every square of column 2 is attacked")
    expect(region(page, "Why").get_by_role("button")).to_contain_text(
        [f"({row}, 2) is attacked" for row in range(4)]
    )


def test_the_queue_is_in_view(page):
    open_run(page, "/maze?board=S../.../..E&method=bfs&step=6")
    expect(region(page, "Why").locator("li")).to_have_text(["(0, 1)", "(1, 0)"])


# Where on its canvas each word is written from now on.
NOTE_WORDS = """() => {
  window.words = {};
  const { fillText } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
    words[text] = { x: this.getTransform().e, y: this.getTransform().f };
    fillText.call(this, text, ...rest);
  };
}"""


def test_node_frame_and_cell_light_each_other_and_a_node_leads_to_its_step(page):
    open_run(page, "/jump?step=5")
    expect_step(page, 5)
    tree = region(page, "Call tree").get_by_role("img")
    unlit = tree.evaluate("canvas => canvas.toDataURL()")
    region(page, "Call stack").get_by_role("button").last.hover()
    expect(region(page, "Board").locator(".lit")).to_have_count(1)
    assert tree.evaluate("canvas => canvas.toDataURL()") != unlit
    page.evaluate(NOTE_WORDS)
    region(page, "Call stack").get_by_role("button").first.hover()
    second_node = page.evaluate("words['(0, 2)'] ?? words['0,2']")
    tree.hover(position=second_node)
    expect(region(page, "Call stack").locator(".lit")).to_contain_text("here=(0, 2)")
    tree.click(position=second_node)
    expect_step(page, 3)


def test_two_runs_share_the_controls(page):
    open_run(page, "/maze?board=S../.../..E")
    page.get_by_text("Compare", exact=True).click()
    page.get_by_role("link", name="Left hand against right hand").click()
    expect(page).to_have_url(re.compile("method=left-hand&vs.method=right-hand"))
    expect(page.get_by_role("table").first).to_contain_text("Right hand on the wall")
    left, right = (
        list(trace("maze", "S../.../..E", method=m)) for m in ("left-hand", "right-hand")
    )
    parting = next(
        n for n, (a, b) in enumerate(zip(left, right, strict=False), 1) if a["cell"] != b["cell"]
    )
    button(page, "First difference").click()
    expect_step(page, parting)
    expect(narration(page)).to_contain_text("to (0, 1)")
    expect(page.get_by_role("status", name="Narration, second run")).to_contain_text("to (1, 0)")


def test_the_table_has_each_runs_totals_and_the_second_run_can_be_changed(page):
    open_run(page, "/queens?size=4&vs.size=6")
    rows = page.locator(".comparison tbody tr")
    expect(rows.nth(0).locator("td")).to_have_text(["17", "8", "5", "113", "2", "\u2013"])
    expect(rows.nth(1).locator("td").first).to_have_text("153")
    second = page.locator("[name='vs.size']")
    second.fill("5")
    second.press("Tab")
    expect(rows.nth(1).locator("td").nth(4)).to_have_text("10")


def test_a_frame_with_the_focus_can_leave_the_stack(page):
    open_run(page, "/jump?step=5")
    expect_step(page, 5)
    frames = region(page, "Call stack").get_by_role("button")
    frames.last.focus()
    page.keyboard.press("Home")
    expect(frames).to_have_count(0)
    expect(region(page, "Board").locator(".lit")).to_have_count(0)


def test_the_brackets_move_a_twentieth_of_a_programs_timeline(page):
    open_run(page, "/classics/merge-sort", steps=121)
    timeline = page.get_by_role("slider", name="Timeline")
    stride = -(-int(timeline.get_attribute("max")) // 20)
    for key in "]]][":
        page.keyboard.press(key)
    expect(timeline).to_have_value(str(2 * stride))
