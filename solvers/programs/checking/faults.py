"""Whether an answer is right, and if not, in which way."""

from solvers.programs.checking.findings import Question
from solvers.programs.checking.lab import expected
from solvers.programs.recording.halts import Outcome, Overrun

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


def is_equal(value: object, right: object) -> bool:
    """1 will do for True. Any other object's `==` is the student's code, and is not asked."""
    is_number = isinstance(value, int | float) or type(value).__module__ == "numpy"
    return is_number and getattr(value, "size", 1) == 1 and bool(value == right)
