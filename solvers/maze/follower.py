"""Walking a maze with one hand on the wall."""

from collections.abc import Iterator

from solvers.events import Call, Found, Note, Put
from solvers.grid import SIDES, Cell
from solvers.maze.rules import Maze

_STEPS = dict(zip(("west", "north", "east", "south"), SIDES, strict=True))
_CLOCKWISE = tuple(_STEPS)


def follow(walker: "Walker", here: Cell, facing: str) -> Call:
    """Keep one hand on the wall and walk."""
    if walker.maze.is_goal(here):
        yield Found(walker.route(here))
        return True
    if (here, facing) in walker.been:
        yield Note("circling", here, facts=(facing,))
        return False
    walker.remember(here, facing)
    yield Put("visited", here, True)
    for way, there in walker.turns(here, facing):  # hand side first
        if walker.maze.can_step(here, there):
            return (yield follow(walker, there, way))
    return False


class Walker:
    def __init__(self, maze: Maze, hand: str) -> None:
        self.maze = maze
        self.been: dict[tuple[Cell, str], None] = {}  # a set that keeps its order
        self._hand = -1 if hand == "left" else 1

    def remember(self, here: Cell, facing: str) -> None:
        self.been[here, facing] = None

    def turns(self, here: Cell, facing: str) -> Iterator[tuple[str, Cell]]:
        """Towards the hand, straight on, away from the hand, back."""
        # With no wall to turn round, the walker would spin on the spot: it goes on to find one.
        to_hand = (self._hand,) if self._touches_wall(here, facing) else ()
        for quarters in (*to_hand, 0, -self._hand, 2):
            yield _step(here, facing, quarters)

    def _touches_wall(self, here: Cell, facing: str) -> bool:
        """Would a wall stop four turns towards the hand, round the corner just behind it?"""
        for _ in range(4):
            facing, there = _step(here, facing, self._hand)
            if not self.maze.can_step(here, there):
                return True
            here = there
        return False

    def first_facing(self, start: Cell) -> str:
        """A way to face that puts a wall at the hand, if the start has one."""
        for facing in _CLOCKWISE:
            _, at_hand = _step(start, facing, self._hand)
            if not self.maze.can_step(start, at_hand):
                return facing
        return "north"

    def route(self, goal: Cell) -> tuple[Cell, ...]:
        """The walk without its detours."""
        route: dict[Cell, None] = {}
        for cell, _ in self.been:
            while cell in route:
                route.popitem()
            route[cell] = None
        return (*route, goal)


def _step(here: Cell, facing: str, quarters: int) -> tuple[str, Cell]:
    """The way faced after so many quarter turns clockwise, and the next cell that way."""
    way = _CLOCKWISE[(_CLOCKWISE.index(facing) + quarters) % 4]
    return way, (here[0] + _STEPS[way][0], here[1] + _STEPS[way][1])
