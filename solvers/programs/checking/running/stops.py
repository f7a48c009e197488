"""How a submission is stopped from outside, and how any stop is put into words."""

import traceback
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar

FILE_NAME = "<submission>"
_LONGEST_MESSAGE = 200
_CALLS_BETWEEN_STACK_CHECKS = 16


class Halt(BaseException):
    """Stops the program. The guards let it through the student's `except` clauses."""


class Overrun(Halt):
    """The budget is spent."""


class WantsInput(Halt):
    """The program called `input()`, and there is nobody to answer."""


@dataclass(frozen=True)
class Outcome:
    """What a call came to: a value, or an error and its line."""

    value: Any
    error: BaseException | None = None
    line: int = 0


class Budget:
    """Calls and iterations are counted, never timed, so every machine agrees."""

    # Recursion through `sum` or `map` uses the browser's own stack, and to overflow that kills
    # Python. So the worker puts a function here that looks how much is left.
    stack_has_room: ClassVar[Callable[[], bool]] = lambda: True

    def __init__(self) -> None:
        self.left = self._given = 0
        self.calls = defaultdict[str, int](int)

    @property
    def spent(self) -> int:
        return self._given - self.left

    def refill(self, amount: int) -> None:
        self.left = self._given = amount
        self.calls.clear()

    def count_iteration(self) -> bool:
        self.left -= 1
        if self.left < 0:
            raise Overrun
        return True

    def count_call(self, function: str) -> bool:
        count = self.calls[function] = self.calls[function] + 1
        self.left -= 1
        if self.left < 0:
            raise Overrun
        if not count % _CALLS_BETWEEN_STACK_CHECKS and not Budget.stack_has_room():
            raise RecursionError
        return True


def line_of(error: BaseException, whiles: Sequence[range] = ()) -> int:
    """The line to blame: where an error was raised, but the loop or call that never ends."""
    frames = traceback.walk_tb(error.__traceback__)
    lines = [line for frame, line in frames if frame.f_code.co_filename == FILE_NAME and line]
    if isinstance(error, RecursionError) and lines:
        return Counter(lines).most_common(1)[0][0]
    if isinstance(error, Overrun):
        for line in reversed(lines):
            if loops := [loop.start for loop in whiles if line in loop]:
                return max(loops)
    return lines[-1] if lines else 0


def on_line(line: int) -> str:
    return f" on line {line}" if line else ""


def what_happened(error: BaseException, line: int) -> str:
    """To follow a subject: "solve raised KeyError on line 9: (0, 1)"."""
    if isinstance(error, WantsInput):
        return f"asked for input(){on_line(line)}"
    if isinstance(error, Overrun):
        return f"was still going round{on_line(line)} when it was stopped"
    if isinstance(error, SystemExit):
        return f"called exit(){on_line(line)}"
    detail = "" if isinstance(error, RecursionError) else _message(error)
    return f"raised {type(error).__name__}{on_line(line)}{detail and ': '}{detail}"


def _message(error: BaseException) -> str:
    try:
        text = " ".join(str(error)[: 2 * _LONGEST_MESSAGE].split()).rstrip(".")
    except BaseException:  # its __str__ is the student's code too
        return ""
    return text if len(text) <= _LONGEST_MESSAGE else text[:_LONGEST_MESSAGE] + "…"
