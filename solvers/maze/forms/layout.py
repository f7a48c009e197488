"""From the lines of a maze of blocks to its cells, and the numbers above and below them."""

import re
from collections.abc import Sequence
from itertools import chain, takewhile

from solvers.common.reading import cells
from solvers.common.reading.cells import EMPTY, Rows, dedented, padded, width_of
from solvers.common.reading.lines import ROW, is_edge, rewritten, take_as
from solvers.common.reading.prose import Facts, is_prose, numbers_in, words_in
from solvers.common.reading.sections import Section
from solvers.errors import BadInput
from solvers.grid import Cell
from solvers.kind import Remark, Settings

_FLOORS = frozenset(".-_0Oo")
_SYMBOLS = {"FALSE": "0", "TRUE": "1", "NAN": ".", "WALL": "#", "START": "S"}
_SYMBOLS |= dict.fromkeys(["END", "GOAL", "EXIT", "FINISH"], "E")
_CELL_WORD = re.compile(rf"""(?<![^\s,;|"])(?:{"|".join(_SYMBOLS)})(?![^\s,;|"])""", re.I)
_KEY = re.compile(r"\S++ [-:=] \S++|\d\W++wall|wall\W++\d", re.I)  # such as "S - start"
_ROW_NAME = re.compile(r"\brow ?(?=\d)", re.I)
_SPACED_CELL = re.compile(rf".|-1|[01]\.0*(?:e\+00)?|{'|'.join(_SYMBOLS)}", re.IGNORECASE)
_TABLE_RULE = re.compile(r"\s*+(?:[+|](?: ?:?-++:? ?[+|])++|-++|=++)\s*+")
_TABLE_ROW = re.compile(r"\s*+\|(?:(?:[^|]| [^|] | ++[^|] ++)\|){2,}+\s*+")


def words_as_symbols(lines: Sequence[str]) -> list[str]:
    """In the rows of a table, Wall becomes # and Start becomes S."""
    if not any(word in line for line in map(str.upper, lines) for word in _SYMBOLS):
        return list(lines)  # as for most mazes, and at a small part of the cost
    widths = {line: _table_width(line) for line in lines}
    drawn = [it for it in lines if it.strip("-=_~*|+: ") and not words_in(it)]
    widest = max([2, *widths.values(), *map(width_of, drawn)])
    # A line such as "S,start" only explains a symbol, but a longer one may be a short row.
    rows = {it for it in lines if widths[it] == widest or (widths[it] > 2 and " " not in it)}
    rows = set(filter(_CELL_WORD.search, rows))
    positions = {it for it in rows if Facts().read_line(it) and is_prose(it, lambda _: True)}
    if positions == rows:  # unless another row has such a word, "Start,0,0" is likelier a position
        return list(lines)
    rows -= {it for it in positions if is_edge("facts", [it], False)}
    return [rewritten(it, _spelt(it)) if it in rows else it for it in lines]


def _table_width(line: str) -> int:
    """0, unless the line holds a word or symbol for each cell, and perhaps a label."""
    text = _ROW_NAME.sub("", line).replace('"', "")
    parts = list(map(str.strip, re.split("[,;\t|]", text)))
    parts = parts if len(parts) > 1 else text.split()
    odd = [it for it in parts if it and not (_SPACED_CELL.fullmatch(it) or it.strip(":").isdigit())]
    is_typo = len(odd) == 1 and len(parts) > 2 and " " not in line and odd[0] != parts[0]
    return 0 if (odd and not is_typo) or _KEY.fullmatch(line) else len(parts)


def _spelt(text: str) -> str:
    return _CELL_WORD.sub(lambda word: _SYMBOLS.get(word[0].upper(), word[0]), text)


def split_off_numbers(section: Section) -> tuple[Section, list[int]]:
    """Sets aside the first and last lines where they hold numbers and are no rows."""
    lines = section.lines
    above, below = ([], []) if section.facts.rows == len(lines) else _number_lines(lines)
    numbers = [number for line in above + below for number in numbers_in(line)]
    take_as("the size" if len(numbers) <= 2 else "a header", above + below)
    top, bottom = len(above), len(lines) - len(below)
    table = _table(lines[top:bottom])
    gaps = [(gap - top, line) for gap, line in section.gaps if top < gap < bottom and not table]
    return Section(table or lines[top:bottom], gaps=gaps), numbers


