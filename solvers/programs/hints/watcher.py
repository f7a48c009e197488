"""What the watchers of the several mistakes share."""

import ast
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from solvers.programs.hints.bearing import Bearing
from solvers.programs.recording.events import Hint, Row, Value
from solvers.programs.recording.replay import Call, Replay
from solvers.programs.recording.rewriting.compiled import Compiled
from solvers.programs.recording.spelling import short_text
from solvers.programs.recording.studying.evidence import assignments, name_of
from solvers.programs.recording.studying.scopes import Function
from solvers.programs.runtime.syntax import names_in


@dataclass(frozen=True)
class StudiedRun:
    """A run under study."""

    compiled: Compiled
    rows: list[Row]  # its first steps
    is_whole: bool  # whether those are all of them
    error: BaseException | None
    has_wrapped: bool  # whether it ever used a negative index

    @cached_property
    def bearing(self) -> Bearing:
        return Bearing(self.compiled.functions)

    @cached_property
    def _fates(self) -> dict[tuple[int, str], str]:
        functions = self.compiled.top, *self.compiled.functions
        return {
            (node.lineno, name_of(node.value.func)): fate
            for kind, fate in ((ast.Expr, "ignored"), (ast.Return, "returned"))
            for node in (node for function in functions for node in function.nodes)
            if isinstance(node, kind) and isinstance(node.value, ast.Call)
        }

    def fate_of(self, call: Call) -> str:
        """What becomes of its answer: it is ignored, returned, used, or that of a typed call."""
        line = call.visit.caller_line
        return self._fates.get((line, call.function.name), "used") if line else "typed"


class Watcher:
    events: tuple[type, ...] = ()  # the kinds that it still wants to see

    def __init__(self, run: StudiedRun, replay: Replay) -> None:
        self.run, self.replay = run, replay
        self.recursive = [function for function in run.compiled.functions if function.cycle]
        self.hint: Hint | None = None
        self.place = run.compiled.files.place

    def is_needed(self) -> bool:
        """Whether the mistake is possible, going by the text and by how the run ended."""
        return True

    def see(self, line: int, event: Any, call: Call | None, running: Call | None) -> None:
        """`call` is the one that the step is about; `running` was on top just before it."""

    def conclusion(self) -> Hint | None:
        return None

    def text(self, value: Value, room: int = 40) -> str:
        return short_text(value, self.replay.things, room)

    def label(self, call: Call) -> str:
        given = [pair for pair in call.visit.arguments if pair[0] != "self"]
        shown = (self._as_given(value, call) or name for name, value in given)
        return f"{call.function.name}({', '.join(shown)})"

    def _as_given(self, value: Value, call: Call) -> str | None:
        """None if an argument is too long to show, or may have changed since the call."""
        if isinstance(value, int):
            thing = self.replay.things[value]
            is_flat = thing.shape == "list" and int not in map(type, thing.items)
            if not is_flat or self.replay.changed.get(value, 0) > call.step:
                return None
        text = self.text(value, 24)
        return None if text.endswith("…") else text

    def value_of(self, path: str, call: Call | None) -> Value | None:
        """Of `xs` or `self.items`, as that call sees it now."""
        name, *attributes = path.split(".")
        things = self.replay.things
        value = self.replay.variables(call).get(name, self.replay.globals.get(name))
        for attribute in attributes:
            owner = things[value] if isinstance(value, int) else None
            value = owner.items.get(attribute) if owner and owner.shape == "object" else None
        return value

    def name_of(self, number: int, call: Call | None) -> str | None:
        for variables in (self.replay.variables(call), self.replay.variables(None)):
            for name, value in variables.items():
                if value == number:
                    return name
        return None


def owner_of(call: Call | None) -> Call | None:
    """The call itself, or the one that a helper works for."""
    while call and call.function.is_helper:
        call = call.parent
    return call


def is_outermost(call: Call) -> bool:
    outer = call.parent
    while outer and outer.function is not call.function:
        outer = outer.parent
    return outer is None


def sources_of(names: Iterable[str], function: Function) -> set[str]:
    """These names, and all that they are worked out from."""
    found, size = set(names), -1
    while len(found) > size:
        size = len(found)
        for target, value in assignments(function.nodes):
            if not isinstance(target, ast.Subscript | ast.Attribute) and names_in(target) & found:
                found |= names_in(value)
    return found


def tests_of(function: Function) -> Iterator[ast.expr]:
    """The conditions on which it branches, taken apart at `and`, `or` and `not`."""
    for node in function.nodes:
        if isinstance(node, ast.If | ast.IfExp | ast.While):
            yield from _conditions(node.test)
        elif isinstance(node, ast.Return) and isinstance(node.value, ast.BoolOp):
            for value in node.value.values[:-1]:
                yield from _conditions(value)


def _conditions(test: ast.expr) -> Iterator[ast.expr]:
    match test:
        case ast.BoolOp(_, parts):
            for part in parts:
                yield from _conditions(part)
        case ast.UnaryOp(ast.Not(), inner):
            yield from _conditions(inner)
        case _:
            yield test


def is_call_of(node: ast.AST, *names: str) -> bool:
    return isinstance(node, ast.Call) and name_of(node.func) in names
