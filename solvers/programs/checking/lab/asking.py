"""Puts questions to a student's Puzzle class, and to ours."""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache, partial
from typing import Any

from solvers.jump import Puzzle
from solvers.programs.checking.lab.questions import SEARCHES, Board, Question
from solvers.programs.checking.running.calls import Log
from solvers.programs.checking.running.stops import Outcome
from solvers.programs.checking.running.submission import Names, Submission

_reference = lru_cache(maxsize=8)(Puzzle)


def expected(question: Question) -> Any:
    return getattr(_reference(question.board), question.method)(*question.positions)


def budget_for(question: Question) -> int:
    """Calls and iterations: ample for any style, even a quadratic one."""
    return 50_000 + 20 * min(question.rows * question.cols, 400) ** 2


class Lab:
    def __init__(self, source: str) -> None:
        self.submission = Submission(source, set(SEARCHES))
        self.asked = 0

    def fresh_class(self, log: Log | None = None) -> Any:
        return self.submission.fresh(log).get("Puzzle")

    def method(self, board: Board, name: str) -> Any:
        """The method of a new puzzle, or None."""
        puzzles, question = _Puzzles(self.fresh_class()), Question(name, board)
        return self._attempt(question, lambda: getattr(puzzles.of(board), name)).value

    def ask_in_sequence(
        self, questions: Iterable[Question], puzzle_class: Any = None
    ) -> Iterator[tuple[Question, Outcome]]:
        """With nothing forgotten in between."""
        puzzles = _Puzzles(puzzle_class or self.fresh_class())
        for question in questions:
            self.asked += 1
            yield question, self._attempt(question, partial(puzzles.ask, question))

    def outcome(self, question: Question, puzzle_class: Any = None) -> Outcome:
        return list(self.ask_in_sequence([*question.earlier, question], puzzle_class))[-1][1]

    def just_before(self, question: Question) -> Names:
        """The program's names, with `puzzle` about to be asked."""
        names = self.submission.fresh()
        for statement in question.statements[:-1]:
            self._attempt(question, partial(exec, statement, names))
        return names

    def outcome_in(self, names: Names, question: Question) -> Outcome:
        return self._attempt(question, partial(eval, question.statements[-1], names))

    def _attempt(self, question: Question, action: Callable[[], Any]) -> Outcome:
        return self.submission.attempt(action, budget_for(question))


class _Puzzles:
    """Questions in a row about one board go to one object, as in a teacher's tests."""

    def __init__(self, puzzle_class: Any) -> None:
        self._class = puzzle_class
        self._board: Board | None = None
        self._puzzle: Any = None

    def of(self, board: Board) -> Any:
        if board != self._board:
            self._puzzle, self._board = self._class([list(row) for row in board]), board
        return self._puzzle

    def ask(self, question: Question) -> Any:
        puzzle = self.of(question.board)
        if question.beside:
            self._class([list(row) for row in question.beside])
        if question.method == "__init__":
            return None
        return getattr(puzzle, question.method)(*question.positions)
