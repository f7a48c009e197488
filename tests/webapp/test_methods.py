"""The table of calls and checks."""

import html
import re

import pytest

from tests.solvers.running import solve

TRIANGLE_AND_TAIL = "A: B C\nB: C\nC: D"


def whole_table(client, address, **query):
    """The entries of every part, as the page would fetch them."""
    parts = [client.get(address, query_string=query).text]
    while more := re.search(r'<tr hx-get="([^"]+)"', parts[-1]):
        parts.append(client.get(html.unescape(more[1])).text)
    return re.findall(r'<td class="calls".*?</td>.*?</td>', "".join(parts), re.S)


def costs(entry):
    return re.findall(r">([\d,+]+)<svg", entry)


def test_each_entry_has_the_calls_of_the_run_that_it_links_to(client):
    entries = whole_table(client, "/coloring/methods", board=TRIANGLE_AND_TAIL, colors=2)
    assert len(entries) == 3 * 2 * 3 * 2
    assert sum("aria-current" in entry for entry in entries) == 1
    for entry in entries:
        options = dict(re.findall(r"&amp;(pick|try|infer|back)=(\w+)", entry))
        assert (
            int(costs(entry)[0]) == solve("coloring", TRIANGLE_AND_TAIL, colors=2, **options).calls
        )


def test_a_long_search_is_stopped_and_marked_and_the_table_comes_in_parts(client, monkeypatch):
    monkeypatch.setattr("webapp.pages.methods._MOST_STEPS", 100)
    entries = whole_table(client, "/queens/methods", size=6)
    assert len(entries) == 2 * 2 * 3 * 2
    assert all(cost.endswith("+") for entry in entries for cost in costs(entry))


@pytest.mark.parametrize(
    ("address", "status"),
    [("/jump/methods", 404), ("/queens/methods?from=x", 404), ("/queens/methods?size=99", 400)],
)
def test_a_table_that_cannot_be_made_is_refused(client, address, status):
    assert client.get(address).status_code == status
