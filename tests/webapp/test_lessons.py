"""Lessons say true things about their runs, and a teacher's own files are served or explained."""

import html
import random
import re

import pytest

from solvers.engine.runs import trace
from webapp import create_app
from webapp.lessons.shelf import shelf

OWN = """\
version = 1
title = "Mine"

[runs.tiny]
kind = "jump"
board = "1 1 0"

[[stops]]
title = "The end"
at = { event = "found" }
text = "Here it is."
"""


@pytest.fixture(scope="module")
def ours():
    with create_app().app_context():
        return {lesson.name: lesson for lesson in shelf().lessons}


@pytest.fixture
def teacher(tmp_path):
    app = create_app()
    app.config["LESSONS"] = str(tmp_path)
    return app.test_client()


def events(stop, **changed):
    return list(trace(stop.run.kind.name, stop.run.board, **{**stop.run.options, **changed}))


def calls(stop, **changed):
    return sum(event["kind"] == "visit" for event in events(stop, **changed))


def words(response):
    return html.unescape(response.text)


@pytest.mark.parametrize(
    ("name", "number", "changed", "phrase"),
    [
        ("visited-set", 5, {}, "takes {} calls"),
        ("visited-set", 6, {}, "takes {} calls"),
        ("mrv", 3, {}, "MRV takes {}."),
        ("mrv", 3, {"pick": "neighbors"}, "neighbours takes {} calls"),
        ("mrv", 4, {}, "in {} calls"),
        ("mrv", 4, {"pick": "order"}, "order needs {}."),
        ("prune-and-order", 2, {}, "takes {} calls"),
        ("prune-and-order", 3, {}, "needs {} calls"),
        ("prune-and-order", 5, {}, "in {} calls"),
        ("inference", 5, {}, "in {} calls"),
        ("inference", 5, {"infer": "forward"}, "checking takes {},"),
        ("inference", 5, {"infer": "none"}, "no inference {}."),
        ("backjumping", 4, {}, "in {} calls"),
        ("backjumping", 4, {"back": "step"}, "back takes {}."),
    ],
)
def test_the_counts_of_calls_are_those_of_the_runs(ours, name, number, changed, phrase):
    stop = ours[name].stops[number - 1]
    assert phrase.format(f"{calls(stop, **changed):,}") in f"{stop.text} {stop.after}"


def test_the_wasted_work_is_as_the_answer_says(ours):
    stop = ours["visited-set"].stops[4]
    visits = [event["cell"] for event in events(stop) if event["kind"] == "visit"]
    assert stop.questions[0].answer == f"{visits.count([2, 3])} times"


def test_both_ways_out_run_through_the_unmarked_cell(ours):
    routes = [e["solution"] for e in events(ours["every-way-out"].stops[2]) if "solution" in e]
    assert [[2, 3] in route for route in routes] == [True, True]


def test_mrv_never_lifts_a_value_on_the_small_board(ours):
    assert "backtrack" not in {event["kind"] for event in events(ours["mrv"].stops[1])}


def test_a_short_address_leads_to_the_stop_under_any_prefix(client):
    response = client.get("/lessons/way-back/2", base_url="http://localhost/course")
    assert response.location.startswith("/course/jump?board=")
    assert response.location.endswith("lesson=way-back.2")
    assert "Nowhere to go" in client.get(response.location.removeprefix("/course")).text


def test_a_teacher_can_copy_edit_and_serve_a_lesson(teacher, tmp_path):
    copy = teacher.get("/lessons/way-back.toml").text
    for title in ("Week 3", "Week three"):
        edited = copy.replace("Base cases and the way back", title)
        (tmp_path / "week-3.toml").write_text(edited, encoding="utf-8")
        assert title in teacher.get("/").text
        assert title in teacher.get("/lessons/week-3/5", follow_redirects=True).text
    assert "Base cases and the way back" in teacher.get("/lessons").text


def test_a_file_with_the_name_of_ours_replaces_it(teacher, tmp_path):
    (tmp_path / "mrv.toml").write_text(OWN)
    assert "Here it is." in teacher.get("/lessons/mrv", follow_redirects=True).text


