"""How a search is shown, declared as data. The page turns looks and tones into pixels.

Sentences are templates; docs/adding-a-puzzle.md lists their placeholders.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from solvers.grid import Cell

Tone = Literal["current", "path", "dead", "memo", "conflict", "solution"]
Follows = Literal["count", "cell", "row", "value", "next-cell"]


Point = tuple[float, float]


@dataclass(frozen=True)
class Graph:
    """Nodes and the edges between them. In a scene, node i is the cell (0, i)."""

    names: Sequence[str]
    edges: Sequence[tuple[int, int]]  # indices into `names`, each edge once
    positions: Sequence[Point] = ()  # (x, y) in any scale; without them the page lays it out
    outlines: Sequence[Sequence[Point]] = ()  # a region around each node, for a map
    # Of a constraint problem. The first nodes are variables with these values, and the rest are
    # constraints on more than two. A label is the text of an edge's constraints.
    domains: Sequence[Sequence[str]] = ()
    labels: Sequence[str] = ()


@dataclass(frozen=True)
class Scene:
    """The part of a board that never changes."""

    rows: int
    cols: int
    ground: Literal["tiles", "checks", "floor", "graph"] = "tiles"
    texts: Sequence[Sequence[str]] = ()
    walls: Sequence[Cell] = ()
    holes: Sequence[Cell] = ()
    fences: Sequence[tuple[Cell, Cell]] = ()  # thin walls, each between two cells
    blocks: tuple[int, int] | None = None  # heavier lines around blocks of this size
    start: Cell | None = None
    goals: Sequence[Cell] = ()
    thread: Literal["line", "arc"] | None = None  # joins the cells of the calls on the stack
    walker: str | None = None  # the shape that stands at the thread's end
    board_per_frame: bool = False
    closed: bool = False  # a solution's thread ends with a move back to its start
    graph: Graph | None = None


@dataclass(frozen=True)
class Layer:
    """Something a search writes on cells, and what to say when it does.

    fill: a tint. glyph: the value, large. badge: the value, small. candidates: values
    separated by spaces. queue: the value is a ticket, lowest first. piece: a shape, whose
    value is the depth of the call that placed it, so that a frame can show its own board.
    """

    name: str
    look: Literal["fill", "glyph", "badge", "candidates", "queue", "piece"]
    tone: Tone
    legend: str
    put: str = ""
    clear: str = ""
    shape: str | None = None
    symbols: Sequence[str] = ()  # every value that a candidates layer can list


@dataclass(frozen=True)
class Topic:
    """What a note means. `then` is said if the call returns straight after it."""

    role: Literal[
        "memo", "conflict", "dead-end", "choice", "remark", "output", "propagation", "backjump"
    ]
    sentence: str
    then: str = ""
    columns: Sequence[str] = ()  # a choice's scores, by name
    table: Sequence[str] = ()  # a heading and column names, where the last fact is an Exhibit
    rule: str = ""  # how a choice is made and a tie broken, for a student who makes it by hand


@dataclass(frozen=True)
class Picture:
    """All that the page needs to show a search.

    `sentences` has the keys first, visit, found, succeed, backtrack, and where they apply
    dead-end (no call was made), counted (solutions were), solved (straight after found) and
    each rule of a Removal; caller names a call that has no cell, by its arguments; order tells a
    student who works by hand in which order things are tried.
    "function:key" overrides a key for one function.
    """

    scene: Scene
    layers: Sequence[Layer]
    sentences: Mapping[str, str]
    topics: Mapping[str, Topic] = field(default_factory=dict)
    # The solver's local variables, each with what it follows in the call's own events.
    variables: Mapping[str, Follows] = field(default_factory=dict)
