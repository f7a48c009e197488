"""Sudoku as the page and the command line offer it."""

from dataclasses import replace
from math import isqrt

from solvers.common.placement.board import Board
from solvers.common.placement.choices import (
    INFERENCES,
    TRY,
    infer_option,
    method_table,
    search_with,
)
from solvers.common.placement.infer import look_ahead
from solvers.common.placement.pick import PICKS
from solvers.common.reading.readings import EDGES
from solvers.editing import Brush, Editor
from solvers.grid import as_text
from solvers.kind import Kind, Option, Search, Settings
from solvers.options import FIND_FIRST
from solvers.picture import Scene
from solvers.sudoku import words
from solvers.sudoku.edit import sudoku_draft, write_sudoku
from solvers.sudoku.generate import BOARD_MAKER
from solvers.sudoku.presets import PAIRS, PRESETS
from solvers.sudoku.read import SIDES, read_sudoku
from solvers.sudoku.rules import PlainSudokuBoard, empty_board

OPTIONS = (
    Option(
        "pick",
        "Pick",
        "MRV takes the blank with the fewest values left; reading order takes the next one.",
        {"mrv": "Fewest values (MRV)", "order": "Reading order"},
    ),
    TRY,
    infer_option("forward"),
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
    EDGES,
)

EDITOR = Editor(
    sudoku_draft,
    write_sudoku,
    (Brush("Givens", "type"), Brush("Erase", "erase", ".")),
    "A row on each line, or all 81 cells on one, with . or 0 for a blank.",
    typed="[0-9A-P]|1[0-6]",
    sides=SIDES,
    highest="side",
)


def prepare(text: str, settings: Settings) -> Search:
    read = read_sudoku(text, settings)
    side = len(read.symbols)

    # A Sudoku board checks forward by itself, as each value is placed.
    infer = look_ahead if settings["infer"] == "forward" else INFERENCES[settings["infer"]]

    def new_board() -> Board:
        board = (PlainSudokuBoard if settings["infer"] == "none" else empty_board)(read.symbols)
        board.fill_in(read.givens)
        return board

    texts = [[read.givens.get((r, c), "") for c in range(side)] for r in range(side)]
    scene = Scene(side, side, texts=texts, blocks=(isqrt(side), isqrt(side)))
    return search_with(
        replace(PICKS[settings["pick"]], infer=infer),
        settings,
        new_board,
        words.picture(scene, read.symbols, settings),
        as_text,
        remarks=read.remarks,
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
    methods=method_table(prepare, "pick", "try"),
)
