"""From a folder or a zip, by way of a red test or a hint, to the line that is wrong."""

import json
import random
import shutil

from playwright.sync_api import expect

from tests.browser.own_code import drop, expect_idle, go_to_end, source, write
from tests.browser.pages import button, narration, open_run, region, violations
from tests.solvers.programs.projects import ROUTES, WORDS, saved
from webapp.programs import fragment_of
from wrongturn.cli import main

# Made by the last release, which ran steps.py as a library.
RELEASED = (
    "/code/run?step=12#v1.eJxVTssKwzAM-xXh08oerOwW6J_4MlqHBdIkJCljlP77nLWX2RdLliWvVOKSRyFDNscZpUoq"
    "cHOKuWKK78Dak1iMcQn1FDrDAVpZ6pID7nAWAcOgk_gi6HE-pO1Y9V0zSNkps_OPRtGFZqmvOGnu-PResXVeisKV6ffE"
    "LX2YDFMLP7wM7-EqLBg094qe__5pG2WYNtq-Sl1HLA"
)


def open_tab(page):
    return page.get_by_role("tablist", name="Files").get_by_role("tab", selected=True)


def test_a_zip_leads_from_its_red_test_to_the_wrong_call(new_page, tmp_path):
    page = new_page()
    page.goto("/code")
    expect_idle(page)
    saved(WORDS | {"fast.so": b"\0"}, tmp_path / "lab")
    shutil.make_archive(tmp_path / "lab", "zip", tmp_path, "lab")
    drop(page, page.locator("body"), {"lab.zip": (tmp_path / "lab.zip").read_bytes()})
    tests = region(page, "Tests")
    expect(tests).to_contain_text("2 failed, 2 passed, 1 skipped", timeout=60_000)
    expect(page.get_by_text("fast.so is machine code")).to_be_visible()
    tests.get_by_role("button", name="test_longer_word").click()
    expect(source(page).locator("[aria-current]")).to_contain_text("expected ['an'], got None")
    expect(open_tab(page)).to_have_text("test.py")
    assert violations(page) == []
    page.keyboard.press("ArrowLeft")
    expect(open_tab(page)).to_have_text("lab/split.py")
    source(page).locator("[aria-current]").click()
    page.keyboard.press("End")
    page.keyboard.press("Shift+Home")
    page.keyboard.insert_text("if rest is not None: return [text[:end], *rest]")
    expect(tests).to_contain_text("1 failed, 3 passed")
    button(page, "Run the tests").click()
    expect(tests.get_by_role("status")).to_have_text("4 passed, 1 skipped")


def test_a_folder_takes_arguments_and_a_large_one_is_passed_on_as_a_file(new_page, tmp_path):
    page = new_page()
    open_run(page, RELEASED, steps=17)
    expect(narration(page)).to_contain_text("count(2) returns")
    large = {"large.bin": random.Random(0).randbytes(300_000)}
    page.locator("[data-picker=folder]").set_input_files(saved(ROUTES | large, tmp_path / "hw"))
    page.get_by_label("Arguments").fill("small A D")
    button(page, "Show line 15 of search.py").click()
    expect(source(page).locator("[aria-current]")).to_contain_text("path.append(town)")
    page.get_by_label("Record its calls").uncheck()
    expect(button(page, "Show line 15 of search.py")).to_be_hidden()
    page.reload()
    go_to_end(page)
    expect(region(page, "Printed")).to_contain_text("[['A', 'B', 'C', 'D']]")
    button(page, "Share").click()
    expect(page.get_by_text("too large for a link")).to_be_visible()
    expect(page.get_by_label("A link to this step")).to_be_hidden()
    with page.expect_download() as download:
        button(page, "Download the project").click()
    shutil.unpack_archive(download.value.path(), tmp_path / "out", "zip")
    assert (tmp_path / "out" / "large.bin").read_bytes() == large["large.bin"]


def test_numpy_comes_once_it_is_imported_and_its_array_is_a_grid(new_page):
    page, fetched = new_page(), []
    page.on("request", lambda request: "python-packages" in request.url and fetched.append(request))
    page.goto("/code")
    expect_idle(page)
    assert not fetched
    writes = "    a.T[2][1] = 77\n    a.put(np.array([0]), 2**40)\n"
    write(page, f"import numpy as np\ndef f(a):\n{writes}f(np.zeros((2, 3), int))")
    go_to_end(page)  # after the pause in typing, with no Run
    page.keyboard.press("ArrowLeft")
    expect(region(page, "Call stack")).to_contain_text("[[1099511627776, 0, 0], [0, 0, 77]]")
    assert {request.url.rpartition("/")[2] for request in fetched} == {"numpy.zip"}


def test_an_exported_test_opens_at_its_failure_and_goes_from_file_to_file(new_page, tmp_path):
    file, out = saved(WORDS, tmp_path) / "test.py", tmp_path / "run.html"
    assert main(["export", "code", str(file), "--test", "test_longer_word", "-o", str(out)]) == 0
    page = new_page()
    page.goto(out.as_uri())
    code = region(page, "Code")
    expect(code.locator("[aria-current]")).to_contain_text("expected ['an'], got None")
    page.keyboard.press("ArrowLeft")
    expect(code).to_have_attribute("data-file", "lab/split.py")
    expect(code.get_by_role("listitem").nth(9)).to_have_attribute("aria-current", "step")


def test_a_link_with_the_same_main_file_leaves_a_draft_whole(new_page):
    page = new_page()
    page.goto("/code")
    expect_idle(page)
    main_file = "import util\nprint(util.X)\n"
    drop(page, page.locator("body"), {"m.py": main_file.encode(), "util.py": b"X = 'mine'"})
    expect(go_to_end(page)).to_contain_text("ran to its end")
    theirs = json.dumps({"util.py": "X = 'theirs'"})
    page.goto("/code/run#" + fragment_of(source=main_file, file="m.py", files=theirs))
    page.get_by_role("tab", name="util.py").click()
    expect(source(page)).to_contain_text("theirs")
    source(page).click()
    page.keyboard.insert_text(" ")
    stored = page.evaluate("Object.values(localStorage)")
    assert {"X = 'mine'", "X = 'theirs' "} <= {*stored}


def test_an_export_from_the_page_holds_no_file_that_never_ran(page):
    files = json.dumps({"used.py": "USED = 1", "solution.py": "SECRET = 2"})
    source = "import importlib\nname = 'us' + 'ed'\nimportlib.import_module(name)"
    follow = "your_code.py\nused.py\nsolution.py"
    open_run(page, f"/code/run#{fragment_of(source=source, files=files, follow=follow)}")
    button(page, "Share").click()
    with page.expect_download() as export:
        button(page, "Export HTML").click()
    text = export.value.path().read_text()
    assert "USED = 1" in text and "SECRET" not in text
