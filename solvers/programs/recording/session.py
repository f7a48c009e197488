"""Runs a program as Python would, and records it. docs/recording.md says how."""

import ast
import inspect
import json
import sys
import threading
from collections import defaultdict
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout
from dataclasses import dataclass
from itertools import count
from types import GeneratorType
from typing import Any

from solvers.programs.drawing import turtle_module
from solvers.programs.loading.environment import Environment, stop_for_input
from solvers.programs.recording.description import compiled_of, describe_program, title_of
from solvers.programs.recording.events import END, KINDS, End, Row, Step, steps_of
from solvers.programs.recording.halts import Halt, WantsInput, line_of, what_happened
from solvers.programs.recording.log import Log, Unsent
from solvers.programs.recording.program import Limits, Program
from solvers.programs.recording.recorder import Recorder
from solvers.programs.recording.spelling import short_text

__all__ = [
    "Limits",
    "Outcome",
    "Program",
    "describe_program",
    "record",
    "record_steps",
    "stop_for_input",
]

_FRAMES_PER_CALL = 6  # room for our own frames, so that the recorder's count comes first
_LIMITS = Limits()
_KINDS = [(kind.__name__, *kind._fields) for kind in KINDS]


@dataclass(frozen=True)
class Outcome:
    """What a run came to, with the program's real objects."""

    end: End
    value: Any
    error: BaseException | None
    line: int
    names: dict[str, Any]
    steps: int


Ending = Callable[[Outcome], End]


def record(
    program: Program,
    on_description: Callable[[str], None],
    on_window: Callable[[str], None],
    limits: Limits = _LIMITS,
    ending: Ending | None = None,
) -> Outcome:
    """Hands over the JSON that the page plays, as it is made."""
    on_description(describe_program(program))
    return _record(program, lambda rows: on_window(_window(rows)), limits, ending)


def record_steps(
    program: Program,
    send: Callable[[list[Step]], None],
    limits: Limits = _LIMITS,
    ending: Ending | None = None,
) -> Outcome:
    """`ending` may reword the last step, for a caller that knows the right answer."""
    return _record(program, lambda rows: send(steps_of(rows)), limits, ending)


def _window(rows: list[Row]) -> str:
    """In the format of engine/windows.py, which rows are in already."""
    distinct = defaultdict[Row, int](count().__next__)
    order = list(map(distinct.__getitem__, rows))
    window = {"kinds": _KINDS, "events": list(distinct), "order": order}
    return json.dumps(window, separators=(",", ":"), check_circular=False)


def _record(
    program: Program, send: Callable[[list[Row]], None], limits: Limits, ending: Ending | None
) -> Outcome:
    stdout, stderr = sys.stdout, sys.stderr

    def send_aside(rows: list[Row]) -> None:
        """What `send` prints is not the program's output."""
        with redirect_stdout(stdout), redirect_stderr(stderr):
            send(rows)

    run = _Run(program, Log(send_aside, limits))
    outcome = run.outcome()
    send([*run.log.steps, (END, outcome.line, *(ending(outcome) if ending else outcome.end))])
    return outcome


