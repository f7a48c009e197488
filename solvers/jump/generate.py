"""Jump mazes: random numbers, then the least change that opens or shuts the way to the end."""

from collections import deque
from collections.abc import Sequence
from random import Random

from solvers.editing import Draft
from solvers.grid import Cell
from solvers.jump.edit import write_jump
from solvers.jump.rules import WAYS, JumpMaze
from solvers.kind import BoardMaker, Option, Preset, Settings
from solvers.options import dimensions

_Numbers = list[list[int]]
_CELLS_TO_TRY = 3000  # small boards get many tries, and the most interesting one is kept

MOVES = Option(
    "moves",
    "Moves",
    "Which ways a jump may go.",
    {"all": "All four", "right-down": "Right and down"},
)
OPTIONS = (
    Option("size", "Size", "A side, or rows x columns.", default="6"),
    Option("solvable", "Solvable", "Whether a route exists.", {"yes": "Yes", "no": "No"}),
    MOVES,
)


def make(chance: Random, settings: Settings) -> Preset:
    rows, cols = dimensions("size", settings["size"], 2, 200)
    end, ways = (rows - 1, cols - 1), WAYS[settings["moves"]]
    tries = [_random(chance, rows, cols) for _ in range(1 + _CELLS_TO_TRY // (rows * cols))]
    if settings["solvable"] == "yes":
        numbers = max(
            (_made_solvable(it, ways) for it in tries), key=lambda it: _distances(it, ways)[end]
        )
        jumps = _distances(numbers, ways)[end]
        idea = f"The shortest route takes {jumps} jumps."
    else:
        numbers = max(map(_made_unsolvable, tries), key=lambda it: len(_distances(it, ways)))
        idea = "No route reaches the end."
    text = write_jump(Draft([list(map(str, row)) for row in numbers]))
    return Preset("A new jump maze", idea, text, {"moves": settings["moves"]})


def _random(chance: Random, rows: int, cols: int) -> _Numbers:
    longest = min(9, max(1, 2 * max(rows, cols) // 3))
    numbers = [[chance.randint(1, longest) for _ in range(cols)] for _ in range(rows)]
    numbers[-1][-1] = 0
    return numbers


def _distances(numbers: _Numbers, ways: Sequence[Cell]) -> dict[Cell, int]:
    """The fewest jumps to each cell that can be reached, nearest first."""
    maze = JumpMaze(numbers, (len(numbers) - 1, len(numbers[0]) - 1), ways)
    distances, queue = {(0, 0): 0}, deque([(0, 0)])
    while queue:
        here = queue.popleft()
        for there in maze.moves(here):
            if there not in distances:
                distances[there] = distances[here] + 1
                queue.append(there)
    return distances


def _made_solvable(numbers: _Numbers, ways: Sequence[Cell]) -> _Numbers:
    """Changing a cell never cuts the way to that cell, so two changes are enough."""
    last_row, last_col = len(numbers) - 1, len(numbers[0]) - 1
    while (last_row, last_col) not in (reached := _distances(numbers, ways)):
        in_line = [(r, c) for r, c in reached if r == last_row or c == last_col]
        row, col = (in_line or list(reached))[-1]
        numbers[row][col] = (last_row - row) or (last_col - col)
    return numbers


def _made_unsolvable(numbers: _Numbers) -> _Numbers:
    """Shorten every jump that would land on the end."""
    last_row, last_col = len(numbers) - 1, len(numbers[0]) - 1
    in_line = [(r, last_col) for r in range(last_row)] + [(last_row, c) for c in range(last_col)]
    for row, col in in_line:
        if numbers[row][col] == last_row - row + last_col - col:
            numbers[row][col] -= 1
    return numbers


BOARD_MAKER = BoardMaker(OPTIONS, make)
