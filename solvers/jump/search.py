"""The memoized search of a jump maze, and three classic ways to get its memory wrong."""

from solvers.events import Call, Found, Note, Put
from solvers.grid import Cell
from solvers.jump.rules import JumpMaze


def solve(maze: JumpMaze, here: Cell, visited: set[Cell]) -> Call:
    """Can the end be reached from here?"""
    if here == maze.end:
        yield Found()
        return True
    if here in visited:
        yield Note("already-visited", here)
        return False
    visited.add(here)
    yield Put("visited", here, True)
    for there in maze.moves(here):  # clockwise from →
        if (yield solve(maze, there, visited)):
            return True
    return False


def solve_forgetful(maze: JumpMaze, here: Cell) -> Call:
    """A mistake: no cell is ever remembered."""
    if here == maze.end:
        yield Found()
        return True
    for there in maze.moves(here):  # clockwise from →
        if (yield solve_forgetful(maze, there)):
            return True
    return False


def solve_copying(maze: JumpMaze, here: Cell, visited: set[Cell]) -> Call:
    """A mistake: each call gets its own set."""
    if here == maze.end:
        yield Found()
        return True
    if here in visited:
        yield Note("already-visited", here)
        return False
    visited = visited | {here}  # a copy
    yield Put("visited", here, True)
    for there in maze.moves(here):  # clockwise from →
        if (yield solve_copying(maze, there, visited)):
            return True
    yield Put("visited", here, None)
    return False


def solve_twice(maze: JumpMaze, start: Cell) -> Call:
    """A mistake: a default set is made only once."""

    def solve(here: Cell, visited: set[Cell] = set()) -> Call:  # noqa: B006
        if here in visited:
            yield Note("already-visited", here)
            return False
        visited.add(here)
        yield Put("visited", here, True)
        if here == maze.end:
            yield Found()
            return True
        for there in maze.moves(here):  # clockwise from →
            if (yield solve(there, visited)):
                return True
        return False

    first = yield solve(start)
    yield Note("again", start, facts=(first,))
    second = yield solve(start)
    return first, second
