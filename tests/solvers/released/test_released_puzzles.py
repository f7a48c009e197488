"""Puzzles that someone wrote from the released docs/adding-a-puzzle.md still run and show."""

import re
import sys
from pathlib import Path

import pytest

from solvers import registry, trace

MANUAL = Path(__file__).parents[3] / "docs" / "adding-a-puzzle.md"


def add_to_registry(monkeypatch, module):
    monkeypatch.setattr(registry, "_MODULES", (*registry._MODULES, module))


def solutions(name):
    return sum(event["kind"] == "found" for event in trace(name))


@pytest.mark.parametrize(("name", "count"), [("rooks", 6), ("latin", 12)])  # 3!, and 3! * 2!
def test_a_released_puzzle_runs_and_has_a_page(monkeypatch, client, name, count):
    add_to_registry(monkeypatch, f"tests.solvers.released.{name}")
    assert solutions(name) == count
    assert client.get(f"/{name}").status_code == 200


def test_the_puzzle_in_todays_manual_runs(monkeypatch, tmp_path):
    source = re.search(r"```python\n(.*?)```", MANUAL.read_text(encoding="utf-8"), re.DOTALL)[1]
    (tmp_path / "from_the_manual.py").write_text(source, encoding="utf-8")
    monkeypatch.syspath_prepend(tmp_path)
    add_to_registry(monkeypatch, "from_the_manual")
    assert solutions("rooks") == 6
    del sys.modules["from_the_manual"]
