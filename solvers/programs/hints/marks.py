"""A mark that a failed way made is still there when the next way is tried.

A visited set and a flood fill are never undone either, and are right. So the text must show that
the mark belongs to one line of choices, and not to the whole search.
"""

import ast
from collections.abc import Iterator
from typing import Any

from solvers.programs.hints.bearing import handed
from solvers.programs.hints.paths import Choice, loops_over_choices
from solvers.programs.hints.watcher import (
    StudiedRun,
    Watcher,
    is_call_of,
    owner_of,
    sources_of,
    tests_of,
)
from solvers.programs.recording.events import Hint, Line, Return, Value, Visit
from solvers.programs.recording.replay import Call, Replay
from solvers.programs.recording.studying.evidence import (
    assignments,
    name_of,
    own_calls,
    recursive_calls,
)
from solvers.programs.recording.studying.indexing import path_of
from solvers.programs.recording.studying.scopes import Function
from solvers.programs.runtime.syntax import names_in


class MarkNotUndone(Watcher):
    """For a mark on a board or in a set: a way that failed leaves it, and a later one reads it."""

    events = (Line, Visit, Return)

    def __init__(self, run: StudiedRun, replay: Replay) -> None:
        super().__init__(run, replay)
        self._marking = {
            line: rest
            for function in self.recursive
            for line, *rest in _marking_lines(function)
            if line in run.bearing.lines
        }
        self._marks: dict[tuple[Value, Value], Choice] = {}
        self._made: dict[Call, list[Choice]] = {}
        self._left: set[Choice] = set()  # marks whose way was tried, and failed

    def is_needed(self) -> bool:
        return bool(self._marking)

    def see(self, line: int, event: Any, call: Call | None, running: Call | None) -> None:
        reader = owner_of(running)
        for target, key, *more in event.reads if reader and self._left else ():
            rows = self.replay.things[target].items if more and type(target) is int else ()
            mark = self._marks.get((rows[key], more[0]) if rows else (target, key))
            if reader and mark and mark in self._left and self._is_in_the_way(mark, reader):
                self._give_hint(mark, (key, *more), reader)
        for action, target, *rest in event.changes:
            if action in ("set", "delete") and target:
                before = self._marks.pop((target, rest[0]), None)
                is_taken_back = before and before.call is running and before.line != line
                if action == "set" and running and line in self._marking and not is_taken_back:
                    self._mark((target, rest[0]), running, line, rest[1])
        if call and type(event) is Return and event.value != "True" and not event.success:
            self._give_up(call, self._made.pop(call, []))

    def _mark(self, slot: tuple[Value, Value], call: Call, line: int, value: Value | None) -> None:
        made = self._made.setdefault(call, [])
        self._give_up(call, [mark for mark in made[-8:] if mark.line == line])
        made.append(Choice(call, self.replay.step, line, value, self._marking[line][0]))
        self._marks[slot] = made[-1]

    def _give_up(self, call: Call, marks: list[Choice]) -> None:
        tries = (child.step for child in reversed(call.children) if child.function.cycle)
        last_try = next(tries, 0) if marks else 0
        self._left.update(mark for mark in marks if mark.step < last_try)

    def _is_in_the_way(self, mark: Choice, reader: Call) -> bool:
        """A place that failed once fails again, unless it is now reached at another stage."""
        stage = self._marking[mark.line][1]
        if reader.function is not mark.call.function:
            return False
        return (
            not stage
            or dict(reader.visit.arguments)[stage] != dict(mark.call.visit.arguments)[stage]
        )

    def _give_hint(self, mark: Choice, keys: tuple[Value, ...], reader: Call) -> None:
        texts = [str(key) if isinstance(key, int) else self.text(key) for key in keys]
        if mark.value is None:
            what = f"put {texts[0]} in {mark.name}"
        else:
            what = f"set {mark.name}[{']['.join(texts)}] to {self.text(mark.value)}"
        message = (
            f"Line {self.place(mark.line)} {what} in {self.label(mark.call)}. That way was "
            f"given up, but the mark is still there when {self.label(reader)} tries another."
        )
        self.hint = self.hint or Hint("not-undone", mark.line, self.replay.step, message)


def _marking_lines(function: Function) -> Iterator[tuple[int, str, str]]:
    """Each with its table, and the parameter that tells the stage, if it marks a place."""
    calls, stages = own_calls(function), _stages(function)
    given = {ast.unparse(value) for call in calls for value in handed(call, function).values()}
    own = {
        name_of(target) for target, _ in assignments(function.nodes) if isinstance(target, ast.Name)
    }
    has_length_goal = any(
        isinstance(test, ast.Compare)
        and is_call_of(test.left, "len")
        and type(test.ops[0]) is ast.Eq
        for test in tests_of(function)
    )
    for node, table, keys, value in _marks(function):
        is_private = table in own - {*function.parameters}
        if is_private or function.memo_reads or all(call.lineno <= node.lineno for call in calls):
            continue
        loops = [loop for loop in loops_over_choices(function) if node in ast.walk(loop)]
        options = names_in(*(loop.target for loop in loops if isinstance(loop, ast.For)))
        sources = sources_of(names_in(*keys), function)
        is_value_tried = bool(names_in(value) & options) and isinstance(value, ast.Name | ast.Call)
        is_handed_on = all(ast.unparse(key) in given or names_in(key) <= given for key in keys)
        if is_value_tried and not is_handed_on and (function.failures or stages):
            yield node.lineno, table, ""
        elif sources & options and not is_handed_on:
            yield from [(node.lineno, table, "")] if stages or has_length_goal else []
        elif stage := next((name for name in stages if name not in sources), ""):
            yield node.lineno, table, stage


def _marks(function: Function) -> Iterator[tuple[ast.stmt, str, list[ast.expr], ast.expr]]:
    """Statements that store into a table: each with the table, the keys and the value."""
    for node in function.nodes:
        match node:
            case ast.Expr(ast.Call(ast.Attribute(table, "add"), [key])):
                yield node, path_of(table), getattr(key, "elts", [key]), ast.Constant(True)
            case ast.Assign(targets, value) if not isinstance(value, ast.Subscript | ast.Tuple):
                for target in targets if not recursive_calls(value, function) else ():
                    keys = list[ast.expr]()
                    while isinstance(target, ast.Subscript):
                        keys, target = (
                            [*getattr(target.slice, "elts", [target.slice]), *keys],
                            target.value,
                        )
                    yield from [(node, path_of(target), keys, value)] if keys else []


def _stages(function: Function) -> list[str]:
    """Parameters that every recursive call moves on by one, towards a goal that is tested."""
    tested = set[str]()
    passing = {
        part
        for node in function.nodes
        if isinstance(node, ast.If) and not (node.orelse or isinstance(node.body[-1], ast.Return))
        for part in ast.walk(node.test)
    }
    for test in set(tests_of(function)) - passing:
        match test:
            case ast.Compare(left, [ast.Eq() | ast.GtE()], [right]):
                tested |= {name_of(left), name_of(right)}
                tested |= names_in(left) if is_call_of(left, "len") else set()
            case ast.Name(name):
                tested.add(name)
    return [
        name
        for name in function.parameters
        if name in tested
        and {ast.unparse(handed(call, function).get(name, call)) for call in own_calls(function)}
        in ({f"{name} + 1"}, {f"{name} - 1"}, {f"{name}[1:]"})
    ]
