"""Every kind of run that has an address: the puzzles, the classics and one's own program."""

from solvers.kind import Kind
from solvers.programs.classics import CLASSICS
from solvers.programs.kind import OWN_PROGRAM
from solvers.registry import KINDS

_PROGRAMS = {kind.name: kind for kind in (*CLASSICS.values(), OWN_PROGRAM)}


def kind_at(name: str) -> Kind | None:
    """`name` is a link's path without its first slash: queens, classics/hanoi or code/run."""
    return _PROGRAMS.get(name) or KINDS.get(name)
