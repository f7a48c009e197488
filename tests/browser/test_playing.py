"""Every puzzle plays to its end, and every pane shows the step that the timeline names."""

import random
import re

import pytest
from playwright.sync_api import expect

from solvers import trace
from solvers.registry import KINDS
from tests.browser.pages import (
    button,
    expect_step,
    link_to,
    narration,
    open_run,
    panes,
    region,
    timeline,
)

FIRST_PRESETS = [pytest.param(kind.name, kind.presets[0], id=kind.name) for kind in KINDS.values()]


def events_of(name, preset, **more):
    return list(trace(name, preset.board or None, **preset.options, **more))


def count(events, kind):
    return sum(event["kind"] == kind for event in events)


@pytest.mark.parametrize(("name", "preset"), FIRST_PRESETS)
def test_plays_to_its_end(page, name, preset):
    events = events_of(name, preset)
    open_run(page, link_to(name, preset.board, preset.options), len(events))
    page.get_by_role("slider", name="Speed").fill("7")
    button(page, "Play").click()
    expect_step(page, len(events))
    expect(button(page, "Play")).to_be_visible()
    expect(narration(page)).to_contain_text(f"in {count(events, 'visit')} calls")
    expect(region(page, "Solutions").get_by_role("button")).to_have_count(count(events, "found"))


THERE_AND_BACK = """() => {
  const click = (move) => document.querySelector(`[data-move=${move}]`).click();
  const [forward, back] = [[], []];
  for (let step = 0; step < 14; step++) forward.push(window.panes()), click("forward");
  for (let step = 0; step < 14; step++) click("back"), back.push(window.panes());
  return [forward, back];
}"""


@pytest.mark.parametrize(("name", "preset"), FIRST_PRESETS)
def test_forward_then_back_restores_every_pane(page, name, preset):
    open_run(page, link_to(name, preset.board, preset.options))
    panes(page)
    forward, back = page.evaluate(THERE_AND_BACK)
    assert len({shown["Narration"] for shown in forward}) > 7
    for shown in forward + back:  # a style that was set and removed leaves its attribute behind
        shown["Board"] = shown["Board"].replace(' style=""', "")
    assert back == forward[::-1]


# Steps through a whole run and gives what the panes held at some steps. In the page, for speed.
REPLAY = """async (wanted) => {
  const frame = () => new Promise(requestAnimationFrame);
  window.settled = () => frame().then(frame).then(window.panes);  // a new pane must be measured
  const shown = {};
  for (let step = 0; step <= Math.max(...wanted); step++) {
    if (wanted.includes(step)) shown[step] = await window.settled();
    document.querySelector("[data-move=forward]").click();
  }
  return shown;
}"""


@pytest.mark.parametrize(
    "link",
    [
        "/queens?size=5",
        "/jump?memory=copied",
        "/jump?method=bfs",
        "/letters?board=A--/---/---&rule=chain&find=all",
        "/maze?board=S../.../..E",
        "/knight?size=3x4&order=plain&find=all&max-steps=300",
    ],
)
def test_random_seeks_equal_a_straight_replay(page, link):
    open_run(page, link)
    expect(page.locator("[data-position]")).not_to_contain_text("+")
    panes(page)
    steps = random.Random(link).sample(range(int(timeline(page).get_attribute("max")) + 1), 12)
    straight = page.evaluate(REPLAY, steps)
    for step in steps:
        timeline(page).fill(str(step))
        assert page.evaluate("settled()") == straight[str(step)], step


def replayed(events):
    """The stack and the filled cells after some events, worked out apart from the page."""
    stack, filled = [], set()
    for event in events:
        if event["kind"] == "visit":
            stack.append(event["cell"])
        elif event["kind"] in ("backtrack", "succeed"):
            stack.pop()
        for cell, value in event.get("changes", []):
            (filled.discard if value is None else filled.add)(tuple(cell))
    return stack, filled