def _number_lines(lines: list[str]) -> tuple[list[str], list[str]]:
    typical = _typical_row([*lines[:20], *lines[20:][-20:]])
    above = list(takewhile(lambda it: _is_number_line(it, typical), lines[:-1][:6]))
    could_be_size = sorted(numbers_in(lines[0])) == [width_of(typical), len(lines) - 1]
    if not above and could_be_size and is_edge("the size", lines[:1], True):  # of a narrow maze
        above = lines[:1]
    last = lines[len(above) + 1 :][-4:]
    below = list(takewhile(lambda it: _is_number_line(it, typical), reversed(last)))[::-1]
    # A line of only 0 and 1 is more likely a short row, unless it comes as one of a pair.
    lone = (above + below)[0] if len(above + below) == 1 else ""
    is_short_row = lone and not re.search("[2-9x]", lone) and len(lines) - 1 not in numbers_in(lone)
    return ([], []) if is_short_row else (above, below)


def _typical_row(lines: list[str]) -> str:
    """A line that is surely a row."""
    rows = [line for line in lines if not numbers_in(line) and line.strip(" \t,;")]
    rows = rows or [line for line in lines if not re.search("[2-9]", line)] or lines[-1:]
    widths = [width_of(line) for line in rows]
    return rows[widths.index(cells.commonest(sorted(widths, reverse=True)))]


def _is_number_line(line: str, typical: str) -> bool:
    numbers = numbers_in(line)
    is_wall = "0" in typical and "1" not in typical and len(line.rstrip()) > 3 and not any(numbers)
    if not numbers or is_wall:  # walls of 0 with spaces between them
        return False
    is_packed = len(re.findall(r"[^\s,;]+", typical)) == 1
    if len(numbers) == 1:
        return not is_packed or (len(line.strip()) != len(typical.strip()) and numbers[0] < 1000)
    if is_packed or len(numbers) != width_of(typical) or not re.search("[0-9]", typical):
        return True
    marks = [number for number in numbers if number > 1 and str(number) not in typical]
    return max(numbers) > 9 or len(marks) > 2 or len(set(marks)) < len(marks)


def _table(lines: Sequence[str]) -> list[str]:
    """A table has a line around every cell, and those lines are not walls."""
    rows = [line for line in lines if not _TABLE_RULE.fullmatch(line)]
    is_even = len(rows) > 1 and len({row.count("|") for row in rows}) == 1
    if is_even and all(map(_TABLE_ROW.fullmatch, rows)) and re.search("[#.01Xx]", "".join(rows)):
        take_as("a rule", filter(_TABLE_RULE.fullmatch, lines))
        return cells.unboxed(rows)
    return []


def apply_numbers(numbers: list[int], size: Cell, facts: Facts) -> None:
    """Checks the size that the numbers begin with, and adds the rest to the facts."""
    in_rooms = [2 * number + 1 for number in numbers]  # a wall lies between any two rooms
    if len(numbers) <= 2 and set(in_rooms) == set(size):
        return
    has_pair = sorted(numbers[:2]) == sorted(size)
    may_lack_size = len(numbers) in (0, 4) or (len(numbers) == 2 and facts.rows is not None)
    count = 1 if len(numbers) % 2 else 2 if has_pair or not may_lack_size else 0
    if not (has_pair if count == 2 else set(numbers[:count]) <= set(size)):
        header = " ".join(map(str, numbers[:count]))
        raise BadInput(f"The size line says {header}, but the maze is {size[0]}x{size[1]}.")
    facts.read_numbers(numbers[count:], cols_first=count == 2 and numbers[0] != size[0])


