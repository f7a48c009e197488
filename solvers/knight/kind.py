"""The knight's tour as the page and the command line offer it."""

from collections.abc import Sequence
from functools import partial

from solvers.grid import Cell, as_text
from solvers.kind import Kind, Option, Search, Settings
from solvers.knight import search, words
from solvers.knight.presets import GROWTH, PAIRS, PRESETS
from solvers.knight.rules import KnightsBoard
from solvers.knight.theorems import ruled_out
from solvers.options import FIND_FIRST, NO_YES, dimensions, position
from solvers.picture import Scene

LONGEST_SIDE = 200

OPTIONS = (
    Option("size", "Size", "One number for a square, or rows x columns: 3x4.", default="8"),
    Option("start", "Start", "The first square, as row,col.", default="0,0"),
    Option(
        "order",
        "Order",
        "Warnsdorff's rule first tries the square with the fewest onward moves.",
        {"warnsdorff": "Warnsdorff", "plain": "Plain (clockwise)"},
    ),
    Option("closed", "Closed", "A closed tour ends one move from its start.", NO_YES),
    FIND_FIRST,
)


def prepare(_board: str, settings: Settings) -> Search:
    size = dimensions("size", settings["size"], 1, LONGEST_SIDE)
    start = position("start", settings["start"], *size)
    closed, warnsdorff = settings["closed"] == "yes", settings["order"] == "warnsdorff"
    scene = Scene(*size, "checks", start=start, thread="line", walker="horse", closed=closed)
    return Search(
        search.tour if settings["find"] == "first" else search.tours,
        lambda: (KnightsBoard(size, start, closed, warnsdorff), start, 1),
        words.picture(scene, closed),
        partial(_draw, size),
        ruled_out=ruled_out(size, start, closed),
        frame_bytes=2000,
    )


def _draw(size: Cell, tour: Sequence[Cell]) -> str:
    numbers = {cell: str(number) for number, cell in enumerate(tour, 1)}
    return as_text([[numbers[row, col] for col in range(size[1])] for row in range(size[0])])


KIND = Kind(
    "knight",
    "Knight's tour",
    "Visit every square once. See how much the order of the moves matters.",
    OPTIONS,
    PRESETS,
    prepare,
    PAIRS,
    GROWTH,
    "The first tour from a corner of an n by n board.",
)
