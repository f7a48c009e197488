"""What a recorded program reports. docs/recording.md explains each field."""

from typing import Any, NamedTuple, TypeAlias

from solvers.grid import Cell

# An atom's Python text, the number of an object, or a short tuple of values.
Value: TypeAlias = str | int | tuple["Value", ...]
# ("new", …), ("set", …), ("delete", …), ("splice", …), ("pegs", …), ("draw", …),
# ("cache", …), ("keep", …) or ("skip", …).
Changes: TypeAlias = tuple[tuple[Any, ...], ...]
# (container, key) or (grid, row, column).
Reads: TypeAlias = tuple[tuple[Value, ...], ...]
Arguments: TypeAlias = tuple[tuple[str, Value], ...]

GLOBALS = 0  # the object that holds the main file's globals. Those of other files follow it.


class Visit(NamedTuple):
    """A call begins. What it `reads` and `changes` was its caller's doing."""

    function: str
    cell: Cell | None
    arguments: Arguments
    caller_line: int
    row: int  # in the table of functions
    scope: int  # the number by which inner functions name this call's variables, or 0
    outer: tuple[int, ...]  # the scopes around it, innermost first
    reads: Reads
    changes: Changes


class Line(NamedTuple):
    """A statement has run. `undoes` is the step of the choice that it takes back, or 0."""

    statement: int
    parts: tuple[Value | None, ...]
    undoes: int
    reads: Reads
    changes: Changes


class Return(NamedTuple):
    """A call ends. `success` is None unless the function is a search."""

    success: bool | None
    value: Value
    statement: int | None
    parts: tuple[Value | None, ...]
    memo: tuple[Value, Value, int] | None  # the table, the key, and the call that stored it
    reads: Reads
    changes: Changes


class Raise(NamedTuple):
    error: str
    message: str
    reads: Reads
    changes: Changes


class Yield(NamedTuple):
    value: Value
    reads: Reads
    changes: Changes


class Resume(NamedTuple):
    call: int
    caller_line: int
    reads: Reads
    changes: Changes


class Hit(NamedTuple):
    """A cache answers with what the call `source` returned, and the body does not run."""

    function: str
    cell: Cell | None
    arguments: Arguments
    caller_line: int
    row: int
    value: Value
    source: int
    reads: Reads
    changes: Changes


class Output(NamedTuple):
    text: str
    stream: str  # out, err, or in for the echo of an answer


class Hint(NamedTuple):
    problem: str
    line: int
    step: int
    message: str


class End(NamedTuple):
    """The run is over: `status` is returned, raised or stopped."""

    status: str
    complete: bool
    reason: str
    error: str | None = None
    error_step: int = 0
    value: Value | None = None
    hints: tuple[Hint, ...] = ()
    prompt: str | None = None
    setup: str | None = None
    thinned: int = 0
    remarks: tuple[str, ...] = ()
    changes: Changes = ()
    # What a test that failed expected and what it got, and then both in brief.
    compared: tuple[str, str, str, str] | None = None


Event: TypeAlias = Visit | Line | Return | Raise | Yield | Resume | Hit | Output | End
Step: TypeAlias = tuple[int, Event]

# The recorder makes each step as a plain row, (tag, line, *fields), just as a window holds it.
# A named tuple would cost several times as much.
Row: TypeAlias = tuple[Any, ...]
KINDS = (Visit, Line, Return, Raise, Yield, Resume, Hit, Output, End)
VISIT, LINE, RETURN, RAISE, YIELD, RESUME, HIT, OUTPUT, END = range(len(KINDS))


def steps_of(rows: list[Row]) -> list[Step]:
    make: Any = tuple.__new__
    return [(row[1], make(KINDS[row[0]], row[2:])) for row in rows]
