"""A choice that was put on a list is still there when the next choice is tried.

A visited list and a list of results are never undone either, and are right, whoever prints or
copies them on the way.
"""

import ast
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from solvers.programs.hints.bearing import handed
from solvers.programs.hints.watcher import (
    StudiedRun,
    Watcher,
    is_call_of,
    tests_of,
)
from solvers.programs.recording.events import Hint, Line, Value, Visit
from solvers.programs.recording.replay import Call, Replay
from solvers.programs.recording.studying.evidence import (
    name_of,
    own_calls,
    recursive_calls,
)
from solvers.programs.recording.studying.indexing import path_of
from solvers.programs.recording.studying.scopes import Function
from solvers.programs.runtime.syntax import names_in


@dataclass(frozen=True, eq=False)
class Choice:
    call: Call
    step: int
    line: int
    value: Value | None
    name: str  # of what it was put in


class PathNotUndone(Watcher):
    """For a list that is copied out as an answer."""

    events = (Line, Visit)

    def __init__(self, run: StudiedRun, replay: Replay) -> None:
        super().__init__(run, replay)
        functions = [run.compiled.top, *run.compiled.functions]
        self._appends = {
            node.lineno: path
            for function in self.recursive
            for node, path in _path_appends(function)
            if _shrinks(path, functions)
            or not (_is_result(path, function, functions) or _is_visit(node, function, functions))
        }
        self._never_shrunk = {p for p in self._appends.values() if not _shrinks(p, functions)}
        self._copying = {line for f in self.recursive for line, _, _ in _answers(f)}
        self._is_sure = any(is_sure for f in self.recursive for _, _, is_sure in _answers(f))
        self._copies = Counter[int]()
        self._choices: dict[Value | None, list[Choice | None]] = {}
        self._suspect: Hint | None = None

    def is_needed(self) -> bool:
        return bool(self._appends)

    def see(self, line: int, event: Any, call: Call | None, running: Call | None) -> None:
        for action, target, *rest in event.changes:
            if action == "splice" and (target in self._choices or line in self._appends):
                self._follow(line, target, running, *rest)
        if not (running and running.function.cycle):
            return
        if type(event) is Visit:
            if call and call.function.cycle:
                self._look(running, set(self._appends.values()))
        elif line in self._copying:
            self._copies[line] += 1
        elif self.run.compiled.statements[event.statement].kind == "next":
            self._look(running, self._never_shrunk)

    def _follow(
        self, line: int, target: int, call: Call | None, start: int, removed: int, values: Any
    ) -> None:
        choices = self._choices.setdefault(target, [])
        choices += [None] * (start - len(choices))
        path = self._appends.get(line)
        choices[start : start + removed] = [
            Choice(call, self.replay.step, line, value, path) if call and path else None
            for value in values
        ]

    def _look(self, call: Call, paths: set[str]) -> None:
        for path in sorted(paths) if not self._suspect else ():
            number = self.value_of(path, call)
            choices = [choice for choice in self._choices.get(number, ()) if choice]
            own = [choice for choice in choices if choice.call is call]
            left = [choice for choice in choices if choice.call.end_step]
            if len(own) > 1 and own[0].line == own[-1].line and own[0].value != own[-1].value:
                left.insert(0, own[0])
            if left and number and any(child.end_step for child in call.children):
                choice = left[0]
                message = (
                    f"Line {self.place(choice.line)} added {self.text(choice.value or '')} to "
                    f"{path} for one choice. It is still there when {self.label(call)} goes on to "
                    f"the next: {path} is {self.text(number)}."
                )
                self._suspect = Hint("not-undone", choice.line, self.replay.step, message)

    def conclusion(self) -> Hint | None:
        is_answer = self._is_sure or any(count > 1 for count in self._copies.values())
        return self._suspect if is_answer else None


def _answers(function: Function) -> Iterator[tuple[int, str, bool]]:
    """Where a list is copied out or printed: the line, the list, and whether it is surely a path.

    What is printed at a goal may be the order of a search. That is printed only once.
    """
    base_cases = _base_cases(function)
    for node in function.nodes:
        match node:
            case ast.Call(ast.Attribute(_, "append" | "add"), [value]) | ast.Yield(
                ast.expr() as value
            ):
                is_log = node not in base_cases and not loops_over_choices(function)
                yield from ((node.lineno, path, True) for path in _copied(value) if not is_log)
            case ast.Call(ast.Name("print"), values) if node in base_cases:
                paths = [path for value in values for path in (path_of(value), *_copied(value))]
                yield from ((node.lineno, path, base_cases[node]) for path in paths)
            case ast.Return(ast.List([value])):
                yield from ((node.lineno, path, True) for path in _copied(value))


def _base_cases(function: Function) -> dict[ast.AST, bool]:
    """All code under a test that leads to no call, and whether that test is of a length."""
    return {
        part: any(is_call_of(each, "len") for each in ast.walk(node.test))
        for node in function.nodes
        if isinstance(node, ast.If)
        for statement in node.body
        for part in ast.walk(statement)
        if not any(recursive_calls(each, function) for each in node.body)
    }


