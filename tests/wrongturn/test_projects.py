"""A folder of files, and one of its tests, from a terminal."""

import json
import subprocess
import sys

import pytest

from tests.solvers.programs.projects import ROUTES, TREES, WORDS, saved
from wrongturn.cli import main


@pytest.fixture
def trace(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")

    def run(project, *words):
        saved(project, tmp_path)
        assert main(["trace", "code", *words]) == 0
        return list(map(json.loads, capsys.readouterr().out.splitlines()))[1:]

    return run


def visits(records):
    return [
        (each["file"], each["line"], each["function"])
        for each in records
        if each["kind"] == "visit"
    ]


CALLS = """import os, runpy, sys
def hear(frame, event, _):
    code, file = frame.f_code, os.path.relpath(frame.f_code.co_filename)
    if event == "call" and os.path.exists(file) and file[0] != "." and code.co_name[0] != "<":
        print(file, code.co_firstlineno, code.co_name, file=sys.stderr)
sys.argv.pop(0)
sys.setprofile(hear)
runpy.run_path(sys.argv[0], run_name="__main__")
"""


def test_calls_and_output_are_those_of_plain_python(trace):
    records = trace(ROUTES, "routes.py", "--", "small", "A", "D")
    command = [sys.executable, "-B", "-c", CALLS, "routes.py", "small", "A", "D"]
    plain = subprocess.run(command, capture_output=True, text=True, check=True)
    assert [" ".join(map(str, each)) for each in visits(records)] == plain.stderr.splitlines()
    assert "".join(each.get("text", "") for each in records) == plain.stdout
    [hint] = records[-1]["hints"]
    assert (hint["file"], hint["line"]) == ("search.py", 15)
    assert hint["message"].startswith("Line 15 of search.py added 'B'")


@pytest.mark.parametrize("file", ["routes.py", "search.py"])
def test_only_the_files_that_are_named_are_followed(trace, file):
    records = trace(ROUTES, "routes.py", "--follow", file, "--", "small", "A", "D")
    assert {each[0] for each in visits(records)} == {file}


def test_each_file_has_its_own_globals_whoever_sets_them(trace):
    project = {
        "main.py": "import a\nn = 1\na.n = 5\na.bump()\nn += 1\n",
        "a.py": "n = 0\ndef bump():\n    global n\n    n += 1\n",
    }
    records = trace(project, "main.py", "--variables")
    lines = [
        (each["file"], each["variables"].get("n")) for each in records if each["kind"] == "line"
    ]
    assert (lines[0], lines[-1]) == (("a.py", "0"), ("main.py", "2"))


def test_what_a_file_that_is_left_out_changes_is_seen_at_the_next_call(trace):
    project = {
        "main.py": "import lib\ndef f(xs):\n    return len(xs)\nlib.twice(f)\n",
        "lib.py": "def twice(f):\n    xs = [1]\n    f(xs)\n    xs.append(2)\n    f(xs)\n",
    }
    records = trace(project, "main.py", "--variables", "--follow", "main.py")
    given = [each["variables"]["xs"] for each in records if each["kind"] == "visit"]
    assert given == ["[1]", "[1, 2]"]


@pytest.mark.parametrize(
    "start",
    [
        "from lib.deep import m",
        "import sys; sys.path.insert(0, 'lib/deep'); import m",
        "import importlib; m = importlib.import_module('lib.deep.' + 'm')",
        "def late():\n    import lib.deep.m\n    return lib.deep.m\nm = late()",
    ],
)
def test_an_error_is_placed_in_its_own_file_however_that_is_imported(trace, start):
    project = {
        "main.py": f"{start}\nm.f(0)\n",
        "lib/deep/m.py": "\n\ndef f(n):\n    return 1 // n\n",
        "never_imported.py": "this is no Python",
    }
    *_, raised, end = trace(project, "main.py")
    assert [(each["file"], each["line"]) for each in (raised, end)] == [("lib/deep/m.py", 4)] * 2
    assert "on line 4 of lib/deep/m.py" in end["reason"]


@pytest.mark.parametrize(
    ("project", "file", "test", "line", "expected", "got"),
    [
        (TREES, "hw.py", "count_leaves", 7, "2", "0"),
        (WORDS, "test.py", "test_split", 11, "['ant', 'ate']", "None"),
        (WORDS, "test.py", "SplitTest::test_longer_word", 27, "['an']", "None"),
    ],
)
def test_a_red_test_ends_with_expected_and_got(trace, project, file, test, line, expected, got):
    records = trace(project, file, "--test", test)
    assert {each["file"] for each in records} <= set(project)
    end = records[-1]
    assert (end["file"], end["line"], end["expected"], end["got"]) == (file, line, expected, got)


def test_a_test_below_the_working_folder_follows_the_code_above_it(trace):
    test = "from hw import total\ndef test_it():\n    assert total([1]) == 1\n"
    records = trace(TREES | {"tests/test_hw.py": test}, "tests/test_hw.py", "--test", "test_it")
    assert ("../hw.py", 15, "total") in visits(records)
    assert records[-1]["reason"] == "test_it passed."


def test_an_unknown_test_or_file_is_refused_with_the_names(tmp_path, capsys):
    file = str(saved(TREES, tmp_path) / "hw.py")
    assert main(["trace", "code", file, "--test", "leaves"]) == 2
    assert main(["trace", "code", file, "--follow", "tres.py"]) == 2
    out, err = capsys.readouterr()
    assert not out
    assert "Its tests are hw.count_leaves, hw.total." in err
    assert "tres.py" in err


def test_an_export_holds_no_file_that_never_ran(tmp_path):
    project = {
        "demo.py": "import sys\nprint(__import__(sys.argv[1]).count(2))\n",
        "mine.py": "def count(n):\n    return n and count(n - 1) + 1  # my own\n",
        "zebra/zebra.py": "ZEBRA = 1 + len('zebra')\ndef zebra(it):\n    return it.zebra\n",
    }
    file, out = saved(project, tmp_path) / "demo.py", tmp_path / "run.html"
    assert main(["export", "code", str(file), "-o", str(out), "--", "mine"]) == 0
    page = out.read_text("utf-8")
    assert "# my own" in page
    assert "zebra" not in page.lower()
