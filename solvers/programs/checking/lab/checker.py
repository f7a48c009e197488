"""Tests a student's Puzzle class against ours, on just what the lab asks for."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from solvers.programs.checking.findings import Finding
from solvers.programs.checking.lab import faults, trials
from solvers.programs.checking.lab.asking import Lab
from solvers.programs.checking.lab.diagnosis import diagnose, symptom
from solvers.programs.checking.lab.growth import too_many_calls
from solvers.programs.checking.lab.questions import METHODS, SEARCHES, Question
from solvers.programs.checking.running.stops import what_happened
from solvers.programs.checking.running.submission import takes

_SIGNATURES = {
    "onboard": "onboard(position), where a position is one (row, col) tuple",
    "__getitem__": "puzzle[row, col], which passes one (row, col) tuple",
    "rdsolve": "rdsolve(start, end), each a (row, col) tuple",
    "solve": "solve(start, end), each a (row, col) tuple",
}
_SMALLEST = Question("__init__", ((1, 1), (1, 0)))
_TOO_SMALL_TO_BE_SLOW = 9  # cells
_EARLIER_TRIED = 60


class LabChecker:
    def __init__(self, source: str) -> None:
        self._lab = Lab(source)
        self.submission = self._lab.submission

    @property
    def cases(self) -> int:
        return self._lab.asked

    def findings(self, on_method: Callable[[str], None]) -> Iterator[Finding]:
        if not isinstance(self._lab.fresh_class(), type):
            if not self.submission.fault:  # which would be the reason, and is told already
                yield Finding(None, "contract", "The file defines no class named Puzzle.")
            return
        on_method("__init__")
        if finding := self._unbuildable():
            yield finding
            return
        if finding := self._accepts_ragged():
            yield finding
        faulty = set()
        for method in METHODS:
            on_method(method)
            if finding := self._uncallable(method) or self._method(method):
                faulty.add(method)
                yield finding
        mixed = self._failure(trials.mixed_questions()) if faulty.isdisjoint(SEARCHES) else None
        if finding := mixed or (None if faulty else self._shares_its_board()):
            yield finding

    def _shares_its_board(self) -> Finding | None:
        questions = [asked for method in METHODS[1:] for asked in trials.beside_another(method)]
        for question, outcome in self._lab.ask_in_sequence(questions):
            if faults.fault_of(question, outcome) and self._fault(question):
                return diagnose(self._lab, question)
        return None

    def _unbuildable(self) -> Finding | None:
        if not takes(self._lab.fresh_class(), 1):
            return Finding("__init__", "contract", "The lab calls Puzzle(rows), with one argument.")
        boards = dict.fromkeys(question.board for question in trials.questions_for("solve"))
        return self._failure([Question("__init__", board) for board in boards])

    def _accepts_ragged(self) -> Finding | None:
        for question, outcome in self._lab.ask_in_sequence(
            Question("__init__", b) for b in trials.RAGGED
        ):
            if not isinstance(outcome.error, ValueError):
                did = (
                    what_happened(outcome.error, outcome.line) if outcome.error else "was accepted"
                )
                message = f"{question} {did}, but ragged rows must raise ValueError."
                return question.finding("contract", message)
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
        for index, (question, outcome) in enumerate(self._lab.ask_in_sequence(questions)):
            if isinstance(outcome.error, MemoryError):  # too slow to repeat while shrinking
                message = f"{symptom(question, outcome)}: it uses up all the memory it may have."
                return question.finding("crash", message)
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
        if fault == faults.TOO_DEEP and (looping := self._loops(question.method)):
            return diagnose(self._lab, looping)
        smallest = trials.shrunk(question, lambda smaller: self._fault(smaller) == fault)
        return diagnose(self._lab, smallest)

    def _loops(self, method: str) -> Question | None:
        """A board with no 0 on which it never ends. If there is one, a 0 is not to blame."""
        if method not in SEARCHES:
            return None
        tiny = [asked for asked in trials.questions_for(method) if asked.rows * asked.cols <= 3]
        for asked in tiny:
            if all(map(all, asked.board)) and self._fault(asked) == faults.TOO_DEEP:
                return asked
        return None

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
