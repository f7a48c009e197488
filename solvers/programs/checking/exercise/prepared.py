"""An exercise with its answers worked out. It is plain JSON, so that a page can carry it."""

from typing import Literal, TypedDict


class Answer(TypedDict):
    """What a call did. Values are Python text."""

    value: str
    error: str | None  # the class of the exception that it raised
    printed: str
    changed: list[str] | None  # its arguments afterwards, if they are not as they were


class Case(TypedDict):
    call: str
    answer: Answer
    calls: int  # that the solution makes
    work: int  # its calls and iterations: the size of the case


class Example(TypedDict):
    """One `>>>` of a docstring."""

    source: str
    want: str
    error: str | None


class Function(TypedDict):
    name: str  # `Class.method` for a method
    arity: int  # how many arguments the cases give it at most
    prints: bool  # if not, what a student's version prints is no fault
    # It must change its arguments as the solution does, must leave them alone, or may do either.
    arguments: Literal["change", "keep", "either"]
    views: list[str]  # expressions in `_` through which answers are compared; none: as they are
    cases: list[Case]  # smallest first
    examples: list[Example]


class Prepared(TypedDict):
    title: str
    task: str
    stub: str
    given: str  # the classes and helpers that cases need
    judges: str  # `given`, and each `accept_f` with what it uses
    solution: str | None
    is_secret: bool  # the solution must not go to a browser
    functions: list[Function]


# What to check against: a prepared exercise, the file's own examples, or (None) the jump lab.
Exercise = Prepared | Literal["doctests"] | None
