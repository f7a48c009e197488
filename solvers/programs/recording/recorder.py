"""Joins a rewritten program to its log: calls begin here, and what changed joins the next step."""

import sys
from collections.abc import Callable
from types import FrameType
from typing import Any

from solvers.grid import Cell
from solvers.programs.loading.compiled import Compiled
from solvers.programs.loading.scopes import Function
from solvers.programs.recording.access import Access
from solvers.programs.recording.events import GLOBALS, Changes, Hit, Line, Reads, Value, Visit
from solvers.programs.recording.frames import Frame
from solvers.programs.recording.halts import LOOK_EVERY, Budget, Limit
from solvers.programs.recording.heap import ABSENT, Heap, Known
from solvers.programs.recording.library import Library
from solvers.programs.recording.log import Log
from solvers.programs.recording.pegs import Pegs
from solvers.programs.recording.unrecorded import UnrecordedFrame

PYTHON_DEPTH = 1000
_SAFE_DEPTH = 48
_MOST_READS = 32
_FAR = 10**9
_make = tuple.__new__


class Recorder:
    def __init__(self, compiled: Compiled, names: dict[str, Any], log: Log) -> None:
        self.log, self.functions, self.statements = log, compiled.functions, compiled.statements
        self.heap = Heap(log, names)
        self.heap.on_change = self._note_change
        self._pegs = Pegs(self.heap)
        self.access = Access(self.heap)
        self.library = Library(self.access, names["__name__"])
        self.budget = Budget()  # for calls that are not recorded
        self.top = self._top_level = Frame(self, compiled.top, ())
        self.top.owner, self.top.depth, self.top.number = self.top, 1, -1
        self.calls = 0
        self.recursion_limit = PYTHON_DEPTH
        self.undoes = 0
        self.raised: tuple[BaseException | None, int] = (None, 0)  # with its first step
        self.stored_by: dict[tuple[Value, Value], int] = {}  # for each slot of a memo, a call
        self._unsent: dict[tuple[int | None, str], tuple[bool, Any]] = {}
        self._hooks: dict[str, Any] = names["__builtins__"]
        self._deepest = _SAFE_DEPTH
        # Kept at hand, since every statement needs them.
        self.value, self.changes, self.watched = (
            self.heap.value,
            self.heap.changes,
            self.heap.watched,
        )
        self.reads = self.access.reads
        self.lines = [*(statement.line for statement in self.statements), 0]
        self.bare_steps = [(n, Line(at, (), 0, (), ())) for at, n in enumerate(self.lines)]
        for owner, methods in (
            (self.access, ("item", "cell", "row", "holds", "items", "attributes", "updated")),
            (self.library, ("callee", "watch", "looked")),
        ):
            self._hooks.update({f"@{name}": getattr(owner, name) for name in methods})
        self._hooks["@lambda"] = self._call_lambda

    def start(self) -> None:
        self._hooks.update(
            {"@0": self._top_level, "@enter": self._enter, "@iterate": self._iterate}
        )
        self.heap.compare(self.heap.globals)

    def stand_by(self, budget: int) -> None:
        """Let the program run unrecorded, for so many statements."""
        self.budget.refill(budget)
        hooks = {"@enter": self._enter_unrecorded, "@iterate": self.budget.turn}
        self._hooks.update(hooks | {"@0": UnrecordedFrame(self.budget)})

    @property
    def is_recording(self) -> bool:
        return self._hooks["@0"] is self._top_level

    def news(self) -> tuple[Reads, Changes]:
        """What was read and changed since the last step."""
        if self.watched:
            self.heap.compare_all(self.watched.values())
        if self._unsent:
            for (target, name), binding in self._unsent.items():
                self._report_binding(target, name, *binding)
            self._unsent.clear()
        reads: Reads = ()
        changes: Changes = ()
        if self.reads:
            reads = tuple(self.reads[-_MOST_READS:])
            self.reads.clear()
        if self.changes:
            changes = tuple(self.changes)
            self.changes.clear()
        return reads, changes

    def bind(self, target: int | None, name: str, is_bound: bool, value: Any) -> None:
        if self.log.thinned:  # only the last value before the next step matters
            self._unsent[target, name] = is_bound, value
        else:
            self._report_binding(target, name, is_bound, value)

    def _report_binding(self, target: int | None, name: str, is_bound: bool, value: Any) -> None:
        copy = self.heap.globals.copy if target == GLOBALS else {}
        if is_bound:
            copy[name] = self.value(value)
            self.changes.append(("set", target, name, copy[name]))
        else:
            copy.pop(name, None)
            self.changes.append(("delete", target, name))

    def _enter(self, row: int, outer: Any, *values: Any) -> Frame:
        function, log, caller = self.functions[row], self.log, self.top
        frame = Frame(self, function, (outer, *outer.around) if outer else ())
        self.push(frame)
        if function.is_helper and log.thinned and not function.has_inner:
            frame.is_hidden = log.idle()
            return frame
        frame.number = self.calls
        self.calls += 1
        if function.has_inner:
            frame.scope = self.heap.new_number()
        scopes = self._scopes(frame, sys._getframe(1)) if outer else ()
        arguments = tuple(zip(function.parameters, map(self.value, values)))  # noqa: B905
        cell = _cell(function, values) if function.position else None
        caller_line = self.lines[caller.at] or caller.function.line
        visit = function.name, cell, arguments, caller_line, row, frame.scope, scopes, *self.news()
        log.add((function.line, _make(Visit, visit)))
        return frame

    def push(self, frame: Frame) -> None:
        caller = frame.caller = self.top
        frame.depth = caller.depth + 1
        if frame.depth > self._deepest or frame.depth > self.recursion_limit:
            self._look_at_depth(frame.depth)
        if frame.function.is_helper:
            frame.owner = caller.owner
        else:
            frame.owner = frame
            caller.owner.calls += 1
        self.top = frame

    def _look_at_depth(self, depth: int) -> None:
        """Python's own limit counts our frames too, so it is set far off and kept here instead."""
        limits = self.log.limits
        if depth > self.recursion_limit:
            raise RecursionError("maximum recursion depth exceeded")
        if depth > limits.depth + 1:
            self.log.stop(Limit(f"at the limit of {limits.depth:,} calls deep"))
        if not depth % LOOK_EVERY and not limits.stack_has_room():
            self.log.stop(Limit(f"{depth:,} calls deep, where the browser's stack is full"))

    def _scopes(self, frame: Frame, python_frame: FrameType) -> tuple[int, ...]:
        """A closure that was made unrecorded shows its variables when it is first called."""
        for home, outer in enumerate(frame.around):
            if type(outer) is UnrecordedFrame:
                if not outer.scope:
                    outer.scope = self.heap.new_number()
                    self.changes.append(("new", outer.scope, "scope", "", ()))
                if python_frame.f_code is Recorder._call_lambda.__code__:
                    python_frame = python_frame.f_back or python_frame
                for name, place in frame.function.closure.items():
                    if place == home and name not in outer.reported:
                        outer.reported.add(name)
                        names = python_frame.f_locals
                        self._report_binding(outer.scope, name, name in names, names.get(name))
        return tuple([outer.scope for outer in frame.around])

    def _enter_unrecorded(self, row: int, outer: Any, *values: Any) -> UnrecordedFrame:
        self.budget.called(self.functions[row].name)
        return UnrecordedFrame(self.budget, (outer, *outer.around) if outer else ())

    def _call_lambda(self, body: Callable[..., Any], row: int, outer: Any, *values: Any) -> Any:
        frame = self._hooks["@enter"](row, outer, *values)
        try:
            value = body(*values, frame)
            frame.result = None, value, ()
            return value
        except BaseException:
            frame.fails()
            raise
        finally:
            frame.leave()

    def _iterate(self) -> bool:
        if len(self.reads) > 4 * _MOST_READS:
            del self.reads[:-_MOST_READS]
        return self.log.idle()

    def hit(self, function: Function, given: dict[str, Any], answer: Any, source: int) -> None:
        if function.is_helper and self.log.thinned:
            return
        self.calls += 1
        self.top.owner.calls += not function.is_helper
        arguments = tuple((name, self.value(value)) for name, value in given.items())
        cell = _cell(function, tuple(map(given.get, function.parameters)))
        event = function.name, cell, arguments, self.top.line, function.index, self.value(answer)
        self.log.add((function.line, Hit(*event, source, *self.news())))

    def draw(self, mark: tuple[Any, ...]) -> None:
        self.heap.count_values(len(mark))
        self.changes.append(("draw", *mark))

    def _note_change(self, known: Known, key: Value, old: Any, new: Any) -> None:
        call, slot = self.top.owner, (known.number, key)
        if call.function.memo_reads:
            self.stored_by[slot] = call.number
        if call.function.cycle and old != new and self._is_undone(call, slot, old, new):
            return
        moved = old if new is ABSENT else new if old is ABSENT else None
        if type(moved) is list and len(moved) == 1 and key == len(known.copy) - (moved is new):
            self._pegs.note(known, moved[0], moved is new)

    def _is_undone(self, call: Frame, slot: tuple[int, Value], old: Any, new: Any) -> bool:
        """A call backtracks when it puts back what a slot held before it called itself."""
        if call.choices is None:
            call.choices = {}
        first, step, calls = call.choices.setdefault(slot, (old, len(self.log) + 1, call.calls))
        if first != new:
            return False
        del call.choices[slot]
        if call.calls > calls:
            self.undoes = step
        return True


def _cell(function: Function, values: tuple[Any, ...]) -> Cell | None:
    pair: Any = [values[function.parameters.index(name)] for name in function.position]
    if len(pair) == 1 and isinstance(pair[0], tuple | list):
        pair = pair[0]
    if len(pair) == 2 and type(pair[0]) is int is type(pair[1]):
        return (pair[0], pair[1]) if abs(pair[0]) + abs(pair[1]) < _FAR else None
    return None
