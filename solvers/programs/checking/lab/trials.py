"""The questions that the checker asks, smallest first, and how a failing one is shrunk."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache
from itertools import product
from random import Random

from solvers.grid import Cell, cells_of
from solvers.programs.checking.lab.questions import Board, Question

# Every board of these shapes is tried, from every start to every end.
_TINY = ((1, 1), (1, 2), (2, 1), (1, 3), (3, 1), (2, 2))
_SEEDED = (
    *[(1, 4), (4, 1), (1, 5), (5, 1), (2, 3), (3, 2), (2, 4), (4, 2), (3, 3)] * 12,
    *[(3, 4), (4, 3), (4, 4), (3, 6), (6, 3), (5, 5)] * 8,
    *[(1, 13), (13, 1), (6, 6), (7, 9), (9, 7), (10, 10)] * 2,
)
_ASKED_OF_EACH = 6
_MOST_SHRINKS = 400
_OTHERS: tuple[Board, ...] = (((0,),), ((1, 1, 1),) * 3)

RAGGED: tuple[Board, ...] = (
    ((1,), (1, 0)),
    ((1, 1), (0,)),
    ((1, 1), (1,), (1, 0)),
    ((1, 1), (1, 1, 1), (1, 0)),
    ((1, 1), (1, 1), (0,)),
    ((1, 1), (1, 1), (1, 1, 0)),
    ((1, 1), (1,), (1, 1, 0)),
)


@cache
def questions_for(method: str) -> list[Question]:
    if method in ("solve", "rdsolve"):
        return [Question(method, *route) for route in _routes()]
    margin = 2 if method == "onboard" else 0
    return [
        Question(method, _numbered(rows, cols), cell)
        for rows, cols in (*_TINY, (2, 3), (3, 2), (3, 3), (2, 6), (6, 2))
        for cell in _near(rows, cols, margin)
    ]


def mixed_questions() -> list[Question]:
    """Both searches in turn, in case they share a memo."""
    routes = [route for route in _routes() if 2 <= len(route[0]) * len(route[0][0]) <= 9][::7]
    return [Question(method, *route) for route in routes for method in ("rdsolve", "solve") * 2]


def beside_another(method: str) -> list[Question]:
    """With a second Puzzle made in between, in case the board is stored on the class."""
    small = [asked for asked in questions_for(method) if asked.rows * asked.cols <= 3]
    return [replace(asked, beside=other) for asked in small[::3] for other in _OTHERS]


def fenced_off(method: str, size: int) -> Question:
    """Ones, with zeros round the end: every route must be tried, and none gets through."""
    board = tuple(tuple(int(r + c < 2 * size - 3) for c in range(size)) for r in range(size))
    return Question(method, board, (0, 0), (size - 1, size - 1))


def shrunk(question: Question, still_fails: Callable[[Question], bool]) -> Question:
    """Take away rows and columns, and lower numbers, while the same failure remains."""
    tries = 0
    while True:
        for smaller in _smaller(question):
            tries += 1
            if tries > _MOST_SHRINKS:
                return question
            if still_fails(smaller):
                question = smaller
                break
        else:
            return question


def transposed(board: Board) -> Board:
    return tuple(zip(*board, strict=True))


@cache
def _routes() -> list[tuple[Board, Cell, Cell]]:
    routes = [
        (board, start, end)
        for rows, cols in _TINY
        for board in _every_board(rows, cols)
        for start, end in product(cells_of(rows, cols), repeat=2)
    ]
    random = Random(2050)
    for rows, cols in sorted(_SEEDED, key=lambda shape: shape[0] * shape[1]):
        board, cells = _seeded_board(rows, cols, random), cells_of(rows, cols)
        routes.append((board, cells[0], cells[-1]))
        routes += [(board, *_two_of(cells, random)) for _ in range(_ASKED_OF_EACH - 1)]
    return routes


def _two_of(cells: list[Cell], random: Random) -> tuple[Cell, Cell]:
    start, end = random.sample(cells, 2)
    return start, end


def _every_board(rows: int, cols: int) -> Iterator[Board]:
    for numbers in product(range(max(rows, cols) + 1), repeat=rows * cols):
        yield tuple(numbers[row * cols : (row + 1) * cols] for row in range(rows))


def _seeded_board(rows: int, cols: int, random: Random) -> Board:
    """Mostly short jumps, so that routes are long and about half the answers are True."""
    numbers = [0, 1, 1, 1, 2, 2, *range(1, max(rows, cols) + 1)]
    return tuple(tuple(random.choice(numbers) for _ in range(cols)) for _ in range(rows))


def _numbered(rows: int, cols: int) -> Board:
    return tuple(tuple(range(row * cols, (row + 1) * cols)) for row in range(rows))


def _near(rows: int, cols: int, margin: int) -> list[Cell]:
    """The board's own cells first, then those around it, nearest first."""
    around = product(range(-margin, rows + margin), range(-margin, cols + margin))
    far = [(99, 0), (0, 99), (-99, 0), (0, -99)] if margin else []

    def distance(cell: Cell) -> int:
        row, col = cell
        return max(-row, row - rows + 1, 0) + max(-col, col - cols + 1, 0)

    return sorted([*around, *far], key=distance)


def _smaller(question: Question) -> Iterator[Question]:
    yield from _without_a_row(question)
    yield from map(_flipped, _without_a_row(_flipped(question)))
    for row, col in cells_of(question.rows, question.cols):
        for lower in sorted({0, question.board[row][col] - 1}):
            if 0 <= lower < question.board[row][col]:
                board = question.as_lists()
                board[row][col] = lower
                yield replace(question, board=tuple(map(tuple, board)))


def _without_a_row(question: Question) -> Iterator[Question]:
    """As it is, and with long jumps shortened, since they may have crossed the row."""
    for gone in range(question.rows if question.rows > 1 else 0):
        board = question.board[:gone] + question.board[gone + 1 :]
        start, end = (_moved_up(cell, gone, len(board)) for cell in (question.start, question.end))
        yield Question(question.method, board, start, end)
        shortened = tuple(tuple(number - (number > 1) for number in row) for row in board)
        if shortened != board:
            yield Question(question.method, shortened, start, end)


def _moved_up(cell: Cell | None, gone: int, rows_left: int) -> Cell | None:
    if cell is None:
        return None
    row, col = cell
    return row - (row > gone or row == rows_left), col


def _flipped(question: Question) -> Question:
    start, end = (cell and (cell[1], cell[0]) for cell in (question.start, question.end))
    return Question(question.method, transposed(question.board), start, end)
