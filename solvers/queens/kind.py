"""Queens as the page and the command line offer it."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations

from solvers.common.placement.choices import (
    BACK,
    INFERENCES,
    TRY,
    infer_option,
    method_table,
    search_with,
)
from solvers.common.placement.pick import DEGREE_PICKS
from solvers.grid import as_text
from solvers.kind import Kind, Option, Search, Settings
from solvers.options import FIND_ALL, whole_number
from solvers.picture import Scene
from solvers.queens import search, words
from solvers.queens.presets import GROWTH, PAIRS, PRESETS
from solvers.queens.rules import Columns, attacker

_METHOD_OPTIONS = (
    Option(
        "pick",
        "Pick",
        "MRV takes the column with the fewest safe squares.",
        {"order": "Left to right", "mrv": "Fewest values (MRV)"},
    ),
    TRY,
    infer_option("none"),
    BACK,
)
OPTIONS = (
    Option("size", "Size", "Queens, rows and columns: 1 to 30.", default="8"),
    *_METHOD_OPTIONS,
    FIND_ALL,
)


def prepare(board: str, settings: Settings) -> Search:
    """With no method chosen, the short search that students write themselves."""
    if any(settings[option.name] != option.usual for option in _METHOD_OPTIONS):
        return prepare_method(board, settings)
    scene = _scene(settings)
    return Search(
        search.place_all if settings["find"] == "all" else search.place,
        lambda: (scene.cols, 0, []),
        words.picture(scene),
        _draw,
        helpers=(attacker,),
        as_constraints=lambda: _as_constraints(scene.cols),
    )


def prepare_method(_board: str, settings: Settings) -> Search:
    scene = _scene(settings)
    return search_with(
        replace(DEGREE_PICKS[settings["pick"]], infer=INFERENCES[settings["infer"]]),
        settings,
        lambda: Columns(scene.cols, settings["infer"] != "none"),
        words.method_picture(scene, settings),
        _draw,
        frame_bytes=200 * scene.cols,
        as_constraints=lambda: _as_constraints(scene.cols),
    )


def _scene(settings: Settings) -> Scene:
    size = whole_number("size", settings["size"], 1, 30)
    return Scene(size, size, "checks", board_per_frame=True)


def _as_constraints(size: int) -> str:
    names = [f"Q{column}" for column in range(size)]
    lines = [
        "# Each variable is the row of the queen in one column.",
        f"{', '.join(names)} in 0..{size - 1}",
    ]
    for (a, first), (b, second) in combinations(enumerate(names), 2):
        lines.append(f"abs({first} - {second}) not in {{0, {b - a}}}")
    return "\n".join(lines)


def _draw(queens: Sequence[int]) -> str:
    return as_text([["Q" if r == row else "." for r in queens] for row in range(len(queens))])


KIND = Kind(
    "queens",
    "Queens",
    "Place queens column by column so that none attacks another. Give up on a row early.",
    OPTIONS,
    PRESETS,
    prepare,
    PAIRS,
    growth=GROWTH,
    growth_caption="All the solutions for n queens.",
    methods=method_table(prepare_method, "pick", "try", "back"),
)
