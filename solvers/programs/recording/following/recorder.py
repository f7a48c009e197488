"""Joins a rewritten program to its log: calls begin here, and what changed joins the next step."""

import sys
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import FrameType
from typing import Any

from solvers.grid import Cell
from solvers.programs.recording.events import (
    HIT,
    LINE,
    VISIT,
    Arguments,
    Changes,
    Reads,
    Value,
)
from solvers.programs.recording.files import File
from solvers.programs.recording.following.access import Access
from solvers.programs.recording.following.frames import Frame
from solvers.programs.recording.following.heap import ABSENT, Heap, Known
from solvers.programs.recording.following.library import Library
from solvers.programs.recording.following.log import Log
from solvers.programs.recording.following.pegs import Pegs
from solvers.programs.recording.following.shapes import is_local
from solvers.programs.recording.following.unrecorded import Budget, UnrecordedFrame
from solvers.programs.recording.rewriting.compiled import Compiled
from solvers.programs.recording.studying.scopes import Function
from solvers.programs.runtime.halts import TooDeep
from solvers.programs.runtime.stand_ins import PYTHON_DEPTH

_LOOK_EVERY = 16  # calls, at how much of the browser's stack is left
_SAFE_DEPTH = 48
_MOST_READS = 32
_FARTHEST_CELL = 10**9


