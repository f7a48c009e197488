"""An author's text: Markdown and formulas in a version 2 lesson, and neither in version 1."""

import pytest

from webapp.lessons.shelf import packed_name
from webapp.prose import markdown

LESSON = """version = {version}
title = "T"
[runs.a]
link = "https://example.org/x/queens/?size=4&step=9&quiz=1"
[[stops]]
title = "S"
at = 1
text = "2 * n * m, **so** `a<b` <i>x</i> $n^2$"
"""


def shown(client, version):
    name = packed_name(LESSON.format(version=version))
    return client.get(f"/lessons/{name}", follow_redirects=True).text


def test_each_version_keeps_its_own_text(client):
    old, new = shown(client, 1), shown(client, 2)
    assert "<p>2 * n * m, **so** <code>a&lt;b</code> &lt;i&gt;x&lt;/i&gt; $n^2$</p>" in old
    assert "<strong>so</strong> <code>a&lt;b</code> &lt;i&gt;x&lt;/i&gt; <span class=" in new
    assert ("formulas.js" in old, "formulas.js" in new) == (False, True)


@pytest.mark.parametrize(
    "text",
    ["<script>1</script>", "[x](javascript:alert(1))", "![x](http://example.org/x)", "$<img>$"],
)
def test_nothing_typed_runs_or_fetches(text):
    assert not any(bad in markdown(text) for bad in ("<script", '"javascript', "<img"))


def test_prices_and_doctests_stay_as_typed():
    assert markdown("$5 or $6") == "<p>$5 or $6</p>\n"
    assert "<pre><code>&gt;&gt;&gt; f(1)\n2" in markdown("So:\n\n>>> f(1)\n2")


def test_a_lesson_from_the_page_is_checked(client):
    refused = client.post(
        "/lessons/try", data={"lesson": LESSON.format(version=2).split("text")[0]}
    )
    assert refused.json == {"fault": "Stop 1: text is missing."}
    assert "damaged" in client.get(f"/lessons/{packed_name('x')[:-9]}").text


def test_the_released_end_of_a_lesson_keeps_its_run(client):
    page = client.get("/classics/hanoi?lesson=two-calls.end").text
    assert "What you learned" in page


def test_a_link_that_holds_its_lesson_goes_on_opening(client):
    name = (
        "~1~QlpoOTFBWSZTWaVwJMIAAFHbgAAQVRW0N4wLcu__UCAAlA1JlHqe0mUe1T2qaNDR6Jo0bUIjRANDI"
        "NGQBoaAJLZSzGSAK2Og4XvxDUYkkQxilAE5VrjMDii59LRbh7kV1l9GBzcWqVWGnwRtFBmWMO_uNM5PT"
        "RXHWeVZrqjCI2glmwXRNLMMejztY9NmDHS-r29ZCQT9Rzb5yRRhfDWog06mCH8XckU4UJClcCTC"
    )
    assert "<strong>so</strong>" in client.get(f"/queens?size=4&lesson={name}.1&step=1").text
