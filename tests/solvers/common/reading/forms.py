"""Small random boards, written in the forms that people save them in."""

from itertools import chain
from random import Random
from string import ascii_uppercase
from typing import NamedTuple

from solvers.errors import BadInput

SIZES = [(2, 2), (3, 2), (5, 2), (2, 3), (3, 3), (2, 5), (4, 3), (3, 4), (4, 4), (5, 5)]
SEPARATORS = ["", " ", " ", ",", ",", ", ", ";", "\t", "|"]
COUNTS = {"0": "0123456789", "1": "123456789", "A": ascii_uppercase}
# Each is what labels the columns, and what labels the rows.
LABELS = [
    *[("", "")] * 8,
    *[("0", "0"), ("1", "1"), ("A", "1"), ("1", "A"), ("V1", "1"), ("col 0", "row 0")],
    *[("0", ""), ("1", ""), ("A", ""), ("V1", "")],
    *[("", "0"), ("", "1"), ("", "A"), ("", "1:"), ("", "Row 0:")],
]
MARGINS = [*[""] * 6, "above", "left", "above left", "below", "above left below right"]
RULES = [*[""] * 6, "below", "long below", "around", "underline"]
HEADERS = [*[""] * 6, "size", "size x", "facts", "size in words", "title"]
COMMENTS = [*[""] * 4, "// from the lab", "# drawn by hand"]
SECOND_BOARDS = [*[""] * 6, "blank", "title", "empty row"]


class Form(NamedTuple):
    kind: str
    text: str
    board: tuple  # as `essence` gives it
    parts: dict


def jump_board(chance):
    rows, cols = chance.choice(SIZES)
    cells = [[str(chance.randint(1, 3)) for _ in range(cols)] for _ in range(rows)]
    cells[-1][-1] = "0"
    if chance.random() < 0.15:  # cells that look like labels
        cells[0] = list(COUNTS[chance.choice("01")][:cols])
    elif chance.random() < 0.15:
        for row, label in zip(cells, COUNTS[chance.choice("01")], strict=False):
            row[0] = label
    return cells, {(r, c): it for r, row in enumerate(cells) for c, it in enumerate(row)}


