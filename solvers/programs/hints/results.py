"""A recursive call's answer is thrown away, and the caller's own answer is the worse for it."""

import ast
from dataclasses import dataclass
from typing import Any

from solvers.programs.hints.bearing import handed
from solvers.programs.hints.watcher import StudiedRun, Watcher, is_call_of
from solvers.programs.recording.events import Hint, Line, Output, Return, Value
from solvers.programs.recording.replay import Call, Replay
from solvers.programs.recording.studying.evidence import name_of, own_calls, recursive_calls
from solvers.programs.recording.studying.scopes import Function
from solvers.programs.runtime.syntax import names_in


@dataclass(frozen=True)
class _Dropped:
    call: Call
    answer: Value
    is_idle: bool  # the call did nothing else at all
    has_moved: bool  # it changed something that steers the recursion


class DroppedResult(Watcher):
    """Most are a mistake only once someone takes the caller's word for an answer."""

    events = (Return, Line, Output)

    def __init__(self, run: StudiedRun, replay: Replay) -> None:
        super().__init__(run, replay)
        self._ignored = {node.lineno: node for each in self.recursive for node in _ignored(each)}
        self._unreturned = {line for each in self.recursive for line in _unreturned(each)}
        self._counting = {line for each in self.recursive for line in _uncounted(each)}
        self._plain = set(filter(_only_answers, self.recursive))
        self._dropped: dict[Call, dict[Value, _Dropped]] = {}
        self._last_effect = self._last_move = self._last_product = 0

    def is_needed(self) -> bool:
        is_possible = self._ignored or self._unreturned
        return bool(is_possible) and any(each.returned for each in self.recursive)

    def see(self, line: int, event: Any, call: Call | None, running: Call | None) -> None:
        if type(event) is not Return:
            self._note_effects(line, event, running)
            return
        assert call
        for dropped in self._dropped.pop(call, {}).values():
            if self._is_lost(dropped, event.value):
                self._follow(dropped, call, event.value)
                break
        caller, at = call.parent, call.visit.caller_line
        is_recursive = caller and call.function.name in caller.function.cycle
        is_dropped = at in self._ignored or at in self._unreturned
        if caller and is_recursive and is_dropped and not call.function.is_generator:
            is_idle = call.function in self._plain and self._last_effect < call.step
            dropped = _Dropped(call, event.value, is_idle, self._last_move > call.step)
            if self._is_subtree(dropped, caller, line):
                self._accuse(dropped, f"{self.label(caller)} keeps the link that it had")
            elif event.value != "None":
                self._dropped.setdefault(caller, {}).setdefault(event.value, dropped)

    def _note_effects(self, line: int, event: Any, running: Call | None) -> None:
        step = self.replay.step
        if type(event) is Output:
            self._last_effect = self._last_product = step
        elif any(_is_effect(change, running) for change in event.changes):
            self._last_effect = step
            if line in self.run.bearing.lines:
                self._last_move = step
            else:
                self._last_product = step

    def _is_lost(self, dropped: _Dropped, answer: Value) -> bool:
        """Whether the caller's answer should have had the dropped one in it."""
        lost, line = dropped.answer, dropped.call.visit.caller_line
        if answer == "None" or line not in self._ignored:
            return answer == "None"
        if {lost, answer} == {"True", "False"}:  # a fill says False where it has nothing to do
            return lost == "True" or dropped.has_moved or self._is_verdict(dropped)
        if self._is_empty(lost) or lost in dict(dropped.call.visit.arguments).values():
            return lost != "0" and line in self._counting
        is_number = isinstance(lost, str) and lost.isdigit()
        return (is_number and line in self._counting) or (
            dropped.is_idle and lost not in ("True", "False") and self._is_verdict(dropped)
        )

    def _is_verdict(self, dropped: _Dropped) -> bool:
        """Its caller too did nothing but answer, so the call can have had no other purpose."""
        caller = dropped.call.parent
        return bool(caller and dropped.is_idle and self._last_effect < self._root(caller).step)

    def _root(self, call: Call) -> Call:
        while call.parent and call.parent.function.cycle:
            call = call.parent
        return call

    def _is_empty(self, value: Value) -> bool:
        if isinstance(value, int):
            return not self.replay.things[value].items
        return value in ("0", "-1", "''", ())

    def _is_subtree(self, dropped: _Dropped, caller: Call, line: int) -> bool:
        """As in `insert(node.left, key)`, which hands back another node than it was given."""
        call, function = dropped.call, caller.function
        statement = self._ignored.get(call.visit.caller_line)
        if not (statement and isinstance(statement.value, ast.Call)):
            return False
        kept = {value.id for value in function.returned if isinstance(value, ast.Name)}
        for name, link in handed(statement.value, function).items():
            node, given = caller.variables.get(name), dict(call.visit.arguments).get(name)
            is_link = isinstance(link, ast.Attribute | ast.Subscript) and name in names_in(link)
            if is_link and name in kept and isinstance(node, int) and dropped.answer != given:
                return self._may_replace(dropped, node, given, line)
        return False

    def _may_replace(self, dropped: _Dropped, node: int, given: Value | None, line: int) -> bool:
        things, answer = self.replay.things, dropped.answer
        if answer == "None":  # by `return node.right`, as a leaf is deleted
            returned = dropped.call.function.returned
            return any(isinstance(v, ast.Attribute) and v.lineno == line for v in returned)
        holders = [things[node].items]
        if isinstance(given, int) and self.replay.changed[given] > dropped.call.step:
            holders.append(things[given].items)  # the call may have hung its answer there
        is_linked = any(type(items) is not dict or answer in items.values() for items in holders)
        is_node = isinstance(answer, int) and things[answer].type == things[node].type
        return is_node and not (is_linked or self._is_empty(answer))

    def _follow(self, dropped: _Dropped, call: Call, answer: Value) -> None:
        fate = self.run.fate_of(call)
        if fate == "typed":  # it may be made just for what it does
            last = self._last_effect if answer == "None" else self._last_product
            fate = "used" if last < call.step else "ignored"
        if fate == "used":
            caller = dropped.call.parent or call
            self._accuse(dropped, f"{self.label(caller)} returns {self._own(answer, caller, call)}")
        elif call.parent and (fate == "returned" or call.parent.function.cycle):
            self._dropped.setdefault(call.parent, {}).setdefault(dropped.answer, dropped)

    def _own(self, answer: Value, caller: Call, call: Call) -> str:
        is_known = caller is call or answer in ("None", "True", "False")
        return self.text(answer) if is_known else "without it"

    def _accuse(self, dropped: _Dropped, outcome: str) -> None:
        call, line = dropped.call, dropped.call.visit.caller_line
        message = (
            f"{self.label(call)} returns {self.text(dropped.answer)} to line {self.place(line)}, "
            f"but that answer gets no further: {outcome}."
        )
        self.hint = Hint("dropped-result", line, call.end_step, message)


