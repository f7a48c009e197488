"""One run of a program: as Python would run the file, or an import and then a call."""

import ast
import inspect
from contextlib import closing, suppress
from dataclasses import dataclass
from importlib import import_module
from types import GeneratorType
from typing import Any

from solvers.programs.recording.description import title_of
from solvers.programs.recording.events import Changes, End
from solvers.programs.recording.following.log import Log
from solvers.programs.recording.following.recorder import Recorder
from solvers.programs.recording.rewriting.compiled import compiled_of
from solvers.programs.recording.spelling import short_text
from solvers.programs.recording.testing import RecordedTest
from solvers.programs.runtime import threads
from solvers.programs.runtime.environment import Environment
from solvers.programs.runtime.halts import Halt, Unsent, WantsInput, line_of, on_line, what_happened
from solvers.programs.runtime.program import Program
from solvers.programs.runtime.stand_ins import allow_deep_stack, allow_frames
from solvers.programs.runtime.testing.failures import HOOK

# Room for our own frames, so that the recorder's count of calls reaches its limit first.
_FRAMES_PER_CALL, _SPARE_FRAMES = 6, 100


@dataclass(frozen=True)
class Outcome:
    """What a run came to, with the program's real objects."""

    end: End
    value: Any
    error: BaseException | None
    line: int
    names: dict[str, Any]
    steps: int
    has_wrapped: bool  # whether it ever used a negative index
    files_run: frozenset[int]  # by their index among those that were followed


