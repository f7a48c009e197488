"""The server's side of the editor."""

import io
import json
from random import Random

import pytest

from solvers.common.reading.text import MAX_BYTES


def post(client, path, **form):
    return client.post(path, data=form)


def draft(cells, start=None, goals=(), fences=()):
    return json.dumps({"cells": cells, "start": start, "goals": goals, "fences": fences})


def test_text_comes_back_as_cells_with_its_reading(client):
    answer = post(client, "/maze/editor/read", board="m01\r\n00c", wall="").json
    cells = [["", "", "#"], ["", "", ""]]
    assert answer["draft"] == {"cells": cells, "start": [0, 0], "goals": [[1, 2]], "fences": []}
    assert answer["remarks"][1]["instead"] == {"wall": "0"}


def test_a_board_with_a_mistake_can_still_be_drawn(client):
    answer = post(client, "/maze/editor/read", board="S1?\n00E").json
    assert answer["mistake"]["cells"] == [[0, 2]]
    assert answer["draft"]["cells"] == [["", "#", "?"], ["", "", ""]]
    assert (answer["draft"]["start"], answer["draft"]["goals"]) == ([0, 0], [[1, 2]])


def test_cells_come_back_as_text_with_their_mistakes(client):
    answer = post(client, "/letters/editor/write", draft=draft([["A", ""], ["#", "A"]])).json
    assert answer["text"] == "A -\n# A"
    assert answer["mistake"]["cells"] == [[0, 0], [1, 1]]


@pytest.mark.parametrize(
    "sent",
    [
        *("", "null", "[" * 5000, "{}", draft([]), draft([[]]), draft([[1]])),
        *(draft([[""], ["", ""]]), draft([[""]], start=[0, -1]), draft([[""] * 501])),
        *(draft([[""]], goals=[[1e999, 0]]), draft([[""]], fences=[[[0, 0]]])),
    ],
    ids=lambda sent: sent[:40],
)
def test_a_malformed_draft_is_refused(client, sent):
    response = post(client, "/maze/editor/write", draft=sent)
    assert (response.status_code, response.mimetype) == (400, "text/plain")


def test_a_file_past_the_limit_is_refused(client):
    response = post(client, "/jump/editor/read", file=(io.BytesIO(b"1" * (MAX_BYTES + 1)), "a"))
    assert response.status_code == 400
    assert "limit" in response.text


def test_a_file_too_long_for_a_link_yields_the_puzzle_in_use(client):
    noise = "x" + Random(0).randbytes(80_000).hex()
    answer = post(client, "/jump/editor/read", board=f"# {noise}\n1 1\n1 0").json
    assert answer["shorter"] == "1 1\n1 0"


def test_generating_repeats_and_names_a_wrong_option(client):
    boards = [post(client, "/jump/editor/generate", seed=seed).json["text"] for seed in "112"]
    assert boards[0] == boards[1] != boards[2]
    refusal = post(client, "/jump/editor/generate", size="9999")
    assert refusal.status_code == 400
    assert "size must be" in refusal.text


def test_a_puzzle_without_a_board_has_no_editor(client):
    assert post(client, "/queens/editor/read", board="").status_code == 404
