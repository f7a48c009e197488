"""`wrongturn check` in its sandbox: one submission can harm nothing and nobody else."""

import csv
import json
import socket
import subprocess
import sys

import pytest

from solvers.jump import Puzzle
from tests.solvers.programs.programs import FAULTY, PLAIN
from webapp import interpreters
from wrongturn.cli import main

EXERCISE = '''
def first(n):
    """
    >>> first(2)
    1
    """
    return 1  # solution

def second(words):
    """
    >>> sorted(second(["b", "a"]))
    ['a', 'b']
    """
    return list(set(words))

rules_second = {"points": 2}
'''
SECOND = "def second(words):\n    return list({word: 0 for word in words})\n"


def first(*lines):
    return "def first(n):\n" + "".join(f"    {line}\n" for line in lines) + SECOND


def check(*arguments):
    command = [sys.executable, "-m", "wrongturn", "check", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, check=False, timeout=300)


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(text if isinstance(text, bytes) else text.encode())
    return folder


def problems(done):
    entries = json.loads(done.stdout)
    return {e["student"]: ([f["problem"] for f in e["findings"]], e["points"]) for e in entries}


def test_an_unruly_function_costs_only_its_own_points(tmp_path):
    unruly = {
        "loops": (first("while True: print('x' * 9999)"), "endless"),
        "uncounted": (first("sum(range(10**12))"), "endless"),
        "eats_memory": (first("x = [bytearray(1 << 27) for _ in range(99)]"), "crash"),
        "ends_its_process": (first("import js; js.Deno.exit()"), "crash"),
    }
    files = {f"{name}.py": source for name, (source, _) in unruly.items()}
    files["deletes.py"] = first("import os, shutil; shutil.rmtree(os.getcwd(), True)", "return 1")
    write(tmp_path, {"exercise.py": EXERCISE, **files})
    done = check(tmp_path, "--exercise", tmp_path / "exercise.py", "--json", "--timeout", 2)
    expected = {name: ([problem], 2) for name, (_, problem) in unruly.items()}
    assert (done.returncode, problems(done)) == (1, expected | {"deletes": ([], 3)})
    assert {path.name for path in tmp_path.iterdir()} == {"exercise.py", *files}


