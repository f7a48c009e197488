"""Earlier names of the shared parts, so that a puzzle written against a release still imports."""

import sys
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import ModuleType

_MOVED = {
    "solvers.placement": "solvers.common.placement",
    "solvers.reading": "solvers.common.reading",
    "solvers.generators.unique": "solvers.common.placement.unique",
    "solvers.generators": "solvers.common.generate",
}


def _new_name(name: str) -> str | None:
    for old, new in _MOVED.items():
        if f"{name}.".startswith(f"{old}."):
            return new + name.removeprefix(old)
    return None


class MovedModules:
    """An import hook. The old name gives the very same module, not a second copy."""

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        return ModuleSpec(name, self) if _new_name(name) else None  # type: ignore[arg-type]

    def create_module(self, _spec: ModuleSpec) -> None:
        return None

    def exec_module(self, old: ModuleType) -> None:
        new = sys.modules[old.__name__] = import_module(_new_name(old.__name__) or "")
        vars(new).setdefault("__path__", [])  # `generators` was a package