def maze_board(chance, floor):
    rows, cols = chance.choice(SIZES)
    words = ["1", "0", "Start", "End"]
    wall, floor, start, goal = chance.choice(
        [("#", floor, "S", "E"), "10SE", "1023", "1000", words]
    )
    inner = [(r, c) for r in range(rows) for c in range(cols)][1:-1]
    walls = chance.sample(inner, max(1, len(inner) // 3))
    cells = [[wall if (r, c) in walls else floor for c in range(cols)] for r in range(rows)]
    cells[0][0], cells[-1][-1] = start, goal
    return cells, dict.fromkeys(walls, "#") | {(0, 0): "S", (rows - 1, cols - 1): "E"}


def letters_board(chance, blank):
    rows, cols = chance.choice(SIZES)
    places = [(r, c) for r in range(rows) for c in range(cols)]
    numbers = [str(n + 1) for n in range(len(places))]
    symbols = chance.choice([ascii_uppercase[: len(places)], numbers])
    count = max(2, len(places) // 3)
    givens = dict(zip(chance.sample(places, count), chance.sample(symbols, count), strict=True))
    return [[givens.get((r, c), blank) for c in range(cols)] for r in range(rows)], givens


def sudoku_board(chance, blank):
    block = chance.choice([2, 2, 3])
    side = block * block
    values = chance.sample(range(1, side + 1), side)
    places = chance.sample([(r, c) for r in range(side) for c in range(side)], side * side // 2)
    givens = {(r, c): str(values[(r * block + r // block + c) % side]) for r, c in places}
    return [[givens.get((r, c), blank) for c in range(side)] for r in range(side)], givens


def board_of(kind, chance, between):
    empty = ["", "", "NaN"] if between in (",", ";", "\t") else ["NaN"]
    if kind == "jump":
        return jump_board(chance)
    if kind == "maze":
        return maze_board(chance, chance.choice([".", *empty]))
    make = letters_board if kind == "letters" else sudoku_board
    return make(chance, chance.choice([".", "-", "0", *empty]))


def labels_like(first, count):
    """From "Row 0:" come "Row 0:", "Row 1:" and so on."""
    start = next(symbol for symbol in first if symbol in COUNTS)
    return [first.replace(start, label) for label in COUNTS[start][:count]]


def with_labels(cells, above, beside):
    top = labels_like(above, len(cells[0])) if above else []
    if beside:
        labels = labels_like(beside, len(cells))
        cells = [[label, *row] for label, row in zip(labels, cells, strict=True)]
        top = top and ["", *top]
    return [top, *cells] if top else cells


def with_margins(cells, sides):
    cells = [[""] * ("left" in sides) + row + [""] * ("right" in sides) for row in cells]
    empty = [[""] * len(cells[0])]
    return empty * ("above" in sides) + cells + empty * ("below" in sides)


def written(cells, parts):
    between, rule = parts["between"], parts["rule"]
    size = len(cells), len(cells[0])
    cells = with_margins(with_labels(cells, *parts["labels"]), parts["margins"])
    if between == "|":
        lines = ["| " + " | ".join(row) + " |" for row in cells]
    elif between in ("", " "):
        is_labelled = bool(parts["labels"][1])
        lines = [
            f"{row[0] or ' '} {between.join(row[1:])}" if is_labelled else between.join(row)
            for row in cells
        ]
    else:
        lines = [between.join(row) for row in cells]
    dashes = "-" * (20 if "long" in rule else max(3, len(lines[-1])))
    lines = [dashes] * (rule == "around") + lines + [dashes] * (rule not in ("", "underline"))
    header = {
        "size": [(between.strip("|") or " ").join(map(str, size))],
        "size x": ["{}x{}".format(*size)],
        "facts": ["rows: {}, columns: {}".format(*size)],
        "size in words": ["[{} rows x {} columns]".format(*size)],
        "title": ["Puzzle for week 3"],
    }
    underlined = ["Homework", "========"] * (rule == "underline")
    return [*underlined, *header.get(parts["header"], []), *lines]


def random_form(kind, chance):
    between = chance.choice(SEPARATORS)
    cells, content = board_of(kind, chance, between)
    if not between and any(len(cell) > 1 for row in cells for cell in row):
        between = " "
    parts = {
        "between": between,
        "labels": chance.choice([it for it in LABELS if between or len(it[0]) < 2]),
        "margins": chance.choice(MARGINS) if between in (",", ";", "\t") else "",
        "rule": chance.choice(RULES),
        "header": chance.choice(HEADERS),
        "comment": chance.choice(COMMENTS),
        "second": chance.choice(SECOND_BOARDS),
    }
    if not between and "-" in chain(*cells) and parts["rule"] in ("below", "around"):
        parts["rule"] = "long below"  # or the text would be that of a taller board, with no rule
    lines = [*filter(None, [parts["comment"]]), *written(cells, parts)]
    if parts["second"]:
        empty_row = between * (len(cells[0]) - 1) if between in (",", ";") else ""
        parting = {"blank": "", "title": "Next puzzle", "empty row": empty_row}[parts["second"]]
        lines += [parting, *written(cells, parts)]
    return Form(kind, "\n".join(lines) + "\n", (len(cells), len(cells[0]), content), parts)


def forms(kind, count, seed=0):
    chance = Random(f"{kind} {seed}")
    return [random_form(kind, chance) for _ in range(count)]


def essence(kind, board):
    """Rows, columns, and what the cells hold."""
    if kind == "jump":
        rows = board.numbers
        cells = {(r, c): str(it) for r, row in enumerate(rows) for c, it in enumerate(row)}
        return len(rows), len(rows[0]), cells
    if kind == "maze":
        marks = dict.fromkeys(board.goals, "E") | {board.start: "S"}
        return board.rows, board.cols, dict.fromkeys(board.walls, "#") | marks
    if kind == "letters":
        return board.rows, board.cols, dict.fromkeys(board.holes, "#") | board.givens
    return len(board.symbols), len(board.symbols), dict(board.givens)


def is_said(form, board):
    """Doubts that no option settles: how many empty rows are a margin, and a second edge."""
    said = " ".join(remark.text for remark in board.remarks)
    is_margin_said = form.parts["margins"] and "a row with empty edges" in said
    has_edge = {"the size": form.parts["header"] == "size", "labels": form.parts["labels"][0]}
    return is_margin_said or any(has_edge[it] and f"also be {it}." in said for it in has_edge)


def outcome(form, read, options=None, clicks=2):
    """A form may leave two things in doubt, such as its labels and its wall: a click for each."""
    try:
        board = read(form.text, options or {})
    except BadInput:
        return "refused"
    if essence(form.kind, board) == form.board:
        return "right"
    offers = [{**(options or {}), **it.instead} for it in board.remarks if it.instead and clicks]
    others = {outcome(form, read, offer, clicks - 1) for offer in offers}
    if others & {"right", "offered"}:
        return "offered"
    return "said" if "said" in others or is_said(form, board) else "wrong"
