"""The walled maze as the page and the command line offer it."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from solvers import breadth_first
from solvers.grid import Cell
from solvers.kind import Kind, Option, Search, Settings
from solvers.maze import search, words
from solvers.maze.follower import Walker, follow
from solvers.maze.maze import Maze
from solvers.maze.presets import PAIRS, PRESETS
from solvers.options import END, FIND_ALL, START
from solvers.picture import Scene
from solvers.reading.maze import MazeBoard, read_maze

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
    Option("wall", "Wall", "The symbol that is a wall.", example="#", of_board=True),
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
        can_miss="The wall follower went in circles; a way out may lie away from its wall.",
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
    return "\n".join(
        "".join(symbols.get((row, col), ".") for col in range(board.cols))
        for row in range(board.rows)
    )


KIND = Kind(
    "maze",
    "Maze",
    "Find every way out. Mark on the way in, unmark on the way back.",
    OPTIONS,
    PRESETS,
    prepare,
    PAIRS,
)
