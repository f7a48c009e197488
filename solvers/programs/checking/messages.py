"""What the judge asks of a submission, and what it hears back. All of it is plain JSON."""

from typing import Literal, TypedDict


class Handed(TypedDict):
    """A program as it was handed in."""

    file: str
    source: str
    files: dict[str, str]  # those beside it


class Loaded(TypedDict):
    fault: str | None  # why Python could not import it
    line: int
    elsewhere: tuple[str, int] | None  # the file and line, if the fault is in another file
    notes: list[str]
    left_out: list[int]  # the lines of the top level that do not run before a call
    has_tests: bool  # whether some of those ran well, and only try the functions out
    defined: list[str]


class Request(TypedDict):
    call: str
    budget: int  # calls and passes of loops
    take: int  # how many items to read, if it gives an iterator
    shares: bool  # whether calls that spell their object alike go to one object


class Example(TypedDict):
    """One `>>>` of a docstring. A submission is handed only its source."""

    source: str
    want: str
    error: str | None
    flags: int  # doctest's options


class Answer(TypedDict):
    """What a call did. Values are `described`."""

    value: str
    error: str | None  # the class of the exception that it raised
    printed: str
    changed: list[str] | None  # its arguments afterwards, if they are not as they were


class Failure(TypedDict):
    kinds: list[str]  # the exception's class and its bases; none if it was stopped
    happened: str  # to follow the call: "raised KeyError on line 3"
    line: int
    stop: Literal["work", "loop", "depth", "input", "memory"] | None  # "loop" is in a `while`


class Reply(Answer):
    failure: Failure | None
    calls: int  # of its busiest recursive function
    work: int
    items: int | None  # how many were read, if it gave an iterator
    recursive: list[str]  # the functions that ran inside a call of their own


class LoggedCall(TypedDict):
    name: str  # qualified, as in `Tree.size` or `solve.<locals>.go`
    file: str  # empty for the one being checked
    number: int  # among the calls of that function
    caller: int | None  # an index into the log
    turn: int  # which question or example led to it
    callee: str  # the function, or an object and its method
    arguments: list[str] | None  # as expressions, less those that have their default
    answer: Answer | None
    has_returned: bool
    is_generator: bool
    line: int  # of the `return` by which it ended, if any
    lines: tuple[int, int]  # the function's first and last


def lines_of(printed: str) -> list[str]:
    """Spaces at the end of a line cannot be seen, so they do not count."""
    return [line.rstrip() for line in printed.rstrip().splitlines()]
