"""Puts questions to a student's Puzzle class, and to ours."""

import inspect
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache, partial
from typing import Any

from solvers.events import Step
from solvers.jump import Puzzle
from solvers.picture import Scene
from solvers.programs.checking.findings import Board, Question
from solvers.programs.loading.program import Program
from solvers.programs.loading.source import DoesNotLoad, Source
from solvers.programs.recording.halts import Outcome, line_of
from solvers.programs.recording.tracer import MOST_STEPS, Tracer

SEARCHES = ("rdsolve", "solve")
METHODS = ("onboard", "__getitem__", *SEARCHES)

_reference = lru_cache(maxsize=8)(Puzzle)


def expected(question: Question) -> Any:
    return getattr(_reference(question.board), question.method)(*question.positions)


def budget_for(question: Question) -> int:
    """Calls and turns of loops: ample for any style, even a quadratic one."""
    return 50_000 + 20 * min(question.rows * question.cols, 400) ** 2


def scene_of(question: Question) -> Scene:
    texts = [[str(number) for number in row] for row in question.board]
    start, goals = (question.start, [question.end]) if question.end else (None, [])
    return Scene(question.rows, question.cols, texts=texts, start=start, goals=goals, thread="arc")


def takes(method: Callable[..., Any], count: int) -> bool:
    try:
        inspect.signature(method).bind(*range(count))
    except TypeError:
        return False
    except ValueError:  # it has no signature to read, so calling it must tell
        pass
    return True


class Lab:
    """Use it inside `program.surroundings.in_place()`."""

    def __init__(self, source: Source) -> None:
        self.program = Program(source, set(SEARCHES))

    def fresh_class(self) -> Any:
        found = self.program.fresh().get("Puzzle")
        if isinstance(found, type):
            return found
        for skipped in self.program.skipped:
            if getattr(skipped.statement, "name", "") == "Puzzle":
                raise DoesNotLoad(f"{skipped}, so there is no Puzzle class.", skipped.line)
        causes = "".join(f" {skipped}." for skipped in self.program.skipped[:1])
        raise DoesNotLoad(f"The file defines no class named Puzzle.{causes}")

    def method(self, board: Board, name: str) -> Any:
        """The method of a new puzzle, or None."""
        puzzles, question = _Puzzles(self.fresh_class()), Question(name, board)
        return self._attempt(question, lambda: getattr(puzzles.of(board), name)).value

    def sitting(self, questions: Iterable[Question]) -> Iterator[tuple[Question, Outcome]]:
        """Ask in turn, with nothing forgotten in between."""
        puzzles = _Puzzles(self.fresh_class())
        for question in questions:
            yield question, self._attempt(question, partial(puzzles.ask, question))

    def outcome(self, question: Question) -> Outcome:
        return list(self.sitting([*question.earlier, question]))[-1][1]

    def trace(
        self, question: Question, send: Callable[[list[Step]], None], limit: int = MOST_STEPS
    ) -> Outcome:
        puzzles = _Puzzles(self.fresh_class())
        for earlier in question.earlier:
            self._attempt(earlier, partial(puzzles.ask, earlier))
        built = self._attempt(question, partial(puzzles.of, question.board))
        is_search = question.method in SEARCHES and not built.error
        entry = "__init__" if built.error else question.method
        functions = self.program.outline.worth_showing({entry}, or_else_all=not is_search)
        tracer = Tracer(self.program, functions, scene_of(question), send, limit)
        return tracer.run(partial(puzzles.ask, question), budget_for(question))

    def _attempt(self, question: Question, action: Callable[[], Any]) -> Outcome:
        self.program.budget.refill(budget_for(question))
        try:
            return Outcome(action())
        except BaseException as error:
            line = line_of(error, self.program.outline.whiles)
            return Outcome(None, error.with_traceback(None), line)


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
        if question.method == "__init__":
            return None
        return getattr(puzzle, question.method)(*question.positions)