def _is_effect(change: tuple[Any, ...], call: Call | None) -> bool:
    own = None, getattr(call and call.visit, "scope", 0) or None
    return change[0] not in ("new", "keep", "skip", "cache") and change[1] not in own


def _ignored(function: Function) -> list[ast.Expr]:
    """Statements that make a recursive call, and do nothing with its answer."""
    return [
        node
        for node in function.nodes
        if isinstance(node, ast.Expr) and recursive_calls(node, function)
        if node.value in own_calls(function) or isinstance(node.value, ast.BinOp | ast.BoolOp)
    ]


def _unreturned(function: Function) -> list[int]:
    """Lines that take a recursive call's answer, after which nothing is returned."""
    last = max((value.lineno for value in function.returned), default=0)
    loops = [node for node in function.nodes if isinstance(node, ast.For | ast.While)]
    lines = []
    for node in function.nodes:
        if isinstance(node, ast.Expr | ast.Assign | ast.AugAssign):
            around = [n.lineno for n in loops if n.lineno <= node.lineno <= (n.end_lineno or 0)]
            if recursive_calls(node, function) and last < min(around, default=node.lineno):
                lines.append(node.lineno)
    return lines


def _uncounted(function: Function) -> list[int]:
    """Lines that ignore a call although the function returns a count of its own.

    A count that goes up beside the call is one of direct children, which is right.
    """
    counts = {value.id for value in function.returned if isinstance(value, ast.Name)}
    counts &= function.locals
    writes = {
        node
        for node in function.nodes
        for target in getattr(node, "targets", [getattr(node, "target", node)])
        if isinstance(node, ast.Assign | ast.AugAssign) and name_of(target) in counts
    }
    added = {node for node in writes if isinstance(node, ast.AugAssign)}
    is_count = added or all(isinstance(node.value, ast.Constant) for node in writes)
    if not (writes and is_count) or function.has_inner:
        return []
    owners = [node for node in function.nodes if isinstance(node, ast.If | ast.For | ast.While)]
    beside = {
        statement
        for block in (block for node in owners for block in (node.body, node.orelse))
        if added.intersection(block)
        for statement in block
    }
    return [node.lineno for node in _ignored(function) if node not in beside]


def _only_answers(function: Function) -> bool:
    """Whether a call can have no purpose that a recording misses, as to raise or fill a cache."""
    ignored = _ignored(function)
    acts = (
        isinstance(node, ast.Raise | ast.Assert | ast.With)
        or is_call_of(node, "next", "input", "read", "readline")
        or (isinstance(node, ast.Expr) and isinstance(node.value, ast.Call))
        for node in function.nodes
        if node not in ignored
    )
    return not (getattr(function.node, "decorator_list", ()) or any(acts))
