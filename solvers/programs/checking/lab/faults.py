"""Whether an answer is right, and if not, in which way."""

from solvers.programs.checking.lab.asking import expected
from solvers.programs.checking.lab.questions import Question
from solvers.programs.checking.running.stops import Outcome, Overrun
from solvers.programs.checking.running.values import shown

OVERRUN, TOO_DEEP, NONE, WRONG = "overrun", "too deep", "none", "wrong"


def fault_of(question: Question, outcome: Outcome) -> str | None:
    """One of the names above, or that of an exception."""
    if isinstance(outcome.error, Overrun):
        return OVERRUN
    if isinstance(outcome.error, RecursionError):
        return TOO_DEEP
    if outcome.error is not None:
        return type(outcome.error).__name__
    if question.method == "__init__":
        return None
    if outcome.value is None:
        return NONE
    return None if is_equal(outcome.value, expected(question)) else WRONG


def verdict(question: Question, value: object) -> str:
    """For the end of a run that returned this value."""
    if question.method == "__init__":
        return f"{question} raised nothing."
    said, right = f"{question} returned {shown(value)}", expected(question)
    return f"{said}, " + (
        "which is right." if is_equal(value, right) else f"but the answer is {right}."
    )


def is_equal(value: object, right: object) -> bool:
    """1 will do for True. Any other object's `==` is the student's code, and is not asked."""
    is_number = isinstance(value, int | float) or type(value).__module__ == "numpy"
    return is_number and getattr(value, "size", 1) == 1 and bool(value == right)
