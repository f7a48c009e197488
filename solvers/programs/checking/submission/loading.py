"""A submission, loaded a statement at a time so that one bad statement spoils no other."""

import __future__

import ast
import io
import sys
from collections.abc import Callable, Iterator, Mapping, Set
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from traceback import walk_tb
from types import CodeType
from typing import Any

from solvers.programs.checking.submission.budget import Meter
from solvers.programs.checking.submission.guards import guarded
from solvers.programs.runtime.environment import Environment
from solvers.programs.runtime.halts import Halt, Limit, WantsInput, line_of, what_happened
from solvers.programs.runtime.program import Limits, Program
from solvers.programs.runtime.source import compiled, read_source
from solvers.programs.runtime.stand_ins import allow_frames, ignore
from solvers.programs.runtime.syntax import names_in

Names = dict[str, Any]

GIVEN, EXAMPLE = "<given>", "<example>"
_STATEMENT_BUDGET = 1_000_000
_FILE_BUDGET = 3_000_000
_LEAST_BUDGET = _COSTLY = 10_000
_MOST_PRINTED = 200_000  # characters, by one call
_SPARE_FRAMES = 20  # ours, between here and the program
_EXCUSED = (WantsInput, SystemExit, EOFError, AssertionError, OSError)
_TERMINAL_NAMES = ("argv", "stdin", "stdout")
# From Python 3.14 on, an annotation is not evaluated. Every version must take them alike.
_FLAGS = __future__.annotations.compiler_flag if sys.version_info < (3, 14) else 0


@dataclass(frozen=True)
class Attempt:
    """What some work came to: a value, or an error and its line."""

    value: Any
    error: BaseException | None = None
    line: int = 0
    inner: tuple[str, int] | None = None  # where it was raised, if that is in another file


@dataclass(frozen=True)
class Skipped:
    """A top-level statement that did not finish."""

    statement: ast.stmt
    error: BaseException
    line: int
    called: Set[str]  # the student's functions that it got as far as
    inner: tuple[str, int] | None

    def __str__(self) -> str:
        return f"The top level {what_happened(self.error, place_of(self.line, self.inner))}"


def place_of(line: int, inner: tuple[str, int] | None) -> int | str:
    """To follow the word "line"."""
    if not inner:
        return line
    return f"{inner[1]} of {inner[0]}" + (f", reached from line {line}" if line else "")


