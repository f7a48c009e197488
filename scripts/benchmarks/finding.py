"""The search, in runs of a million steps, in real Chromium at 1366x768 with all panes open."""

import tempfile
from collections.abc import Iterator
from pathlib import Path

from browsers import CHROMIUM_FLAGS, find_chromium
from playwright.sync_api import Page, expect, sync_playwright

from benchmarks.common import Row, fresh_server
from benchmarks.page import _open
from benchmarks.recorder import _COMPARED
from solvers.programs.session import Program
from webapp.export.program import exported_program
from webapp.programs import recorded

_MILLION = 1_000_000
_TARGET = 100
# No two of its calls are alike, which is the worst case.
_HALVES = """
def total(low, high):
    if low == high:
        return low
    middle = (low + high) // 2
    return total(low, middle) + total(middle + 1, high)
"""
# A search with an early match, and then some whose first match is late or does not exist.
_PROGRAMS = {
    "halves": (
        (_HALVES, "total(1, 145_000)"),
        ["total", "low == 145000", "returned 10512572500", "line 4"],
    ),
    "permutations": (_COMPARED["permutations"], ["permute", "[7, 6, 5, 4, 3, 2, 1, 0]"]),
}
_SEARCH = """async (text) => {
  const painted = () => new Promise((resume) => requestAnimationFrame(() => setTimeout(resume)));
  const [field, status] = document.querySelectorAll(".find input, .find [role=status]");
  const began = performance.now();
  field.value = text;
  field.dispatchEvent(new Event("input"));
  field.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true }));
  while (!/ of |^No /.test(status.textContent)) await new Promise((go) => setTimeout(go));
  await painted();
  return [performance.now() - began, status.textContent];
}"""


def measure() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=CHROMIUM_FLAGS)
        link = f"/queens?size=12&max-steps={_MILLION}"
        with fresh_server() as server, _open(browser, server.url + link) as page:
            texts = ["column == 3", "returned > 400", "column == 13"]
            yield from _searches("queens 12", page, _MILLION, texts)
        for title, ((source, call), texts) in _PROGRAMS.items():
            run, file = recorded(Program(source, call)), Path(folder, "run.html")
            file.write_text(exported_program(run, title), encoding="utf-8")
            with browser.new_page(viewport={"width": 1366, "height": 768}) as page:
                yield from _searches(title, page, run.outcome.steps, texts, file.as_uri())


def _searches(title: str, page: Page, steps: int, texts: list[str], url: str = "") -> Iterator[Row]:
    """The first two are each pasted into a bar that has just opened, on a fresh page."""
    for first in texts[:2]:
        page.goto(url or page.url)
        page.get_by_role("button", name="Go to end").click()
        timeline = page.get_by_role("slider", name="Timeline")
        expect(page.locator("[data-position]")).to_contain_text(f"{steps:,} of", timeout=300_000)
        timeline.fill("0")
        page.evaluate("document.querySelector('[data-move=find]').click()")
        page.locator(".find input").wait_for()
        yield _timed(f"{title}, {steps:,} steps, at once", page, first)
    page.wait_for_timeout(2000)
    for text in texts:
        timeline.fill("0")
        yield _timed(f"{title}, once the calls are read", page, text)


def _timed(title: str, page: Page, text: str) -> Row:
    milliseconds, said = page.evaluate(_SEARCH, text)
    step = int(page.get_by_role("slider", name="Timeline").input_value())
    where = f"at step {step:,}" if " of " in said else "no match"
    return Row(f"{title}: `{text}`, {where}", milliseconds, "ms", most=_TARGET)
