"""A student's program, loaded a statement at a time so that one bad statement spoils no other."""

import __future__

import ast
import sys
import warnings
from collections.abc import Iterator, Set
from dataclasses import dataclass
from types import CodeType, ModuleType
from typing import Any

from solvers.programs.loading.outline import Outline, assigned_in
from solvers.programs.loading.source import FILE_NAME, Source
from solvers.programs.loading.surroundings import Surroundings
from solvers.programs.recording.guards import guarded
from solvers.programs.recording.halts import Budget, Halt, line_of, what_happened
from solvers.programs.recording.watched import Watcher

# Not "__main__", so that code under `if __name__ == "__main__"` stays out of the way.
_MODULE = "your_code"
_STATEMENT_BUDGET = 1_000_000
_FILE_BUDGET = 3_000_000
_LAST_RESERVE = 10_000
_WORTH_AVOIDING = 10_000


@dataclass(frozen=True)
class Skipped:
    """A top-level statement that did not finish."""

    statement: ast.stmt
    error: BaseException
    line: int
    called: frozenset[str]  # the student's functions that it got as far as

    def __str__(self) -> str:
        return f"The top level {what_happened(self.error, self.line)}"


class Program:
    """`subjects` name the functions under study. Use it inside `surroundings.in_place()`."""

    def __init__(self, source: Source, subjects: set[str]) -> None:
        self.source, self.subjects = source, subjects
        tree = source.tree()
        self.outline = Outline(tree)
        self.budget, self.surroundings, self.watcher = Budget(), Surroundings(), Watcher()
        self._builtins = self.surroundings.builtins() | self._guards()
        self.skipped: list[Skipped] = []
        self._statements = guarded(tree, self.outline.memories).body
        self._codes = [_compiled(statement) for statement in self._statements]
        self._set_up: list[CodeType] = []

    def load(self, needed: Set[str] = frozenset()) -> None:
        """Run the whole top level once, to learn which statements set the program up.

        One that runs a subject is a test, unless it assigns a name that is `needed`.
        """
        names, left = self._empty_module(), _FILE_BUDGET
        for statement, code in zip(self._statements, self._codes, strict=True):
            allowance = max(min(left, _STATEMENT_BUDGET), _LAST_RESERVE)
            error = self._execute(code, names, allowance)
            spent = allowance - self.budget.left
            left -= spent
            ran_subject = not self.subjects.isdisjoint(self.budget.calls)
            if error:
                line = line_of(error, self.outline.whiles) or statement.lineno
                self.skipped.append(Skipped(statement, error, line, frozenset(self.budget.calls)))
                error.__traceback__ = None  # lets go of whatever filled the memory
            is_test = ran_subject and needed.isdisjoint(assigned_in(statement))
            is_wasteful = spent > _WORTH_AVOIDING and not self._matters(code, names, needed)
            if _defines(statement) or not (error or is_test or is_wasteful):
                self._set_up.append(code)

    def fresh(self) -> dict[str, Any]:
        """The program's names, as if its own tests had never run and filled its memos."""
        names = self._empty_module()
        for code in self._set_up:
            self._execute(code, names, _STATEMENT_BUDGET)
        return names

    def count_calls(self, is_wanted: bool) -> None:
        """A tracer has limits of its own on calls, and saves time by doing without."""
        self._builtins["__called__"] = self.budget.called if is_wanted else bool

    def codes(self) -> Iterator[CodeType]:
        waiting = list(self._codes)
        while waiting:
            code = waiting.pop()
            yield code
            waiting += [inner for inner in code.co_consts if isinstance(inner, CodeType)]

    def codes_of(self, names: set[str]) -> list[CodeType]:
        places = {place for place, each in self.outline.functions.items() if each.name in names}
        return [code for code in self.codes() if (code.co_firstlineno, code.co_name) in places]

    def _matters(self, code: CodeType, names: dict[str, Any], needed: Set[str]) -> bool:
        """Whether a statement touches any of the program's names that is used elsewhere."""
        elsewhere = {name for other in self.codes() if other is not code for name in other.co_names}
        return not (elsewhere | needed).isdisjoint(names.keys() & code.co_names)

    def _execute(self, code: CodeType, names: dict[str, Any], budget: int) -> BaseException | None:
        self.budget.refill(budget)
        try:
            exec(code, names)
        except BaseException as error:
            return error
        return None

    def _empty_module(self) -> dict[str, Any]:
        module = sys.modules[_MODULE] = ModuleType(_MODULE)  # dataclasses look it up there
        vars(module).update(__builtins__=self._builtins, __file__="puzzle.py")
        return vars(module)

    def _guards(self) -> dict[str, Any]:
        return {
            "__turn__": self.budget.turn,
            "__called__": self.budget.called,
            "__halt__": Halt,
            "__watched__": self.watcher.watched,
            "__holds__": self.watcher.holds,
            "__row__": self.watcher.row,
            "__slice__": slice,
        }


def _defines(statement: ast.stmt) -> bool:
    """Even a block that fails at last, such as a `try` round the whole file, leaves its classes."""
    return any(isinstance(node, ast.ClassDef) for node in ast.walk(statement))


def _compiled(statement: ast.stmt) -> CodeType:
    # Annotations are never evaluated, so that every version of Python takes them alike.
    flags = __future__.annotations.compiler_flag
    with warnings.catch_warnings(action="ignore"):
        code: CodeType = compile(ast.Module([statement], []), FILE_NAME, "exec", flags, True)
    return code
