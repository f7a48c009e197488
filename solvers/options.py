"""Options that several puzzles share, and the reading of option values."""

import re
from collections.abc import Mapping, Sequence

from solvers.errors import BadInput, quoted
from solvers.grid import Cell
from solvers.kind import Option, Settings

_FIND_HELP = "Stop at the first solution, or count them all."
FIND_ALL = Option("find", "Find", _FIND_HELP, {"all": "All", "first": "The first"})
FIND_FIRST = Option("find", "Find", _FIND_HELP, {"first": "The first", "all": "All"})
START = Option("start", "Start", "Where to start, as row,col.", example="0,0", of_board=True)
END = Option("end", "End", "Where to end, as row,col.", example="3,3", of_board=True)
PUZZLE = Option(
    "puzzle", "Puzzle", "Which one, from 1, where a file holds several.", example="1", of_board=True
)
BLANK_LINES = Option(
    "blank-lines",
    "Blank lines",
    "Whether blank lines between rows are skipped or part several boards.",
    {"auto": "As the file suggests", "skip": "Are skipped", "split": "Part boards"},
    of_board=True,
)
MAX_STEPS = Option("max-steps", "Step limit", "Stop after this many steps.")

NO_YES = {"no": "No", "yes": "Yes"}

# 3,000,000 as people write it. One dot alone could be a decimal point.
_IN_THOUSANDS = re.compile(
    r"[1-9][0-9]{0,2}(([,_'\s])[0-9]{3}(\2[0-9]{3})*|\.[0-9]{3}(\.[0-9]{3})+)"
)


def settle(options: Sequence[Option], given: Mapping[str, str]) -> Settings:
    """Check the given options by name and choice, and fill in the rest."""
    known = {option.name: option for option in options}
    settings = {option.name: option.usual for option in options}
    for name, text in given.items():
        if name not in known:
            message = f"Unknown option {quoted(name)}. The options are {', '.join(known)}."
            raise BadInput(message, "options")
        # A space is a value only where it can be a symbol of the board.
        value = text if text == " " and known[name].of_board else text.strip()
        if value:
            settings[name] = _chosen(known[name], value)
    return settings


def _chosen(option: Option, value: str) -> str:
    if not option.choices:
        return value
    if value.lower() not in option.choices:
        message = f"{option.name} must be one of {', '.join(option.choices)}, not {quoted(value)}."
        raise BadInput(message, option.name)
    return value.lower()


def whole_number(name: str, text: str, lowest: int, highest: int) -> int:
    digits = re.sub(r"[^0-9]", "", text) if _IN_THOUSANDS.fullmatch(text) else text
    if not re.fullmatch(r"[0-9]{1,18}", digits) or not lowest <= int(digits) <= highest:
        span = f"from {lowest} to {highest:,}"
        raise BadInput(f"{name} must be a whole number {span}, not {quoted(text)}.", name)
    return int(digits)


def position(name: str, text: str, rows: int, cols: int) -> Cell:
    match = re.fullmatch(r"[(\[]?\s*(-?[0-9]{1,9})\s*[, ]\s*(-?[0-9]{1,9})\s*[)\]]?", text)
    if not match:
        raise BadInput(f"{name} must be row,col, such as 0,2, not {quoted(text)}.", name)
    row, col = int(match[1]), int(match[2])
    if not (0 <= row < rows and 0 <= col < cols):
        span = f"rows run from 0 to {rows - 1} and columns from 0 to {cols - 1}"
        raise BadInput(f"{name} {row},{col} is off the board: {span}.", name)
    return row, col


def dimensions(name: str, text: str, lowest: int, highest: int) -> Cell:
    """Rows and columns from "8" or "3x4"."""
    match = re.fullmatch(r"([0-9]{1,9})(?:\s*[xX\xd7]\s*([0-9]{1,9}))?", text)
    rows, cols = (int(match[1]), int(match[2] or match[1])) if match else (0, 0)
    if not lowest <= min(rows, cols) <= max(rows, cols) <= highest:
        span = f"a side, or rows x columns, from {lowest} to {highest}"
        raise BadInput(f"{name} must be {span}, not {quoted(text)}.", name)
    return rows, cols