class Recorder:
    """With 30 attributes or more, Python finds each of them more slowly."""

    def __init__(self, compiled: Compiled, hooks: dict[str, Any], log: Log) -> None:
        self.log, self.functions, self.statements = log, compiled.functions, compiled.statements
        self.files = compiled.files
        self.heap = Heap(log, len(self.files.all))
        self.heap.on_change = self._note_change
        self._pegs = Pegs(self.heap)
        self.access = Access(self.heap)
        self.library = Library(self.access, compiled.followed)
        self._budget = Budget(log.limits.importing)
        self.unrecorded_calls = Counter[Function]()
        top = self.top = self.top_level = Frame()
        top.recorder, top.function, top.owner = self, compiled.top, top
        top.depth, top.number, top.at, top.calls = 1, -1, -1, 0
        self.calls = 0
        self.recursion_limit = PYTHON_DEPTH
        self.undoes = 0
        self.guessed: dict[Function, None] = {}  # those whose guessed position was used
        self.raised: tuple[BaseException | None, int] = (None, 0)  # with its first step
        self.stored_by: dict[tuple[Value, Value], int] = {}  # for each slot of a memo, a call
        self._unsent: dict[tuple[int | None, str], tuple[bool, Any]] = {}
        self._kept: list[Any] = []
        self._caches: dict[object, int] = {}  # the number of each cached function's table
        self._cache_notes: list[tuple[Any, ...]] = []
        self._hooks = hooks
        # Kept at hand, since every statement needs them.
        self.changes, self.reads = self.heap.changes, self.access.reads
        self.numbers, self.watched = self.heap.numbers, self.heap.watched
        self.lines = [*(statement.line for statement in self.statements), 0]
        self.bare_steps = [(LINE, n, at, (), 0, (), ()) for at, n in enumerate(self.lines)]
        for owner, methods in (
            (self.access, ("item", "cell", "row", "holds", "items", "attributes", "updated")),
            (self.library, ("callee", "watch", "looked")),
        ):
            self._hooks.update({f"@{name}": getattr(owner, name) for name in methods})
        self._hooks["@lambda"] = self._call_lambda

    def start(self) -> None:
        self._hooks.update({"@0": self.top_level, "@enter": self._enter, "@iterate": self._iterate})
        self.heap.compare_all(self.heap.scopes)

    def take_names(self, file: File, names: dict[str, Any]) -> None:
        """A file is about to run in these."""
        self.heap.scopes[file.index].held = names
        if file.path in self.library.files:
            self.library.modules.add(names["__name__"])

    @contextmanager
    def at_top_level(self) -> Iterator[None]:
        """While an import runs a file, the statement that imports it waits."""
        frame, top, at = self._hooks["@0"], self.top, self._hooks["@0"].at
        self.top = self.top_level
        try:
            yield
        finally:
            self.top, frame.at = top, at

    @contextmanager
    def paused(self) -> Iterator[None]:
        hooks = dict(self._hooks)
        self.run_unrecorded()
        try:
            yield
        finally:
            self._hooks.update(hooks)

    def run_unrecorded(self) -> None:
        """Lets the program run unrecorded."""
        hooks = {"@enter": self._enter_unrecorded, "@iterate": self._budget.spend}
        self._hooks.update(hooks | {"@0": UnrecordedFrame(self._budget)})

    @property
    def line(self) -> int:
        """The line that is running."""
        return self.lines[(self.top if self.is_recording else self._hooks["@0"]).at]

    @property
    def is_recording(self) -> bool:
        return self._hooks["@0"] is self.top_level

    def report(self, statement: int, parts: tuple[Value | None, ...]) -> None:
        """A statement has run."""
        log, reads, changes = self.log, self.reads, self.changes
        if log.thinned and not changes:
            reads.clear()
            log.idle()
            return
        line = self.lines[statement]
        if self.watched or log.thinned or len(reads) > _MOST_READS:
            step = LINE, line, statement, parts, self.undoes, *self.pending()
        elif reads or changes:
            step = LINE, line, statement, parts, self.undoes, (*reads,), (*changes,)
            reads.clear()
            changes.clear()
        else:
            step = LINE, line, statement, parts, 0, (), ()
        self.undoes = 0
        log.steps.append(step)
        if len(log.steps) >= log.batch:
            log.pass_on()

    def parts(self, operands: tuple[Any, ...]) -> tuple[Value | None, ...]:
        numbers, value = self.numbers, self.heap.value
        return tuple(
            [numbers[n] if type(n) is int else None if n is ... else value(n) for n in operands]
        )

    def pending(self) -> tuple[Reads, Changes]:
        """What was read and changed since the last step."""
        if self.watched:
            self.heap.compare_all(self.watched.values())
        if self._unsent:
            for (target, name), binding in self._unsent.items():
                self._report_binding(target, name, *binding)
            self._unsent.clear()
        if self._kept:
            self.changes.extend([("keep", "", self.heap.value(each)) for each in self._kept])
            self._kept.clear()
        if self._cache_notes:
            self.changes.extend(self._cache_notes)
            self._cache_notes.clear()
        reads: Reads = ()
        changes: Changes = ()
        if self.reads:
            reads = tuple(self.reads[-_MOST_READS:])
            self.reads.clear()
        if self.changes:
            changes = tuple(self.changes)
            self.changes.clear()
        self.undoes = 0  # only the step that holds the change may be called its undoing
        return reads, changes

    def bind(self, target: int | None, name: str, is_bound: bool, value: Any) -> None:
        if self.log.thinned:  # only the last value before the next step matters
            self._unsent[target, name] = is_bound, value
        else:
            self._report_binding(target, name, is_bound, value)

    def _report_binding(self, target: int | None, name: str, is_bound: bool, value: Any) -> None:
        scopes = self.heap.scopes
        copy = scopes[target].copy if target is not None and target < len(scopes) else {}
        if is_bound:
            copy[name] = self.heap.value(value)
            self.changes.append(("set", target, name, copy[name]))
        else:
            copy.pop(name, None)
            self.changes.append(("delete", target, name))

    def _enter(self, row: int, outer: Any, *values: Any) -> Frame:
        function, log, caller = self.functions[row], self.log, self.top
        frame = Frame()
        frame.recorder, frame.function, frame.at, frame.calls = self, function, -1, 0
        self.push(frame)
        if outer:
            frame.around = outer, *outer.around
        if function.has_inner:
            frame.scope = self.heap.new_number()
        elif log.thinned and function.is_helper:
            frame.is_hidden = log.idle()
            return frame
        if self.library.calls_back:
            self._catch_up(sys._getframe(2), function, values)
        frame.number = self.calls
        self.calls += 1
        scopes = self._scopes(frame, sys._getframe(1)) if outer else ()
        arguments: Arguments = ()
        for name in function.parameters:
            value = values[len(arguments)]
            arguments += (
                (name, self.numbers[value] if type(value) is int else self.heap.value(value)),
            )
        cell = self._cell(function, values) if function.position else None
        caller_line = self.lines[caller.at] or caller.function.line
        reads: Reads = ()
        changes: Changes = ()
        if self.changes or self.reads or self.watched or log.thinned:
            reads, changes = self.pending()
        line, name, scope = function.line, function.name, frame.scope
        log.steps.append(
            (VISIT, line, name, cell, arguments, caller_line, row, scope, scopes, reads, changes)
        )
        if len(log.steps) >= log.batch:
            log.pass_on()
        return frame

    def _catch_up(self, caller: FrameType, function: Function, values: tuple[Any, ...]) -> None:
        """A doctest's example, or a file that is left out, changes data without a word."""
        if caller.f_code.co_filename not in self.library.files and is_local(
            caller.f_globals.get("__name__")
        ):
            scope = self.heap.scopes[self.files.at(function.line).index]
            used = map(scope.held.get, function.globals)
            self.heap.compare_all([scope, *self.heap.within([*values, *used])])

    def push(self, frame: Frame) -> None:
        caller = frame.caller = self.top
        frame.depth = caller.depth + 1
        if frame.depth > _SAFE_DEPTH or frame.depth > self.recursion_limit:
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
            self.log.stop(TooDeep(f"at the limit of {limits.depth:,} calls deep"))
        if not depth % _LOOK_EVERY and not limits.stack_has_room():
            self.log.stop(TooDeep(f"{depth:,} calls deep, where the browser's stack is full"))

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
        function = self.functions[row]
        count = self.unrecorded_calls[function] = self.unrecorded_calls[function] + 1
        if not count % _LOOK_EVERY and not self.log.limits.stack_has_room():
            raise TooDeep("where the browser's stack is full")
        self._budget.spend()
        return UnrecordedFrame(self._budget, (outer, *outer.around) if outer else ())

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
        arguments = tuple((name, self.heap.value(value)) for name, value in given.items())
        values = tuple(map(given.get, function.parameters))
        cell = self._cell(function, values) if function.position else None
        call = function.name, cell, arguments, self.top.line, function.index
        self.log.add((HIT, function.line, *call, self.heap.value(answer), source, *self.pending()))

    def keep(self, answer: Any) -> None:
        """It joins the next step, and never makes one."""
        if self.log.thinned:
            self._kept.append(answer)
        else:
            self.changes.append(("keep", "", self.heap.value(answer)))

    def skip(self, cuts: tuple[tuple[int, list[Any]], ...]) -> None:
        numbers, value = self.numbers, self.heap.value
        for line, items in cuts:
            values = [numbers[item] if type(item) is int else value(item) for item in items]
            self.changes.append(("skip", "", line, tuple(values)))

    def note_cache(self, cached: object, function: Function, what: str, call: int) -> None:
        """It joins the next step, and never makes one. The page has the call's values already."""
        if function.is_helper and self.log.thinned:
            # Its calls are no longer recorded, so its table is no longer known.
            if table := self._caches.pop(cached, 0):
                self._cache_notes.append(("cache", "", table, "lost", -1))
            return
        notes = self._cache_notes if self.log.thinned else self.changes
        if cached not in self._caches:
            self._caches[cached] = self.heap.new_number()
            notes.append(("new", self._caches[cached], "dict", "cache", ()))
        notes.append(("cache", "", self._caches[cached], what, call))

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

    def _cell(self, function: Function, values: tuple[Any, ...]) -> Cell | None:
        index = function.parameters.index
        if len(function.position) == 2:
            row, col = values[index(function.position[0])], values[index(function.position[1])]
        else:
            pair = values[index(function.position[0])]
            row, col = pair if isinstance(pair, tuple | list) and len(pair) == 2 else (None, None)
        if type(row) is not int or type(col) is not int or abs(row) + abs(col) > _FARTHEST_CELL:
            return None
        if function.is_position_guessed:
            self.guessed[function] = None
        return row, col
