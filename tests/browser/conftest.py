import pytest
from playwright.sync_api import expect, sync_playwright

from scripts.browsers import find_chromium

expect.set_options(timeout=20_000)


@pytest.fixture(scope="session")
def browser():
    chromium = find_chromium()
    assert chromium, "No Chromium was found. `python3 scripts/test.py` installs one."
    with sync_playwright() as playwright:
        launched = playwright.chromium.launch(executable_path=chromium)
        yield launched
        launched.close()


@pytest.fixture
def new_page(browser, server):
    """Opens pages, each in a browser of its own. A script error or a breach of the CSP fails."""
    contexts, problems = [], []

    def open_page(**options):
        usual = {"base_url": server.url, "viewport": {"width": 1366, "height": 768}}
        contexts.append(browser.new_context(**usual | options))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: problems.append(error.stack))
        page.on(
            "console", lambda m: "Content Security Policy" in m.text and problems.append(m.text)
        )
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not problems


@pytest.fixture
def page(new_page):
    return new_page()
