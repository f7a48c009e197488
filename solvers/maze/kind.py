"""The walled maze as the page and the command line offer it."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from solvers.common import breadth_first
from solvers.common.reading.readings import EDGES
from solvers.editing import Brush, Editor
from solvers.grid import Cell
from solvers.kind import Kind, Option, Search, Settings
from solvers.maze import search, words
from solvers.maze.edit import maze_draft, maze_text, write_maze
from solvers.maze.follower import Walker, follow
from solvers.maze.generate import BOARD_MAKER
from solvers.maze.presets import GROWTH, PAIRS, PRESETS
from solvers.maze.read import read_maze
from solvers.maze.rules import Maze, MazeBoard
from solvers.options import BLANK_LINES, END, FIND_ALL, START
from solvers.picture import Scene

OPTIONS = (
    Option(
        "method",
        "Method",
        "Only backtracking can list every path. A wall follower may miss a way out.",
        {
            "backtrack": "Backtracking",
            "dfs": "Depth-first (marks stay)",
            "bfs": "Breadth-first",
            "left-hand": "Left hand on the wall",
            "right-hand": "Right hand on the wall",
        },
    ),
    replace(FIND_ALL, needs=("method", "backtrack")),
    START,
    END,
    Option(
        "wall", "Wall symbol", "The symbols that are walls, or none.", example="#", of_board=True
    ),
    Option(
        "goal", "Goal symbol", "The symbols that are goals, or none.", example="E", of_board=True
    ),
    Option(
        "layout",
        "Layout",
        "How many characters of a line make one cell.",
        {"auto": "As the file suggests", "packed": "One character a cell", "doubled": "Two"},
        of_board=True,
    ),
    BLANK_LINES,
    EDGES,
)

EDITOR = Editor(
    maze_draft,
    write_maze,
    (
        Brush("Wall", "solid", "#"),
        Brush("Thin wall", "fence"),
        Brush("Erase", "erase", "."),
        Brush("Start", "start", "s"),
        Brush("End", "goal", "e"),
        Brush("More ends", "goals", "g"),
    ),
    "# is a wall, S the start and E the end. Most other ways to write a maze work too.",
)


def prepare(text: str, settings: Settings) -> Search:
    board = read_maze(text, settings)
    maze, start, scene = Maze(board), board.start, _scene(board)
    backtracking = Search(
        search.ways_out if settings["find"] == "all" else search.way_out,
        lambda: (maze, start, set()),
        words.backtracking(scene),
        partial(_draw, board),
        board.remarks,
    )
    match settings["method"]:
        case "backtrack":
            return backtracking
        case "dfs":
            return replace(backtracking, function=search.explore, picture=words.depth_first(scene))
        case "bfs":
            return replace(
                backtracking,
                function=breadth_first.shortest,
                arguments=lambda: (maze, start),
                picture=breadth_first.picture(replace(scene, board_per_frame=False)),
            )
    hand = settings["method"].removesuffix("-hand")
    return replace(
        backtracking,
        function=follow,
        arguments=lambda: (walker := Walker(maze, hand), start, walker.first_facing(start)),
        picture=words.following(scene, hand),
        can_miss="The wall follower is stuck or going in circles, which proves nothing.",
    )


def _scene(board: MazeBoard) -> Scene:
    return Scene(
        board.rows,
        board.cols,
        "floor",
        walls=board.walls,
        fences=board.fences,
        start=board.start,
        goals=board.goals,
        thread="line",
        board_per_frame=True,
    )


def _draw(board: MazeBoard, path: Sequence[Cell]) -> str:
    symbols = dict.fromkeys(board.walls, "#") | dict.fromkeys(path, "*")
    symbols |= {path[-1]: "E", path[0]: "S"}
    rows = [[symbols.get((r, c), ".") for c in range(board.cols)] for r in range(board.rows)]
    return maze_text(rows, board.fences)


KIND = Kind(
    "maze",
    "Maze",
    "Find every way out. Mark on the way in, unmark on the way back.",
    OPTIONS,
    PRESETS,
    prepare,
    PAIRS,
    GROWTH,
    "From corner to corner of an open n by n room.",
    editor=EDITOR,
    generator=BOARD_MAKER,
)