def test_board_stack_and_counters_agree_with_the_trace_across_windows(page):
    board = "S.../..../..../...E"
    events = list(trace("maze", board))
    open_run(page, link_to("maze", board), len(events))
    for step in random.Random(1).sample(range(1, len(events)), 10):
        timeline(page).fill(str(step))
        stack, marked = replayed(events[:step])
        labels = page.get_by_role("gridcell").evaluate_all("all => all.map(c => c.ariaLabel)")
        assert {divmod(at, 4) for at, label in enumerate(labels) if "Marked" in label} == marked
        frames = region(page, "Call stack").locator(".frame:not(.gone)").all_inner_texts()
        shown = [[int(n) for n in re.search(r"\((\d+), (\d+)\)", text).groups()] for text in frames]
        assert shown == stack[::-1][: len(shown)] and shown
        expect(page.locator("[data-count=depth]")).to_have_text(str(len(stack)))
        expect(page.locator("[data-count=calls]")).to_have_text(
            f"{count(events[:step], 'visit'):,}"
        )


def test_a_step_limit_is_not_called_no_solution(page):
    open_run(page, "/queens?max-steps=50&step=999", 50)
    expect(narration(page)).to_contain_text("limit of 50 steps")
    expect(narration(page)).not_to_contain_text("no solution")
    button(page, "Step back").click()
    expect_step(page, 49)


def test_a_ruled_out_tour_says_so_at_once_and_still_plays(page):
    open_run(page, "/knight?size=5&closed=yes")
    expect(region(page, "Board")).to_contain_text("changes colour with every move")
    button(page, "Step forward").click()
    expect(region(page, "Call stack")).to_contain_text("here=(0, 0)")


def test_a_solution_in_the_gallery_leads_to_its_step(page):
    found = [n for n, event in enumerate(trace("queens", size=4), 1) if event["kind"] == "found"]
    open_run(page, "/queens?size=4&step=999")
    for number, step in enumerate(found, 1):
        page.get_by_role("button", name=f"Solution {number},").click()
        expect_step(page, step)


def test_the_code_pane_switches_to_the_generator(page):
    open_run(page, "/jump?step=2")
    lit = region(page, "Code").locator("[aria-current]")
    expect(lit).to_have_text("    visited.add(here)")
    expect(region(page, "Code")).not_to_contain_text("yield ")
    button(page, "Yields").click()
    expect(lit).to_contain_text("yield Put")


def test_a_return_shows_its_value_and_where_it_goes(page):
    open_run(page, "/jump?board=1+0/0+0&step=5")
    expect(region(page, "Call stack").get_by_role("button")).to_contain_text(
        ["returns False", "gets False"]
    )
    expect(region(page, "Code").locator(".resumes")).to_contain_text("if solve(maze, there")


def test_each_frame_has_its_own_board(page):
    open_run(page, "/queens?size=4&step=43")
    copies = region(page, "Call stack").locator("canvas")
    expect(copies).to_have_count(5)
    pictures = copies.evaluate_all("all => all.map(canvas => canvas.toDataURL())")
    assert len(set(pictures[1:])) == 4  # the newest call has placed nothing yet


def test_a_large_board_is_drawn_as_pixels(page):
    board = "\n".join(["S" + "." * 59, *["." * 60] * 58, "." * 59 + "E"])
    open_run(page, link_to("maze", board, {"method": "dfs"}))
    canvas = region(page, "Board").locator("canvas")
    empty = canvas.evaluate("canvas => canvas.toDataURL()")
    button(page, "Next solution").click()
    expect(narration(page)).to_contain_text("is a way out")
    assert canvas.evaluate("canvas => canvas.toDataURL()") != empty
    assert region(page, "Call stack").get_by_role("button").count() < 20


@pytest.mark.parametrize(
    ("link", "pane", "attribute"),
    [
        ("/queens?size=7&step=99999", "Solutions", "data-step"),
        ("/knight?size=6&step=100", "Call stack", "data-call"),
    ],
)
def test_tab_reaches_every_item_of_a_long_list(page, link, pane, attribute):
    open_run(page, link)
    count = "solutions" if pane == "Solutions" else "depth"
    expect(page.locator(f"[data-count={count}]")).not_to_have_text("0")
    total = int(page.locator(f"[data-count={count}]").inner_text())
    assert total > 20

    def walk(key):
        """The items that get the focus, until it leaves the list."""
        seen = []
        focused = "name => document.activeElement.closest(`.list [${name}]`)?.getAttribute(name)"
        while item := page.evaluate(focused, attribute):
            seen.append(item)
            page.keyboard.press(key)
        return list(dict.fromkeys(seen))

    region(page, pane).get_by_role("listitem").get_by_role("button").first.focus()
    down = walk("Tab")
    assert len(down) == total
    page.keyboard.press("Shift+Tab")
    assert walk("Shift+Tab") == down[::-1]
