"""Finds what a site holds ready made, by following the app's own links."""

import re
from collections.abc import Iterator
from functools import cache
from html import unescape
from itertools import count
from urllib.parse import parse_qsl, unquote, urlencode

from flask import Flask

from solvers.programs.classics import CLASSICS
from solvers.programs.kind import OWN_PROGRAM
from solvers.registry import KINDS
from webapp.kinds import kind_at
from webapp.links import preset_links
from webapp.site.answers import SiteResponse, ask

# These stand for the site's path and for any range of steps. The page puts the real ones in.
ROOT = "/wrongturn-site-root"
ANY_LOOP = "999999998-999999999"
_VIEWS = ("quiz=1", "hand=1", "hand=trust", "embed=1", "embed=1&quiz=1", f"embed=1&loop={ANY_LOOP}")
_ADDRESS = re.compile(rf"""["']{ROOT}(/[^"'#]*)""")
_STREAM = re.compile(f"data-stream={_ADDRESS.pattern}")
_RUN_KINDS = (*KINDS.values(), *CLASSICS.values(), OWN_PROGRAM)


def answers_ahead(app: Flask) -> dict[str, SiteResponse]:
    """By their targets: every page but other runs than the presets and the lessons' stops."""
    answers: dict[str, SiteResponse] = {}
    streams: dict[str, None] = {}
    targets = list(_starting_points())
    for target in map(_canonical, targets):
        if target in answers:
            continue
        answer = answers[target] = ask(app, ROOT, target, headers={"Accept": "text/html"})
        streams |= dict.fromkeys(_addresses_in(answer, _STREAM))
        linked = [address for address in _addresses_in(answer) if address not in streams]
        targets += filter(_is_made_ahead, linked)
        targets += _unlinked_addresses(target)
    for stream in streams:
        answers.update(_windows(app, stream))
    return {target: answer for target, answer in answers.items() if answer.status < 400}


def _starting_points() -> Iterator[str]:
    yield from ("/", "/lessons", "/exercises", "/code")
    for kind in _RUN_KINDS:
        for query in ("", *(link.query for link in preset_links(kind))):
            yield from (f"/{kind.name}?{query}&{view}" for view in ("", *_VIEWS))
    yield f"/{OWN_PROGRAM.name}/export"


def paths_of_downloads() -> list[str]:
    """Addresses that a teacher can give out, though only Python answers them."""
    return [f"/{kind.name}/export" for kind in _RUN_KINDS]


def _addresses_in(answer: SiteResponse, pattern: re.Pattern[str] = _ADDRESS) -> Iterator[str]:
    if "Location" in answer.headers:
        yield from pattern.findall(f'"{answer.headers["Location"]}"')
    elif answer.headers["Content-Type"].startswith("text/html"):
        yield from map(unescape, pattern.findall(answer.body.decode()))


@cache  # every page repeats the links of the menus
def _is_made_ahead(address: str) -> bool:
    path, _, query = address.partition("?")
    if kind_at(path[1:]):
        return "lesson" in dict(parse_qsl(query))
    return not query and not path.startswith(("/static/", "/rooms")) and path != "/"


def _unlinked_addresses(target: str) -> list[str]:
    """Addresses that no page links to: a lesson's short ones, and those for a frame."""
    path, _, query = target.partition("?")
    view = dict(parse_qsl(query))
    lesson, _, stop = view.get("lesson", "").partition(".")
    found = [f"/lessons/{lesson}", f"/lessons/{lesson}/{stop}"] if lesson else []
    if path.startswith(("/lessons/", "/exercises/")) and "." not in path:
        found.append(f"{path}?embed=1")
    return found


def _windows(app: Flask, stream: str) -> Iterator[tuple[str, SiteResponse]]:
    for index in count():
        while (answer := ask(app, ROOT, f"{stream}{index}")).status == 503:
            pass  # "still working on it"
        if answer.status != 200:
            return
        yield f"{stream}{index}", answer


def _canonical(target: str) -> str:
    """One page serves every step of a run."""
    path, _, query = target.partition("?")
    pairs = [pair for pair in parse_qsl(query, keep_blank_values=True) if pair[0] != "step"]
    return f"{path}?{urlencode(pairs)}" if pairs else path


def key_of(target: str) -> str:
    """The same however a query is ordered or escaped. answers.js makes it too."""
    path, _, query = target.partition("?")
    pairs = sorted(map("=".join, parse_qsl(query, keep_blank_values=True)))
    return "\n".join([unquote(path).rstrip("/"), *pairs])


def name_of(key: str) -> str:
    """FNV-1a, since a page without HTTPS has no hash built in. The file repeats its whole key."""
    value = 0x811C9DC5
    for byte in key.encode():
        value = (value ^ byte) * 0x01000193 & 0xFFFFFFFF
    return f"{value:08x}"
