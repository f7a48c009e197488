"""Every puzzle, in the order of the home page. A new puzzle adds one line."""

from importlib import import_module

from solvers.kind import Kind

_MODULES = (
    "solvers.jump.kind",
    "solvers.letters.kind",
    "solvers.maze.kind",
    "solvers.queens",
    "solvers.knight.kind",
    "solvers.sudoku.kind",
)

KINDS: dict[str, Kind] = {
    kind.name: kind for kind in (import_module(module).KIND for module in _MODULES)
}
