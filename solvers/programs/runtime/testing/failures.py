"""What a failing test expected and what it got.

pytest learns this by rewriting each `assert` into many statements, which would all become steps.
So it is told to leave them, and `assert a == b` becomes `assert @compare(a, b, "==")`.
"""

import ast
import doctest
import linecache
import operator
import re
import traceback
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from itertools import pairwise, takewhile
from types import FrameType
from typing import Any

from solvers.programs.runtime.halts import Halt, brief_message

HOOK = "@compare"
_BRIEF, _LONGEST = 40, 20_000  # characters of a value
_SIGNS: dict[type, str] = {
    ast.Eq: "==",
    ast.NotEq: "!=",
    ast.Lt: "<",
    ast.LtE: "<=",
    ast.Gt: ">",
    ast.GtE: ">=",
    ast.Is: "is",
    ast.IsNot: "is not",
    ast.In: "in",
    ast.NotIn: "not in",
}
_TESTS: dict[str, Callable[[Any, Any], Any]] = {
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "is": operator.is_,
    "is not": operator.is_not,
    "in": lambda item, items: item in items,
    "not in": lambda item, items: item not in items,
    "true": lambda value, _: value,
    "false": lambda value, _: not value,
}
_WANTED = {
    "==": "{}",
    "is": "the very object {}",
    "!=": "anything but {}",
    "is not": "another object than {}",
    "<": "less than {}",
    "<=": "at most {}",
    ">": "more than {}",
    ">=": "at least {}",
    "in": "one of {}",
    "not in": "none of {}",
    "about": "about {}",
    "has": "something that holds {}",
    "lacks": "something without {}",
    "true": "a true value",
    "false": "a false value",
    "items": "the items of {}, in any order",
}
_MIRRORED = {"<": ">", "<=": ">=", ">": "<", ">=": "<=", "in": "has", "not in": "lacks"}
_METHODS = {
    **{f"assert{kind}Equal": "==" for kind in ("", "List", "Tuple", "Set", "Dict", "Sequence")},
    "assertNotEqual": "!=",
    "assertAlmostEqual": "about",
    "assertCountEqual": "items",
    "assertLess": "<",
    "assertLessEqual": "<=",
    "assertGreater": ">",
    "assertGreaterEqual": ">=",
    "assertIs": "is",
    "assertIsNot": "is not",
    "assertIn": "in",
    "assertNotIn": "not in",
    "assertTrue": "true",
    "assertFalse": "false",
    "assertIsNone": "is",
    "assertIsNotNone": "is not",
}


