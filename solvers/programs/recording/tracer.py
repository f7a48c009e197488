"""Turns a run of a student's program into the steps that our own solvers report.

`began` and `returned` run at every call, so they do their work in place and call little.
"""

import sys
from collections.abc import Callable
from types import CodeType, FrameType
from typing import Any

from solvers.events import Event, Found, Note, Return, Step, Visit
from solvers.grid import Cell
from solvers.picture import Scene
from solvers.programs.loading.program import Program
from solvers.programs.recording.functions import Traced, line_table
from solvers.programs.recording.halts import LOOK_EVERY, Budget, Outcome, TooDeep, TooLong, line_of
from solvers.programs.recording.hooks import listening
from solvers.programs.recording.memory import Memory
from solvers.programs.recording.printing import Printer
from solvers.programs.recording.values import SHOW, shown

MOST_STEPS = 1_000_000
_LARGEST_BATCH = 250
_SAFE_DEPTH = 48
_FRAMES_PER_CALL = 8  # room for wrappers and lambdas, so that our own depth limit comes first
_RAISED = Return(False, "an exception")
_PLAIN = {False: Return(False, False), True: Return(True, True), None: Return(False, None)}
_make = tuple.__new__  # a named tuple, in half the time of its own constructor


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
        self._program, self._send, self._limit = program, send, limit
        self._has_board, self._goals = bool(scene.rows), frozenset(scene.goals)
        self._codes = program.codes_of(functions)
        # By id, since the hash of a code object is worked out afresh each time.
        self._traced = {id(code): Traced(code, program.outline) for code in self._codes}
        self._lines = {id(code): line_table(code) for code in program.codes()}
        self._memory, self._printer = Memory(scene, self._add), Printer()
        self._depth = program.surroundings.depth
        self._depths_to_look_at = {*range(_SAFE_DEPTH, self._depth, LOOK_EVERY), self._depth}
        self._stack: list[Step] = []
        self._steps: list[Step] = []
        self._sent = self._budget = 0
        self._batch = 1  # grows, so that even a short run that is killed has sent something
        self._met_goal = False

    def run(self, action: Callable[[], Any], budget: int, root: str | None = None) -> Outcome:
        """`budget` is what the program may spend between one batch of steps and the next.

        `root` names an outermost call to add, for an action that may make several.
        """
        program, self._budget = self._program, budget
        program.budget.refill(budget)
        program.count_calls(False)
        program.watcher.listener = self._memory
        program.surroundings.on_print, program.surroundings.on_hit = self._print, self._hit
        try:
            with program.surroundings.in_place(_FRAMES_PER_CALL), listening(self._codes, self):
                value = self._under_root(root, action) if root else action()
            outcome = Outcome(value, met_goal=self._met_goal)
        except BaseException as error:
            outcome = Outcome(None, error, line_of(error, program.outline.whiles))
            while self._steps and self._steps[-1][1] is _RAISED:
                self._steps.pop()  # the run ends with its stack as it was at the error
            if root and not (self._sent or outcome.line):
                self._steps.clear()  # the root is all that there is
        finally:
            program.count_calls(True)
            program.watcher.listener = None
            program.surroundings.stop_listening()
        if self._printer.unfinished:
            self._steps.append((0, Note("output", facts=(self._printer.unfinished,))))
        self._send(self._steps)
        return outcome

    def began(self, code: CodeType, offset: int, frame: FrameType | None = None) -> None:
        frame = frame or sys._getframe(1)
        function, values, caller = self._traced[id(code)], frame.f_locals, frame.f_back
        name, line, arguments = function.name, function.line, []
        if function.is_generator and self._lines[id(code)][offset] > line:
            name, line = f"{name} resumed", self._lines[id(code)][offset]
            values = dict.fromkeys(function.parameters) | dict(values)  # one may be deleted
        for parameter in function.parameters:
            value = values[parameter]
            arguments.append((parameter, SHOW[type(value)](value)))
        lines = caller and self._lines.get(id(caller.f_code))
        called_on = lines[caller.f_lasti] if caller and lines else self._line_around(caller)
        cell = function.locate(values) if self._has_board else None
        step = line, _make(Visit, (name, cell, tuple(arguments), called_on))
        if len(self._stack) in self._depths_to_look_at:
            self._look_at_depth()
        self._stack.append(step)
        if len(self._steps) >= self._batch:
            self._pass_on()
        self._steps.append(step)

    def returned(self, code: CodeType, offset: int, value: Any) -> None:
        line, began = self._lines[id(code)][offset], self._stack.pop()
        if self._has_board and (value is not False or self._memory.grid_marks):
            self._explain(line, began, value)
        if value is False or value is True or value is None:
            self._steps.append((line, _PLAIN[value]))
        else:
            self._steps.append((line, _make(Return, (True, SHOW[type(value)](value)))))

    def thrown_into(self, code: CodeType, offset: int, error: object) -> None:
        if id(code) in self._traced:
            self.began(code, offset, sys._getframe(1))

    def raised(self, code: CodeType, offset: int, error: object) -> None:
        if id(code) in self._traced and self._stack:
            self._stack.pop()
            self._steps.append((self._lines[id(code)][offset], _RAISED))

    def _explain(self, line: int, began: Step, value: Any) -> None:
        """A call that makes no other may have met the goal, or a mark in a table."""
        cell: Cell | None = began[1][1]  # type: ignore[assignment, misc]  # it is a Visit
        if cell in self._goals and value is not False and value is not None:
            if type(self._steps[-1][1]) is not Return:
                self._steps.append((line, Found()))
                self._met_goal = True
        elif cell and cell in self._memory.grid_marks and self._steps[-1] is began:
            table = self._memory.grid_marks[cell]
            self._steps.append((line, Note("already-visited", cell, facts=(table,))))

    def _under_root(self, root: str, action: Callable[[], Any]) -> Any:
        self._add(0, Visit(root, None, (), 0))
        value = action()
        self._add(0, _return_of(value))
        return value

    def _hit(self, cached: Any, arguments: tuple[Any, ...], named: Any, answer: Any) -> None:
        """A cache answers without a call. Show the call that it saved, returning at once."""
        code = getattr(cached, "__code__", None)
        if code is None or id(code) not in self._traced:
            return
        function = self._traced[id(code)]
        values = dict(zip(code.co_varnames[: code.co_argcount], arguments, strict=False)) | named
        texts = tuple((name, shown(values[name])) for name in function.parameters if name in values)
        cell = function.locate(values) if self._has_board else None
        called_on = self._line_around(sys._getframe())
        self._add(function.line, Visit(function.name, cell, texts, called_on))
        self._add(code.co_firstlineno, Note("cache-hit", cell))
        self._add(code.co_firstlineno, _return_of(answer))

    def _print(self, text: str) -> None:
        for line in self._printer.lines(text):
            self._add(self._line_around(sys._getframe()), Note("output", facts=(line,)))

    def _line_around(self, frame: FrameType | None) -> int:
        """The nearest line of the student's, looking outwards through wrappers and stand-ins."""
        while frame and id(frame.f_code) not in self._lines:
            frame = frame.f_back
        return self._lines[id(frame.f_code)][frame.f_lasti] if frame else 0

    def _add(self, line: int, event: Event) -> None:
        if len(self._steps) >= self._batch:
            self._pass_on()
        self._steps.append((line, event))

    def _look_at_depth(self) -> None:
        if len(self._stack) == self._depth:
            raise TooDeep(f"{self._depth:,} calls deep")
        if not Budget.stack_has_room():
            raise TooDeep(f"{len(self._stack):,} calls deep, where the browser's stack is full")

    def _pass_on(self) -> None:
        if self._sent + len(self._steps) >= self._limit:
            raise TooLong(self._limit)
        self._sent += len(self._steps)
        self._send(self._steps)
        self._steps, self._batch = [], min(2 * self._batch, _LARGEST_BATCH)
        self._program.budget.refill(self._budget)


def _return_of(value: Any) -> Return:
    is_plain = value is False or value is True or value is None
    return _PLAIN[value] if is_plain else Return(True, shown(value))
