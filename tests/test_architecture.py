"""Imports run one way, in Python and in JavaScript. docs/architecture.md draws the layers."""

import ast
import re
import subprocess
import sys
from collections import Counter
from functools import cache
from pathlib import Path

from solvers.registry import KINDS

ROOT = Path(__file__).parents[1]
SCRIPTS = ROOT / "static" / "js"
PUZZLES = [f"solvers.{name}" for name in KINDS]
# Lowest first. A module belongs to the longest name that it starts with.
PYTHON_LAYERS = [
    ["solvers"],
    ["solvers.engine"],
    ["solvers.common"],
    PUZZLES,
    ["solvers.programs.runtime"],
    ["solvers.programs.recording"],
    ["solvers.programs.hints", "solvers.programs.counting"],
    ["solvers.programs.checking.values", "solvers.programs.checking.messages"],
    ["solvers.programs.checking.submission"],
    ["solvers.programs.checking.exercise"],
    ["solvers.programs.checking.judging"],
    ["solvers.programs.checking"],
    ["solvers.programs"],
    ["webapp"],
    ["wrongturn"],
]
SCRIPT_LAYERS = ["run", "views", "features", "page"]


def imported_by(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, f"{path} has a relative import"
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


@cache
def python_imports(package):
    """Each (importer, imported), by dotted name."""
    return [
        (".".join(path.relative_to(ROOT).with_suffix("").parts), imported)
        for path in (ROOT / package).rglob("*.py")
        for imported in imported_by(path)
    ]


def is_in(module, package):
    return f"{module}.".startswith(f"{package}.")


def layer_of(module):
    homes = {at: rank for rank, layer in enumerate(PYTHON_LAYERS) for at in layer}
    return homes.get(max((at for at in homes if is_in(module, at)), key=len, default=""), -1)


def script_imports():
    """Each (importer, imported) below static/js, types and late imports included."""
    found = [
        (path, (path.parent / target).resolve())
        for path in SCRIPTS.rglob("*.js")
        for target in re.findall(r'(?:from |import ?\(?)"(\.[^"]+)"', path.read_text("utf-8"))
    ]
    return [
        (importer.relative_to(SCRIPTS), imported.relative_to(SCRIPTS))
        for importer, imported in found
        if imported.is_relative_to(SCRIPTS)
    ]


def test_python_imports_only_from_its_own_layer_or_below():
    imports = python_imports("solvers") + python_imports("webapp")
    upward = {(a, b) for a, b in imports if layer_of(b) > layer_of(a)}
    # The package's public face hands on `trace`.
    assert upward == {("solvers.__init__", "solvers.engine.runs.trace")}


def test_the_web_app_holds_no_command():
    assert [pair for pair in python_imports("webapp") if is_in(pair[1], "argparse")] == []


def test_no_folder_of_code_is_a_flat_heap():
    tops = [ROOT / "solvers", ROOT / "webapp", ROOT / "wrongturn", SCRIPTS]
    files = (file for top in tops for file in top.rglob("*") if file.suffix in (".py", ".js"))
    sizes = Counter(file.parent for file in files if file.stem != "__init__")
    del sizes[ROOT / "solvers/programs/exercises"]  # content, one file an exercise
    assert {folder: size for folder, size in sizes.items() if size > 16} == {}


def test_no_puzzle_imports_another():
    for importer, imported in python_imports("solvers"):
        touched = {at for at in PUZZLES if is_in(importer, at) or is_in(imported, at)}
        assert len(touched) <= 1, f"{importer} imports {imported}"


def test_rules_and_searches_import_no_reader():
    for importer, imported in python_imports("solvers"):
        if importer.endswith((".rules", ".search")):
            assert {"read", "reading", "forms", "edit"}.isdisjoint(imported.split(".")), importer


def test_each_puzzle_has_the_same_files():
    for name, kind in KINDS.items():
        wanted = {"rules", "words", "presets", "kind"}  # a puzzle may use a shared search
        if kind.takes_board:
            wanted |= {"read", "edit", "generate"}
        present = {path.stem for path in (ROOT / "solvers" / name).iterdir()}
        assert wanted <= present, name


def test_solvers_import_only_themselves_and_the_standard_library():
    late = "solvers.programs.runtime.testing.session"  # imported when a project's test is to run
    packages = {name.split(".")[0] for by, name in python_imports("solvers") if by != late}
    assert packages - sys.stdlib_module_names == {"solvers"}


def test_the_brute_force_owes_nothing_to_the_solvers():
    packages = {name.split(".")[0] for name in imported_by(ROOT / "tests/solvers/brute_force.py")}
    assert packages <= sys.stdlib_module_names


def test_one_puzzle_loads_no_other_and_no_reader():
    script = "import sys; from solvers.jump import Puzzle; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True).split()
    above_the_engine = [module for module in loaded if layer_of(module) > 1]
    assert above_the_engine
    assert all(is_in(module, "solvers.jump") for module in above_the_engine)


def test_scripts_import_only_from_their_own_layer_or_below():
    imports = script_imports()
    assert {importer.parts[0] for importer, _ in imports} == set(SCRIPT_LAYERS)
    rank = SCRIPT_LAYERS.index
    assert [(str(a), str(b)) for a, b in imports if rank(b.parts[0]) > rank(a.parts[0])] == []
