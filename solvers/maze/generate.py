"""Walled mazes: a tree of corridors, then some walls knocked through to make loops."""

from random import Random

from solvers.editing import SOLID, Draft
from solvers.grid import DOWN, RIGHT, SIDES, Cell, around, cells_of
from solvers.kind import BoardMaker, Option, Preset, Settings
from solvers.maze.edit import write_maze
from solvers.options import dimensions, whole_number

_Wall = tuple[Cell, Cell]  # between these two rooms

OPTIONS = (
    Option("size", "Size", "A side, or rows x columns. Blocks need odd sizes.", default="11x15"),
    Option("loops", "Loops, %", "The share of the inner walls to knock through.", default="5"),
    Option("walls", "Walls", "Whole cells, or lines.", {"blocks": "Blocks", "thin": "Thin"}),
)


def make(chance: Random, settings: Settings) -> Preset:
    is_thin = settings["walls"] == "thin"
    rows, cols = dimensions("size", settings["size"], 2 if is_thin else 5, 201)
    if not is_thin:
        rows, cols = (rows - 1) // 2, (cols - 1) // 2
    walls = _walls_of_a_tree(chance, rows, cols)
    loops = round(len(walls) * whole_number("loops", settings["loops"], 0, 100) / 100)
    chance.shuffle(walls)
    draft = (_thin if is_thin else _blocks)(rows, cols, walls[loops:])
    idea = f"A maze with {loops:,} loop{'s' * (loops != 1)}."
    return Preset("A new maze", idea, write_maze(draft))


def _walls_of_a_tree(chance: Random, rows: int, cols: int) -> list[_Wall]:
    """What is left standing after a random depth-first walk through every room."""
    rooms = cells_of(rows, cols)
    walls = {
        (room, other): None for room in rooms for other in around(room, (RIGHT, DOWN), rows, cols)
    }
    path = [chance.choice(rooms)]
    visited = set(path)
    while path:
        fresh = [room for room in around(path[-1], SIDES, rows, cols) if room not in visited]
        if not fresh:
            path.pop()
            continue
        here, there = path[-1], chance.choice(fresh)
        del walls[min(here, there), max(here, there)]
        visited.add(there)
        path.append(there)
    return list(walls)


def _thin(rows: int, cols: int, walls: list[_Wall]) -> Draft:
    return Draft([[""] * cols for _ in range(rows)], (0, 0), [(rows - 1, cols - 1)], walls)


def _blocks(rows: int, cols: int, walls: list[_Wall]) -> Draft:
    """Room (r, c) is cell (2r + 1, 2c + 1); the cells between rooms are walls or doors."""
    height, width = 2 * rows + 1, 2 * cols + 1
    cells = [[""] * width for _ in range(height)]
    for r, c in cells_of(height, width):
        if r in (0, height - 1) or c in (0, width - 1) or r % 2 == c % 2 == 0:
            cells[r][c] = SOLID
    for (r1, c1), (r2, c2) in walls:
        cells[r1 + r2 + 1][c1 + c2 + 1] = SOLID
    return Draft(cells, (1, 1), [(height - 2, width - 2)])


BOARD_MAKER = BoardMaker(OPTIONS, make)
