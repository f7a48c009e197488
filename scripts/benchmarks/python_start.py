"""How long /code takes until Python is ready, by turns with the first release."""

import io
import shutil
import subprocess
import tarfile
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, chdir
from pathlib import Path
from statistics import median

from browsers import CHROMIUM_FLAGS, find_chromium
from playwright.sync_api import Browser, sync_playwright

from benchmarks.common import Row, fresh_server

_ROOT = Path(__file__).parents[2]
_RELEASE = "1409aaf"
_ROUNDS = 3
_VISITS = ("first visit", "second visit")
_WHEN_READY = """window.ready = new Promise((resolve) =>
  new MutationObserver(() => {
    const status = document.querySelector("[role=status][aria-label=Python]");
    if (status?.textContent === "Python is ready.") resolve(performance.now());
  }).observe(document, { subtree: true, childList: true, characterData: true }))"""


def measure() -> Iterator[Row]:
    with ExitStack() as stack:
        release = _unpack_release(Path(stack.enter_context(tempfile.TemporaryDirectory())))
        urls = []
        for folder in (_ROOT, release):
            with chdir(folder):
                urls.append(stack.enter_context(fresh_server()).url)
        chromium = stack.enter_context(sync_playwright()).chromium
        browser = chromium.launch(executable_path=find_chromium(), args=CHROMIUM_FLAGS)
        # The first round is left out: in it the servers compress their files.
        rounds = [[_visit_twice(browser, url) for url in urls] for _ in range(_ROUNDS + 1)][1:]
    for index, visit in enumerate(_VISITS):
        now, before = (median(each[side][index] for each in rounds) for side in (0, 1))
        yield Row(f"/code until Python is ready, {visit}", now, "ms")
        yield Row("the same in the first release", before, "ms")
        yield Row("their ratio", now / before, "", most=0.25)


def _unpack_release(folder: Path) -> Path:
    archive = subprocess.check_output(["git", "archive", _RELEASE], cwd=_ROOT)
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(folder, filter="data")
    shutil.copytree(_ROOT / "static" / "vendor", folder / "static" / "vendor")
    return folder


def _visit_twice(browser: Browser, url: str) -> list[float]:
    times = []
    with browser.new_context() as context:
        context.add_init_script(_WHEN_READY)
        for _ in _VISITS:
            with context.new_page() as page:
                page.goto(f"{url}/code")
                times.append(page.evaluate("ready"))
    return times
