"""Breadth-first search, for any maze that can say where its goals and moves are."""

from collections import deque
from collections.abc import Mapping, Sequence
from typing import Protocol

from solvers.events import Call, Found, Note, Put
from solvers.grid import Cell
from solvers.picture import Layer, Picture, Scene, Topic


class Explorable(Protocol):
    def is_goal(self, cell: Cell) -> bool: ...
    def moves(self, cell: Cell) -> Sequence[Cell]: ...


def shortest(maze: Explorable, start: Cell) -> Call:
    """Nearest cells first: a queue, no recursion."""
    came_from = {start: start}
    queue = deque([start])
    yield Put("queue", start, 0)
    while queue:
        here = queue.popleft()
        yield Put("queue", here, None)
        yield Put("visited", here, True)
        if maze.is_goal(here):
            yield Found(route_to(here, came_from))
            return True
        for there in maze.moves(here):
            if there in came_from:
                yield Note("seen", there, here)
                continue
            came_from[there] = here
            queue.append(there)
            yield Put("queue", there, len(came_from))
    return False


def route_to(goal: Cell, came_from: Mapping[Cell, Cell]) -> tuple[Cell, ...]:
    route = [goal]
    while came_from[route[-1]] != route[-1]:
        route.append(came_from[route[-1]])
    return tuple(reversed(route))


_LAYERS = (
    Layer(
        "visited",
        "fill",
        "memo",
        "Taken from the queue",
        "{cell}, just out of the queue, is examined.",
    ),
    Layer(
        "queue",
        "queue",
        "path",
        "In the queue",
        "{cell} is new, so it joins the back of the queue.",
        "{cell} has waited longest, so it leaves the front of the queue.",
    ),
)
_SENTENCES = {
    "first": "One call does all the work: it keeps a queue instead of calling itself.",
    "order": "The cell that has waited longest leaves the queue. Step back to see them join.",
    "found": "It is a goal. All nearer cells came first, so no route is shorter.",
    "succeed": "A shortest route is known, so the call returns True.",
    "backtrack": "The queue is empty and no goal turned up, so the call returns False.",
}
_TOPICS = {"seen": Topic("memo", "{cell} was reached before, so it is not queued again.")}


def picture(scene: Scene) -> Picture:
    return Picture(scene, _LAYERS, _SENTENCES, _TOPICS)