def test_a_submission_reaches_no_file_no_network_and_no_solution(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as server:
        solution, port = tmp_path / "exercise.py", server.getsockname()[1]
        attempts = [
            f"open({str(solution)!r}).read()",
            "open('exercise.py').read()",
            "open('other.py').read()",
            "open('link.py').read()",
            f"js.Deno.readTextFileSync({str(solution)!r})",
            "js.Deno.readFileSync(js.Deno.args[1] + '/solvers.zip')",
            f"js.Deno.writeTextFileSync({str(tmp_path / 'written')!r}, '')",
            "js.Deno.env.toObject()",
            'js.Deno.listen(js.JSON.parse(\'{"hostname": "127.0.0.1", "port": 0}\'))',
            "importlib.import_module('solvers.jump')",
        ]
        tries = "".join(
            f"try:\n    {each}\nexcept Exception:\n    refused += 1\n" for each in attempts
        )
        fetch = f"js.fetch('http://127.0.0.1:{port}').catch(lambda error: None)\n"
        source = f"import importlib, js\nrefused = 0\n{tries}{fetch}" + first(
            f"return refused - {len(attempts) - 1}"
        )
        write(
            tmp_path, {"exercise.py": EXERCISE, "pries.py": source, "other.py": first("return 1")}
        )
        (tmp_path / "link.py").symlink_to(solution)
        done = check(tmp_path / "pries.py", "--exercise", solution, "--json")
        assert problems(done) == {"pries": ([], 3)}
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()
    assert not (tmp_path / "written").exists()


def test_the_sandbox_has_the_pages_python(tmp_path):
    newer = "type Count = int\n" + first("return len(f'{'a'}')")
    write(tmp_path, {"exercise.py": EXERCISE, "newer.py": newer})
    done = check(tmp_path / "newer.py", "--exercise", tmp_path / "exercise.py")
    assert (done.returncode, done.stdout.splitlines()[1].split()[:2]) == (0, ["newer", "3/3"])


@pytest.mark.skipif(sys.platform != "linux", reason="needs fork")
def test_own_python_has_its_packages_and_contains_accidents(tmp_path):
    files = {
        "exercise.py": EXERCISE,
        "packages.py": "import flask\n" + first("return 1"),
        "forks.py": "import os\nos.fork()\nos.write(1, b'[{' * 99999)\n" + first("return 1"),
        "waits.py": first("import select; select.select([], [], [])"),
    }
    write(tmp_path, files)
    done = check(
        tmp_path, "--exercise", tmp_path / "exercise.py", "--json", "--own-python", "--timeout", 1
    )
    assert problems(done) == {"packages": ([], 3), "forks": ([], 3), "waits": (["endless"], 2)}


def test_numpy_is_in_the_sandbox_and_a_case_may_be_an_array(tmp_path):
    summing = "import numpy as np\ndef rows(a):\n{}    return a.sum(axis={})\n"
    example = '    """\n    >>> rows(np.array([[1, 2]]))\n    array([3])\n    """\n'
    cases = "def cases_rows(random):\n    yield (np.arange(6).reshape(3, 2),)\n"
    files = {"right.py": summing.format("", 1), "wrong.py": summing.format("", 0)}
    write(tmp_path, files | {"exercise.py": summing.format(example, 1) + cases})
    done = check(tmp_path, "--exercise", tmp_path / "exercise.py", "--json")
    assert problems(done) == {"right": ([], 1), "wrong": (["wrong-answer"], 0)}


def test_without_deno_it_names_the_flag(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(interpreters, "find_deno", lambda: None)
    assert main(["check", str(tmp_path)]) == 2
    assert "--own-python" in capsys.readouterr().err


def test_the_lab_keeps_its_json_and_a_finding_can_be_reproduced(tmp_path):
    write(tmp_path, {"right.py": PLAIN, "wrong.py": FAULTY["two_ways"][0]})
    right, wrong = json.loads(check(tmp_path, "--json").stdout)
    assert (right["ok"], right["findings"], right["points"], right["out_of"]) == (True, [], 5, 5)
    [finding] = wrong["findings"]
    assert list(finding) == ["method", "problem", "message", "board", "start", "end"]
    assert (wrong["file"], finding["method"]) == (str(tmp_path / "wrong.py"), "solve")
    exec(FAULTY["two_ways"][0], names := {})
    board, route = finding["board"], (tuple(finding["start"]), tuple(finding["end"]))
    assert names["Puzzle"](board).solve(*route) != Puzzle(board).solve(*route)


def test_the_table_and_the_sheet_keep_a_students_text_as_text(tmp_path):
    files = {"=cmd.py": first("raise ValueError('\\x1b[2J')"), "b.py": first("return '=1+1'")}
    folder, out = write(tmp_path / "class", files), tmp_path / "marks.csv"
    exercise = write(tmp_path, {"exercise.py": EXERCISE}) / "exercise.py"
    for _ in range(2):  # our own sheet may be replaced
        done = check(
            folder, tmp_path / "gone.py", "--exercise", exercise, "--csv", out, "--own-python"
        )
        assert done.returncode == 1
    assert "\x1b" not in done.stdout
    assert "0 of 3 ok." in done.stdout
    rows = list(csv.DictReader(out.read_text("utf-8-sig").splitlines()))
    columns = ("student", "problem", "points", "out_of", "points: first", "points: second")
    assert [[row[name] for name in columns] for row in rows] == [
        ["'=cmd", "crash", "2", "3", "0", "2"],
        ["b", "wrong-answer", "2", "3", "0", "2"],
        ["gone", "does-not-load", "0", "3", "0", "0"],
    ]


@pytest.mark.parametrize("flag", ["--csv", "--gradescope"])
def test_no_output_replaces_a_students_work(tmp_path, capsys, flag):
    write(tmp_path, {"a.py": PLAIN, "b.py": PLAIN})
    assert main(["check", flag, str(tmp_path / "a.py"), str(tmp_path / "b.py")]) == 2
    assert "not touched" in capsys.readouterr().err
    assert (tmp_path / "a.py").read_text() == PLAIN


def test_the_sandbox_has_turtle_and_asyncio(tmp_path):
    source = """import asyncio, turtle
def fib(n):
    turtle.setx(n if n < 2 else fib(n - 1) + fib(n - 2))
    return asyncio.run(asyncio.sleep(60, turtle.xcor()))
"""
    exercise = """def fib(n):
    '''
    >>> fib(5)
    5
    '''
    return n if n < 2 else fib(n - 1) + fib(n - 2)
def cases_fib(random):
    return [(n,) for n in range(6)]
"""
    write(tmp_path, {"class/draws.py": source, "task.py": exercise})
    done = check(tmp_path / "class", "--exercise", tmp_path / "task.py", "--json")
    assert problems(done)["draws"][0] == []
