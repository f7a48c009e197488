"""Place n queens on an n x n board so that none attacks another."""

from collections.abc import Sequence

from solvers.events import Call, Found, Note, Put
from solvers.grid import Cell, as_text
from solvers.kind import Growth, Kind, Option, Preset, Search, Settings
from solvers.options import FIND_ALL, whole_number
from solvers.picture import Layer, Picture, Scene, Topic


def place_all(size: int, column: int, queens: list[int]) -> Call:
    """Count the ways to fill the columns left."""
    if column == size:
        yield Found(tuple(queens))
        return 1
    count = 0
    for row in range(size):
        if enemy := attacker(queens, row, column):
            yield Note("attacked", (row, column), enemy)
            continue
        queens.append(row)
        yield Put("queens", (row, column), column)
        count += yield place_all(size, column + 1, queens)
        queens.pop()
        yield Put("queens", (row, column), None)
    return count


def place(size: int, column: int, queens: list[int]) -> Call:
    """Can the columns left be filled?"""
    if column == size:
        yield Found(tuple(queens))
        return True
    for row in range(size):
        if enemy := attacker(queens, row, column):
            yield Note("attacked", (row, column), enemy)
            continue
        queens.append(row)
        yield Put("queens", (row, column), column)
        if (yield place(size, column + 1, queens)):
            return True
        queens.pop()
        yield Put("queens", (row, column), None)
    return False


def attacker(queens: list[int], row: int, column: int) -> Cell | None:
    """The first queen in this row or diagonal."""
    for c, r in enumerate(queens):
        if r == row or abs(r - row) == column - c:
            return r, c
    return None


_QUEENS = Layer(
    "queens",
    "piece",
    "path",
    "Queen placed",
    "No queen attacks {cell}, so a queen goes there.",
    "All that could follow the queen on {cell} has been tried, so she is lifted.",
    shape="crown",
)
_SENTENCES = {
    "first": "The first call looks for a place in column 0, from the top down.",
    "caller": "the call for column {column}",
    "visit": "With {column|queen|queens} placed, a new call takes over the rest of the board.",
    "found": "Every column has a queen and none attacks another: solution {count}.",
    "solved": "A full board is the base case, so this call returns {value} to {caller}.",
    "succeed": "The queen in column {column} led to a solution, so True goes on to {caller}.",
    "counted": "Column {column} is done: it returns {value|solution|solutions} to {caller}.",
    "dead-end": "Every square of column {column} is attacked, so {value} goes back to {caller}.",
    "backtrack": "Column {column} has run out of rows to try, so {value} goes back to {caller}.",
}
_TOPICS = {"attacked": Topic("conflict", "{cell} is attacked by the queen on {other}.")}


def prepare(_board: str, settings: Settings) -> Search:
    size = whole_number("size", settings["size"], 1, 30)
    scene = Scene(size, size, "checks", board_per_frame=True)
    return Search(
        place_all if settings["find"] == "all" else place,
        lambda: (size, 0, []),
        Picture(scene, (_QUEENS,), _SENTENCES, _TOPICS),
        _draw,
        helpers=(attacker,),
    )


def _draw(queens: Sequence[int]) -> str:
    return as_text([["Q" if r == row else "." for r in queens] for row in range(len(queens))])


KIND = Kind(
    "queens",
    "Queens",
    "Place queens column by column so that none attacks another. Give up on a row early.",
    (Option("size", "Size", "Queens, rows and columns: 1 to 30.", default="8"), FIND_ALL),
    (
        Preset("Four queens", "The whole search in 17 calls.", options={"size": "4"}),
        Preset("Three is impossible", "Trying everything is a proof.", options={"size": "3"}),
        Preset(
            "The first of eight",
            "An early queen can be wrong for a long time.",
            options={"find": "first"},
        ),
        Preset("All 92", "Pruning leaves 2,057 calls of 16 million boards."),
        Preset("A million steps", "Eleven queens, at full speed.", options={"size": "11"}),
    ),
    prepare,
    growth=(Growth("All solutions", range(1, 11), lambda size: ("", {"size": str(size)})),),
    growth_caption="Each further queen multiplies the calls, and by more each time.",
)