@dataclass(frozen=True)
class Failure:
    error: BaseException
    expected: str = ""  # both are empty unless two things were compared
    got: str = ""
    example: tuple[str, int] | None = None  # a doctest's file and line

    @property
    def is_verdict(self) -> bool:
        """Whether the test itself objects, and the code that it tests has not crashed."""
        is_pytests = type(self.error).__name__ == "Failed"
        return is_pytests or isinstance(self.error, AssertionError | doctest.DocTestFailure)

    @property
    def at_length(self) -> tuple[str, str]:
        return _cut(self.expected, _LONGEST), _cut(self.got, _LONGEST)

    @property
    def in_brief(self) -> tuple[str, str]:
        """Expected and got on one line each. Long ones begin shortly before they differ."""
        texts = [" ⏎ ".join(text.splitlines()) for text in (self.expected, self.got)]
        same = sum(takewhile(bool, map(operator.eq, *texts)))
        start = max(same - _BRIEF // 4, 0)
        if start and max(map(len, texts)) > _BRIEF:
            texts = ["…" + text[start:] for text in texts]
        return _cut(texts[0], _BRIEF), _cut(texts[1], _BRIEF)

    @property
    def complaint(self) -> str:
        """To follow "failed on line 9"."""
        if self.expected:
            expected, got = self.in_brief
            return f": expected {expected}, got {got}"
        return f": {message}" if (message := brief_message(self.error)) else ""


def with_comparisons(tree: ast.Module) -> ast.Module:
    """Changes the tree in place."""
    for node in [node for node in ast.walk(tree) if isinstance(node, ast.Assert)]:
        given: list[Any]
        match node.test:
            case ast.Compare(left, [sign], [right]):
                given = [left, right, _SIGNS[type(sign)], _is_expected_first(left, right)]
            case ast.UnaryOp(ast.Not(), value):
                given = [value, None, "false", False]
            case ast.Compare() | ast.BoolOp() | ast.Constant():  # no one value is to blame
                given = [node.test, None, "", False]
            case value:
                given = [value, None, "true", False]
        parts = [each if isinstance(each, ast.expr) else ast.Constant(each) for each in given]
        node.test = ast.copy_location(ast.Call(ast.Name(HOOK, ast.Load()), parts, []), node.test)
    return ast.fix_missing_locations(tree)


def _is_expected_first(left: ast.expr, right: ast.expr) -> bool:
    """The custom is `got == expected`, but `3 == f(2)` and `expected == result` are written too."""

    def likeness(side: ast.expr) -> int:
        if not any(isinstance(node, ast.Name) for node in ast.walk(side)):
            return 2
        return int(bool(re.match(r"(?i)[\w.]*(expect|want|approx)|exp\b", ast.unparse(side))))

    return likeness(left) > likeness(right)


class Comparisons:
    """Keeps the last comparison of an `assert`, if it failed."""

    def __init__(self) -> None:
        self.failed: tuple[Any, Any, str, bool] | None = None

    def compare(self, left: Any, right: Any, sign: str, is_expected_first: bool) -> bool:
        holds = bool(_TESTS[sign or "true"](left, right))
        self.failed = None if holds or not sign else (left, right, sign, is_expected_first)
        return holds

    def failure_of(self, error: BaseException) -> Failure:
        """This may run the program's own `__repr__`."""
        if isinstance(error, doctest.DocTestFailure | doctest.UnexpectedException):
            return _of_example(error)
        frames = list(traceback.walk_tb(error.__traceback__))
        if not isinstance(error, AssertionError) or not frames:
            return Failure(error)
        compared = _of_unittest(frames) or (self.failed if _is_at_assert(*frames[-1]) else None)
        if not compared:
            return Failure(error)
        got, wanted, sign, is_expected_first = compared
        if is_expected_first:
            got, wanted, sign = wanted, got, _MIRRORED.get(sign, sign)
        if wanted is None or type(wanted) is bool:  # there is only one of each
            sign = {"is": "==", "is not": "!="}.get(sign, sign)
        expected, came = _WANTED[sign].format(_text(wanted)), _text(got)
        return Failure(error, expected, came + ", which was not equal" * (came == expected))


def _is_at_assert(frame: FrameType, line: int) -> bool:
    """Or the comparison that we hold is that of an earlier one, whose error was caught."""
    return ast.Assert in map(type, _nodes_around(frame, line))


def _nodes_around(frame: FrameType, line: int) -> list[ast.AST]:
    with suppress(SyntaxError, ValueError):
        tree = ast.parse("".join(linecache.getlines(frame.f_code.co_filename)))
        placed: list[Any] = [node for node in ast.walk(tree) if hasattr(node, "lineno")]
        return [node for node in placed if node.lineno <= line <= node.end_lineno]
    return []


def _of_unittest(frames: list[tuple[FrameType, int]]) -> tuple[Any, Any, str, bool] | None:
    """From the arguments of `assertEqual` or its like."""
    frames = [each for each in frames if "solvers." not in each[0].f_globals.get("__name__", "")]
    for caller, (frame, _) in pairwise(frames):
        code = frame.f_code
        if code.co_name in _METHODS and "__unittest" in frame.f_globals:
            values = [frame.f_locals[name] for name in code.co_varnames[1:3]]
            if code.co_varnames[2] == "msg":  # it takes one value
                return values[0], None, _METHODS[code.co_name], False
            is_mirrored = any(
                _is_expected_first(*node.args[:2])
                for node in _nodes_around(*caller)
                if isinstance(node, ast.Call) and len(node.args) > 1
                if getattr(node.func, "attr", "") == code.co_name
            )
            return values[0], values[1], _METHODS[code.co_name], is_mirrored
    return None


def _of_example(error: doctest.DocTestFailure | doctest.UnexpectedException) -> Failure:
    place = place_of(error.test, error.example)
    if isinstance(error, doctest.UnexpectedException):
        return Failure(error.exc_info[1], example=place)
    wanted, got = (text.removesuffix("\n") for text in (error.example.want, error.got))
    if wanted.split() == got.split():  # only quotes can show where they differ
        return Failure(error, repr(error.example.want), repr(error.got), place)
    return Failure(error, wanted or "nothing", got or "nothing", place)


def place_of(test: doctest.DocTest, example: doctest.Example) -> tuple[str, int] | None:
    if test.lineno is None or not test.filename:
        return None
    return test.filename, test.lineno + example.lineno + 1


def _text(value: object) -> str:
    try:
        return re.sub(r" at 0x[0-9a-fA-F]+>", ">", repr(value))
    except (Exception, Halt):
        return f"a {type(value).__name__} whose __repr__ fails"


def _cut(text: str, most: int) -> str:
    return text if len(text) <= most else text[:most] + "…"
