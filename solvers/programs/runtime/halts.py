"""How a program is stopped from outside, and how any stop is put into words."""

import ast
import traceback
from collections import Counter
from collections.abc import Iterable, Mapping
from types import FunctionType

_LONGEST_MESSAGE = 200


class Halt(BaseException):
    """Stops the program. Its rewritten `except` clauses let this through."""


class Limit(Halt):
    """The message says which, as in "at the limit of 10 steps"."""


class TooDeep(Limit):
    pass


class WantsInput(Halt):
    """The program asks for input with this prompt, and nothing can wait for the answer."""


class Unsent(Halt):
    """Whoever takes the steps has failed with this error, as when a pipe is closed."""


def line_of(error: BaseException, nodes: Iterable[ast.AST], offsets: Mapping[str, int]) -> int:
    """The line to blame: where an error was raised, but the loop or call that never ends.

    `offsets` has the files to look in, each with what to add to its lines.
    """
    places = [(f.f_code.co_filename, line) for f, line in traceback.walk_tb(error.__traceback__)]
    lines = [offsets[file] + line for file, line in places if file in offsets and line]
    if isinstance(error, RecursionError | TooDeep) and lines:
        return Counter(lines).most_common(1)[0][0]
    loops = [node for node in nodes if isinstance(node, ast.While) and isinstance(error, Limit)]
    for line in reversed(lines):
        if around := [n.lineno for n in loops if n.lineno <= line <= (n.end_lineno or 0)]:
            return max(around)
    return lines[-1] if lines else 0


def on_line(line: int | str) -> str:
    return f" on line {line}" if line else ""


def what_happened(error: BaseException, line: int | str) -> str:
    """To follow a subject: "solve raised KeyError on line 9: (0, 1)"."""
    place = on_line(line)
    if isinstance(error, WantsInput):
        return f"is waiting for input{place}"
    if isinstance(error, Limit):
        return f"was still running{place} when it was stopped, {error}"
    detail = "" if isinstance(error, RecursionError) else message_of(error)
    return f"raised {type(error).__name__}{place}{detail and ': '}{detail}"


def message_of(error: BaseException) -> str:
    """Empty where spelling it would run the program's own `__str__` or `__repr__`."""
    spellers = [type(error).__str__, *(type(part).__repr__ for part in error.args)]
    if any(isinstance(speller, FunctionType) for speller in spellers):
        return ""
    try:
        return brief_message(error)
    except ValueError:  # a number with too many digits
        return ""


def brief_message(error: BaseException) -> str:
    text = " ".join(str(error)[: 2 * _LONGEST_MESSAGE].split()).rstrip(".")
    return text if len(text) <= _LONGEST_MESSAGE else text[:_LONGEST_MESSAGE] + "…"
