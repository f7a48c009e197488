"""The jump maze as the page and the command line offer it."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from solvers.common import breadth_first
from solvers.common.reading.readings import EDGES
from solvers.editing import Brush, Editor
from solvers.grid import Cell, as_text
from solvers.jump import search, words
from solvers.jump.edit import jump_draft, write_jump
from solvers.jump.generate import BOARD_MAKER, MOVES
from solvers.jump.presets import GROWTH, PAIRS, PRESETS
from solvers.jump.read import read_jump
from solvers.jump.rules import WAYS, JumpMaze
from solvers.kind import Kind, Option, Search, Settings
from solvers.options import BLANK_LINES, END, START
from solvers.picture import Scene

PYTHON_DEPTH = 1000

OPTIONS = (
    START,
    END,
    MOVES,
    Option(
        "memory",
        "Memory",
        "How the search remembers cells. All but the first are classic mistakes.",
        {
            "visited": "One visited set",
            "none": "None (mistake)",
            "copied": "Copied set (mistake)",
            "shared": "visited=set() (mistake)",
        },
        needs=("method", "dfs"),
    ),
    Option(
        "method",
        "Method",
        "Depth-first finds a route; breadth-first finds a shortest one.",
        {"dfs": "Depth-first", "bfs": "Breadth-first"},
    ),
    Option(
        "header",
        "First line",
        "Whether the first line of the file is a row, or a header that gives the size.",
        {
            "auto": "As the file suggests",
            "none": "Is a row",
            "rows-cols": "Gives rows, columns",
            "cols-rows": "Gives columns, rows",
            "square": "Begins a square, listed in order",
        },
        of_board=True,
    ),
    BLANK_LINES,
    EDGES,
)

EDITOR = Editor(
    jump_draft,
    write_jump,
    (Brush("Numbers", "type"), Brush("Start", "start", "s"), Brush("End", "goal", "e")),
    "Whole numbers, a row on each line. A size header, CSV and list literals work too.",
    typed="[0-9]{1,3}",
    fresh="1",
    rules=["moves"],
)


def prepare(text: str, settings: Settings) -> Search:
    board = read_jump(text, settings)
    ways = WAYS[settings["moves"]]
    maze, start = JumpMaze(board.numbers, board.end, ways), board.start
    texts = [[str(number) for number in row] for row in board.numbers]
    scene = Scene(maze.rows, maze.cols, texts=texts, start=start, goals=[board.end], thread="arc")
    memoized = Search(
        search.solve,
        lambda: (maze, start, set()),
        words.picture(scene, settings["memory"]),
        partial(_draw, texts),
        board.remarks,
    )
    bare = replace(memoized, arguments=lambda: (maze, start))
    if settings["method"] == "bfs":
        return replace(bare, function=breadth_first.shortest, picture=breadth_first.picture(scene))
    moral = "The second answer is wrong: the default set still held the cells of the first run."
    return {
        "visited": memoized,
        "none": replace(bare, function=search.solve_forgetful, depth_limit=PYTHON_DEPTH),
        "copied": replace(
            memoized, function=search.solve_copying, depth_limit=PYTHON_DEPTH, frame_bytes=40_000
        ),
        "shared": replace(bare, function=search.solve_twice, moral=moral),
    }[settings["memory"]]


def _draw(texts: Sequence[Sequence[str]], route: Sequence[Cell]) -> str:
    on_route = set(route)
    rows = [
        [f"[{text}]" if (r, c) in on_route else f"{text} " for c, text in enumerate(row)]
        for r, row in enumerate(texts)
    ]
    return as_text(rows) + "\n" + " -> ".join(f"{r},{c}" for r, c in route)


KIND = Kind(
    "jump",
    "Jump maze",
    "Jump exactly as far as the number says. See a visited set save the search from itself.",
    OPTIONS,
    PRESETS,
    prepare,
    PAIRS,
    GROWTH,
    "An n by n square of ones whose end is fenced off by zeros, with right and down moves.",
    editor=EDITOR,
    generator=BOARD_MAKER,
)
