"""A project's tests and NumPy in the page, from the user's act until its result is there."""

import tempfile
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import median

from browsers import CHROMIUM_FLAGS, find_chromium
from playwright.sync_api import Page, sync_playwright

from benchmarks.common import Row, fresh_server

_MODULES, _TESTS = 20, 5
_MODULE = "def total(n):\n    return n and n + total(n - 1)\n"
# Its error is a sign in the page that it has run to its end.
_ARRAY = "import numpy as np\ntable = np.zeros((9, 9), int)\ntable.size / 0\n"
_PACKAGES = Path(__file__).parents[2] / "static" / "vendor" / "python-packages"
_UNTIL_IT_SAYS = """async ([part, words]) => {
  const until = performance.now() + 25000;
  while (!document.querySelector(part)?.textContent.includes(words)) {
    if (performance.now() > until) throw new Error(`${part} never said ${words}`);
    await new Promise(requestAnimationFrame);
  }
}"""


def measure() -> Iterator[Row]:
    times = defaultdict[str, list[float]](list)
    with tempfile.TemporaryDirectory() as top, fresh_server() as server, sync_playwright() as tool:
        browser = tool.chromium.launch(executable_path=find_chromium(), args=CHROMIUM_FLAGS)
        _write_project(Path(top))
        for _ in range(3):
            with browser.new_page(viewport={"width": 1366, "height": 768}) as page:
                page.goto(f"{server.url}/code")
                page.evaluate(_UNTIL_IT_SAYS, ["p[aria-label=Python]", "ready"])
                for title, milliseconds in _journey(page, Path(top)):
                    times[title].append(milliseconds)
    yield from (Row(title, median(each), "ms") for title, each in times.items())
    for file in sorted(_PACKAGES.glob("*.zip")):
        yield Row(f"{file.stem}, fetched when first needed", file.stat().st_size / 1e6, "MB")


def _write_project(top: Path) -> None:
    """Only the very first test is wrong."""
    (top / "lab").mkdir()
    (top / "arrays").mkdir()
    (top / "arrays" / "table.py").write_text(_ARRAY)
    for at in range(_MODULES):
        tests = [
            f"def test_{n}():\n    assert total({n}) == {sum(range(n + 1)) + (at + n == 0)}\n"
            for n in range(_TESTS)
        ]
        (top / "lab" / f"part{at}.py").write_text(_MODULE)
        text = f"from part{at} import total\n{''.join(tests)}"
        (top / "lab" / f"test_part{at}.py").write_text(text)


def _journey(page: Page, top: Path) -> Iterator[tuple[str, float]]:
    def timed(act: Callable[[], object], part: str, words: str) -> float:
        began = time.perf_counter()
        act()
        page.evaluate(_UNTIL_IT_SAYS, [part, words])
        return 1000 * (time.perf_counter() - began)

    def click(part: str) -> Callable[[], object]:
        return lambda: page.evaluate("part => document.querySelector(part).click()", part)

    def choose(picker: str, name: str) -> Callable[[], object]:
        return lambda: page.locator(f"[data-picker={picker}]").set_input_files(top / name)

    count = _MODULES * _TESTS
    summary = ".tests-pane [role=status]", f"1 failed, {count - 1} passed"
    opened = timed(choose("folder", "lab"), *summary)
    yield (
        f"a folder of {2 * _MODULES} files to its {count} tests listed, with pytest's load",
        opened,
    )
    cleared = timed(click("[data-do=tests]"), summary[0], "Looking for tests")
    yield "all tests again", cleared + timed(lambda: None, *summary)
    yield "a red test to its failure", timed(click(".tests li"), "[data-narration]", "Assertion")
    loaded = timed(choose("folder", "arrays"), "[data-notes]", "ZeroDivisionError")
    yield "a file with NumPy to its run, with NumPy's load", loaded
