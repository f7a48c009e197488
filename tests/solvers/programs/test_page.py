"""What the page's worker answers."""

import json
from types import SimpleNamespace

import pytest

from solvers.programs.page import answer
from solvers.programs.starters import STARTERS
from tests.solvers.programs.programs import PLAIN, WRAPPING

FIB = "def fib(n):\n    return n if n < 2 else fib(n - 1) + fib(n - 2)\n"
EXAMPLES = 'def total(n):\n    """\n    >>> total(3)\n    6\n    """\n    return n and total(n - 1)'


def ask(action, source, **fields):
    """The last message of each name, and a run's events as dictionaries."""
    work = {name.replace("_", "-"): text for name, text in fields.items()} | {"source": source}
    posted, events = {}, []

    def post(name, body):
        posted[name] = window = json.loads(body)
        for tag, _, *values in (
            (window["events"][i] for i in window["order"]) if name == "window" else ()
        ):
            kind, *names = window["kinds"][tag]
            events.append({"kind": kind, **dict(zip(names, values, strict=True))})

    answer(json.dumps({"action": action, "work": work}), post)
    printed = "".join(event["text"] for event in events if event["kind"] == "Output")
    return SimpleNamespace(**posted, end=events and events[-1], printed=printed)


def run(source, **fields):
    return ask("run", source, **fields)


@pytest.mark.parametrize("starter", STARTERS, ids=lambda starter: starter.title)
def test_every_starter_runs_to_its_end(starter):
    end = run(starter.source, **starter.fields, input="4\n").end
    assert end["status"] == "returned"
    assert "returned False" not in end["reason"]


def test_input_stops_the_run_until_it_is_answered():
    source = "print(input('A? ') + input('B? '))"
    assert run(source).end["prompt"] == "A? "
    assert run(source, input="\n").end["prompt"] == "B? "
    assert run(source, input="x\ny\n").printed.endswith("xy\n")
    assert run(source, input="x\n", input_ends="1").end["error"] == "EOFError"


def test_modules_and_data_lie_beside_the_program():
    files = json.dumps({"helper.py": "def twice(x): return 2 * x", "data.txt": "ab"})
    source = "from helper import twice\nprint(twice(open('data.txt').read()))"
    assert run(source, files=files).printed == "abab\n"
    assert run(source).end["error"] == "ModuleNotFoundError"


def test_a_file_that_only_defines_things_gets_calls_to_pick_from():
    assert run(EXAMPLES).problem["calls"] == ["total(3)"]
    assert run(FIB).problem["calls"] == ["fib(…)"]
    assert run(FIB + "print('hi')", as_it_is="1").printed == "hi\n"


@pytest.mark.parametrize(
    ("source", "label"),
    [
        (FIB + "TreeNode(1)", "Supply TreeNode, as practice sites do"),
        (FIB + "assert fib(2) == 7", "Start without the top level"),
    ],
)
def test_an_offer_makes_the_run_work(source, label):
    failed = run(source, call="fib(6)")
    [offer] = failed.offers
    assert (failed.end["status"], offer["label"]) == ("raised", label)
    mended = run(source, call="fib(6)", **offer["fields"])
    assert (mended.end["reason"], mended.offers) == ("fib(6) returned 8.", [])


def test_a_chosen_board_supplies_only_what_the_file_lacks():
    assert "returned 5." in run(FIB, call="len(board)", kind="grid").end["reason"]
    assert "returned 1." in run("board = [0]", call="len(board)", kind="grid").end["reason"]


def test_the_lab_is_judged_and_its_own_prompts_are_left_out():
    board = {"method": "solve", "board_jump": "1 2\n0 0", "start": "0,0", "end": "1,1"}
    assert "False, which is right" in run(PLAIN + "\ninput()\n", **board).end["reason"]
    assert run(PLAIN, **board, program="ours").end["status"] == "unsolvable"
    assert run(PLAIN, method="solve", board_jump="1 2\n0").problem["field"] == "board"


@pytest.mark.parametrize("source", [EXAMPLES, WRAPPING], ids=["examples", "lab"])
def test_a_finding_can_be_run(source):
    finding = ask("check", source).findings["findings"][0]
    end = run(source, finding=json.dumps(finding)).end
    assert end["status"] == "returned"
    assert ("but the answer is" if finding["board"] else "total(3) returned 0") in end["reason"]


@pytest.mark.parametrize(
    ("action", "fields", "field", "words"),
    [
        ("check", {"source": FIB}, "source", "nothing to check"),
        ("check", {"source": "def f(:"}, "source", "SyntaxError on line 1"),
        ("run", {"source": FIB, "call": "fib(("}, "call", ""),
        ("run", {"source": FIB, "files": "[1"}, "source", "files cannot be read"),
        ("run", {"source": FIB, "program": "ours"}, "source", "Only the lab"),
    ],
)
def test_a_refusal_names_its_field(action, fields, field, words):
    problem = ask(action, **fields).problem
    assert problem["field"] == field
    assert words in problem["message"]


def test_a_finding_names_the_file_and_line_of_a_module():
    files = json.dumps({"parts.py": "def rest(n):\n    return 1 // 0\n"})
    source = "from parts import rest\n" + EXAMPLES.replace("n and total(n - 1)", "rest(n)")
    [crash] = ask("check", source, files=files).findings["findings"]
    assert "on line 2 of parts.py, reached from line 7" in crash["message"]
    files = json.dumps({"parts.py": "\n\nrest = missing\n"})
    unloaded = ask("check", source, files=files).findings["findings"][0]
    assert (unloaded["line"], unloaded["elsewhere"]) == (1, ["parts.py", 3])
