"""What the editor offers to begin with: programs, and a board of each kind."""

from dataclasses import dataclass, field

from solvers.jump.presets import PRESETS


@dataclass(frozen=True)
class Starter:
    title: str
    idea: str
    source: str
    fields: dict[str, str] = field(default_factory=dict)  # of the page's form


@dataclass(frozen=True)
class BoardKind:
    name: str
    title: str
    label: str
    text: str
    has_ends: bool = True


BOARD_KINDS = (
    BoardKind(
        "jump",
        "Jump maze",
        "Numbers",
        PRESETS[0].board,
    ),
    BoardKind(
        "maze",
        "Maze with walls",
        "Maze",
        "#######\n#S..#.#\n#.#.#.#\n#.#...#\n#..##E#\n#######",
    ),
    BoardKind("grid", "Empty grid", "Size", "5x5", has_ends=False),
)

_LAB = '''\
# Paste your own file over this one, or press "Check my solution":
# two mistakes are hiding here.

class Puzzle:
    def __init__(self, rows):
        if any(len(row) != len(rows[0]) for row in rows):
            raise ValueError("The rows differ in length.")
        self.rows = rows

    def onboard(self, position):
        r, c = position
        return 0 <= r < len(self.rows) and 0 <= c < len(self.rows[0])

    def __getitem__(self, position):
        r, c = position
        return self.rows[r][c]

    def rdsolve(self, start, end):
        """Do right and down moves lead from start to end?"""
        if start == end:
            return True
        if not self.onboard(start) or self[start] == 0:
            return False
        (r, c), n = start, self[start]
        return self.rdsolve((r, c + n), end) or self.rdsolve((r + n, c), end)

    def solve(self, start, end, visited=set()):
        """Do any moves lead from start to end?"""
        if start == end:
            return True
        if not self.onboard(start) or start in visited:
            return False
        visited.add(start)
        (r, c), n = start, self[start]
        for there in [(r, c + n), (r + n, c), (r, c - n), (r - n, c)]:
            if self.solve(there, end, visited):
                return True
        return False
'''

_FIBONACCI = """\
from functools import cache

# Take the next line away, and watch the tree grow.
@cache
def fib(n):
    if n < 2:
        return n
    return fib(n - 1) + fib(n - 2)
"""

_STAIRS = """\
# Paste your own program over this one, or press Run.

def climb(stairs, steps):
    if stairs == 0:
        print(steps)
    for step in (1, 2):
        if step <= stairs:
            steps.append(step)
            climb(stairs - step, steps)
            steps.pop()

climb(4, [])
"""

_QUEENS = """\
def is_safe(board, row, col):
    for r in range(row):
        c = board[r].index("Q")
        if c == col or abs(c - col) == row - r:
            return False
    return True

def place(board, row):
    if row == len(board):
        return True
    for col in range(len(board)):
        if is_safe(board, row, col):
            board[row][col] = "Q"
            if place(board, row + 1):
                return True
            board[row][col] = "."
    return False

size = int(input("How many queens? "))
print(place([["."] * size for _ in range(size)], 0))
"""

_MAZE = """\
def escape(maze, r, c, seen):
    if maze[r][c] == "#" or (r, c) in seen:
        return False
    if maze[r][c] == "E":
        return True
    seen.add((r, c))
    for dr, dc in [(1, 0), (0, 1), (-1, 0), (0, -1)]:
        if escape(maze, r + dr, c + dc, seen):
            return True
    return False
"""


STARTERS = (
    Starter("Climbing stairs", "Every way up, in steps of 1 and 2.", _STAIRS),
    Starter("Fibonacci", "A cache cuts the tree down.", _FIBONACCI, {"call": "fib(6)"}),
    Starter("Queens", "Asks for a size, and makes its own board.", _QUEENS),
    Starter(
        "A maze",
        "With a visited set, on a board that you can change.",
        _MAZE,
        {"call": "escape(board, *start, set())", "kind": "maze"},
    ),
    Starter("The lab's Puzzle class", "With two mistakes to find.", _LAB, {"method": "solve"}),
)
