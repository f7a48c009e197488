"""What a puzzle declares. Form, command line, legend and contract tests follow from it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any

from solvers.editing import Editor
from solvers.events import Call
from solvers.picture import Graph, Picture

# Every option of a kind by name, as text, with the defaults filled in.
Settings = Mapping[str, str]


@dataclass(frozen=True)
class Option:
    """`--name value` on the command line and `name=value` in a link."""

    name: str
    label: str
    help: str
    choices: Mapping[str, str] = field(default_factory=dict)  # value: label; first is default
    default: str = ""
    example: str = ""
    needs: tuple[str, str] | None = None  # has an effect only beside this option and value
    of_board: bool = False  # says how to read the board, so it is edited with the board

    @property
    def usual(self) -> str:
        return next(iter(self.choices), self.default)


@dataclass(frozen=True)
class Preset:
    """A run chosen to show one idea."""

    title: str
    idea: str
    board: str = ""
    options: Settings = field(default_factory=dict)


@dataclass(frozen=True)
class Pair:
    """Two ways to search one board that are worth seeing side by side."""

    title: str
    left: Settings
    right: Settings
    note: str = ""  # what to look for, where the totals may surprise


@dataclass(frozen=True)
class MethodTable:
    """Ways to search one board, to be listed with their calls and constraint checks."""

    options: Sequence[str]  # a row for each combination of these options' choices
    columns: Option  # and a column for each choice of this one
    prepare: Callable[[str, Settings], "Search"]  # its first argument counts `checks`


@dataclass(frozen=True)
class Growth:
    """One line of the Cost pane: a board and options for each size."""

    label: str
    sizes: Sequence[int]
    run: Callable[[int], tuple[str, Settings]]


@dataclass(frozen=True)
class BoardMaker:
    """Makes a board from its own options, taking all its randomness from the given Random."""

    options: Sequence[Option]
    make: Callable[[Random, Settings], Preset]


@dataclass(frozen=True)
class Remark:
    """How the input was taken. `instead` holds options that would take it the other way."""

    text: str
    offer: str = ""
    instead: Settings = field(default_factory=dict)
    kind: str = ""  # or the offer opens the same text as another puzzle


@dataclass(frozen=True)
class Reading:
    """One graph that a text could mean, and the options that make it mean that."""

    meaning: str
    size: str
    options: Settings
    graph: Graph


@dataclass(frozen=True)
class Doubt(Remark):
    """The text fits several readings. A link runs the first; new input must choose."""

    readings: Sequence[Reading] = ()


@dataclass(frozen=True)
class Search:
    """A board and options, ready to run."""

    function: Callable[..., Call]
    arguments: Callable[[], tuple[Any, ...]]  # made afresh for each run, since runs change them
    picture: Picture
    draw: Callable[[Any], str]  # a solution as text for a terminal
    remarks: Sequence[Remark] = ()
    helpers: Sequence[Callable[..., Any]] = ()  # listed in the code pane, under the function
    ruled_out: str | None = None  # the argument that proves there is no solution
    can_miss: str | None = None  # why finding nothing proves nothing
    moral: str | None = None  # a remark for the end of a run that found a solution
    depth_limit: int | None = None
    frame_bytes: int = 800  # roughly what one waiting call holds, for the server's budget
    # Makes the arguments for a run that is only counted, whose events may then be left empty.
    unwatched: Callable[[], tuple[Any, ...]] | None = None
    as_constraints: Callable[[], str] | None = None  # the same problem, for that kind
    steps_into_helpers: bool = False  # under `yield from helper()`, light the helper's own lines


@dataclass(frozen=True)
class Kind:
    """A puzzle. `prepare` raises BadInput for a board or option that it cannot use."""

    name: str
    title: str
    blurb: str
    options: Sequence[Option]
    presets: Sequence[Preset]
    prepare: Callable[[str, Settings], Search]
    pairs: Sequence[Pair] = ()
    growth: Sequence[Growth] = ()
    growth_caption: str = ""
    editor: Editor | None = None
    generator: BoardMaker | None = None
    methods: MethodTable | None = None
    # Says so, if a text looks like one for another puzzle.
    mistaken_for: Callable[[str], Remark | None] = lambda text: None

    @property
    def takes_board(self) -> bool:
        return bool(self.presets[0].board)
