"""The exercises that come with the program. Their files are in `solvers/programs/exercises/`."""

from pathlib import Path

JUMP_LAB = "jump-maze"
FOLDER = Path(__file__).parents[1] / "exercises"
# In a course's order. The jump lab has no file: `lab/` brings its cases.
NAMES = (
    "sum-of-digits",
    "palindrome",
    "fibonacci",
    "hanoi",
    "flatten",
    "tree-height",
    "binary-search",
    "merge-sort",
    "subsets",
    "permutations",
    "flood-fill",
    JUMP_LAB,
    "queens",
    "sudoku",
    "letters",
)

JUMP_TITLE = "The jump maze"
JUMP_TASK = """\
Each cell of a board holds a whole number from 0 up. From a cell you jump exactly that many cells in
a straight line. A position is a tuple `(row, col)`, counted from 0.

Write the class `Puzzle`. Neither search may explore a cell twice."""
JUMP_STUB = '''\
class Puzzle:
    def __init__(self, rows):
        """Keep the board. Raise ValueError if its rows differ in length."""

    def onboard(self, position):
        """Is the position on the board?"""

    def __getitem__(self, position):
        """The number at a position, as puzzle[row, col]."""

    def rdsolve(self, start, end):
        """Do jumps to the right and down alone lead from start to end?"""

    def solve(self, start, end):
        """Do jumps in any of the four directions lead from start to end?"""
'''
