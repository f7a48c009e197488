"""Random maps: graphs whose edges do not cross, and that can be coloured."""

from collections import Counter
from math import isqrt
from random import Random
from string import ascii_uppercase

from solvers.coloring.edit import write_graph
from solvers.coloring.forms.sketch import MOST_NODES
from solvers.coloring.rules import COLOURS
from solvers.kind import BoardMaker, Option, Preset, Settings
from solvers.options import whole_number
from solvers.picture import Graph

OPTIONS = (
    Option("size", "Nodes", f"How many: 2 to {MOST_NODES}.", default="16"),
    Option("colors", "Colours", "So many are enough for the map. Four always are.", default="3"),
)


def make(chance: Random, settings: Settings) -> Preset:
    size = whole_number("size", settings["size"], 2, MOST_NODES)
    colours = whole_number("colors", settings["colors"], 1, len(COLOURS))
    width = isqrt(size - 1) + 1
    edges = _triangles(chance, size, width)
    if colours < 4:
        edges = _colourable(chance, size, edges, colours)
    # Listed in a random order, since row by row would be too easy.
    spots = chance.sample(range(size), size)
    node_at = {spot: node for node, spot in enumerate(spots)}
    graph = Graph(
        list(ascii_uppercase[:size]) if size <= 26 else [str(n + 1) for n in range(size)],
        [(node_at[a], node_at[b]) for a, b in edges],
        [(_near(chance, spot % width), _near(chance, spot // width)) for spot in spots],
    )
    idea = (
        f"No borders cross, and {colours} {'colour is' if colours == 1 else 'colours are'} enough."
    )
    return Preset("A new map", idea, write_graph(graph), {"colors": str(colours)})


def _near(chance: Random, line: int) -> int:
    return 20 * line + chance.randint(0, 6)


def _triangles(chance: Random, size: int, width: int) -> list[tuple[int, int]]:
    """The lines of a grid, and one diagonal of each square."""
    edges = []
    for spot in range(size):
        edges.append((spot, spot + width))
        if (spot + 1) % width:
            edges.append((spot, spot + 1))
            edges.append(chance.choice([(spot, spot + width + 1), (spot + 1, spot + width)]))
    return [(a, b) for a, b in edges if b < size]


def _colourable(
    chance: Random, size: int, edges: list[tuple[int, int]], colours: int
) -> list[tuple[int, int]]:
    """Give each node the colour that is rarest beside it, then drop the edges that still clash."""
    colour_of: list[int] = []
    for node in range(size):
        beside = Counter(colour_of[a] for a, b in edges if b == node)
        colour_of.append(min(chance.sample(range(colours), colours), key=beside.__getitem__))
    return [(a, b) for a, b in edges if colour_of[a] != colour_of[b]]


BOARD_MAKER = BoardMaker(OPTIONS, make)