def test_a_file_from_notepad_opens_and_may_name_a_step(teacher, tmp_path):
    text = OWN.replace('{ event = "found" }', "3").replace("\n", "\r\n")
    (tmp_path / "own.toml").write_bytes(text.encode("utf-8-sig"))
    assert teacher.get("/lessons/own").location.endswith("step=3")


def test_lesson_text_stays_text(teacher, tmp_path):
    markup = "</script><img src=x>{{ 6 * 7 }}"
    question = f'questions = [{{ ask = "return", text = "{markup}" }}]\n'
    text = OWN.replace("Mine", markup).replace("Here it is.", f"{markup} `{markup}`") + question
    (tmp_path / "own.toml").write_text(text)
    for path in ("/", "/lessons", "/lessons/own"):
        page = teacher.get(path, follow_redirects=True)
        assert "<img src=x>" not in page.text
        assert markup in words(page)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"Mine"', "Mine", "not valid TOML: Invalid value (at line 2, column 9)"),
        ("version = 1", "", "must begin with the line: version = 2"),
        ("version = 1", "version = 3", "Version 3 needs a newer wrongturn"),
        ('title = "Mine"', "title = 3", "title must be text in quotes"),
        ('"jump"', '"hop"', "Run 'tiny': Unknown kind 'hop'"),
        ('board = "1 1 0"', "", "Run 'tiny': board is missing"),
        ('"1 1 0"', '"1 1 0"\noptions = { moves = "up" }', "moves must be one of all, right-down"),
        ("text =", "txet =", "Stop 1: Unknown key 'txet'"),
        ("text =", 'run = "big"\ntext =', "Stop 1: run must be one of tiny, not 'big'"),
        ('"found" }', '"found", nth = 0 }', "Stop 1: nth counts from 1"),
        ('{ event = "found" }', "20001", "Stop 1: at must be a step from 0 to 20,000"),
        ('{ event = "found" }', '"soon"', "Stop 1: at must be a step, or an event"),
        ("text =", 'questions = [{ ask = "why" }]\ntext =', "Question 1: ask must be one of"),
        (
            "text =",
            'questions = [{ text = "?", choices = ["a", "b"], answer = "c" }]\ntext =',
            "Stop 1: Question 1: answer must be one of a, b, not 'c'",
        ),
        ('"Mine"', "[" * 3000 + "]" * 3000, "nested more than 20 deep"),
        ('"1 1 0"', '"1 1 0"\noptions.' + "a." * 1200 + "a = 1", "nested more than 20 deep"),
        ('{ event = "found" }', "9" * 4400, "a number of more than 100 digits"),
        ("version = 1", "version = 0x" + "f" * 4400, "a number of more than 100 digits"),
        ('"1 1 0"', f'"1 {"9" * 4400} 0"', "Run 'tiny': "),
        ('"1 1 0"', f'"1 1 0"\noptions.max-steps = "{"9" * 4400}"', "Run 'tiny': max-steps"),
        ('"Mine"', '"Mine"\nlearned = [1]', "learned must list texts"),
        ("Mine", "Caf\xe9", "must be saved as UTF-8"),
    ],
    ids=lambda text: text[:30],
)
def test_a_faulty_file_is_explained_and_harms_no_other(teacher, tmp_path, old, new, cause):
    (tmp_path / "bad.toml").write_text(OWN.replace(old, new), encoding="latin-1")
    (tmp_path / "good.toml").write_text(OWN)
    listed = teacher.get("/lessons")
    assert listed.status_code == 200
    assert "bad.toml: " in listed.text
    assert cause in words(listed)
    assert cause in words(teacher.get("/queens?lesson=bad.1"))
    assert "Here it is." in teacher.get("/lessons/good", follow_redirects=True).text


@pytest.mark.parametrize(
    ("name", "number", "message"),
    [("nothing", "1", "no lesson named 'nothing'"), ("mrv", "9", "has no stop '9'")],
)
def test_an_unknown_lesson_or_stop_is_explained_and_the_run_opens(client, name, number, message):
    short, run = (
        client.get(f"/lessons/{name}/{number}"),
        client.get(f"/queens?lesson={name}.{number}"),
    )
    assert (short.status_code, run.status_code) == (404, 200)
    assert message in words(short)
    assert message in words(run)
    assert 'aria-label="Board"' in run.text


