"""The pages and the event stream, through Flask's test client."""

import base64
import bz2
import gzip
import html
import json
import random
import re
import zlib

import pytest

from solvers import trace
from solvers.registry import KINDS
from webapp import folders
from webapp.packing import pack, unpack
from webapp.serving import assets

HTMX = {"HX-Request": "true"}


def stream_of(page):
    return html.unescape(re.search(r'data-stream="([^"]+)"', page.text)[1])


def steps_in(response):
    return len(json.loads(response.text.split("data: ", 1)[1])["order"])


@pytest.mark.parametrize("path", ["/", *(f"/{name}" for name in KINDS)])
def test_pages_have_a_strict_policy_and_no_inline_code(client, path):
    page = client.get(path)
    assert page.status_code == 200
    assert "'unsafe-" not in page.headers["Content-Security-Policy"]
    assert "default-src 'self'" in page.headers["Content-Security-Policy"]
    for tag in re.findall(r"<script[^>]*>", page.text):
        assert " src=" in tag or 'type="application/json"' in tag
    assert not re.search(r"\s(style|on[a-z]+|hx-on\S*)=", page.text)


def test_only_an_embedded_page_may_be_framed_elsewhere(client):
    assert "frame-ancestors" in client.get("/queens").headers["Content-Security-Policy"]
    assert "frame-ancestors" not in client.get("/queens?embed=1").headers["Content-Security-Policy"]


def test_windows_add_up_to_the_run_in_any_order_and_cache_for_good(client):
    stream = stream_of(client.get("/queens?size=7"))
    windows = [client.get(f"{stream}{index}") for index in (4, 0, 3, 1, 2)]
    assert sum(map(steps_in, windows)) == len(list(trace("queens", size=7)))
    assert windows[0].mimetype == "text/event-stream"
    assert "immutable" in windows[0].headers["Cache-Control"]
    assert client.get(f"{stream}5").status_code == 404
    packed = client.get(f"{stream}0", headers={"Accept-Encoding": "gzip"})
    assert gzip.decompress(packed.data) == windows[1].data


@pytest.mark.parametrize(("step", "count"), [(251, 2), (750, 2), (751, 3), (10**9, 5)])
def test_a_link_to_a_late_step_preloads_the_windows_up_to_it(client, step, count):
    page = client.get(f"/queens?size=7&step={step}")
    address = html.unescape(re.search(r'as="fetch" crossorigin href="([^"]+)"', page.text)[1])
    singles = [client.get(f"{stream_of(page)}{index}").text for index in range(count)]
    assert client.get(address).text == "".join(singles)
    assert 'as="fetch"' not in client.get("/queens?size=7&step=250").text


def test_windows_are_sent_as_they_are_made(client):
    stream = stream_of(client.get("/queens?size=8&max-steps=54321"))
    parts = client.get(f"{stream}0-2", headers={"Accept-Encoding": "gzip"}).iter_encoded()
    reader = zlib.decompressobj(31)
    texts = [reader.decompress(part).decode() for part in parts]
    assert texts == [*(client.get(f"{stream}{index}").text for index in range(3)), ""]
    assert reader.eof


def test_another_release_is_not_given_this_ones_events(client):
    stream = stream_of(client.get("/queens")).replace(assets.version(), "0123456789")
    assert client.get(f"{stream}0").status_code == 410


@pytest.mark.parametrize(
    ("link", "words"),
    [
        ("/jump?board=1+2%0A3+4+5%0A6+7", "ow 1"),
        ("/letters?board=A-%0A-A", "1,1"),
        ("/maze?board=S%23E&start=0,1", "wall"),
        ("/queens?sise=4", "Unknown option 'sise'"),
        ("/queens?find=some", "find must be one of all, first"),
        ("/queens?vs.find=some", "find must be one of all, first"),
        ("/queens?step=-1", "step must be a whole number"),
        ("/queens?max-steps=99999999999", "max-steps must be"),
        ("/queens?loop=1", "loop must be two steps"),
        ("/jump?packed=1.abc", "damaged"),
        ("/jump?packed=%C3%A9", "damaged"),
    ],
)
def test_bad_input_is_named(client, link, words):
    page = client.get(link)
    assert page.status_code == 400
    assert words in html.unescape(page.text)


