"""Finds the page's parts as a user would: by role and name."""

from pathlib import Path

from playwright.sync_api import expect

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def region(page, name):
    return page.get_by_role("region", name=name, exact=True)


def narration(page):
    return page.get_by_role("status", name="Narration", exact=True)


def timeline(page):
    return page.get_by_role("slider", name="Timeline")


def expect_step(page, step):
    expect(timeline(page)).to_have_value(str(step))


def open_run(page, link, steps=None):
    """Open a link and wait for its first events, or for a run of that many steps."""
    page.goto(link)
    if steps:
        expect(timeline(page)).to_have_attribute("max", str(steps))
    else:
        expect(timeline(page)).not_to_have_attribute("max", "0")


def violations(page):
    """What axe-core finds against WCAG 2.2 AA."""
    page.evaluate(AXE.read_text(encoding="utf-8"))
    found = page.evaluate("tags => axe.run({runOnly: tags})", WCAG)["violations"]
    return [(each["id"], node["html"][:160]) for each in found for node in each["nodes"]]
