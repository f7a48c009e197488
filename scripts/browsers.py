"""Find the browsers that the browser tests drive."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

CHROMIUM_COMMANDS = [
    "chromium-headless-shell",  # it loads a page with a quarter less work than the whole browser
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
    "microsoft-edge",
]
CHROMIUM_PLACES = [
    "Chromium.app/Contents/MacOS/Chromium",
    "Google Chrome.app/Contents/MacOS/Google Chrome",
    "Microsoft Edge.app/Contents/MacOS/Microsoft Edge",
    "Chromium/Application/chrome.exe",
    "Google/Chrome/Application/chrome.exe",
    "Microsoft/Edge/Application/msedge.exe",
]
# Even headless, Chromium renders its own toolbar for each window, which takes longer than our page.
# This flag replaces Playwright's of the same name, so it repeats the entries that matter here.
CHROMIUM_FLAGS = [
    "--disable-features=InitialWebUI,WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,"
    "WebUIReloadButton,PaintHolding,MediaRouter,HttpsUpgrades,OptimizationHints,RenderDocument"
]
FIREFOX_COMMANDS = ["firefox", "firefox-esr"]
FIREFOX_PLACES = ["Firefox.app/Contents/MacOS/firefox", "Mozilla Firefox/firefox.exe"]

ASK_PLAYWRIGHT = """
import sys
from playwright.sync_api import sync_playwright
with sync_playwright() as playwright:
    print(playwright[sys.argv[1]].executable_path)
"""


def find_chromium() -> str | None:
    """The path of a Chromium, Chrome or Edge, or None where there is none."""
    return _find("chromium", CHROMIUM_COMMANDS, CHROMIUM_PLACES)


def find_firefox() -> str | None:
    """The path of a Firefox, or None where there is none."""
    return _find("firefox", FIREFOX_COMMANDS, FIREFOX_PLACES)


def setting(browser: str) -> str:
    """The environment variable with which a user chooses the browser's program."""
    return f"WRONGTURN_{browser.upper()}"


def _find(browser: str, commands: list[str], places: list[str]) -> str | None:
    if chosen := os.environ.get(setting(browser)):
        # A mistyped choice finds nothing, so the tests never run in another browser unnoticed.
        return shutil.which(chosen)
    return next(filter(None, map(shutil.which, _candidates(browser, commands, places))), None)


def _candidates(browser: str, commands: list[str], places: list[str]) -> Iterator[str]:
    yield from commands
    for folder in _application_folders():
        yield from (str(folder / place) for place in places)
    if path := _playwrights_own(browser):
        yield path


def _application_folders() -> list[Path]:
    """Where macOS and Windows keep programs that are not on the PATH."""
    windows = map(os.environ.get, ["PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA"])
    return [Path("/Applications"), Path.home() / "Applications", *map(Path, filter(None, windows))]


def _playwrights_own(browser: str) -> str:
    """Where Playwright puts its download; empty where Playwright is not installed."""
    # In a process of its own: Playwright cannot be started while a test has it running.
    command = [sys.executable, "-c", ASK_PLAYWRIGHT, browser]
    return subprocess.run(command, capture_output=True, text=True).stdout.strip()