def cells_in(drawn: Section, size: list[int], settings: Settings) -> Rows:
    """Upper case, with "" for a space. The rows may be ragged."""
    lines, option = drawn.lines, settings.get("layout", "auto")
    cells.check_height(lines)
    if option == "auto" and (rows := cells.separated(lines, _FLOORS, True) or _spaced(lines)):
        spelt = {it: _spelt(cells.whole(it)).upper() for it in {*chain(*rows)}}
        return [[spelt[cell] for cell in row] for row in rows]
    lines = _undoubled(dedented(lines), option, drawn.remarks)
    rows = [["" if symbol in (" ", EMPTY) else symbol for symbol in line.upper()] for line in lines]
    has_floor = any(symbol in line for line in lines for symbol in ".-0")
    is_cut = len(set(map(len, drawn.lines))) == 1 or not has_floor
    if any(" " in it for it in lines) or (is_cut and any(it.endswith(" ") for it in drawn.lines)):
        return _with_stripped_spaces(rows, drawn, size, settings)
    return rows


def _spaced(lines: Sequence[str]) -> Rows | None:
    """With a space between cells. Where the floor is a space too, only the columns tell."""
    words, lines = [line.split() for line in lines], dedented(lines)
    symbols = set(chain(*words))
    if not all(map(_SPACED_CELL.fullmatch, symbols)) or max(map(len, words)) < 2:
        return None
    is_aligned = not any(line[1::2].strip() for line in lines)
    has_floor = bool(symbols & _FLOORS) or max(map(len, symbols)) > 1
    is_even = len(set(map(len, words))) == 1
    if has_floor and (is_even or not is_aligned or not any("  " in line for line in lines)):
        return words
    if is_aligned and (is_even or any(re.search(r"\S \S \S", line) for line in lines)):
        return padded([[symbol.strip() for symbol in line[::2]] for line in lines])
    return None


def _undoubled(lines: list[str], option: str, remarks: list[Remark]) -> list[str]:
    """Two characters a cell make a maze look square in a terminal."""
    text = "\n".join(lines)
    is_large = len(lines) > 2 and len(lines[0]) > 5 and "  " in text and re.search("██|##", text)
    are_pairs = is_large and all(re.fullmatch("(?:██|##|[^█#]{2})*+[^█#]?", it) for it in lines)
    if option == "doubled" or (option == "auto" and are_pairs and "█" in text):
        said = "Two characters are read as one cell; one character a cell would also fit."
        remarks.append(Remark(said, "Read each as a cell", {"layout": "packed"}))
        return ["".join(max(line[x : x + 2]) for x in range(0, len(line), 2)) for line in lines]
    if option == "auto" and are_pairs:
        said = "Each character is read as a cell; two characters a cell would also fit."
        remarks.append(Remark(said, "Read two as one", {"layout": "doubled"}))
    return lines


def _with_stripped_spaces(rows: Rows, drawn: Section, size: list[int], settings: Settings) -> Rows:
    """Where the floor is a space, editors cut rows short and may leave one empty."""
    is_walled = all(row and row[0] for row in rows) and len({row[0] for row in rows}) <= 2
    is_double_spaced = len(dict(drawn.gaps)) == len(rows) - 1 > 1
    if drawn.gaps and not (is_walled or is_double_spaced or settings.get("blank-lines") == "skip"):
        cells.check_size(len(rows) + len(drawn.gaps), max(map(len, rows)))
        for gap, line in reversed(drawn.gaps):
            rows.insert(gap, [])
            take_as(ROW, [line])
        text = "A blank line in the maze is read as a row of floor; it could also be spacing."
        drawn.remarks.append(Remark(text, "Skip blank lines", {"blank-lines": "skip"}))
    width = max(map(len, rows))
    stated = sum(size) - len(rows) if len(size) == 2 and len(rows) in size else 0
    width = stated if width < stated <= width + 2 else width
    if short := [r for r, line in enumerate(drawn.lines) if len(line) < width]:
        which = f"Row {short[0]} is" if len(short) == 1 else f"{len(short)} rows are"
        drawn.remarks.append(Remark(f"{which} shorter than {width}; the rest is read as floor."))
    return padded(rows, width)
