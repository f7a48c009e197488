"""What the checker asks a Puzzle class."""

from dataclasses import dataclass, replace

from solvers.grid import Cell
from solvers.picture import Scene
from solvers.programs.checking.findings import FaultyRun, Finding, Moment, Problem

Board = tuple[tuple[int, ...], ...]

SEARCHES = ("rdsolve", "solve")
METHODS = ("onboard", "__getitem__", *SEARCHES)


@dataclass(frozen=True)
class Question:
    """One call of one method. `onboard` and `__getitem__` take only `start`."""

    method: str
    board: Board
    start: Cell | None = None
    end: Cell | None = None
    earlier: tuple["Question", ...] = ()  # asked first; of the same object, on the same board
    beside: Board | None = None  # of a second Puzzle, made just before the call

    @property
    def rows(self) -> int:
        return len(self.board)

    @property
    def cols(self) -> int:
        return len(self.board[0])

    @property
    def positions(self) -> tuple[Cell, ...]:
        """Equal ones are one object, as they are when the call is typed."""
        end = self.start if self.end == self.start else self.end
        return tuple(cell for cell in (self.start, end) if cell is not None)

    @property
    def alone(self) -> "Question":
        return replace(self, earlier=(), beside=None)

    @property
    def statements(self) -> list[str]:
        """All that is done, as Python. The last statement is the call itself."""
        lines, board = [], None
        for question in (*self.earlier, self):
            if question.board != board:
                lines.append(f"puzzle = Puzzle({question.as_lists()})")
            if question.beside:
                lines.append(f"other = Puzzle({list(map(list, question.beside))})")
            if question.method != "__init__":
                lines.append(
                    ("puzzle." if question.method != "__getitem__" else "") + str(question)
                )
            board = question.board
        return lines

    @property
    def script(self) -> str:
        return "; ".join(self.statements)

    def has(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.rows and 0 <= cell[1] < self.cols

    def as_lists(self) -> list[list[int]]:
        return [list(row) for row in self.board]

    def finding(self, problem: Problem, message: str, at: Moment = None) -> Finding:
        place = self.as_lists(), self.start, self.end
        run = FaultyRun(self.script, at)
        return Finding(self.method, problem, message, *place, self._typed_alone(), run=run)

    def _typed_alone(self) -> str:
        made = f"Puzzle({self.as_lists()})"
        return made if self.method == "__init__" else made + self.statements[-1][len("puzzle") :]

    def __str__(self) -> str:
        if self.method == "__init__":
            return f"Puzzle({self.as_lists()})"
        if self.method == "__getitem__":
            return f"puzzle[{str(self.start)[1:-1]}]"
        return f"{self.method}({', '.join(map(str, self.positions))})"


def scene_of(question: Question) -> Scene:
    texts = [[str(number) for number in row] for row in question.board]
    start, goals = (question.start, [question.end]) if question.end else (None, [])
    return Scene(question.rows, question.cols, texts=texts, start=start, goals=goals, thread="arc")
