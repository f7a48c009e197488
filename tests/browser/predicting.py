"""A student who always knows the answer, from the solver's events and not from the page's code."""

import re

from playwright.sync_api import expect

from tests.browser.pages import button, region, timeline

RETURNS = ("succeed", "backtrack")


def question(page):
    return page.get_by_role("group", name="Question", exact=True)


def prompt(page):
    return question(page).get_by_role("heading")


def feedback(page):
    return page.get_by_role("status", name="Feedback")


def frame(page, depth):
    frames = region(page, "Call stack").get_by_role("button")
    return frames.filter(has=page.locator(".depth", has_text=re.compile(f"^{depth}$")))


def cell_centre(page, row, col):
    return (
        region(page, "Board")
        .get_by_role("grid")
        .evaluate(
            """(board, [row, col]) => {
              const middle = new DOMPoint(100 * col + 50, 100 * row + 50);
              const { x, y } = middle.matrixTransform(board.getScreenCTM());
              return [x, y];
            }""",
            [row, col],
        )
    )


def answer(page, events):
    """Answers the open question rightly, and says what sort it was."""
    text, step = prompt(page).inner_text(), int(timeline(page).input_value())
    stack, later = stack_at(events, step), range(step + 1, len(events) + 1)
    if text.startswith("What will"):
        depth = depth_named(text, stack)
        end = next(at for at in later if len(stack_at(events, at)) < depth)
        button(question(page), str(events[end - 1]["value"])).click()
        sort = "value"
    elif "where does control go" in text:
        frame(page, depth_named(text, stack) - 1).click()
        sort = "where"
    elif text.startswith("Which call"):
        visit = next(at for at in later if events[at - 1]["kind"] == "visit")
        frame(page, len(stack_at(events, visit)) - 1).click()
        sort = "where"
    else:
        page.mouse.click(*cell_centre(page, *next(filter(is_move, events[step:]))["cell"]))
        sort = "pick" if text.endswith("pick?") else "next"
    expect(feedback(page)).to_contain_text("Right.")
    return sort


def stack_at(events, step):
    stack = []
    for event in events[:step]:
        if event["kind"] == "visit":
            stack.append(event["cell"])
        elif event["kind"] in RETURNS:
            stack.pop()
    return stack


def depth_named(text, stack):
    if match := re.search(r"in frame (\d+)", text):
        return int(match[1])
    if match := re.search(r"call at \((\d+), (\d+)\)", text):
        return len(stack) - stack[::-1].index([int(match[1]), int(match[2])])
    return len(stack)


def is_move(event):
    if event["kind"] == "put":
        is_cleared = event["changes"] == [[event["cell"], None]]
        return (event["layer"], is_cleared) in (("queens", False), ("queue", True))
    is_choice = event.get("scores") or event.get("topic") == "order"
    return bool(is_choice or (event["kind"] == "visit" and event["cell"]))
