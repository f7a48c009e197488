"""Queens as the page and the command line offer it."""

from collections.abc import Sequence

from solvers.grid import as_text
from solvers.kind import Kind, Option, Search, Settings
from solvers.options import FIND_ALL, whole_number
from solvers.picture import Scene
from solvers.queens import search, words
from solvers.queens.presets import GROWTH, PRESETS
from solvers.queens.rules import attacker


def prepare(_board: str, settings: Settings) -> Search:
    size = whole_number("size", settings["size"], 1, 30)
    scene = Scene(size, size, "checks", board_per_frame=True)
    return Search(
        search.place_all if settings["find"] == "all" else search.place,
        lambda: (size, 0, []),
        words.picture(scene),
        _draw,
        helpers=(attacker,),
    )


def _draw(queens: Sequence[int]) -> str:
    return as_text([["Q" if r == row else "." for r in queens] for row in range(len(queens))])


KIND = Kind(
    "queens",
    "Queens",
    "Place queens column by column so that none attacks another. Give up on a row early.",
    (Option("size", "Size", "Queens, rows and columns: 1 to 30.", default="8"), FIND_ALL),
    PRESETS,
    prepare,
    growth=GROWTH,
    growth_caption="Each further queen multiplies the calls, and by more each time.",
)
