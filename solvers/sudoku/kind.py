"""Sudoku as the page and the command line offer it."""

from math import isqrt

from solvers.common.placement import words
from solvers.common.placement.board import Board
from solvers.common.placement.pick import PICKS, Pick
from solvers.common.placement.search import fill, fill_all
from solvers.editing import Brush, Editor
from solvers.grid import as_text
from solvers.kind import Kind, Option, Search, Settings
from solvers.options import FIND_FIRST
from solvers.picture import Scene
from solvers.sudoku.edit import sudoku_draft, write_sudoku
from solvers.sudoku.generate import BOARD_MAKER
from solvers.sudoku.presets import PAIRS, PRESETS
from solvers.sudoku.read import SIDES, read_sudoku
from solvers.sudoku.rules import empty_board
from solvers.sudoku.words import RULES, TOPICS

OPTIONS = (
    Option(
        "pick",
        "Pick",
        "MRV takes the blank with the fewest values left; reading order takes the next one.",
        {"mrv": "Fewest values (MRV)", "order": "Reading order"},
    ),
    FIND_FIRST,
    Option(
        "values",
        "Values",
        "How the values of a 16x16 board are written.",
        {
            "auto": "As the file suggests",
            "numbers": "1 to 16",
            "from-1": "1 to 9, A to G",
            "from-0": "0 to 9, A to F",
            "letters": "A to P",
        },
        of_board=True,
    ),
)

EDITOR = Editor(
    sudoku_draft,
    write_sudoku,
    (Brush("Givens", "type"), Brush("Erase", "erase", ".")),
    "A row on each line, or all 81 cells on one, with . or 0 for a blank.",
    typed="[0-9A-P]|1[0-6]",
    sides=SIDES,
)


def prepare(text: str, settings: Settings) -> Search:
    read = read_sudoku(text, settings)
    side = len(read.symbols)

    def arguments() -> tuple[Board, Pick, int]:
        board = empty_board(read.symbols)
        board.fill_in(read.givens)
        return board, PICKS[settings["pick"]], 0

    texts = [[read.givens.get((r, c), "") for c in range(side)] for r in range(side)]
    scene = Scene(side, side, texts=texts, blocks=(isqrt(side), isqrt(side)))
    return Search(
        fill if settings["find"] == "first" else fill_all,
        arguments,
        words.picture(scene, read.symbols, RULES, TOPICS),
        as_text,
        read.remarks,
        frame_bytes=100 * side * side,
    )


KIND = Kind(
    "sudoku",
    "Sudoku",
    "Each value once in every row, column and block. Fill the blank with the fewest values first.",
    OPTIONS,
    PRESETS,
    prepare,
    PAIRS,
    editor=EDITOR,
    generator=BOARD_MAKER,
)
