"""Letter placement as the page and the command line offer it."""

from solvers.common.placement import words
from solvers.common.placement.board import Board
from solvers.common.placement.pick import PICKS, Pick
from solvers.common.placement.search import fill, fill_all
from solvers.editing import Brush, Editor
from solvers.grid import as_text
from solvers.kind import Kind, Option, Search, Settings
from solvers.letters.edit import letters_draft, write_letters
from solvers.letters.generate import BOARD_MAKER
from solvers.letters.presets import PAIRS, PRESETS
from solvers.letters.read import read_letters
from solvers.letters.rules import BOARDS
from solvers.options import BLANK_LINES, FIND_FIRST, NO_YES
from solvers.picture import Scene, Topic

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
)

EDITOR = Editor(
    letters_draft,
    write_letters,
    (Brush("Givens", "type"), Brush("Hole", "solid", "#"), Brush("Erase", "erase", "-")),
    "Letters or numbers, with - for a blank and # for a hole. Numbrix and Hidato files work too.",
    typed="[A-Z]|[1-9][0-9]{0,2}",
    longest_side=26,
)

_RULES = {
    "used": "{piece} is on {by}, and each is used once.",
    "no-partner": "After {piece} on {by}, neither its previous nor its next could be beside it.",
    "reserved": "After {piece} on {by}, a neighbour needs this blank for its previous or next.",
    "needed-elsewhere": "After {piece} on {by}, it is needed elsewhere, by its previous or next.",
    "no-link": "After {piece} on {by}, the chain could not pass through it here.",
    "only-place": "After {piece} on {by}, another value fits nowhere but on this blank.",
    "hasty": "After {piece} on {by}, neither its previous nor its next is beside it yet (hasty).",
}
_TOPICS = {
    "lonely": Topic("dead-end", "{0} on {cell} cannot get the neighbour it needs.", words.GIVE_UP),
    "homeless": Topic(
        "dead-end", "No blank is left where {0} could get its neighbour.", words.GIVE_UP
    ),
    "crowded": Topic(
        "dead-end", "{0} blanks, {cell} among them, share {1|candidate|candidates}.", words.GIVE_UP
    ),
}
_HASTY = "The hasty check rejects letters whose partner would come later, so it misses solutions."


def prepare(text: str, settings: Settings) -> Search:
    read = read_letters(text, settings)
    size, diagonals = (read.rows, read.cols), settings["diagonals"] == "yes"

    def arguments() -> tuple[Board, Pick, int]:
        board = BOARDS[settings["rule"], settings["check"]](
            size, read.symbols, read.holes, diagonals
        )
        board.fill_in(read.givens)
        return board, PICKS[settings["pick"]], 0

    texts = [[read.givens.get((r, c), "") for c in range(read.cols)] for r in range(read.rows)]
    return Search(
        fill if settings["find"] == "first" else fill_all,
        arguments,
        words.picture(Scene(*size, texts=texts, holes=read.holes), read.symbols, _RULES, _TOPICS),
        as_text,
        read.remarks,
        can_miss=_HASTY if settings["check"] == "hasty" else None,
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
