"""The server's side of the editor."""

import io
import json
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solvers.common.reading.text import MAX_BYTES
from solvers.engine.runs import open_run
from solvers.registry import KINDS
from tests.solvers.common.reading.drafts import DRAFTS
from webapp import create_app
from webapp.links import read_link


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


def test_a_refused_board_keeps_its_start_and_goal(client):
    answer = post(client, "/jump/editor/read", board="3 3 1 1 2 0/2 1 3/1 x 1/1 2 1").json
    assert (answer["draft"]["start"], answer["draft"]["goals"]) == ([1, 1], [[2, 0]])
    answer = post(client, "/maze/editor/read", board="end: 1,1/.?./..?", start="0,2").json
    assert (answer["draft"]["start"], answer["draft"]["goals"]) == ([0, 2], [[1, 1]])


@pytest.mark.parametrize(
    ("name", "board", "ends"),
    [
        ("jump", "4 4 1 1 2 3/2 1 3 1/1 2 1 2/3 1 0/1 2 1 1", ([1, 1], [[2, 3]])),
        ("jump", "4 4 1 1 2 3/2 1 3 1/1 2 1 2/3 1 0 1 1/1 2 1 1", ([1, 1], [[2, 3]])),
        ("jump", "4 4/1 1/2 3/2 1 3/1 2 1 2/3 1 0 1/1 2 1 1", ([1, 1], [[2, 3]])),
        ("maze", "3 3/0 0/2 0/000/11/110", ([0, 0], [[0, 2]])),
        ("maze", "5 5/1 1/1 3/#####/#.#.#/#.#./#...#/#####", ([1, 1], [[1, 3]])),
    ],
)
def test_a_ragged_board_keeps_the_ends_of_its_header(client, name, board, ends):
    answer = post(client, f"/{name}/editor/read", board=board).json
    assert answer["mistake"]["text"].startswith("Row ")
    assert (answer["draft"]["start"], answer["draft"]["goals"]) == ends


@pytest.mark.parametrize(
    ("name", "board"),
    [("maze", "####/#S./####"), ("letters", "A--/--/---"), ("sudoku", "1.../.../..../....")],
)
def test_a_short_row_stays_a_mistake_until_its_cell_is_filled(client, name, board):
    sent = json.dumps(post(client, f"/{name}/editor/read", board=board).json["draft"])
    mistake = post(client, f"/{name}/editor/write", draft=sent).json["mistake"]
    assert mistake["text"].startswith("The cell at 1,") and "is missing" in mistake["text"]


@pytest.mark.parametrize(
    "board", ["0 = wall/0000/S1?0/011E/0000", "0000/S1?0/011E/0000", "0000/S110/011E/000"]
)
def test_a_mistake_is_shown_among_the_walls_of_the_mended_maze(client, board):
    answer = post(client, "/maze/editor/read", board=board.replace("/", "\n")).json
    assert answer["mistake"]
    assert answer["draft"]["cells"][0] == ["#"] * 4


@pytest.mark.parametrize(
    ("board", "roles"),
    [
        (
            "Lab test\n2 3\n\nS.#\n..E\n-----\nNext maze\nS.\n.E",
            ["title or comment", "size", "", "row", "row", "rule", *["another puzzle"] * 3],
        ),
        (
            "maze = [\n [0, 0],\n [1,\n  0]]\nstart = (0, 1)\nn = 7",
            ["syntax", "row", "row", "row", "facts", "code"],
        ),
        ("2 3/S.#/..E", ["size, row"]),
        ("// mine\nS?#\n.?E", ["title or comment", "row", "row"]),
    ],
)
def test_each_line_is_said_to_be_something(client, board, roles):
    assert post(client, "/maze/editor/read", board=board).json["roles"] == roles


def test_the_editor_has_the_step_limit_of_the_page(client):
    limit = {"max-steps": "9" * 12}
    answer = post(client, "/maze/editor/read", board="SE", **limit).json
    said = answer["mistake"]["text"]
    assert said.split(", not")[0] in client.get("/maze", query_string=limit).text
    assert answer["draft"]["goals"] == [[0, 1]]


READINGS = {
    "jump": {"start": ["0,0", "0,1"], "header": ["none"], "moves": ["right-down"]},
    "maze": {"wall": ["none", "#", "."], "end": ["0,1"], "layout": ["packed"]},
    "letters": {"hole": ["-", "none"], "rule": ["chain"], "diagonals": ["yes"]},
    "sudoku": {"values": ["numbers"], "edges": ["keep"]},
}


@pytest.fixture(scope="module")
def shared_client():
    return create_app().test_client()


@pytest.mark.parametrize("name", READINGS)
@settings(max_examples=40)
@given(data=st.data())
def test_a_download_opens_as_the_same_puzzle(shared_client, name, data):
    kind, path = KINDS[name], f"/{name}/editor/read"
    boards = data.draw(st.lists(DRAFTS[name].map(kind.editor.write), min_size=1, max_size=2))
    choices = {key: st.sampled_from(values) for key, values in READINGS[name].items()}
    options = data.draw(st.fixed_dictionaries({}, optional=choices)) | {"puzzle": str(len(boards))}
    shown = post(shared_client, path, board="\n\nNext puzzle\n".join(boards), **options).json
    saved = shown["optionsLine"] + shown["text"] + "\n"
    other_rules = {key: READINGS[name][key][0] for key in kind.editor.rules}
    file = io.BytesIO(saved.encode()), "board.txt"
    opened = post(shared_client, path, file=file, **other_rules).json
    assert opened["optionsLine"] == shown["optionsLine"]
    assert (opened["draft"], opened["mistake"]) == (shown["draft"], shown["mistake"])
    if not shown["mistake"]:
        run, link = open_run(kind, shown["text"], options), read_link(kind, {"board": saved})
        for again in (open_run(kind, saved, {}), open_run(kind, link.board, link.options)):
            assert again.settings == run.settings
            assert again.search.picture.scene == run.search.picture.scene
