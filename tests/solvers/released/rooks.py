"""Rooks that do not attack each other, one in each column."""

from solvers.events import Call, Found, Note, Put
from solvers.kind import Kind, Option, Preset, Search, Settings
from solvers.options import whole_number
from solvers.picture import Layer, Picture, Scene, Topic


def place(size: int, rows: list[int]) -> Call:
    """Count the ways to fill the columns that are left."""
    if len(rows) == size:
        yield Found(tuple(rows))
        return 1
    count, col = 0, len(rows)
    for row in range(size):
        if row in rows:
            yield Note("taken", (row, col), (row, rows.index(row)))
            continue
        rows.append(row)
        yield Put("rook", (row, col), "R")
        count += yield place(size, rows)
        rows.pop()
        yield Put("rook", (row, col), None)
    return count


ROOK = Layer("rook", "glyph", "path", "Rook", "A rook goes on {cell}.", "It leaves {cell}.")
TOPICS = {"taken": Topic("conflict", "The rook on {other} attacks {cell}.")}
SENTENCES = {
    "first": "The first call has an empty board.",
    "visit": "A new call takes the next column.",
    "found": "Every column has a rook: solution {count}.",
    "succeed": "True goes back to {caller}.",
    "backtrack": "{value|solution goes|solutions go} back to {caller}.",
}


def prepare(_text: str, settings: Settings) -> Search:
    size = whole_number("size", settings["size"], 1, 8)
    picture = Picture(Scene(size, size, "checks"), [ROOK], SENTENCES, TOPICS)
    return Search(place, lambda: (size, []), picture, draw=str)


KIND = Kind(
    "rooks",
    "Rooks",
    "One rook in every row and column.",
    [Option("size", "Size", "The side of the board.", default="3")],
    [
        Preset("Three rooks", "Each solution is an order of the rows."),
        Preset("Two rooks", "The whole tree fits on a line.", options={"size": "2"}),
        Preset("Five rooks", "The tree grows as a factorial.", options={"size": "5"}),
    ],
    prepare,
)