class ProgramRun:
    def __init__(self, program: Program, log: Log) -> None:
        self._program, self._log, self._title = program, log, title_of(program)
        self._compiled = compiled_of(program)
        self._main, *others = self._compiled.files
        run_module = self._run_module if others or program.test else None
        self._environment = Environment(program, self._write, self._draw, run_module)
        self._names = self._environment.start(is_main=bool(program.test) or not self._title)
        self._recorder = Recorder(self._compiled, self._environment.builtins, log)
        self._recorder.library.calls_back = program.modules is not None
        self._test: RecordedTest | None = None
        if program.test:  # pytest imports the file
            import_module("solvers.programs.runtime.testing.session")
            self._test = RecordedTest(program.test, self._compiled, self._recorder, self._start)
            self._environment.builtins[HOOK] = self._test.comparisons.compare
        else:
            self._recorder.take_names(self._main, self._names)
        self._environment.on_recursion_limit = self._set_recursion_limit
        self._environment.caches.on_hit = self._hit
        self._environment.caches.on_event = self._note_cache
        self._environment.clock.steps = log.__len__
        self._is_importing = False
        self._filled_memos: list[str] = []

    def outcome(self) -> Outcome:
        value = error = None
        changes: Changes = ()
        allow_deep_stack()
        with closing(self._environment), self._environment.in_place():
            try:
                value = self._run()
                self._environment.finish()
                self._recorder.heap.value(value)
                changes = self._recorder.pending()[1]
            except BaseException as caught:
                error = caught
                self._finish_after(error)
            error = self._log.halt or error
            if error and not isinstance(error, Halt):
                changes = tuple(self._recorder.changes)
            self._close()
        if self._test and not (error or self._test.has_begun):
            raise self._test.not_found()
        if isinstance(error, SystemExit) and error.code in (None, 0) and not self._test:
            error = None
        line = self._line_of(error) if error else 0
        end = self._failure(error, line) if error else self._success(value)
        end = self._with_remarks(end._replace(changes=changes))
        steps, has_wrapped = len(self._log) + 1, self._recorder.access.has_wrapped
        files_run = frozenset(scope.number for scope in self._recorder.heap.scopes if scope.held)
        return Outcome(end, value, error, line, self._names, steps, has_wrapped, files_run)

    def _finish_after(self, error: BaseException) -> None:
        """Python lets threads end, and shows what was printed, even after `exit()` or an error."""
        if not (self._log.halt or isinstance(error, Halt | KeyboardInterrupt)):
            with suppress(Halt):
                self._environment.finish()

    def _run(self) -> Any:
        if self._test:
            return self._run_test(self._test)
        if self._title:
            return self._call()
        self._start()
        exec(self._compiled.codes[0], self._names)
        return None

    def _run_module(self, text: str, path: str, names: dict[str, Any]) -> None:
        """A second copy of the main file, imported by another, is a library like those left out."""
        file = self._compiled.files.by_path.get(path)
        if not file or (file is self._main and not self._test):
            exec(compile(text, names["__file__"], "exec", dont_inherit=True), names)
            return
        names["__builtins__"] = self._environment.builtins
        self._recorder.take_names(file, names)
        with self._recorder.at_top_level():
            exec(self._compiled.codes[file.index], names)

    def _run_test(self, test: RecordedTest) -> None:
        from solvers.programs.runtime.testing.session import run_tests

        self._begin_import()
        run_tests([self._program.file], test, self._program.is_on_disk)
        if test.failure:
            raise test.failure.error

    def _call(self) -> Any:
        self._import()
        self._start()
        if callable(self._program.call):
            value = self._program.call(self._names)
        else:
            exec(self._compiled.set_up, self._names)
            value = eval(self._compiled.call, self._names)
        return list(value) if isinstance(value, GeneratorType) else value  # else it does nothing

    def _begin_import(self) -> None:
        self._is_importing = True
        self._recorder.run_unrecorded()
        self._set_recursion_limit(self._environment.recursion_limit)

    def _import(self) -> None:
        self._begin_import()
        exec(self._program.given, self._names)
        exec(self._compiled.codes[0], self._names)
        filled = {each.name for each in self._recorder.unrecorded_calls if each.memo_reads}
        self._filled_memos = sorted(filled | self._environment.caches.filled)

    def _start(self) -> None:
        self._is_importing = False
        if self._test:
            self._environment.seed()  # as when all the tests are run
        self._set_recursion_limit(self._environment.recursion_limit)
        self._environment.caches.next_call = lambda: self._recorder.calls
        self._recorder.start()

    def _close(self) -> None:
        """The program's objects outlive the run, and their code must add nothing to it."""
        self._log.halt = self._log.halt or Halt()
        self._recorder.run_unrecorded()
        self._environment.builtins["print"] = lambda *_, **__: None

    def _set_recursion_limit(self, limit: int) -> None:
        self._recorder.recursion_limit = limit
        frames_per_call = 1 if self._is_importing else _FRAMES_PER_CALL
        allow_frames(min(limit, self._log.limits.depth) * frames_per_call + _SPARE_FRAMES)

    def _write(self, text: str, stream: str) -> None:
        self._log.write(self._recorder.line, text, stream)

    def _draw(self, mark: tuple[Any, ...]) -> None:
        self._recorder.draw(mark)

    def _note_cache(self, cached: Any, what: str, call: int) -> None:
        code = getattr(cached, "__code__", None)
        function = code and self._compiled.function_with(code)
        if function and not function.is_generator and self._recorder.is_recording:
            self._recorder.note_cache(cached, function, what, call)

    def _hit(self, cached: Any, given: Any, named: Any, answer: Any, source: int) -> None:
        code: Any = getattr(inspect.unwrap(cached), "__code__", None)
        function = code and self._compiled.function_with(code)
        if function and self._recorder.is_recording:
            arguments = dict(zip(function.parameters, given, strict=False))
            if named or len(given) != len(function.parameters) or code.co_argcount != len(given):
                bound = inspect.signature(cached).bind(*given, **named)
                bound.apply_defaults()
                arguments = bound.arguments
            self._recorder.hit(function, arguments, answer, source)

    def _line_of(self, error: BaseException) -> int:
        """Also passes on what is not the program's doing: Ctrl+C, or a closed pipe."""
        functions = (self._compiled.top, *self._compiled.functions)
        nodes = [node for function in functions for node in function.nodes]
        line = line_of(error, nodes, {file.path: file.offset for file in self._compiled.files})
        if self._test and self._test.failure and not line:
            line = self._test.line_of(self._test.failure.example)
        if isinstance(error, Unsent):
            raise error.args[0]
        is_own = any(isinstance(node, ast.Raise) and node.lineno == line for node in nodes)
        if isinstance(error, KeyboardInterrupt) and not is_own:
            raise error
        return line

    def _success(self, value: Any) -> End:
        if self._test:
            went = "was skipped" if self._test.was_skipped else "passed"
            return End("returned", True, f"{self._test.name} {went}.")
        if not self._title or self._is_importing:
            return End("returned", True, "The program ran to its end.")
        heap = self._recorder.heap
        recorded = heap.value(value)
        reason = f"{self._title} returned {short_text(recorded, heap.things(), 120)}."
        return End("returned", True, reason, value=recorded)

    def _failure(self, error: BaseException, line: int) -> End:
        subject = "Your code" if line or not self._title else "The call"
        subject = self._test.name if self._test else subject
        subject = "Importing the file" if self._is_importing else subject
        place = self._compiled.files.place(line) if line else ""
        reason, compared = f"{subject} {what_happened(error, place)}.", None
        if (failure := self._test and self._test.failure) and failure.is_verdict:
            reason = f"{subject} failed{on_line(place)}{failure.complaint}."
            compared = (*failure.at_length, *failure.in_brief) if failure.expected else None
        if isinstance(error, WantsInput):
            return End("stopped", False, reason, prompt=error.args[0])
        setup = "failed" if self._is_importing and not self._test else None
        if isinstance(error, Halt):
            return End("stopped", False, reason, setup=setup)
        raised, step = self._recorder.raised
        step = step if raised is error else len(self._log) + 1
        name = type(error).__name__
        return End("raised", False, reason, name, step, setup=setup, compared=compared)

    def _with_remarks(self, end: End) -> End:
        if self._filled_memos:
            remark = f"Importing the file already ran {self._filled_memos[0]}, and filled its memo."
            end = end._replace(setup="memo", remarks=(remark,))
        if self._environment.threads.were_used:
            end = end._replace(remarks=(*end.remarks, threads.REMARK))
        for function in self._recorder.guessed:
            names = ", ".join(function.position)
            remark = f"As a guess, ({names}) in {function.name} is drawn as a cell of the board."
            end = end._replace(remarks=(*end.remarks, remark))
        if thinned := self._log.thinned:
            remark = (
                f"After step {thinned:,} there were too many statements to keep, "
                "so only calls and changes of data were kept."
            )
            end = end._replace(thinned=thinned, remarks=(*end.remarks, remark))
        return end
