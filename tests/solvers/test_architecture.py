"""The solvers stand alone: they run in a notebook or a browser, with no web app."""

import ast
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]


def imported_by(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield node.module


def packages_imported_by(*paths):
    return {module.split(".")[0] for path in paths for module in imported_by(path)}


def test_solvers_import_only_themselves_and_the_standard_library():
    packages = packages_imported_by(*(ROOT / "solvers").rglob("*.py"))
    assert packages - sys.stdlib_module_names == {"solvers"}


def test_the_brute_force_owes_nothing_to_the_solvers():
    assert packages_imported_by(ROOT / "tests/solvers/brute_force.py") <= sys.stdlib_module_names
