"""Tests a student's Puzzle class against ours, on just what the lab asks for."""

import ast
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from solvers.programs.checking import faults, trials
from solvers.programs.checking.diagnosis import diagnose, symptom
from solvers.programs.checking.findings import Finding, Question
from solvers.programs.checking.growth import too_many_calls
from solvers.programs.checking.lab import METHODS, SEARCHES, Lab, takes
from solvers.programs.loading.program import Skipped
from solvers.programs.loading.source import DoesNotLoad, Source
from solvers.programs.recording.halts import Overrun, WantsInput, what_happened
from solvers.programs.words import skipping

_SIGNATURES = {
    "onboard": "onboard(position), where a position is one (row, col) tuple",
    "__getitem__": "puzzle[row, col], which passes one (row, col) tuple",
    "rdsolve": "rdsolve(start, end), each a (row, col) tuple",
    "solve": "solve(start, end), each a (row, col) tuple",
}
_EXCUSED = (WantsInput, SystemExit, EOFError, AssertionError, OSError)
_TALKING = ("argv", "stdin", "stdout")
_SMALLEST = Question("__init__", ((1, 1), (1, 0)))
_TOO_SMALL_TO_BE_SLOW = 9  # cells
_EARLIER_TRIED = 60


class Checker:
    """`on_method` hears of each method as its turn comes."""

    def __init__(self, source: Source, on_method: Callable[[str], None]) -> None:
        self._lab, self._on_method = Lab(source), on_method
        self.remarks = list(source.remarks)

    def findings(self) -> Iterator[Finding]:
        """At most one for each method: the smallest failure is the one to mend first."""
        program = self._lab.program
        with program.surroundings.in_place():
            program.load()
            try:
                self._lab.fresh_class()
            except DoesNotLoad as error:
                yield Finding(None, "does-not-load", str(error))
                return
            yield from self._top_level(program.skipped)
            yield from self._methods()

    def _top_level(self, skipped: Sequence[Skipped]) -> Iterator[Finding]:
        """Only the first counts, since the later ones may merely miss what it was to make."""
        if skipped and not self._is_excused(skipped[0]):
            yield Finding(None, "does-not-load", f"{skipped[0]}.")
        else:
            self.remarks += skipping(skipped)

    def _is_excused(self, skipped: Skipped) -> bool:
        """Trying the class out, or talking to a user, is no part of the lab."""
        error, text = skipped.error, ast.unparse(skipped.statement)
        if isinstance(error, Overrun):
            is_loop = any(loop.start == skipped.line for loop in self._lab.program.outline.whiles)
            return not is_loop or not skipped.called.isdisjoint(SEARCHES)
        if isinstance(error, ImportError):
            return error.name == "pytest"
        if isinstance(error, MemoryError):
            return False
        is_script = bool(skipped.called) or any(word in text for word in _TALKING)
        return isinstance(error, _EXCUSED) or is_script

    def _methods(self) -> Iterator[Finding]:
        self._on_method("__init__")
        if finding := self._unbuildable():
            yield finding
            return
        if finding := self._accepts_ragged():
            yield finding
        faulty = set()
        for method in METHODS:
            self._on_method(method)
            if finding := self._uncallable(method) or self._method(method):
                faulty.add(method)
                yield finding
        if faulty.isdisjoint(SEARCHES) and (finding := self._failure(trials.mixed_questions())):
            yield finding

    def _unbuildable(self) -> Finding | None:
        if not takes(self._lab.fresh_class(), 1):
            return Finding("__init__", "contract", "The lab calls Puzzle(rows), with one argument.")
        boards = dict.fromkeys(question.board for question in trials.questions_for("solve"))
        return self._failure([Question("__init__", board) for board in boards])

    def _accepts_ragged(self) -> Finding | None:
        for question, outcome in self._lab.sitting(Question("__init__", b) for b in trials.RAGGED):
            if not isinstance(outcome.error, ValueError):
                did = (
                    what_happened(outcome.error, outcome.line) if outcome.error else "was accepted"
                )
                message = f"{question} {did}, but ragged rows must raise ValueError."
                return Finding("__init__", "contract", message, question)
        return None

    def _uncallable(self, method: str) -> Finding | None:
        function = self._lab.method(_SMALLEST.board, method)
        if not callable(function):
            return Finding(method, "contract", f"Puzzle has no method named {method}.")
        if not takes(function, 2 if method in SEARCHES else 1):
            message = f"The parameters of {method} do not fit: the lab calls {_SIGNATURES[method]}."
            return Finding(method, "contract", message)
        return None

    def _method(self, method: str) -> Finding | None:
        finding = self._failure(trials.questions_for(method))
        return finding or (too_many_calls(self._lab, method) if method in SEARCHES else None)

    def _failure(self, questions: Sequence[Question]) -> Finding | None:
        for index, (question, outcome) in enumerate(self._lab.sitting(questions)):
            if isinstance(outcome.error, MemoryError):  # too slow to repeat while shrinking
                message = f"{symptom(question, outcome)}: it uses up all the memory it may have."
                return Finding(question.method, "crash", message, question)
            if faults.fault_of(question, outcome):
                return self._explained(question, questions[:index])
        return None

    def _explained(self, question: Question, before: Sequence[Question]) -> Finding:
        fault = self._fault(question)
        if fault is None:
            return diagnose(self._lab, self._with_earlier(question, before))
        may_be_slow = question.rows * question.cols > _TOO_SMALL_TO_BE_SLOW
        is_stopped = fault == faults.OVERRUN and question.method in SEARCHES
        if is_stopped and may_be_slow and (slow := too_many_calls(self._lab, question.method)):
            return slow
        smallest = trials.shrunk(question, lambda smaller: self._fault(smaller) == fault)
        return diagnose(self._lab, smallest)

    def _with_earlier(self, question: Question, before: Sequence[Question]) -> Question:
        """A question that is answered rightly alone, with the least that makes it fail."""

        def fails_twice(asked: Question) -> bool:
            return not self._fault(asked) and bool(self._fault(replace(asked, earlier=(asked,))))

        smallest_first = trials.questions_for(question.method)[:_EARLIER_TRIED]
        if repeated := next(filter(fails_twice, [*smallest_first, question]), None):
            smallest = trials.shrunk(repeated, fails_twice)
            return replace(smallest, earlier=(smallest,))
        pairs = (replace(question, earlier=(one,)) for one in before[: -_EARLIER_TRIED - 1 : -1])
        return next(filter(self._fault, pairs), replace(question, earlier=tuple(before)))

    def _fault(self, question: Question) -> str | None:
        return faults.fault_of(question, self._lab.outcome(question))