class Submission:
    """`subjects` name the functions being checked. Raises DoesNotLoad. `close` it afterwards."""

    def __init__(self, program: Program, subjects: Set[str], limits: Limits) -> None:
        self.program, self._subjects, self._limits = program, subjects, limits
        self.source = read_source(program.source)
        self.budget, self.screen = Meter(limits.stack_has_room), io.StringIO()
        self.skipped: list[Skipped] = []
        self.tests: set[int] = set()  # the statements that ran well, but need not run again
        self.keeps_tests, self.attempts = False, 0
        self.is_muted = False  # only what an example itself prints is kept
        self.load_recursion: list[str] = []
        self._whiles = [node for node in ast.walk(self.source.tree) if isinstance(node, ast.While)]
        self._codes = cache(self._compile)
        self._is_running = self.logs_calls = False
        self._environment = Environment(program, self._write, ignore, self._run_module)
        self._environment.on_recursion_limit = self._allow_depth
        self.builtins = self._environment.builtins
        hooks = {"@iterate": self.budget.count_iteration, "@call": self.budget.count_call}
        self.builtins.update(hooks | {"@halt": Halt})
        self._usable = list(self._load())

    def close(self) -> None:
        self._environment.close()

    @property
    def fault(self) -> Skipped | None:
        """Only the first counts, since the later ones may merely miss what it was to make."""
        return next((first for first in self.skipped[:1] if not self._is_excused(first)), None)

    @property
    def set_up(self) -> list[int]:
        """The statements of the top level that run before each series of calls."""
        return [index for index in self._usable if self.keeps_tests or index not in self.tests]

    def fresh(self, log_hooks: Mapping[str, Any] | None = None) -> Names:
        """The program's names, as if nothing had been asked of it yet."""
        self.logs_calls = bool(log_hooks)
        self.builtins.update(log_hooks or {})
        codes = self._codes(self.source.text, self.program.file, self.logs_calls)
        names = self._environment.start(is_main=False)
        with self.running():
            for code in [
                *self._codes(self.program.given, GIVEN, False),
                *map(codes.__getitem__, self.set_up),
            ]:
                self._execute(code, names, _STATEMENT_BUDGET)
        return names

    @contextmanager
    def running(self) -> Iterator[None]:
        """`attempt` does this by itself, but many attempts are quicker inside one."""
        with self._environment.in_place():
            self._allow_depth(self._environment.recursion_limit)
            self._is_running = True
            try:
                yield
            finally:
                self._is_running = False

    def attempt(self, action: Callable[[], Any], budget: int) -> Attempt:
        if not self._is_running:
            with self.running():
                return self.attempt(action, budget)
        self.budget.refill(budget)
        self.attempts += 1
        self.screen.truncate(self.screen.seek(0))
        try:
            return Attempt(action())
        except BaseException as error:
            line = line_of(error, self._whiles, {self.program.file: 0})
            inner = self._inner_place(error)
            error.__traceback__ = None  # lets go of the frames' data
            return Attempt(None, error, line, inner)

    def _inner_place(self, error: BaseException) -> tuple[str, int] | None:
        """A program that is stopped, or is too deep, may be anywhere at that moment."""
        if isinstance(error, Halt | RecursionError):
            return None
        files = self.program.python_files
        places = [(f.f_code.co_filename, line) for f, line in walk_tb(error.__traceback__)]
        last = next((place for place in reversed(places) if place[0] in files), None)
        return last if last and last[0] != self.program.file else None

    def is_while(self, line: int) -> bool:
        return any(loop.lineno == line for loop in self._whiles)

    def _load(self) -> Iterator[int]:
        """Runs the whole top level once, to learn which statements set the program up."""
        names, left = self._environment.start(is_main=False), _FILE_BUDGET
        for code in self._codes(self.program.given, GIVEN, False):
            self._execute(code, names, _STATEMENT_BUDGET)
        for index, code in enumerate(self._codes(self.source.text, self.program.file, False)):
            statement = self.source.tree.body[index]
            done = self._execute(code, names, max(min(left, _STATEMENT_BUDGET), _LEAST_BUDGET))
            left -= self.budget.spent
            called = {place.partition(":")[0] for place in self.budget.calls}
            if done.error:
                line = done.line or statement.lineno
                self.skipped.append(Skipped(statement, done.error, line, called, done.inner))
            if _defines(statement):
                yield index
            elif not done.error:
                is_wasteful = self.budget.spent > _COSTLY and not self._matters(statement, names)
                if is_wasteful or not called.isdisjoint(self._subjects):
                    self.tests.add(index)
                    self.load_recursion += self.budget.recursive.values()
                yield index

    def _matters(self, statement: ast.stmt, names: Names) -> bool:
        """Whether a statement touches any of the program's names that is used elsewhere."""
        others = [each for each in self.source.tree.body if each is not statement]
        return bool(names.keys() & names_in(statement) & names_in(*others))

    def _is_excused(self, skipped: Skipped) -> bool:
        """Trying the functions out, or talking to a user, is no part of the task."""
        error, text = skipped.error, ast.unparse(skipped.statement)
        if isinstance(error, Limit):
            return not self.is_while(skipped.line) or not skipped.called.isdisjoint(self._subjects)
        if isinstance(error, ImportError):
            return error.name == "pytest"
        if isinstance(error, MemoryError):
            return False
        is_script = bool(skipped.called) or any(word in text for word in _TERMINAL_NAMES)
        return isinstance(error, _EXCUSED) or is_script

    def _execute(self, code: CodeType, names: Names, budget: int) -> Attempt:
        return self.attempt(lambda: exec(code, names), budget)

    def _compile(self, text: str, file: str, logs_calls: bool) -> list[CodeType]:
        tree = guarded(read_source(text).tree, file, logs_calls)
        # A statement's own docstring must not be taken for the module's.
        lead = [[ast.Pass(lineno=1, col_offset=0)] if at else [] for at in range(len(tree.body))]
        futures = [each for each in tree.body if getattr(each, "module", "") == "__future__"]
        flags = __future__.annotations.compiler_flag if futures else _FLAGS
        return [
            compiled(ast.Module([each] if each in futures else [*first, each], []), file, flags)
            for first, each in zip(lead, tree.body, strict=True)
        ]

    def _run_module(self, text: str, file: str, names: Names) -> None:
        """A module beside the file is counted and logged like the file itself."""
        names["__builtins__"] = self.builtins
        for code in self._codes(text, file, self.logs_calls):
            exec(code, names)

    def _allow_depth(self, limit: int) -> None:
        allow_frames(min(limit, self._limits.depth) + _SPARE_FRAMES)

    def _write(self, text: str, stream: str) -> None:
        if stream == "out" and not (self.is_muted and self._is_printing()):
            self.screen.write(text[: max(_MOST_PRINTED - self.screen.tell(), 0)])

    def _is_printing(self) -> bool:
        """Whether the program, and not an example, asked for what is being written."""
        frame = sys._getframe().f_back
        while frame and frame.f_code.co_filename != EXAMPLE:
            if frame.f_builtins is self.builtins:
                return True
            frame = frame.f_back
        return False


def _defines(statement: ast.stmt) -> bool:
    """Even a block that fails at last, such as a `try` round the whole file, leaves its classes."""
    return any(isinstance(node, ast.ClassDef | ast.FunctionDef) for node in ast.walk(statement))