def _copied(value: ast.expr) -> Iterator[str]:
    for node in ast.walk(value):
        match node:
            case (
                ast.Subscript(source, ast.Slice(None, None))
                | ast.Call(ast.Attribute(source, "copy"), [])
                | ast.Starred(source)
                | ast.comprehension(_, source)
            ):
                yield path_of(source)
            case ast.Call(_, [*_, source]) if is_call_of(
                node, "list", "tuple", "join", "copy", "deepcopy", "sorted", "map"
            ):
                yield path_of(source)


def loops_over_choices(function: Function) -> list[ast.For | ast.While]:
    loops = (node for node in function.nodes if isinstance(node, ast.For | ast.While))
    return [loop for loop in loops if recursive_calls(loop, function)]


def _path_appends(function: Function) -> Iterator[tuple[ast.stmt, str]]:
    paths = {path for _, path, _ in _answers(function)} - {""}
    base_cases = _base_cases(function)
    last_call = max((call.lineno for call in own_calls(function)), default=0)
    for node in function.nodes:
        match node:
            case ast.Expr(ast.Call(ast.Attribute(target, "append"))) | ast.AugAssign(target):
                path = path_of(target)
                is_cut_first = any(line < node.lineno for line in _cuts(path, function))
                is_choice = node.lineno < last_call and node not in base_cases
                if path in paths and is_choice and not is_cut_first:
                    yield node, path


def _is_result(path: str, function: Function, functions: list[Function]) -> bool:
    """Whether the list is wanted for itself: it is returned, or looked at after the search."""
    if any(path in (path_of(value), *_copied(value)) for value in _whole_answers(function)):
        return True
    for other in (each for each in functions if each.name not in function.cycle):
        starts = [
            n for n in other.nodes if isinstance(n, ast.Call) and is_call_of(n, function.name)
        ]
        given = {handed(start, function).get(path) for start in starts}
        names = {name_of(value) for value in given if value}
        names |= {path.rpartition(".")[2]} if starts and path not in function.locals else set()
        reads = (n for n in other.nodes if isinstance(getattr(n, "ctx", None), ast.Load))
        if any(name_of(node) in names - {""} and node not in given for node in reads):
            return True
    return False


def _whole_answers(function: Function) -> list[ast.expr]:
    last = max(call.lineno for call in own_calls(function))
    return [value for value in function.returned if value.lineno > last]


def _is_visit(append: ast.stmt, function: Function, functions: list[Function]) -> bool:
    """Whether it notes a place of a walk that goes everywhere once, as depth-first search does."""
    given = [pair for call in own_calls(function) for pair in handed(call, function).items()]
    moving = [(name, value) for name, value in given if name_of(value) != name]
    places = {name for name, _ in moving} | names_in(*(value for _, value in moving))
    if places.isdisjoint(names_in(append)):
        return False
    marks = {name_of(table) for table in _marked(function) if not _is_unmarked(table, functions)}
    tests = [*tests_of(function)]
    tests += [t for n in function.nodes if isinstance(n, ast.comprehension) for t in n.ifs]
    return any(_looks_up(part, marks) for test in tests for part in ast.walk(test))


def _marked(function: Function) -> Iterator[ast.expr]:
    for node in function.nodes:
        match node:
            case ast.Attribute(table, "add" | "append") | ast.Subscript(table, _, ast.Store()):
                yield _table(table)


def _table(node: ast.expr) -> ast.expr:
    return _table(node.value) if isinstance(node, ast.Subscript) else node


def _is_unmarked(table: ast.expr, functions: list[Function]) -> bool:
    """Whether the recursion takes out of it, or stores in it after its last call."""
    for function in (each for each in functions if own_calls(each)):
        last = max(call.lineno for call in own_calls(function))
        for node in function.nodes:
            match node:
                case ast.Attribute(owner, "pop" | "remove" | "discard"):
                    if name_of(owner) == name_of(table):
                        return True
                case ast.Assign([ast.Subscript(owner)], ast.Constant(False | 0)):
                    if name_of(_table(owner)) == name_of(table) and node.lineno > last:
                        return True
    return False


def _looks_up(node: ast.AST, tables: set[str]) -> bool:
    match node:
        case (
            ast.Compare(_, [ast.In() | ast.NotIn()], [table])
            | ast.Subscript(table)
            | ast.Attribute(table, "get" | "count")
        ):
            return name_of(table) in tables
    return False


def _cuts(path: str, function: Function) -> Iterator[int]:
    """Lines that cut the list back to some length, whatever was left on it."""
    for node in function.nodes:
        match node:
            case ast.Subscript(target, ast.Slice(), ast.Del() | ast.Store()) | ast.While(
                ast.Compare(ast.Call(ast.Name("len"), [target]))
            ) if path_of(target) == path:
                yield node.lineno


def _shrinks(path: str, functions: list[Function]) -> bool:
    name = path.rpartition(".")[2]
    for node in (node for function in functions for node in function.nodes):
        match node:
            case ast.Attribute(target, "pop" | "remove" | "clear") | ast.Subscript(
                target, _, ast.Del() | ast.Store()
            ) if name_of(target) == name:
                return True
    return False
