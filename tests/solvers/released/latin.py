"""Latin squares, on `placement.Board` as the first release's manual describes. Do not update."""

from solvers.errors import BadInput
from solvers.generators.unique import givens_for
from solvers.grid import as_text
from solvers.kind import Generator, Kind, Preset, Search
from solvers.picture import Scene
from solvers.placement import words
from solvers.placement.board import Ban, Board
from solvers.placement.pick import PICKS
from solvers.placement.search import fill_all
from solvers.reading.text import lines_of

assert callable(givens_for)


class Latin(Board):
    def bans(self, cell, value):
        for other in self.blanks:
            if other != cell and (other[0] == cell[0] or other[1] == cell[1]):
                yield Ban(other, 1 << value, "line")

    def filled_neighbours(self, cell):
        return 0


def prepare(text, _settings):
    side = len(lines_of(text))
    if side > 4:
        raise BadInput("Four rows at most.")
    symbols = "1234"[:side]

    def arguments():
        board = Latin((side, side), symbols)
        board.fill_in({})
        return board, PICKS["mrv"], 0

    picture = words.picture(Scene(side, side), symbols, {"line": "{piece} is on {by}."}, {})
    return Search(fill_all, arguments, picture, as_text)


EMPTY = Preset("Empty", "Every square of three.", "...\n...\n...")
KIND = Kind(
    "latin", "Latin squares", "", [], [EMPTY], prepare, generator=Generator([], lambda *_: EMPTY)
)
