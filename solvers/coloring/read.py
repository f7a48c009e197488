"""Reads a graph."""

from collections.abc import Sequence
from dataclasses import dataclass

from solvers.errors import BadInput, quoted
from solvers.kind import Remark, Settings
from solvers.picture import Graph

MOST_NODES = 300


@dataclass(frozen=True)
class ReadGraph:
    graph: Graph
    remarks: Sequence[Remark] = ()


def read_graph(text: str, settings: Settings) -> ReadGraph:
    """Adjacency lists: on each line a node, a colon, and its neighbours."""
    lists: dict[str, list[str]] = {}
    for number, line in enumerate(text.splitlines(), 1):
        head, colon, rest = line.partition(":")
        name, others = head.strip(), rest.replace(",", " ").split()
        if line.strip() and not (name and colon):
            raise BadInput(f"Line {number}, {quoted(line)}, is not like 'WA: NT SA'.")
        if name in others:
            raise BadInput(f"Line {number} joins {quoted(name)} to itself, so no colour fits it.")
        if name:
            lists.setdefault(name, []).extend(others)
    names = list(dict.fromkeys([*lists, *(other for each in lists.values() for other in each)]))
    if not 0 < len(names) <= MOST_NODES:
        raise BadInput(f"A graph has 1 to {MOST_NODES} nodes, and this has {len(names):,}.")
    index = {name: number for number, name in enumerate(names)}
    pairs = [(index[name], index[other]) for name, others in lists.items() for other in others]
    return ReadGraph(Graph(names, sorted({(min(pair), max(pair)) for pair in pairs})))