class _Run:
    def __init__(self, program: Program, log: Log) -> None:
        self._program, self.log, self._title = program, log, title_of(program)
        self._compiled = compiled_of(program)
        self._environment = Environment(program, not self._title, self._write)
        self._names = self._environment.names
        self._recorder = Recorder(self._compiled, self._names, log)
        self._environment.on_recursion_limit = self._set_recursion_limit
        self._environment.caches.on_hit = self._hit
        self._environment.modules["turtle"] = turtle_module(self._recorder.draw)
        self._is_importing = False
        self._memos: list[str] = []

    def outcome(self) -> Outcome:
        value = error = None
        with self._environment.in_place():
            try:
                if self._title:
                    value = self._call()
                else:
                    self._run_file()
                self.log.check()
                self._recorder.heap.value(value)
            except BaseException as caught:
                error = self.log.halt or caught
            if isinstance(error, Unsent | KeyboardInterrupt):
                raise error.args[0] if isinstance(error, Unsent) else error
            changes = () if self.log.halt else self._recorder.news()[1]
            self._close()
            return self._ended(value, error, changes)

    def _run_file(self) -> None:
        threads = set(threading.enumerate())
        self._start()
        exec(self._compiled.file, self._names)
        for thread in set(threading.enumerate()) - threads:
            if not thread.daemon and thread.name.startswith("Thread-"):
                thread.join()

    def _call(self) -> Any:
        self._import()
        self._start()
        if callable(self._program.call):
            value = self._program.call(self._names)
        else:
            exec(self._compiled.set_up, self._names)
            value = eval(self._compiled.call, self._names)
        return list(value) if isinstance(value, GeneratorType) else value  # else it does nothing

    def _import(self) -> None:
        recorder, self._is_importing = self._recorder, True
        recorder.stand_by(self.log.limits.importing)
        self._set_recursion_limit(self._environment.recursion_limit)
        exec(self._compiled.file, self._names)
        self._is_importing = False
        kept = {each.name for each in self._compiled.functions if each.memo_reads}
        self._memos = sorted(
            (kept & recorder.budget.calls.keys()) | self._environment.caches.filled
        )

    def _start(self) -> None:
        recorder = self._recorder
        self._set_recursion_limit(self._environment.recursion_limit)
        self._environment.caches.next_call = lambda: recorder.calls
        recorder.start()

    def _set_recursion_limit(self, limit: int) -> None:
        self._recorder.recursion_limit = limit
        depth = min(limit, self.log.limits.depth)
        self._environment.allow_frames(
            depth if self._is_importing else depth * _FRAMES_PER_CALL + 99
        )

    def _write(self, text: str, stream: str) -> None:
        self.log.write(self._recorder.lines[self._environment_frame().at], text, stream)

    def _environment_frame(self) -> Any:
        return self._environment.builtins["@0"] if self._is_importing else self._recorder.top

    def _hit(self, cached: Any, given: Any, named: Any, answer: Any, source: int) -> None:
        code = getattr(inspect.unwrap(cached), "__code__", None)
        function = code and self._compiled.function_with(code)
        if function and self._recorder.is_recording:
            arguments = inspect.signature(cached).bind(*given, **named)
            arguments.apply_defaults()
            self._recorder.hit(function, arguments.arguments, answer, source)

    def _close(self) -> None:
        """The program's objects outlive the run, and their code must add nothing to it."""
        self.log.halt = self.log.halt or Halt()
        self._recorder.stand_by(self.log.limits.importing)
        self._environment.builtins["print"] = lambda *_, **__: None

    def _ended(self, value: Any, error: BaseException | None, changes: Any) -> Outcome:
        if isinstance(error, SystemExit) and error.code in (None, 0):
            error = None
        steps = len(self.log) + 1
        loops = [
            range(node.lineno, (node.end_lineno or 0) + 1)
            for function in (self._compiled.top, *self._compiled.functions)
            for node in function.nodes
            if isinstance(node, ast.While)
        ]
        line = line_of(error, loops) if error else 0
        end = self._failure(error, line, steps) if error else self._success(value)
        remarks = []
        if self.log.thinned:
            remarks.append(
                f"After step {self.log.thinned:,} there were too many statements to keep, "
                "so only calls and changes of data were kept."
            )
        if self._memos:
            remarks.append(f"Importing the file already ran {self._memos[0]} and filled its memo.")
        is_broken = self._is_importing and not isinstance(error, WantsInput)
        setup = "failed" if is_broken else "memo" if self._memos else None
        end = end._replace(
            setup=setup, thinned=self.log.thinned, remarks=tuple(remarks), changes=changes
        )
        return Outcome(end, value, error, line, self._names, steps)

    def _success(self, value: Any) -> End:
        if not self._title or self._is_importing:
            return End("returned", True, "The program ran to its end.")
        heap = self._recorder.heap
        recorded = heap.value(value)
        reason = f"{self._title} returned {short_text(recorded, heap.things(), 120)}."
        return End("returned", True, reason, value=recorded)

    def _failure(self, error: BaseException, line: int, steps: int) -> End:
        subject = "Your code" if line or not self._title else "The call"
        subject = "Importing the file" if self._is_importing else subject
        reason = f"{subject} {what_happened(error, line)}."
        if isinstance(error, Halt):
            prompt = error.args[0] if isinstance(error, WantsInput) else None
            return End("stopped", False, reason, prompt=prompt)
        raised, step = self._recorder.raised
        return End(
            "raised", False, reason, type(error).__name__, step if raised is error else steps
        )
