"""The browser, and what it is pointed at: the server, or a built site under a sub-path."""

import os
from contextlib import ExitStack
from unittest.mock import patch

import pytest
from playwright.sync_api import Page, expect, sync_playwright

from scripts.browsers import CHROMIUM_FLAGS, find_chromium
from tests.browser.hosting import PATH, Host, build_site
from tests.browser.tabs import Tabs

expect.set_options(timeout=20_000)

LESS_WORK = [
    # A test's page is gone before an optimising compiler has paid for itself.
    "--js-flags=--liftoff-only --no-opt --no-maglev --single-threaded --min-semi-space-size=32",
    # Pages are laid out and canvases drawn, but no pixels reach a screen that nobody sees.
    # For a screenshot take this out, and see tabs.py.
    "--force-gpu-mem-available-mb=1",
]

# One journey through each feature runs against the site too. With WRONGTURN_TEST_SITE=1 every
# test does, though those that stop or intercept the server cannot pass there.
ON_THE_SITE_TOO = {
    "test_reload_and_back_return_to_the_step",
    "test_a_preset_replaces_the_run",
    "test_the_settings_of_the_view_reach_a_reload_and_a_link",
    "test_a_generated_board_brings_its_rule_into_the_link",
    "test_a_file_is_chosen_dropped_pasted_and_downloaded",
    "test_two_runs_share_the_controls",
    "test_the_address_reopens_the_question_and_one_can_leave",
    "test_the_address_reopens_a_stop_and_back_returns_to_it",
    "test_the_button_exports_both_runs_of_a_comparison",
    "test_a_classic_opens_without_python_and_carries_on_with_it",
    "test_an_exercise_opens_at_the_culprit",
    "test_numpy_comes_once_it_is_imported_and_its_array_is_a_grid",
    "test_a_program_is_done_by_keyboard_and_handed_in",
    "test_a_lesson_gives_each_student_their_own_input",
    "test_a_lesson_is_put_together_tried_and_downloaded",
    "test_a_zip_leads_from_its_red_test_to_the_wrong_call",
    "test_ones_own_call_is_counted_and_a_point_opens_its_run",
    "test_constraints_typed_into_colouring_are_offered_their_own_page",
    "test_the_code_reaches_no_server_and_no_storage",
}
ONLY_THE_SITE = bool(os.environ.get("WRONGTURN_TEST_SITE"))


def pytest_generate_tests(metafunc):
    if metafunc.function.__name__ in ON_THE_SITE_TOO and not ONLY_THE_SITE:
        metafunc.parametrize("host", ["server", "site"], indirect=True, scope="session")


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items):
    """The site's tests stay together, so that one process builds it and starts its Python."""
    items.sort(key=lambda item: "[site]" not in item.name and item.path.name != "test_site.py")


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    top = tmp_path_factory.mktemp("site")
    build_site(top)
    with Host(top / "www") as running:
        yield running


@pytest.fixture(scope="session")
def host(request):
    """Where `page.goto("/queens")` goes."""
    if getattr(request, "param", "site" if ONLY_THE_SITE else "server") == "server":
        yield request.getfixturevalue("server")
        return
    goto = Page.goto

    def goto_below_path(page, url, **options):
        response = goto(page, PATH + url if url.startswith("/") else url, **options)
        page.locator("script#site").wait_for(state="detached", timeout=120_000)
        page.wait_for_load_state()
        return response

    expect.set_options(timeout=60_000)  # any click may be the one that starts Python
    with patch.object(Page, "goto", goto_below_path):
        yield request.getfixturevalue("site")
    expect.set_options(timeout=20_000)


@pytest.fixture(scope="session")
def browser():
    chromium = find_chromium()
    assert chromium, "No Chromium was found. `python3 scripts/test.py` installs one."
    flags = CHROMIUM_FLAGS + LESS_WORK
    with sync_playwright() as playwright:
        launched = playwright.chromium.launch(executable_path=chromium, args=flags)
        yield launched
        launched.close()


@pytest.fixture(scope="session")
def usual(host):
    return {"base_url": host.url, "viewport": {"width": 1366, "height": 768}}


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
def tabs(browser, usual):
    with browser.new_context(**usual) as context:
        yield Tabs(context, usual["viewport"])


@pytest.fixture
def new_tab(tabs, watched):
    """Opens pages in one browser, whose cache is warm and whose storage starts empty."""
    with ExitStack() as opened:
        yield lambda: watched(opened.enter_context(tabs.lend()))


@pytest.fixture
def page(new_tab):
    return new_tab()
