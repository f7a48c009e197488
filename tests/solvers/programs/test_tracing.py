"""Runs, as the page's worker receives them."""

import json
import sys
from types import SimpleNamespace

import pytest

from solvers.events import End, Found, Note, Put, Return, Revise, Visit
from solvers.programs.page import answer
from tests.solvers.programs import programs
from tests.solvers.programs.programs import PLAIN, line_with

KINDS = {kind.__name__: kind for kind in (Visit, Return, Put, Revise, Note, Found, End)}
FIB = "def fib(n):\n    if n < 2:\n        return n\n    return fib(n - 1) + fib(n - 2)\n"
FIELDS = {"method": "call", "call": "", "kind": "", "board": "", "start": "", "end": ""}


def run(source, call="", **fields):
    posted, steps = {}, []

    def post(name, body):
        posted[name] = window = json.loads(body)
        if name == "window":
            kinds = [KINDS[kind[0]] for kind in window["kinds"]]
            distinct = [(line, kinds[tag](*rest)) for tag, line, *rest in window["events"]]
            steps.extend(distinct[index] for index in window["order"])

    answer(json.dumps({**FIELDS, "action": "run", "source": source, "call": call, **fields}), post)
    events = [event for _, event in steps]
    return SimpleNamespace(
        posted=posted,
        steps=steps,
        end=events[-1] if events else None,
        of=lambda kind: [event for event in events if type(event) is kind],
    )


def lab(source, method="solve", board="1 2 1\n2 0 1\n1 1 0", **fields):
    return run(source, method=method, kind="jump", board=board, **fields)


def test_calls_and_returns_come_with_their_lines():
    assert run(FIB, "fib(2)").steps == [
        (1, Visit("fib", None, [["n", "2"]], 0)),
        (1, Visit("fib", None, [["n", "1"]], 4)),
        (3, Return(True, "1")),
        (1, Visit("fib", None, [["n", "0"]], 4)),
        (3, Return(True, "0")),
        (4, Return(True, "1")),
        (0, End("returned", True, "fib(2) returned 1.", [])),
    ]


def test_a_long_run_is_whole():
    result = run(FIB, "fib(18)")
    assert len(result.of(Visit)) == len(result.of(Return)) == 8361


def test_true_and_one_stay_apart():
    result = run("def same(x, n):\n    return same(1, 0) and x if n else x", "same(True, 1)")
    assert [visit.arguments[0][1] for visit in result.of(Visit)] == ["True", "1"]
    assert [repr(each.value) for each in result.of(Return)] == ["'1'", "True"]


def test_arguments_are_as_they_were_at_the_call():
    source = "def grow(xs):\n    xs.append(len(xs))\n    return len(xs) > 2 or grow(xs)"
    arguments = [visit.arguments[0][1] for visit in run(source, "grow([])").of(Visit)]
    assert arguments == ["[]", "[0]", "[0, 1]"]


def test_values_are_short_and_run_none_of_the_students_code():
    source = "class Node:\n    def __init__(self): self.key, self.next = 3, self\n"
    source += "    def __repr__(self): raise KeyError\ndef f(*xs): return xs and f()"
    call = "ring = []; ring.append(ring); f(Node(), 10**9999, set(range(99)))"
    [arguments] = [visit.arguments for visit in run(source, call).of(Visit)[1:2]]
    assert arguments == [["xs", "(Node(key=3), <33,216 bits>, {99 items})"]]
    assert run(source, "ring = []; ring.append(ring); f(ring)").end.complete


@pytest.mark.parametrize("decorator", ["cache", "lru_cache", "lru_cache(maxsize=None)"])
def test_a_cache_shows_its_hits_though_the_top_level_filled_it(decorator):
    result = run(f"from functools import *\n@{decorator}\n{FIB}print(fib(30))", "fib(6)")
    assert [note.topic for note in result.of(Note)] == ["cache-hit"] * 4
    assert result.end.reason == "fib(6) returned 8."
    assert result.posted["loaded"]["printed"] == "832040\n"


def test_a_dictionary_memo_shows_its_hits():
    source = "def fib(n, memo):\n    if n not in memo:\n"
    source += "        memo[n] = n if n < 2 else fib(n - 1, memo) + fib(n - 2, memo)\n"
    result = run(source + "    return memo[n]", "fib(4, {})")
    assert [note.facts for note in result.of(Note)] == [["1", "memo"], ["2", "memo"]]


def test_generators_and_several_calls_share_one_root():
    source = "def down(n):\n    if n:\n        yield n\n        yield from down(n - 1)"
    for result, value in [
        (run(source, "down(2)"), "[2, 1]"),
        (run(FIB, "fib(2), fib(3)"), "(1, 2)"),
    ]:
        assert result.of(Visit)[0].function == "your call"
        assert result.of(Return)[-1].value == value
        assert len(result.of(Visit)) == len(result.of(Return))


def test_with_no_call_typed_the_files_own_is_used():
    result = run(FIB + "if __name__ == '__main__':\n    print(fib(4))")
    assert result.end.reason == "fib(4) returned 3."


