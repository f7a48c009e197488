"""Jump mazes that each show one idea."""

from solvers.grid import as_text
from solvers.kind import Growth, Pair, Preset, Settings

_WRONG_TURNS = """\
2 2 3 0 2
1 3 1 3 2
1 3 2 0 1
2 2 0 2 2
3 2 2 3 0"""

_CROSSING = """\
1 1 2 2 2
1 1 1 1 2
2 1 1 1 1
2 0 2 0 2
1 1 1 1 0"""

_DETOUR = """\
1 1 2 1 2
3 2 2 2 3
1 1 2 2 3
1 2 1 3 1
0 3 1 3 0"""

PRESETS = (
    Preset("Wrong turns", "The visited set cuts every branch that comes back.", _WRONG_TURNS),
    Preset(
        "The same work again",
        "Without a memo, each route to a cell explores it afresh.",
        _CROSSING,
        {"moves": "right-down", "memory": "none"},
    ),
    Preset(
        "Round and round",
        "With all four moves and no memo, the calls never return.",
        _WRONG_TURNS,
        {"memory": "none"},
    ),
    Preset(
        "A set for each call",
        "Copies stop the loops, but forget what failed.",
        _WRONG_TURNS,
        {"memory": "copied"},
    ),
    Preset(
        "The default that remembers",
        "With visited=set(), the second answer is wrong.",
        "1 2 1\n2 0 1\n1 1 0",
        {"memory": "shared"},
    ),
    Preset(
        "The shortest route",
        "A queue finds 6 jumps where depth-first takes 9.",
        _DETOUR,
        {"method": "bfs"},
    ),
)

PAIRS = (
    Pair("Memo against none", {"method": "dfs", "memory": "visited"}, {"memory": "none"}),
    Pair("One set against copies", {"method": "dfs", "memory": "visited"}, {"memory": "copied"}),
    Pair("Depth-first against breadth-first", {"method": "dfs"}, {"method": "bfs"}),
)


def _fenced_off(size: int) -> str:
    """Ones, with zeros on the last three cells of the corner: no route gets through."""
    return as_text([["01"[r + c < 2 * size - 3] for c in range(size)] for r in range(size)])


def _growth(label: str, memory: str) -> Growth:
    options: Settings = {"moves": "right-down", "memory": memory}
    return Growth(label, range(2, 13), lambda size: (_fenced_off(size), options))


GROWTH = (_growth("With a memo", "visited"), _growth("Without a memo", "none"))
