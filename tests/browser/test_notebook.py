"""The example notebook, run by a real kernel, converted to HTML, and opened with no network."""

from pathlib import Path

import nbformat
from nbclient import NotebookClient
from nbconvert import HTMLExporter
from playwright.sync_api import expect

from tests.browser.pages import button, narration

ROOT = Path(__file__).parents[2]
COUNT_KEYS = "window.keys = 0; addEventListener('keydown', () => window.keys++)"


def timeline(player):
    return player.get_by_role("slider", name="Timeline")


def test_the_example_notebook_plays_after_conversion(new_page, tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    notebook = nbformat.read(ROOT / "docs" / "examples" / "recursion.ipynb", as_version=4)
    NotebookClient(notebook, timeout=120, resources={"metadata": {"path": tmp_path}}).execute()
    saved = nbformat.reads(nbformat.writes(notebook), as_version=4)
    # These would be fetched from elsewhere, and have nothing to do with the players.
    exporter = HTMLExporter(require_js_url="data:,", mathjax_url="data:,", mermaid_js_url="data:,")
    file = tmp_path / "notebook.html"
    file.write_text(exporter.from_notebook_node(saved)[0], encoding="utf-8")

    page = new_page(offline=True)
    page.goto(file.as_uri())
    page.evaluate(COUNT_KEYS)
    frames = page.locator("iframe")
    expect(frames).to_have_count(4)
    fib, queens, maze, cell = (frames.nth(index).content_frame for index in range(4))
    assert page.evaluate("scrollY") == 0

    button(fib, "Step forward").click()
    expect(timeline(fib)).not_to_have_value("0")
    first, scrolled = timeline(fib).input_value(), page.evaluate("scrollY")
    page.keyboard.press("ArrowRight")
    expect(timeline(fib)).not_to_have_value(first)
    assert page.evaluate("[keys, scrollY]") == [0, scrolled]
    for other in (queens, maze, cell):
        expect(timeline(other)).to_have_value("0")

    for player, words in [(fib, "returned 5"), (queens, "returned True"), (maze, "1 solution")]:
        button(player, "Go to end").click()
        expect(narration(player)).to_contain_text(words)
    button(cell, "Go to end").click()
    expect(cell.locator("body")).to_contain_text("up 3")
    for player in (fib, queens, maze, cell):
        fits = "page => page.scrollHeight <= innerHeight && page.scrollWidth <= innerWidth"
        assert player.locator("html").evaluate(fits)
