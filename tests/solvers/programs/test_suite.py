"""A project's tests, as the page lists and plays them."""

import json
import re
import subprocess
import sys

import pytest

from solvers.programs.page import answer
from solvers.programs.runtime.packages import imported_by
from solvers.programs.session import Limits
from tests.solvers.programs.projects import WORDS, saved, work_of

LIMITS = Limits(tested=10_000, steps=10_000)


def ask(action, project, **fields):
    messages = []
    request = {"action": action, "work": work_of(project, next(iter(project)), **fields)}
    answer(
        json.dumps(request), lambda name, body: messages.append((name, json.loads(body))), LIMITS
    )
    return messages


def results(project):
    return {body["name"]: body for name, body in ask("test", project) if name == "test"}


def played(project, test):
    """Its last step."""
    window = [body for name, body in ask("run", project, test=test) if name == "window"][-1]
    kind, _, *values = window["events"][window["order"][-1]]
    return dict(zip(window["kinds"][kind][1:], values, strict=True))


MANY = {
    "m.py": "def test_prime(n):\n    '''\n    >>> test_prime(2)\n    True\n    '''\n    print(n)\n",
    "tests/test_many.py": """import random, unittest, pytest
from unittest.mock import patch
import m

@pytest.fixture
def broken():
    raise KeyError("set-up")
@pytest.fixture
def untidy():
    yield
    raise KeyError("tear-down")
def test_set_up(broken): pass
def test_tear_down(untidy): pass
def test_no_such_fixture(nothing): pass
@pytest.mark.xfail
def test_known(): assert 0
@pytest.mark.xfail(strict=True)
def test_mended(): pass
def test_raises():
    with pytest.raises(ValueError): int("1")
def test_exit(): raise SystemExit(0)
def test_deep(): test_deep()
def test_tools(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr("builtins.input", lambda: "7")
    (tmp_path / "a").write_text(input())
    m.test_prime((tmp_path / "a").read_text())
    assert capsys.readouterr().out == "7\\n"
def test_close(): assert 0.1 + 0.2 == pytest.approx(0.3)
class Cases(unittest.TestCase):
    def test_parts(self):
        for n in (1, 2):
            with self.subTest(n=n): self.assertEqual(n, 1)
    @unittest.skip("later")
    def test_skipped(self): pass
    @unittest.expectedFailure
    def test_expected(self): self.fail()
    @patch("m.test_prime", return_value=3)
    def test_mock(self, _): self.assertEqual(m.test_prime(1), 3)
""",
}


@pytest.mark.parametrize("project", [WORDS, MANY])
def test_the_red_tests_are_those_of_pytest_itself_and_red_when_played(project, tmp_path):
    found = results(project)
    files = sorted({name.partition("::")[0] for name in found})
    command = [sys.executable, "-m", "pytest", "-rfE", "--tb=no", "--doctest-modules", *files]
    real = subprocess.run(command, cwd=saved(project, tmp_path), capture_output=True, text=True)
    red = set(re.findall(r"(?m)^(?:FAILED|ERROR|SUBFAILED\S*) (\S+)", real.stdout))
    red -= {"m.py::test_prime"}  # a student's function, which pytest would take for a test
    assert red
    assert {name for name, result in found.items() if result["status"] == "failed"} == red
    assert {name for name in found if played(project, name)["status"] != "returned"} == red


@pytest.mark.parametrize(
    ("statement", "expected", "got"),
    [
        ("assert two() == 3", "3", "2"),
        ("assert 3 == two()", "3", "2"),
        ("wanted = 3; assert wanted == two(), 'so'", "3", "2"),
        ("assert 5 < two()", "more than 5", "2"),
        ("assert two() in (3, 4)", "one of (3, 4)", "2"),
        ("assert 3 in [two()]", "something that holds 3", "[2]"),
        ("assert not two()", "a false value", "2"),
        ("assert Box() == 1", "1", "Box!"),
        ("self.assertEqual([3], [two()])", "[3]", "[2]"),
        ("self.assertIsNone(two())", "None", "2"),
        ("self.assertGreater(two(), 7)", "more than 7", "2"),
        ("assert two() is None", "None", "2"),
        ("a = [2]; assert a[:] is a", "the very object [2]", "[2]"),
        ("a = [2]; self.assertIsNot(a, a)", "another object than [2]", "[2]"),
        ("assert Box() == Box()", "Box!", "Box!, which was not equal"),
        ("assert two() == 2 and two() == 3", "", ""),
        (
            "with self.assertRaises(AssertionError): assert 1 == two()\n        assert 0 < 1 < 1",
            "",
            "",
        ),
    ],
)
def test_expected_and_got_are_told_apart(statement, expected, got):
    source = f"""import unittest
def two(): return 2
class Box:
    def __repr__(self): return "Box!"
class T(unittest.TestCase):
    def test(self):
        {statement}
"""
    [(name, result)] = results({"test_it.py": source}).items()
    assert (result["expected"], result["got"]) == (expected, got)
    assert played({"test_it.py": source}, name)["compared"] == (
        [expected, got] * 2 if got else None
    )