def test_a_stop_keeps_its_words_from_another_run(client):
    page = client.get("/jump?board=1+0&lesson=way-back.2").text
    assert "speaks of another run" in page
    assert "The third call" not in page


def test_no_file_that_is_meant_as_a_lesson_is_passed_over_in_silence(teacher, tmp_path):
    for name in ("UP.TOML", "x.toml.txt", "old.toml~", "notes.md"):
        (tmp_path / name).write_text(OWN)
    listed = words(teacher.get("/lessons/"))
    assert re.findall(r'lesson-fault">(.*?)<', listed) == [
        "x.toml.txt: Its name must end in .toml, so rename the file."
    ]
    assert "Here it is." in teacher.get("/lessons/UP/", follow_redirects=True).text


def test_an_embedded_lesson_has_no_link_that_a_frame_would_refuse(client, ours):
    last = list(ours.values())[-1]
    paths = [f"/lessons/{last.name}/{stop}?" for stop in (1, len(last.stops), "end", 99)]
    for path in (*paths, "/lessons/mrv/end?", "/queens?lesson=mrv.1&", "/queens?lesson=no&"):
        page = client.get(f"{path}embed=1", follow_redirects=True).text
        links = re.findall(r'<a [^>]*href="([^"]*)"', page)
        assert links
        assert [link for link in links if "embed=1" not in link] == []


PROGRAM = """\
version = 1
title = "Mine"

[runs.mine]
kind = "code"
call = "down(2)"
source = '''
open("{witness}", "w")
def down(n):
    return n and down(n - 1)
'''

[[stops]]
title = "The bottom"
at = {{ event = "visit", function = "down", nth = 3 }}
text = "Here it is."
"""


def test_a_teachers_program_goes_in_the_fragment_and_is_never_run(teacher, tmp_path):
    witness = tmp_path / "ran"
    (tmp_path / "own.toml").write_text(PROGRAM.format(witness=witness.as_posix()))
    address, fragment = teacher.get("/lessons/own").location.split("#")
    assert (address, fragment[:3]) == ("/code/run?lesson=own.1", "v1.")
    assert "Here it is." in teacher.get(address).text
    assert not witness.exists()


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"code"', '"classics/fibonacci"', "Unknown key 'call'"),
        ('"visit"', '"put"', "event must be one of visit, return"),
        ("function =", "cell =", "Unknown key 'cell'"),
        ("def down", "# " + random.Random(0).randbytes(40_000).hex() + "\ndef down", "Packed"),
    ],
    ids=lambda text: text[:30],
)
def test_a_fault_in_a_programs_run_is_explained(teacher, tmp_path, old, new, cause):
    (tmp_path / "own.toml").write_text(PROGRAM.format(witness="x").replace(old, new))
    assert cause in words(teacher.get("/lessons"))


@pytest.mark.parametrize(
    ("run", "cause"),
    [
        ('"classics/fib"', "kind must be one of classics/factorial"),
        ('"classics/fibonacci"\noptions.version = "fast"', "version must be one of plain, memo"),
    ],
)
def test_a_classic_that_does_not_exist_is_explained(teacher, tmp_path, run, cause):
    (tmp_path / "own.toml").write_text(OWN.replace('"jump"\nboard = "1 1 0"', run))
    assert cause in words(teacher.get("/lessons"))


def test_two_equal_choices_are_named_and_shown_once(teacher, tmp_path):
    source = lesson_of(teacher, "mrv").source
    repeated = re.sub(r'choices = \[("[^"]+")', r"choices = [\1, \1", source, count=1)
    (tmp_path / "own.toml").write_text(repeated, encoding="utf-8")
    assert re.search(
        r"own.toml: Stop \d: Question 1: choices repeats", words(teacher.get("/lessons"))
    )
    own, ours = ([it.questions for it in lesson_of(teacher, name).stops] for name in ("own", "mrv"))
    assert own == ours


def lesson_of(teacher, name):
    with teacher.application.app_context():
        return next(lesson for lesson in shelf().lessons if lesson.name == name)
