"""Turns a run of a student's program into the steps that our own solvers report."""

import inspect
import sys
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from types import CodeType, FrameType
from typing import Any

from solvers.events import Event, Found, Note, Return, Step, Visit
from solvers.grid import Cell
from solvers.picture import Scene
from solvers.student.halts import Outcome, TooDeep, TooLong, line_of
from solvers.student.hooks import listening
from solvers.student.memory import Memory
from solvers.student.outline import Function
from solvers.student.positions import Locator, locator
from solvers.student.program import Program
from solvers.student.source import FILE_NAME
from solvers.student.values import shown

MOST_STEPS = 1_000_000
_BATCH = 250
_FRAMES_PER_CALL = 8  # room for wrappers and lambdas, so that our own depth limit comes first
_LONGEST_LINE = 500
_MOST_PRINTED = 1_000_000
_RAISED = Return(False, "an exception")
_PLAIN = {False: Return(False, False), True: Return(True, True), None: Return(False, None)}


@dataclass
class _Shown:
    """A function whose calls are on show."""

    function: Function
    parameters: list[str]
    is_generator: bool
    locate: Locator | None = None


class Tracer:
    """Hands steps to `send` as they come, so a run that is killed keeps what it had."""

    def __init__(
        self,
        program: Program,
        functions: set[str],
        scene: Scene,
        send: Callable[[list[Step]], None],
        limit: int = MOST_STEPS,
    ) -> None:
        self._program, self._scene, self._send, self._limit = program, scene, send, limit
        self._codes = _codes_of(program, functions)
        self._shown = {id(code): _describe(program, code) for code in self._codes}
        self._memory = Memory(scene, self._report)
        self._stack: list[tuple[FrameType | None, Visit]] = []
        self._steps: list[Step] = []
        self._sent = self._printed = self._budget = 0
        self._unfinished_line = ""

    def run(self, action: Callable[[], Any], budget: int, root: str | None = None) -> Outcome:
        """`budget` is what the program may spend between one batch of steps and the next.

        `root` names an outermost call to add, for an action that may make several.
        """
        program, self._budget = self._program, budget
        program.budget.refill(budget)
        program.watcher.listener = self._memory
        program.surroundings.on_print, program.surroundings.on_hit = self._print, self._hit
        try:
            with program.surroundings.in_place(_FRAMES_PER_CALL), listening(self._codes, self):
                if root:
                    self._enter(None, 0, Visit(root, None, (), 0))
                outcome = Outcome(action())
                if root:
                    self._leave(0, outcome.value)
        except BaseException as error:
            outcome = Outcome(None, error, line_of(error, program.outline.whiles))
            while self._steps and self._steps[-1][1] is _RAISED:
                self._steps.pop()  # the run ends with its stack as it was at the error
        finally:
            program.watcher.listener = None
            program.surroundings.stop_listening()
        if self._unfinished_line:
            self._steps.append((0, Note("output", facts=(self._unfinished_line,))))
        self._send(self._steps)
        return outcome

    def began(self, frame: FrameType) -> None:
        code = frame.f_code
        function = self._shown[id(code)]
        visit = self._visit(function, frame.f_locals, _line_in_program(frame.f_back))
        if function.is_generator and frame.f_lineno > function.function.line:
            self._enter(frame, frame.f_lineno, visit._replace(function=f"{visit.function} resumed"))
        else:
            self._enter(frame, function.function.line, visit)

    def returned(self, frame: FrameType, value: Any) -> None:
        if self._stack and self._stack[-1][0] is frame:
            self._leave(frame.f_lineno, value)

    def raised(self, frame: FrameType) -> None:
        if self._stack and self._stack[-1][0] is frame:
            self._stack.pop()
            self._steps.append((frame.f_lineno or 0, _RAISED))

    def _visit(self, function: _Shown, values: Mapping[str, Any], caller_line: int) -> Visit:
        arguments = [(name, shown(values[name])) for name in function.parameters if name in values]
        cell = self._cell(function, values) if self._scene.rows else None
        return Visit(function.function.name, cell, tuple(arguments), caller_line)

    def _cell(self, function: _Shown, values: Mapping[str, Any]) -> Cell | None:
        if function.locate is None:
            fixed, is_y_before_x = function.function.fixed, self._program.outline.is_y_before_x
            function.locate = locator(function.parameters, fixed, is_y_before_x, values)
        return function.locate(values) if function.locate else None

    def _enter(self, frame: FrameType | None, line: int, visit: Visit) -> None:
        if len(self._stack) >= self._program.surroundings.depth:
            raise TooDeep(len(self._stack))
        self._stack.append((frame, visit))
        self._add(line, visit)

    def _leave(self, line: int, value: Any) -> None:
        visit = self._stack.pop()[1]
        is_plain = value is False or value is True or value is None
        if visit.cell and self._steps and self._steps[-1][1] is visit:
            self._explain_at_once(line, visit.cell, value)
        elif value is True and visit.cell in self._scene.goals and not self._has_called():
            self._steps.append((line, Found()))
        self._add(line, _PLAIN[value] if is_plain else Return(True, shown(value)))

    def _explain_at_once(self, line: int, cell: Cell, value: Any) -> None:
        """A call that did nothing else has met the goal, or perhaps a mark in a table."""
        if cell in self._scene.goals and value is not False and value is not None:
            self._steps.append((line, Found()))
        elif cell in self._memory.grid_marks:
            note = Note("already-visited", cell, facts=(self._memory.grid_marks[cell],))
            self._steps.append((line, note))

    def _has_called(self) -> bool:
        return bool(self._steps) and type(self._steps[-1][1]) is Return

    def _hit(self, cached: Any, arguments: tuple[Any, ...], named: Any, answer: Any) -> None:
        """A cache answers without a call. Show the call that it saved, returning at once."""
        code = getattr(cached, "__code__", None)
        if code is None or id(code) not in self._shown:
            return
        function, line = self._shown[id(code)], code.co_firstlineno
        values = dict(zip(code.co_varnames[: code.co_argcount], arguments, strict=False)) | named
        visit = self._visit(function, values, _line_in_program(sys._getframe()))
        self._enter(None, function.function.line, visit)
        self._add(line, Note("cache-hit", visit.cell))
        self._leave(line, answer)

    def _print(self, text: str) -> None:
        *lines, rest = (self._unfinished_line + text[:_MOST_PRINTED]).split("\n")
        self._unfinished_line = rest[: _LONGEST_LINE + 1]
        for line in lines:
            if self._printed < _MOST_PRINTED:
                short = line[:_LONGEST_LINE] + "…" * (len(line) > _LONGEST_LINE)
                self._printed += len(short) + 20
                more = "\n(Nothing more is kept.)" * (self._printed >= _MOST_PRINTED)
                self._report(Note("output", facts=(short + more,)))

    def _report(self, event: Event) -> None:
        self._add(_line_in_program(sys._getframe(2)), event)

    def _add(self, line: int, event: Event) -> None:
        if len(self._steps) >= _BATCH:
            self._sent += len(self._steps)
            self._send(self._steps)
            self._steps = []
            self._program.budget.refill(self._budget)
        if self._sent >= self._limit:
            raise TooLong(self._limit)
        self._steps.append((line, event))


def _codes_of(program: Program, names: set[str]) -> list[CodeType]:
    functions = program.outline.functions
    places = {place for place, function in functions.items() if function.name in names}
    return [code for code in program.codes() if (code.co_firstlineno, code.co_name) in places]


def _describe(program: Program, code: CodeType) -> _Shown:
    """The puzzle itself, the same in every call, is left out of the arguments."""
    count = code.co_argcount + code.co_kwonlyargcount
    count += bool(code.co_flags & inspect.CO_VARARGS) + bool(code.co_flags & inspect.CO_VARKEYWORDS)
    left_out = ("self", "cls") if code.co_qualname.startswith("Puzzle.") else ()
    return _Shown(
        program.outline.functions[code.co_firstlineno, code.co_name],
        [name for name in code.co_varnames[:count] if name not in left_out],
        bool(code.co_flags & inspect.CO_GENERATOR),
    )


def _line_in_program(frame: FrameType | None) -> int:
    """The nearest line of the student's, looking outwards through wrappers and stand-ins."""
    while frame and frame.f_code.co_filename != FILE_NAME:
        frame = frame.f_back
    return frame.f_lineno or 0 if frame else 0