def test_a_test_that_never_ends_or_a_file_that_fails_leaves_the_rest_to_run():
    project = {
        "test_a.py": "def test_endless():\n    while True: pass\ndef test_fine(): pass\n",
        "test_b.py": "import broken\ndef test_b(): pass\n",
        "test_c.py": "exit('Usage')\ndef test_c(): pass\n",
        "broken.py": "\ndef f(:\n",
    }
    found = results(project)
    assert {name: result["status"] for name, result in found.items()} == {
        "test_a.py::test_endless": "stopped",
        "test_a.py::test_fine": "passed",
        "test_b.py": "failed",
        "test_c.py": "failed",
    }
    assert "SyntaxError on line 2 of broken.py" in found["test_b.py"]["message"]
    assert played(project, "test_a.py::test_endless")["status"] == "stopped"
    assert "broken.py, line 2" in played(project, "test_b.py")["reason"]


def test_long_values_are_shown_where_they_differ():
    source = "def test():\n    assert [*range(50), 7, 51] == [*range(52)]\n"
    [result] = results({"test_it.py": source}).values()
    assert (result["expected"], result["got"]) == ("…, 48, 49, 50, 51]", "…, 48, 49, 7, 51]")


@pytest.mark.parametrize(("folder", "status"), [("src", "passed"), ("other", "failed")])
def test_listed_and_played_tests_import_from_the_same_places(folder, status):
    project = {f"{folder}/m.py": "", "tests/test_m.py": "def test():\n    import m\n"}
    [(name, result)] = results(project).items()
    assert (result["status"], played(project, name)["complete"]) == (status, status == "passed")


def test_a_conftest_that_fails_is_named():
    project = {"test_a.py": "def test_a(): pass\n", "conftest.py": "1 // 0\n"}
    assert (
        "ZeroDivisionError on line 1 of conftest.py" in results(project)["conftest.py"]["message"]
    )
    assert "ZeroDivisionError" in played(project, "conftest.py")["reason"]


def test_a_doctest_that_differs_only_in_spaces_shows_them():
    [result] = results({"m.py": '"""\n>>> print("a ")\na\n"""\n'}).values()
    assert (result["expected"], result["got"]) == (r"'a\n'", r"'a \n'")


def test_a_prompt_is_no_doctest():
    project = {"repl.py": "input('>>> ')\n", "m.py": "def f():\n    '''>>> 1\n    1'''\n"}
    assert [*results(project)] == ["m.py::m.f"]


@pytest.mark.parametrize("line", ["from .other import one", "from other import one"])
def test_a_file_in_a_folder_is_checked_where_it_lies(line):
    source = f"{line}\ndef f():\n    '''\n    >>> f()\n    1\n    '''\n    return one\n"
    project = {"lab/m.py": source, "lab/other.py": "one = 1\n", "lab/__init__.py": ""}
    report = dict(ask("check", project))["findings"]
    assert (report["findings"], report["cases"]) == ([], 1)


@pytest.mark.parametrize(
    ("text", "packages"),
    [
        ("import os, sys as s, numpy as np", {"numpy"}),
        (">>> x = 1; from numpy.linalg import det\nimport pytest", {"numpy", "pytest"}),
        ("import my.numpy, numpy_like", set()),
        ("from shapes import " + ", ".join(f"name{n}" for n in range(200)), set()),
    ],
)
def test_packages_are_found_among_any_number_of_imports(text, packages):
    assert imported_by([text]) == packages
