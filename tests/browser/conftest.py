import pytest
from playwright.sync_api import expect, sync_playwright

from scripts.browsers import CHROMIUM_FLAGS, find_chromium

expect.set_options(timeout=20_000)


@pytest.fixture(scope="session")
def browser():
    chromium = find_chromium()
    assert chromium, "No Chromium was found. `python3 scripts/test.py` installs one."
    with sync_playwright() as playwright:
        launched = playwright.chromium.launch(executable_path=chromium, args=CHROMIUM_FLAGS)
        yield launched
        launched.close()


@pytest.fixture(scope="session")
def usual(server):
    return {"base_url": server.url, "viewport": {"width": 1366, "height": 768}}


@pytest.fixture
def watched():
    """Takes a page. A script error or a breach of the CSP in it fails the test."""
    problems = []

    def watch(page):
        page.on("pageerror", lambda error: problems.append(error.stack))
        page.on(
            "console", lambda m: "Content Security Policy" in m.text and problems.append(m.text)
        )
        return page

    yield watch
    assert not problems


@pytest.fixture
def new_page(browser, usual, watched):
    """Opens pages, each in a browser of its own."""
    contexts = []

    def open_page(**options):
        contexts.append(browser.new_context(**usual | options))
        return watched(contexts[-1].new_page())

    yield open_page
    for context in contexts:
        context.close()


@pytest.fixture(scope="session")
def warm_context(browser, usual):
    """Shared for the sake of its cache, which saves each test a second."""
    with browser.new_context(**usual) as context:
        yield context


@pytest.fixture
def page(warm_context, server, watched):
    page = watched(warm_context.new_page())
    stored = {"origin": server.url, "storageTypes": "local_storage"}
    warm_context.new_cdp_session(page).send("Storage.clearDataForOrigin", stored)
    yield page
    for each in warm_context.pages:
        each.close()
