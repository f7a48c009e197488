"""Letter placement as the page and the command line offer it."""

from solvers.common.placement import words
from solvers.common.placement.board import Board
from solvers.common.placement.choices import search_with
from solvers.common.placement.pick import PICKS
from solvers.common.reading.readings import EDGES
from solvers.editing import Brush, Editor
from solvers.grid import as_text
from solvers.kind import Kind, Option, Search, Settings
from solvers.letters.edit import letters_draft, write_letters
from solvers.letters.generate import BOARD_MAKER
from solvers.letters.presets import PAIRS, PRESETS
from solvers.letters.read import read_letters
from solvers.letters.rules import BOARDS
from solvers.letters.words import HASTY_MISSES, RULES, TOPICS
from solvers.options import BLANK_LINES, FIND_FIRST, NO_YES
from solvers.picture import Scene

OPTIONS = (
    Option(
        "rule",
        "Rule",
        "Neighbour: each letter touches the previous or the next. Chain: it touches both.",
        {"neighbor": "Neighbour", "chain": "Chain"},
    ),
    Option(
        "pick",
        "Pick",
        "MRV counts the values that a blank has left. Most neighbours is often called MRV, but "
        "counts filled cells instead, so it can pass over a blank with a single value.",
        {"mrv": "Fewest values (MRV)", "neighbors": "Most neighbours", "order": "Reading order"},
    ),
    Option(
        "check",
        "Check",
        "Hasty allows a letter only beside a partner already placed, and so misses solutions.",
        {"lookahead": "Look ahead", "hasty": "Hasty (mistake)"},
    ),
    FIND_FIRST,
    Option("diagonals", "Diagonals", "Cells that share a corner touch too.", NO_YES),
    Option(
        "hole",
        "Hole symbol",
        "The symbol for a cell that is not part of the board, or none.",
        example="#",
        of_board=True,
    ),
    BLANK_LINES,
    EDGES,
)

EDITOR = Editor(
    letters_draft,
    write_letters,
    (Brush("Givens", "type"), Brush("Hole", "solid", "#"), Brush("Erase", "erase", "-")),
    "Letters or numbers, with - for a blank and # for a hole. Numbrix and Hidato files work too.",
    typed="[A-Z]|[1-9][0-9]{0,2}",
    longest_side=26,
    highest="cells",
    rules=["rule", "diagonals"],
)


def prepare(text: str, settings: Settings) -> Search:
    read = read_letters(text, settings)
    size, diagonals = (read.rows, read.cols), settings["diagonals"] == "yes"

    def new_board() -> Board:
        rules = BOARDS[settings["rule"], settings["check"]]
        board = rules(size, read.symbols, read.holes, diagonals)
        board.fill_in(read.givens)
        return board

    texts = [[read.givens.get((r, c), "") for c in range(read.cols)] for r in range(read.rows)]
    return search_with(
        PICKS[settings["pick"]],
        settings,
        new_board,
        words.picture(Scene(*size, texts=texts, holes=read.holes), read.symbols, RULES, TOPICS),
        as_text,
        remarks=read.remarks,
        can_miss=HASTY_MISSES if settings["check"] == "hasty" else None,
        frame_bytes=300 * len(read.symbols),
    )


KIND = Kind(
    "letters",
    "Letters",
    "Give each letter the previous or the next as a neighbour. Fill the tightest blank first.",
    OPTIONS,
    PRESETS,
    prepare,
    PAIRS,
    editor=EDITOR,
    generator=BOARD_MAKER,
)
