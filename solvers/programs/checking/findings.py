"""What the checker asks a Puzzle class, and what it reports."""

from dataclasses import dataclass
from typing import Any, Literal

from solvers.grid import Cell

Board = tuple[tuple[int, ...], ...]
Problem = Literal[
    "wrong-answer",
    "crash",
    "endless",
    "too-many-calls",
    "remembers-last-call",
    "contract",
    "does-not-load",
]


@dataclass(frozen=True)
class Question:
    """One call of one method. `onboard` and `__getitem__` take only `start`."""

    method: str
    board: Board
    start: Cell | None = None
    end: Cell | None = None
    earlier: tuple["Question", ...] = ()  # asked first; of the same object, on the same board

    @property
    def rows(self) -> int:
        return len(self.board)

    @property
    def cols(self) -> int:
        return len(self.board[0])

    @property
    def positions(self) -> tuple[Cell, ...]:
        return tuple(cell for cell in (self.start, self.end) if cell is not None)

    def has(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.rows and 0 <= cell[1] < self.cols

    def as_lists(self) -> list[list[int]]:
        return [list(row) for row in self.board]

    def __str__(self) -> str:
        if self.method == "__init__":
            return f"Puzzle({self.as_lists()})"
        if self.method == "__getitem__":
            return f"puzzle[{str(self.start)[1:-1]}]"
        return f"{self.method}({', '.join(map(str, self.positions))})"


@dataclass(frozen=True)
class Finding:
    method: str | None
    problem: Problem
    message: str
    question: Question | None = None  # the smallest that shows it
    step: int = 0  # where it shows, in the trace of that question

    def record(self) -> dict[str, Any]:
        """As `wrongturn check --json` prints it."""
        question = self.question
        return {
            "method": self.method,
            "problem": self.problem,
            "message": self.message,
            "board": question and question.as_lists(),
            "start": question and question.start,
            "end": question and question.end,
        }
