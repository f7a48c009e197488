"""Mazes that each show one idea."""

from solvers.kind import Growth, Pair, Preset

_TWO_WAYS = """\
#######
#S..#.#
#.#...#
#...#E#
#######"""

_EXITS = """\
###.#####
#...#...#
#.#...#..
#.#S#.#.#
#...#...#
#####.###"""

_ROOMS = """\
###############
#S....#.......#
#.###.#.#####.#
#.#...#.....#.#
#.#.#####.#.#.#
#...#.....#...#
###.#.###.###.#
#.....#.....#.#
#.#####.###.#.#
#.........#..E#
###############"""

_ISLAND = """\
#########
#S......#
#.##.##.#
#.#...#.#
#.#.E.#.#
#.#####.#
#.......#
#########"""

PRESETS = (
    Preset("Two ways out", "Unmarking lets the second path reuse cells of the first.", _TWO_WAYS),
    Preset("Any exit", "With no goal marked, every open border cell is a way out.", _EXITS),
    Preset("An open room", "Sixteen cells already hold 184 paths.", "S...\n....\n....\n...E"),
    Preset("Marks stay", "Depth-first search enters no cell twice.", _ROOMS, {"method": "dfs"}),
    Preset("The shortest way", "A queue spreads out in rings.", _ROOMS, {"method": "bfs"}),
    Preset(
        "Going in circles",
        "A hand on the outer wall never reaches a goal on an island.",
        _ISLAND,
        {"method": "left-hand"},
    ),
)

PAIRS = (
    Pair("Depth-first against breadth-first", {"method": "dfs"}, {"method": "bfs"}),
    Pair("Left hand against right hand", {"method": "left-hand"}, {"method": "right-hand"}),
)


def _growth(label: str, method: str) -> Growth:
    def open_room(size: int) -> str:
        rows = ["." * size] * size
        return "S" + "\n".join(rows)[1:-1] + "E"

    return Growth(label, range(2, 13), lambda size: (open_room(size), {"method": method}))


GROWTH = (_growth("Every way out", "backtrack"), _growth("One way, and marks stay", "dfs"))
