"""What the readers of letter boards and Sudokus share: blanks, and rows that look like words."""

import re
from collections.abc import Sequence

from solvers.common.reading.cells import Rows, cells_where, whole
from solvers.common.reading.prose import is_mostly_numbers, words_in
from solvers.kind import Remark

BLANKS = frozenset(["-", "*", ".", "_", "0", "?", "·", "", "NaN", "nan"])


def plain(symbol: str) -> str:
    """One spelling of a cell: "08" and "8.0" are 8, "__" is _ and "xx" is X."""
    if len(symbol) == 1:
        return symbol.upper()
    if number := re.fullmatch("0{0,9}(-?[0-9]{1,9})", whole(symbol)):
        return number[1]
    is_doubled = len(symbol) <= 3 and len(set(symbol)) == 1 and symbol[0] in "-*._?#xX"
    return symbol[0].upper() if is_doubled else symbol


def is_row_of_symbols(line: str) -> bool:
    """For a line with words in it: "ra-st" is a row, but "Monday" and "by me" are not."""
    text = line.strip(" \t,;")
    if re.fullmatch(r"[-*._?|0-9A-Z#]+|[-*._?|0-9a-z]+", text):
        return not re.match("#[A-Z]{3}", text) or "-" in text
    if re.fullmatch(r"[-*._?|0-9A-P ]+|[-*._?|0-9a-p ]+", text):
        return len(re.sub("[ |]", "", text)) == 16  # in groups of four
    return len(words_in(text)) == 1 and not text[:1].isalpha() and is_mostly_numbers(line)


def describe_symbols(symbols: Sequence[str], noun: str) -> str:
    """Such as "1 is a wall" or "@ and T are walls"."""
    *most, last = [symbol or "an empty cell" for symbol in symbols]
    return f"{', '.join(most)} and {last} are {noun}s" if most else f"{last} is a {noun}"


def summary(grid: Rows, symbols: Sequence[str], **meanings: Sequence[str]) -> Remark:
    """`meanings` gives the symbols that stood for a blank or a hole."""
    given = len(cells_where(grid, set(symbols)))
    said = [f"{len(grid)}x{len(grid[0])}", f"{symbols[0]} to {symbols[-1]}, {given} given"]
    said += [describe_symbols(found, noun) for noun, found in meanings.items() if found]
    return Remark("; ".join(said))
