"""Reads a graph, in whichever form it is written."""

from collections.abc import Sequence
from dataclasses import dataclass

from solvers.coloring.forms.dimacs import is_dimacs, read_dimacs
from solvers.coloring.forms.literal import is_literal, read_literal
from solvers.coloring.forms.plain import read_plain
from solvers.coloring.forms.sketch import Sketch
from solvers.common.reading.lines import BLANK, Entry, describe_roles
from solvers.common.reading.readings import Summary
from solvers.common.reading.text import plain_lines
from solvers.errors import BadInput
from solvers.kind import Option, Remark, Settings
from solvers.picture import Graph

HEADER = Option(
    "header",
    "First line",
    "Whether the first line of an edge list may be its size, or the names of its columns.",
    {"auto": "As the file suggests", "none": "Is part of the graph"},
    of_board=True,
)


@dataclass(frozen=True)
class ReadGraph:
    graph: Graph
    remarks: Sequence[Remark]


def read_graph(text: str, settings: Settings) -> ReadGraph:
    if settings.get("puzzle", "") not in ("", "1"):
        raise BadInput("A file holds one graph, so puzzle can only be 1.", "puzzle")
    texts = ["" if line.startswith("```") else line for line in plain_lines(text)]
    lines = [Entry(line, range(at, at + 1), BLANK) for at, line in enumerate(texts)]
    sketch = Sketch()
    try:
        form = _read_form(lines, sketch, settings)
        graph = sketch.graph()
    except BadInput as error:
        error.entries = lines
        raise
    size = f"{_counted(len(graph.names), 'node')} and {_counted(len(graph.edges), 'edge')}"
    unused = describe_roles([line for line in lines if line.role == "other code"])
    return ReadGraph(
        graph, [Summary(f"{size}, from {form}", entries=lines), *sketch.remarks, *unused]
    )


def _read_form(lines: Sequence[Entry], sketch: Sketch, settings: Settings) -> str:
    filled = [line for line in lines if line.text.strip()]
    if is_dimacs(filled):
        return read_dimacs(filled, sketch)
    if is_literal("\n".join(line.text for line in filled)):
        return read_literal(lines, sketch)
    return read_plain(filled, sketch, settings.get("header") != "none")


def _counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"
