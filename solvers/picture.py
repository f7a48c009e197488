"""How a search is shown, declared as data. The page turns looks and tones into pixels.

Sentences are templates; docs/adding-a-puzzle.md lists their placeholders.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from solvers.grid import Cell

Tone = Literal["current", "path", "dead", "memo", "conflict", "solution"]


@dataclass(frozen=True)
class Scene:
    """The part of a board that never changes."""

    rows: int
    cols: int
    ground: Literal["tiles", "checks", "floor"] = "tiles"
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

    role: Literal["memo", "conflict", "dead-end", "choice", "remark", "output"]
    sentence: str
    then: str = ""
    columns: Sequence[str] = ()  # a choice's scores, by name


@dataclass(frozen=True)
class Picture:
    """All that the page needs to show a search.

    `sentences` has the keys first, visit, found, succeed, backtrack, and where they apply
    dead-end (no call was made), counted (solutions were), solved (straight after found) and
    each rule of a Removal; caller names a call that has no cell, by its arguments.
    "function:key" overrides a key for one function.
    """

    scene: Scene
    layers: Sequence[Layer]
    sentences: Mapping[str, str]
    topics: Mapping[str, Topic] = field(default_factory=dict)