def test_any_query_gets_a_page_and_never_a_server_error(client):
    chance = random.Random(2)
    names = ["board", "packed", "size", "start", "end", "step", "vs.size", "vs.", "puzzle", "wall"]
    values = ["", " ", "0", "-1", "1,1", "9" * 5000, "\x00", "٣", "1 1/1 0", "S.E", "[[", "3x"]
    for _ in range(250):
        query = {chance.choice(names): chance.choice(values) for _ in range(chance.randint(1, 3))}
        path = f"/{chance.choice(list(KINDS))}"
        assert client.get(path, query_string=query).status_code in (200, 400), (path, query)


def test_what_was_typed_stays_and_stays_text(client):
    typed = "</textarea><script>alert(1)</script>\n1 x"
    page = client.post("/jump", data={"board": typed, "start": '"><b>'}, headers=HTMX)
    assert page.status_code == 400
    assert "<script>alert" not in page.text and '"><b>' not in page.text
    assert typed in html.unescape(page.text)


def test_a_form_leads_to_a_link_with_only_what_differs(client):
    form = {"size": "5", "find": "all", "max-steps": ""}
    assert client.post("/queens", data=form).location == "/queens?size=5"
    fragment = client.post("/queens", data=form, headers=HTMX)
    assert fragment.headers["HX-Push-Url"] == "/queens?size=5"
    assert "<html" not in fragment.text


def test_a_large_board_travels_packed(client):
    chance = random.Random(3)
    rows = [" ".join(str(chance.randrange(200)) for _ in range(200)) for _ in range(200)]
    link = client.post("/jump", data={"board": "\n".join(rows)}).location
    assert unpack(link.removeprefix("/jump?packed=")) == "\n".join(rows)
    assert steps_in(client.get(stream_of(client.get(link)) + "0")) > 0


def test_a_link_that_unpacks_to_a_great_deal_is_refused(client):
    bomb = base64.urlsafe_b64encode(bz2.compress(b"1" * 20_000_000)).decode()
    assert "unpacks to more than" in client.get(f"/jump?packed=1.{bomb}").text
    assert "cut short" in client.get(f"/jump?packed={pack('1 0')[:-9]}").text


def test_an_oversized_form_is_refused_in_words(client):
    page = client.post("/jump", data={"board": "1" * 9_000_000}, headers=HTMX)
    assert (page.status_code, "limit" in page.text) == (413, True)


def test_static_files_come_only_from_the_static_folder(client):
    assert client.get("/static/any/css/base.css").mimetype == "text/css"
    assert client.get("/static/any/../pyproject.toml").status_code == 404


@pytest.mark.parametrize("folder", ["static", "templates"])
def test_the_page_names_no_puzzle(folder):
    # The lab on /code is about jump mazes by its nature; the player itself knows none.
    root = folders.folder(folder)
    files = [f for f in root.rglob("*.*") if "code" not in f.parts[-3:]]
    files = [f for f in files if not f.is_relative_to(root / "vendor")]
    quoted = re.compile(rf"""["'/]({"|".join(KINDS)})["'?]""")
    assert [f.name for f in files if quoted.search(f.read_text(encoding="utf-8"))] == []
    assert len(files) > 10


def test_a_mistake_in_the_second_run_is_shown_at_its_own_field(client):
    page = client.get("/queens?size=6&vs.size=abc").text
    (wrong,) = re.findall(r"<input[^>]*aria-invalid[^>]*>", page)
    assert 'name="vs.size"' in wrong and 'value="abc"' in wrong


def test_a_link_read_twice_is_the_same_link(client):
    link = client.post("/jump", data={"board": "1 1\r\r\n1 0"}).location
    assert client.get(link, headers=HTMX).headers["HX-Push-Url"] == link


def test_a_large_number_board_starts_with_a_small_window(client):
    board = "\n".join(["1" + " -" * 19] + ["-" + " -" * 19] * 19)
    window = client.get(stream_of(client.get("/letters", query_string={"board": board})) + "0")
    assert "3..400" in window.text
    assert len(window.data) < 1_000_000


@pytest.mark.parametrize("board", ["1 x 2/1 x 2/1 x 0", "1 2 3/1 x 2/1 1 0"])
def test_an_x_among_jumps_is_named_and_not_taken_for_a_size(client, board):
    assert "'x' at" in html.unescape(client.get("/jump", query_string={"board": board}).text)


@pytest.mark.parametrize("path", ["/", "/queens", "/maze/export", "/classics/hanoi", "/code/run"])
def test_parameters_that_a_course_site_adds_are_ignored(client, path):
    assert client.get(f"{path}?authuser=0&course=7&from=mail").data == client.get(path).data


def test_a_misspelt_option_is_not_taken_for_a_foreign_one(client):
    refused = client.get("/coloring?colours=4")
    assert refused.status_code == 400 and "colours" in refused.text