def test_printing_is_a_step_on_its_line():
    source = "def count(n):\n    print('at', n)\n    return n and count(n - 1)"
    notes = [(line, e.facts) for line, e in run(source, "count(1)").steps if type(e) is Note]
    assert notes == [(2, ["at 1"]), (2, ["at 0"])]


@pytest.mark.parametrize(
    ("body", "words", "line", "depth"),
    [
        ("return f(n - 1) if n else {}['k']", "KeyError on line 2: 'k'", 2, 4),
        ("n += 1\n    return f(n)", "RecursionError on line 3", 3, 1000),
        ("while n:\n        try: any(x for x in [0])\n        except: pass", "going round", 2, 1),
        ("return input()", "asked for input()", 2, 1),
        ("exit()", "called exit()", 2, 1),
    ],
)
def test_a_run_that_fails_keeps_its_stack_and_names_the_line(body, words, line, depth):
    result = run(f"def f(n):\n    {body}", "f(3)")
    assert words in result.end.reason
    assert (result.steps[-1][0], result.end.complete) == (line, False)
    assert len(result.of(Visit)) - len(result.of(Return)) == depth


def test_a_program_may_ask_for_more_depth():
    source = "import sys\nsys.setrecursionlimit(5000)\ndef f(n): return n and f(n - 1)"
    limit = sys.getrecursionlimit()
    assert run(source, "f(3000)").end.complete
    assert sys.getrecursionlimit() == limit


@pytest.mark.parametrize(
    ("fields", "field", "words"),
    [
        ({"call": "fib("}, "call", "not valid Python"),
        ({"call": "fob(3)"}, "call", "NameError"),
        ({"call": "fib()"}, "call", "missing 1 required"),
        ({"call": ""}, "call", "such as fib("),
        ({"call": "fib(2)", "kind": "grid", "board": "big"}, "board", "size"),
        (
            {"method": "solve", "kind": "jump", "board": "1 1\n1 0", "end": "5,5"},
            "end",
            "off the board",
        ),
        (
            {"method": "solve", "kind": "jump", "board": "1 1\n1 0"},
            "source",
            "no class named Puzzle",
        ),
    ],
)
def test_bad_input_names_its_field(fields, field, words):
    problem = run(FIB, **fields).posted["problem"]
    assert (problem["field"], words in problem["message"]) == (field, True)


def test_the_labs_class_is_drawn_with_its_calls_off_the_board():
    result = lab(PLAIN)
    assert [visit.cell for visit in result.of(Visit)] == [[0, 0], [0, 1], [0, 3], [2, 1], [2, 2]]
    marks = [(line, event.cell) for line, event in result.steps if type(event) is Put]
    line = line_with("visited.add", PLAIN)
    assert marks == [(line, [0, 0]), (line, [0, 1]), (line, [2, 1])]
    assert len(result.of(Found)) == 1
    assert result.end[:2] == ("solved", True)


@pytest.mark.parametrize("name", programs.CORRECT)
def test_every_style_shows_the_cells_it_visits(name):
    result = lab(programs.CORRECT[name], board="1 1 0 0\n1 0 0 0")
    assert {tuple(put.cell) for put in result.of(Put)} == {(0, 0), (0, 1), (0, 2), (1, 0), (1, 1)}
    assert len(result.of(Visit)) == len(result.of(Return))
    assert "onboard" not in {visit.function for visit in result.of(Visit)}
    assert result.of(Note)
    assert result.end.reason.endswith("returned False, which is right.")


@pytest.mark.parametrize("source", [programs.CLOSURE, programs.TABLE, programs.CATCHING])
def test_positions_are_found_in_any_arguments(source):
    cells = {tuple(visit.cell) for visit in lab(source, "rdsolve", "2 0 0").of(Visit)}
    assert cells == {(0, 0), (2, 0), (0, 2)}


def test_a_copied_set_loses_its_cells_again():
    result = lab(programs.COPIED, board="1 1 0 0\n1 0 0 0")
    assert None in [put.value for put in result.of(Put)]


@pytest.mark.parametrize("board", ["0", "1 1 0", "1\n1\n0", "12 0"])
def test_ours_runs_on_the_very_same_board(board):
    posted = lab(PLAIN, board=board, compare=True).posted
    assert posted["our-description"]["scene"]["texts"] == posted["description"]["scene"]["texts"]


def test_a_wrong_false_is_not_called_unsolvable():
    end = lab(programs.DROPPED).end
    assert end.status == "returned"
    assert end.reason.endswith("returned False, but the answer is True.")


def test_any_function_is_drawn_on_a_chosen_board():
    source = """
def escape(maze, r, c):
    if not (0 <= c < len(maze[0])) or maze[r][c] in "#x":
        return False
    if maze[r][c] == "E":
        return True
    maze[r][c] = "x"
    return escape(maze, r, c - 1) or escape(maze, r, c + 1)
"""
    result = run(source, "escape(board, *start)", kind="maze", board="#####\n#S.E#\n#####")
    assert [visit.cell[1] for visit in result.of(Visit)] == [1, 0, 2, 1, 3]
    assert [put.cell for put in result.of(Put)] == [[1, 1], [1, 2]]
    assert result.of(Found)
