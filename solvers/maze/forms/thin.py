"""Mazes whose walls are lines between cells: +--+, o---o, box drawing, or |_|."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from math import gcd
from textwrap import dedent

from solvers.common.reading.cells import check_height, check_size, place
from solvers.errors import BadInput, quoted
from solvers.grid import MAX_SIDE, Cell
from solvers.kind import Settings
from solvers.maze.forms.legend import marks_in
from solvers.maze.forms.plan import Plan, border

_TO_ASCII = str.maketrans(
    dict.fromkeys(range(0x2500, 0x2580), "+")
    | dict.fromkeys(map(ord, "─━═="), "-")
    | dict.fromkeys(map(ord, "│┃║"), "|")
)
_WALL_LINE = re.compile(r"([+oO.:*])-++\1")
_ROOF = re.compile(r"[ .]*+_[ ._]*+")
_DECORATION = frozenset(" .*·<>^V")  # floor, or a path drawn in


@dataclass(frozen=True)
class _Drawing:
    lines: Sequence[str]
    high: int  # lines from one wall to the next
    wide: int  # characters from one wall to the next

    @property
    def size(self) -> Cell:
        return (len(self.lines) - 1) // self.high, (len(self.lines[0]) - 1) // self.wide

    def has_wall_above(self, row: int, col: int) -> bool:
        return "-" in self.lines[row * self.high][col * self.wide + 1 : (col + 1) * self.wide]

    def has_wall_left(self, row: int, col: int) -> bool:
        return self.lines[row * self.high + 1][col * self.wide] == "|"

    def fences(self) -> list[tuple[Cell, Cell]]:
        (rows, cols), wide = self.size, self.wide
        found = []
        for r in range(rows):
            above, bars = self.lines[r * self.high], self.lines[r * self.high + 1][::wide]
            found += [((r, c - 1), (r, c)) for c in range(1, cols) if bars[c] == "|"]
            closed = [c for c in range(cols) if "-" in above[c * wide + 1 : (c + 1) * wide]]
            found += [((r - 1, c), (r, c)) for c in closed if r]
        return found

    def is_exit(self, cell: Cell) -> bool:
        (row, col), (rows, cols) = cell, self.size
        above = [self.has_wall_above(r, col) for r in (row, row + 1) if r in (0, rows)]
        left = [self.has_wall_left(row, c) for c in (col, col + 1) if c in (0, cols)]
        return not all(above + left)

    def symbols(self) -> dict[str, list[Cell]]:
        """What is written in each cell. A mark in a gap belongs to the cell behind it."""
        rows, cols = self.size
        found: dict[str, dict[Cell, None]] = {}
        for y, line in enumerate(self.lines):
            for match in re.finditer(r"[^-+| ]", line.upper()):
                if match[0] == "#" and not (y % self.high and match.start() % self.wide):
                    raise BadInput(f"Line {y + 1} of the drawing has a # among its thin walls.")
                if y % self.high or match.start() % self.wide or match[0] in "SEG":
                    cell = min(y // self.high, rows - 1), min(match.start() // self.wide, cols - 1)
                    found.setdefault(match[0], {})[cell] = None
        return {symbol: list(cells) for symbol, cells in found.items()}


def thin_plan(lines: Sequence[str], settings: Settings) -> Plan | None:
    """None if the maze is not drawn this way."""
    drawing = _drawing(lines) if _is_thin(lines) else None
    if drawing is None:
        return None
    rows, cols = drawing.size
    at = drawing.symbols()
    walls = at.pop("#", [])
    if both := sorted(set(walls) & {cell for cells in at.values() for cell in cells}):
        raise BadInput(f"The cell {place(both[0])} holds both a wall and a mark.", cells=both)
    marks = marks_in(Counter({symbol: len(cells) for symbol, cells in at.items()}), settings)
    for symbol, cells in at.items():
        if symbol not in {*_DECORATION, "O", marks.start, *marks.goals}:
            where = f"{quoted(symbol)} at {place(cells[0])}"
            raise BadInput(f"{where} is not a start or a goal.", cells=cells)
    starts = at.get(marks.start or "", [])
    goals = sorted(cell for symbol in marks.goals for cell in at[symbol])
    exits = [cell for cell in border(rows, cols) if drawing.is_exit(cell) and cell not in walls]
    how = "thin walls, one move a cell"
    return Plan(rows, cols, walls, drawing.fences(), starts, goals, exits, how, is_thin=True)


def _is_thin(lines: Sequence[str]) -> bool:
    return len(lines) > 1 and (_has_roof(lines) or _lacks_posts(lines) or bool(_post_of(lines)))


def _post_of(lines: Sequence[str]) -> str | None:
    """The symbol where walls meet."""
    top, bottom = (line.translate(_TO_ASCII).strip() for line in (lines[0], lines[-1]))
    match = _WALL_LINE.search(top) or _WALL_LINE.search(bottom)
    if match is None or len(lines) < 3:
        return None
    if any("|" in line.translate(_TO_ASCII) for line in lines):
        return match[1]
    return match[1] if match[1] == "+" and not re.search("[-+]", "".join(lines[1::2])) else None


def _lacks_posts(lines: Sequence[str]) -> bool:
    is_dashes = all(re.fullmatch("[- ]*", line) for line in lines[::2])
    return is_dashes and "- -" in lines[0] and all("|" in line for line in lines[1::2])


def _with_posts(lines: Sequence[str]) -> list[str]:
    width = max(map(len, lines))
    wide = len(lines[0].split()[0]) + 1
    return [
        "".join(s if y % 2 or x % wide else "+" for x, s in enumerate(line.ljust(width)))
        for y, line in enumerate(lines)
    ]


def _has_roof(lines: Sequence[str]) -> bool:
    return bool(_ROOF.fullmatch(lines[0])) and all("|" in line for line in lines[1:])


def _drawing(lines: Sequence[str]) -> _Drawing | None:
    check_height(lines, 4)
    lines = dedent("\n".join(line.translate(_TO_ASCII).rstrip() for line in lines)).split("\n")
    if _has_roof(lines):
        lines = _from_underscores(lines)
    elif _lacks_posts(lines):
        lines = _with_posts(lines)
    post, width = _post_of(lines) or "+", max(map(len, lines))
    if width > 8 * MAX_SIDE:
        raise BadInput(f"The drawing is too wide: the limit is {MAX_SIDE} cells a side.")
    walled = [y for y, line in enumerate(lines) if "-" in line or line.startswith(post)]
    bars, posts = (_columns(lines, width), _columns([lines[y] for y in walled], width))
    columns = {x for x in range(width) if "|" in bars[x] or post in posts[x]}
    high, wide = gcd(*walled), gcd(*columns)
    has_blocks = any("#" in line for line in lines)
    if len(walled) == 2 and columns <= {0, width - 1} and (has_blocks or len(lines) > 3):
        return None  # only a frame around a maze of blocks
    if min(high, wide) < 2 or (len(lines) - 1) % high or (width - 1) % wide:
        _refuse_crooked(lines, post)
        return None
    drawing = _Drawing([line.ljust(width) for line in lines], high, wide)
    check_size(*drawing.size)
    return drawing


def _columns(lines: Sequence[str], width: int) -> list[str]:
    text = "".join(line.ljust(width) for line in lines)
    return [text[x::width] for x in range(width)]


def _refuse_crooked(lines: Sequence[str], post: str) -> None:
    """Read as blocks, a drawing with a typo would have twice the cells."""
    posts = [x for x, symbol in enumerate(lines[0]) if symbol == post]
    wide = gcd(*posts)
    if len(posts) < 3 or wide < 3:
        return
    for y, line in enumerate(lines):
        astray = any(x % wide for x, symbol in enumerate(line) if symbol in ("|", "+"))
        if astray or len(line) > len(lines[0]) or (y % 2 and "-" in line):
            raise BadInput(f"Line {y + 1} of the drawing does not line up with its first line.")
    raise BadInput("The drawing must end with a line of walls, as it begins.")


def _from_underscores(lines: Sequence[str]) -> list[str]:
    """In |_ _| a cell's underscore is the wall below it."""
    width = max(map(len, lines))
    wide = gcd(*{x for line in lines for x, symbol in enumerate(line) if symbol == "|"})
    wide = 3 if wide % 3 == 0 and wide % 2 else 2
    check_size(len(lines) - 1, width // wide)
    drawn = []
    for line in (line.ljust(width) for line in lines):
        floors = ["-" if "_" in line[x + 1 : x + wide] else " " for x in range(0, width - 1, wide)]
        drawn += [line.replace("_", " "), "+" + "".join(f * (wide - 1) + "+" for f in floors)]
    return drawn[1:]
