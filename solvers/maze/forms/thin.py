"""Mazes whose walls are lines between cells: +--+, o---o, box drawing, or |_|."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from math import gcd

from solvers.common.reading.cells import check_height, check_limit, check_size, dedented, place
from solvers.common.reading.drafts import filled
from solvers.errors import BadInput, quoted
from solvers.grid import MAX_SIDE, Cell, cells_of
from solvers.kind import Settings
from solvers.maze.forms.legend import marks_in
from solvers.maze.forms.plan import Plan

_TO_ASCII = str.maketrans(
    dict.fromkeys(range(0x2500, 0x2580), "+")
    | dict.fromkeys(map(ord, "─━═="), "-")
    | dict.fromkeys(map(ord, "│┃║"), "|")
)
_WALL_LINE = re.compile(r"([+oO.:*])-++\1")
_ROOF = re.compile(r"[ .]*+_[ ._]*+")
_DECORATION = frozenset(" .*·<>^VO")  # floor, or a path drawn in


@dataclass(frozen=True)
class _Drawing:
    lines: Sequence[str]
    high: int  # lines from one wall to the next
    wide: int  # characters from one wall to the next
    size: Cell

    def sides(self) -> Iterator[tuple[Cell, Cell, bool]]:
        """Each two cells side by side, one perhaps off the board, and if a wall parts them."""
        rows, cols = self.size
        for r, c in cells_of(rows + 1, cols + 1):
            y, x = r * self.high, c * self.wide
            if r < rows:
                yield (r, c - 1), (r, c), self.lines[y + 1][x] == "|"
            if c < cols:
                yield (r - 1, c), (r, c), "-" in self.lines[y][x + 1 : x + self.wide]

    def symbols(self) -> dict[str, list[Cell]]:
        """What is written in each cell. A mark in a gap belongs to the cell behind it."""
        rows, cols = self.size
        found: dict[str, set[Cell]] = {}
        for y, line in enumerate(self.lines):
            for match in re.finditer(r"[^-+| ]", line.upper()):
                if match[0] == "#" and not (y % self.high and match.start() % self.wide):
                    raise BadInput(f"Line {y + 1} of the drawing has a # among its thin walls.")
                if y % self.high or match.start() % self.wide or match[0] in "SEG":
                    cell = min(y // self.high, rows - 1), min(match.start() // self.wide, cols - 1)
                    found.setdefault(match[0], set()).add(cell)
        return {symbol: sorted(cells) for symbol, cells in found.items()}


def thin_plan(lines: Sequence[str], settings: Settings) -> Plan | None:
    """None if the maze is not drawn this way."""
    if len(lines) < 2 or (drawing := _drawing(lines)) is None:
        return None
    at = drawing.symbols()
    walls = dict.fromkeys(at.pop("#", []), "#")
    counts = {"": 1} | {symbol: len(cells) for symbol, cells in at.items()}
    marks = marks_in(counts, settings, has_wall=True)
    for symbol, cells in at.items():
        if both := [cell for cell in cells if cell in walls]:
            raise BadInput(f"The cell {place(both[0])} holds both a wall and a mark.", cells=both)
        if symbol not in {*_DECORATION, *marks.starts, *marks.goals}:
            where = f"{quoted(symbol)} at {place(cells[0])}"
            raise BadInput(f"{where} is not a start or a goal.", cells=cells)
    starts, goals = (sorted(c for s in it for c in at[s]) for it in (marks.starts, marks.goals))
    inside, sides = set(cells_of(*drawing.size)), list(drawing.sides())
    fences = [(a, b) for a, b, is_wall in sides if is_wall and a in inside and b in inside]
    gaps = [(a, b) for a, b, is_wall in sides if not (is_wall or (a in inside and b in inside))]
    exits = sorted(inside.intersection(chain(*gaps)) - walls.keys())
    how = "thin walls, one move a cell"
    return Plan(filled(*drawing.size, walls), starts, goals, exits, how, [], fences, is_thin=True)


def _drawing(lines: Sequence[str]) -> _Drawing | None:
    check_height(lines, 4)
    lines = _with_posts(dedented([line.translate(_TO_ASCII) for line in lines]))
    if not (post := _post_of(lines)):
        return None
    width = max(map(len, lines))
    check_limit(width, 8 * MAX_SIDE, "characters across a drawing")
    walled = [y for y, line in enumerate(lines) if "-" in line or line.startswith(post)]
    columns = _columns("|", lines) | _columns(post, [lines[y] for y in walled])
    high, wide = gcd(*walled), gcd(*columns)
    has_blocks = any("#" in line for line in lines)
    if len(walled) == 2 and columns <= {0, width - 1} and (has_blocks or len(lines) > 3):
        return None  # only a frame around a maze of blocks
    if min(high, wide) < 2 or (len(lines) - 1) % high or (width - 1) % wide:
        _refuse_crooked(lines, post)
        return None
    size = len(lines) // high, width // wide
    check_size(*size)
    return _Drawing([line.ljust(width) for line in lines], high, wide, size)


def _columns(symbol: str, lines: Sequence[str]) -> set[int]:
    return {x for line in lines for x, it in enumerate(line) if it == symbol}


def _post_of(lines: Sequence[str]) -> str | None:
    """The symbol where walls meet."""
    match = _WALL_LINE.search(lines[0]) or _WALL_LINE.search(lines[-1])
    if match is None or len(lines) < 3:
        return None
    is_bare = match[1] == "+" and not re.search("[-+]", "".join(lines[1::2]))
    return match[1] if is_bare or any("|" in line for line in lines) else None


def _with_posts(lines: list[str]) -> list[str]:
    """Redraws the two styles that have none."""
    width, are_dashes = max(map(len, lines)), not "".join(lines[::2]).strip("- ")
    if _ROOF.fullmatch(lines[0]) and all("|" in line for line in lines[1:]):
        wide = 3 if gcd(*_columns("|", lines)) % 6 == 3 else 2
        check_size(len(lines) - 1, width // wide)
        # In |_ _| a cell's underscore is the wall below it.
        halves = [(it.replace("_", " "), re.sub("[^_]", " ", it).replace("_", "-")) for it in lines]
        lines = list(chain(*halves))[1:]
    elif are_dashes and "- -" in lines[0] and all("|" in line for line in lines[1::2]):
        wide = len(lines[0].split()[0]) + 1
    else:
        return lines
    for y in range(0, len(lines), 2):
        lines[y] = "".join(it if x % wide else "+" for x, it in enumerate(lines[y].ljust(width)))
    return lines


def _refuse_crooked(lines: Sequence[str], post: str) -> None:
    """Read as blocks, a drawing with a typo would have twice the cells."""
    posts = _columns(post, lines[:1])
    if len(posts) < 3 or (wide := gcd(*posts)) < 3:
        return
    for y, line in enumerate(lines):
        astray = any(x % wide for x, symbol in enumerate(line) if symbol in ("|", "+"))
        if astray or len(line) > len(lines[0]) or (y % 2 and "-" in line):
            raise BadInput(f"Line {y + 1} of the drawing does not line up with its first line.")
    raise BadInput("The drawing must end with a line of walls, as it begins.")
