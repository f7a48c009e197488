"""A base case gives None, which is then used."""

import ast
from typing import Any

from solvers.programs.hints.watcher import StudiedRun, Watcher, sources_of
from solvers.programs.recording.events import Hint, Raise, Return
from solvers.programs.recording.replay import Call, Replay
from solvers.programs.recording.studying.evidence import (
    assignments,
    is_recursive_call,
    recursive_calls,
)
from solvers.programs.recording.studying.scopes import Function
from solvers.programs.runtime.syntax import names_in

_BLOCKS = ("body", "orelse")


class MissingReturn(Watcher):
    """None may well mean "not found". So the recursion itself must fail on it, or else have no
    better answer to give."""

    events = (Return, Raise)

    def __init__(self, run: StudiedRun, replay: Replay) -> None:
        super().__init__(run, replay)
        self._answerless = set(filter(_has_no_answer, self.recursive))
        is_failure = isinstance(run.error, TypeError | AttributeError) and run.is_whole
        self._has_failed = is_failure and "NoneType" in str(run.error and run.error.args)
        # For each call, the lines to which a None came, each with the base case that gave it.
        self._nones: dict[Call, dict[int, tuple[Call, int]]] = {}
        self._failed: tuple[Call, int] | None = None
        self._is_unwinding = False

    def is_needed(self) -> bool:
        return bool(self._answerless or (self._has_failed and self.recursive))

    def see(self, line: int, event: Any, call: Call | None, running: Call | None) -> None:
        assert call
        if type(event) is Raise and not self._is_unwinding:
            self._failed = call, line
        self._is_unwinding = type(event) is Raise
        if self._is_unwinding:
            return
        passed = self._nones.pop(call, {}).get(line)
        is_base = call.function.cycle and not any(each.function.cycle for each in call.children)
        origin = (call, line) if is_base and not call.function.is_generator else passed
        if origin and event.value == "None":
            self._hand_back(call, origin)
        elif call.parent:
            self._nones.get(call.parent, {}).pop(call.visit.caller_line, None)

    def _hand_back(self, call: Call, origin: tuple[Call, int]) -> None:
        caller, line = call.parent, call.visit.caller_line
        is_outermost = not (caller and caller.function.cycle)
        is_used = is_outermost and self.run.fate_of(call) == "used"
        if is_used and origin[0].function in self._answerless:
            self.hint = self._hint(*origin, f"Line {self.place(line)} takes that for the answer.")
        if caller:
            self._nones.setdefault(caller, {})[line] = origin

    def conclusion(self) -> Hint | None:
        if not (self._has_failed and self._is_unwinding and self._failed):
            return None
        call, line = self._failed
        for came_to, origin in self._nones.get(call, {}).items() if call.function.cycle else ():
            if _reaches(came_to, line, call.function):
                return self._hint(
                    *origin, f"Line {self.place(line)} then uses that None, and fails."
                )
        return None

    def _hint(self, call: Call, line: int, harm: str) -> Hint:
        returns = (node for node in call.function.nodes if isinstance(node, ast.Return))
        if any(node.lineno == line for node in returns):
            how = f"returns None on line {self.place(line)}"
        else:
            how = f"reaches the end of {call.function.name} with no return, so it gives None"
        return Hint("missing-return", line, call.end_step, f"{self.label(call)} {how}. {harm}")


def _reaches(start: int, end: int, function: Function) -> bool:
    """Whether the line `end` works with what came to the line `start`."""
    holders = names_in(*(to for to, _ in assignments(function.nodes) if to.lineno == start))
    used = {n.id for n in function.nodes if isinstance(n, ast.Name) and n.lineno == end}
    statements = (node for node in function.nodes if isinstance(node, ast.stmt))
    is_same = any(
        node.lineno == start <= end <= (node.end_lineno or 0) and not hasattr(node, "body")
        for node in statements
    )
    return start == end or is_same or not holders.isdisjoint(sources_of(used, function))


def _has_no_answer(function: Function) -> bool:
    """It hands on what its calls return, and none of them can begin with anything but False."""
    ends = [
        value.values[-1] if isinstance(value, ast.BoolOp) and type(value.op) is ast.And else value
        for value in function.returned
    ]
    own = [end for end in ends if not is_recursive_call(end, function)]
    is_alone = function.cycle == {function.name} and not function.is_generator
    return (
        is_alone
        and not _is_procedure(function)
        and len(own) < len(ends)
        and {*map(ast.unparse, own)} <= {"False"}
    )


def _is_procedure(function: Function) -> bool:
    """It does something on the way down, and its `return` may only be there to leave."""
    blocks = (getattr(n, part, ()) for n in (function.node, *function.nodes) for part in _BLOCKS)
    return any(
        any(isinstance(node, ast.Expr) and isinstance(node.value, ast.Call) for node in block)
        and any(recursive_calls(node, function) for node in block)
        for block in blocks
        if isinstance(block, list)
    )
