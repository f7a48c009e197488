import ast
import json
import subprocess
import sys

import pytest

from tests.solvers.programs.recording import SAMPLES
from wrongturn.cli import main


@pytest.fixture
def trace(tmp_path, capsys):
    def run(source, *flags):
        (tmp_path / "hw.py").write_text(source)
        assert main(["trace", "code", str(tmp_path / "hw.py"), *flags]) == 0
        header, *records = map(json.loads, capsys.readouterr().out.splitlines())
        assert header["code"] == source.rstrip("\n").split("\n")
        return records

    return run


def test_each_kind_has_its_fields(trace):
    source = """import functools
@functools.cache
def f(n):
    return 1 // n
def g():
    yield f(1) + f(1)
    f(0)
print(*g())"""
    records = trace(source)
    assert {record.pop("file") for record in records} == {"hw.py"}
    assert [list(record.values()) for record in records[3:-1]] == [
        ["visit", 5, "g"],
        ["visit", 3, "f"],
        ["line", 4],
        ["return", 4, "f", "1"],
        ["hit", 3, "f", "1"],
        ["yield", 6, "g", "2"],
        ["resume", 6, "g"],
        ["line", 6],
        ["visit", 3, "f"],
        ["raise", 4, "f", "ZeroDivisionError", records[-2]["message"]],
        ["raise", 7, "g", "ZeroDivisionError", records[-2]["message"]],
    ]
    assert [records[-1][key] for key in ("kind", "status", "error", "hints")] == [
        *("end", "raised", "ZeroDivisionError", [])
    ]


def test_variables_are_whole_literals(trace):
    data = [
        (1,),
        set(),
        {"a": {1.5, None}},
        "x" * 200,
        list(range(300)),
        float("inf"),
        ((), (2, 3)),
    ]
    call = f"f({data!r})".replace("inf", "1e999")
    visit = trace("def f(data):\n    pass", "--call", call, "--variables")[0]
    assert ast.literal_eval(visit["variables"]["data"]) == data


def test_input_comes_from_a_file_and_neighbours_can_be_imported(trace, tmp_path):
    (tmp_path / "answers.txt").write_text("3\n")
    (tmp_path / "neighbour.py").write_text("print('hello')")
    records = trace(
        "import neighbour\n" + SAMPLES["input_size"], "--input", str(tmp_path / "answers.txt")
    )
    assert "".join(r["text"] for r in records if r["kind"] == "output") == "hello\nHeight? 6\n"


def test_a_hint_names_a_step_of_the_trace(trace):
    records = trace(SAMPLES["bug_dropped_result"])
    [hint] = records[-1]["hints"]
    assert list(hint) == ["problem", "line", "step", "message", "file"]
    assert records[hint["step"] - 1]["line"] == hint["line"] == 9


@pytest.mark.parametrize("source", ["exit(3)", "import os\nos._exit(3)", "raise KeyboardInterrupt"])
def test_it_exits_0_whatever_the_program_does(trace, source):
    assert trace(source)[-1]["status"] == "raised"


def test_a_child_process_cannot_spoil_the_lines(tmp_path):
    (tmp_path / "hw.py").write_text("import os\nos.system('echo aside')\nprint(input())")
    command = [sys.executable, "-m", "wrongturn", "trace", "code", str(tmp_path / "hw.py")]
    done = subprocess.run(command, input="typed\n", capture_output=True, text=True, check=True)
    records = list(map(json.loads, done.stdout.splitlines()))
    assert "".join(record.get("text", "") for record in records) == "typed\n"
    assert "aside" in done.stderr
