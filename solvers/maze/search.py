"""Depth-first searches of a walled maze. They differ in whether a mark is taken back."""

from solvers.events import Call, Found, Note, Put
from solvers.grid import Cell
from solvers.maze.rules import Maze


def ways_out(maze: Maze, here: Cell, marked: set[Cell]) -> Call:
    """Count the ways out that repeat no cell."""
    if maze.is_goal(here):
        yield Found()
        return 1
    marked.add(here)
    yield Put("marked", here, True)
    count = 0
    for there in maze.moves(here):  # left first
        if there in marked:
            yield Note("on-path", there, here)
            continue
        count += yield ways_out(maze, there, marked)
    marked.remove(here)
    yield Put("marked", here, None)
    return count


def way_out(maze: Maze, here: Cell, marked: set[Cell]) -> Call:
    """Is there a way out that repeats no cell?"""
    if maze.is_goal(here):
        yield Found()
        return True
    marked.add(here)
    yield Put("marked", here, True)
    for there in maze.moves(here):  # left first
        if there in marked:
            yield Note("on-path", there, here)
            continue
        if (yield way_out(maze, there, marked)):
            return True
    marked.remove(here)
    yield Put("marked", here, None)
    return False


def explore(maze: Maze, here: Cell, visited: set[Cell]) -> Call:
    """Is there a way out? Marks stay."""
    if maze.is_goal(here):
        yield Found()
        return True
    visited.add(here)
    yield Put("visited", here, True)
    for there in maze.moves(here):  # left first
        if there in visited:
            yield Note("already-visited", there, here)
            continue
        if (yield explore(maze, there, visited)):
            return True
    return False
