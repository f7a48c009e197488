"""The lines that are about a board: titles, comments, sizes and coordinates."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field

from solvers.common.reading.lines import rewritten, take_as

_LONGEST_FACTS = 2000
_LABELS = {
    "start": "s(?= ?[=:] ?[(\\[])|start(?:ing)?|begin|source|src|entrance|entry",
    "goal": "[eg](?= ?[=:] ?[(\\[])|end(?:ing)?|goal|finish|exit|target|destination|dest|dst",
    "rows": "rows|height",
    "cols": "cols|columns|width",
}
_NAMES = "|".join(f"(?P<{name}>{words})" for name, words in _LABELS.items())
_PLACE = "pos|position|point|cell|state|node|loc|location|coords?|coordinates?"
_AXES = "x|y|row|r|column|col|c"
_LABEL = re.compile(rf"(?<![a-z])(?:{_NAMES})s?(?:[ _]?(?:{_PLACE}))?\b", re.I)
# Half of a position, as in `startRow = 2` or `sx = 1`.
_HALF = re.compile(
    rf"(?<![a-z])(?:(?:({_LABELS['start']})|{_LABELS['goal']})[ _]?|(?:(s)|[egtf])_?(?=. ?[=:]))"
    rf"({_AXES}|i|j)\b",
    re.I,
)
_PLACED = r"([0-9]{1,9}|[(\[][0-9, ]{3,24}[)\]])"
_UNPACKING = re.compile(rf"\b(\w++), ?(\w++)\)? ?= ?\(??{_PLACED}, ?{_PLACED}")  # a, b = 1, 2
_NUMBER = r"(-?[0-9]{1,9})(?![0-9])"
_AXIS = rf"(?:({_AXES})(?:, ?(?:{_AXES})\))?[\s:=(]*+)?"  # "x=", or "(x, y):" before both numbers
_POSITION = re.compile(
    rf"[\s:=,;(\[]*+(?:(?:is|at)[ (]*+){{0,2}}{_AXIS}{_NUMBER}[\s,;]++{_AXIS}{_NUMBER}", re.I
)
_AMOUNT = re.compile(rf"[\s:=,;]*+{_NUMBER}")
_TITLE = re.compile(
    r"\b(?:puzzle|board|grid|maze|sudoku|snake|letter|level|example|test|input|title|map"
    r"|easy|medium|hard|size|type|numbrix|hidato)s?(?![a-z])",
    re.IGNORECASE,
)
_WORD = re.compile(r"[^\W\d_]{3,}|[^\W\d_\x00-\x7f]{2,}")
_NUMBERS = re.compile(
    r"(?:[\s,;()\"]*+(?:0|[1-9][0-9]{0,8})(?![0-9])(?:\s*+[x\xd7])?){1,6}[\s,;)\"]*+"
)
_WALL = r"(?:wall|obstacle|blocked)s?\b"
_MEANS = r" {0,3}(?:[=:]|-+>?|is|are|means|represents?|denotes?) {0,3}(?:an? )?"
# In "open: 0 - wall: 1" the wall goes with the digit after it.
_WALL_KEY = re.compile(
    rf"\b([01])(?:'?s)?{_MEANS}{_WALL}(?! ?[=:])|\b{_WALL}{_MEANS}([01])\b", re.I
)
_REMARK_AFTER = re.compile(r"(?<=[0-9])[\s,;)]++(?:#(?![A-Z/0]++[!?])|//)\s*+[^\W\d_]{3}.*")


@dataclass(frozen=True)
class Position:
    """Two numbers from a file. Unless they were named, nothing says which is the row."""

    first: int
    second: int
    axis: str = ""  # if they were named, the row comes first here: "y" for x and y, else "row"


@dataclass
class Facts:
    """What labelled lines say, such as "height 49" or "start: (0, 2)"."""

    rows: int | None = None
    cols: int | None = None
    start: Position | None = None
    goals: list[Position] = field(default_factory=list)
    wall: str | None = None  # the digit that a key names
    cols_first: bool = False  # a bare size gave the columns first, so bare positions may too
    _halves: dict[tuple[bool, bool], int] = field(default_factory=dict)  # by is_start, is_col

    def read_line(self, line: str) -> bool:
        """False if the line states no fact."""
        found, line = False, one_value_each(line[:_LONGEST_FACTS])
        for label in _LABEL.finditer(line):
            if label.lastgroup in ("rows", "cols"):
                if amount := _AMOUNT.match(line, label.end()):
                    setattr(self, label.lastgroup, int(amount[1]))
                    found = True
            elif match := _POSITION.match(line, label.end()):
                self._place(label.lastgroup == "start", _position(match))
                found = True
        return found or self._read_halves(line)

    def _read_halves(self, line: str) -> bool:
        found, halves = False, self._halves
        for half in _HALF.finditer(line):
            if amount := _AMOUNT.match(line, half.end()):
                found, is_start = True, bool(half[1] or half[2])
                halves[is_start, _is_col(half[3])] = int(amount[1])
                if (is_start, False) in halves and (is_start, True) in halves:
                    row, col = halves.pop((is_start, False)), halves.pop((is_start, True))
                    self._place(is_start, Position(row, col, _row_axis(half[3])))
        return found

    def _place(self, is_start: bool, at: Position) -> None:
        if is_start:
            self.start = at
        else:
            self.goals.append(at)


def _position(match: re.Match[str]) -> Position:
    axis, first, second = match[1] or "", int(match[2]), int(match[4])
    if _is_col(axis):
        first, second = second, first
    return Position(first, second, axis and _row_axis(axis))


def _is_col(axis: str) -> bool:
    return axis.lower().startswith(("x", "c", "j"))


def _row_axis(axis: str) -> str:
    return "y" if axis.lower() in ("x", "y") else "row"


def one_value_each(text: str) -> str:
    """Spells out `a, b = 1, 2`, where those are the names of positions."""
    return _UNPACKING.sub(
        lambda it: f"{it[1]} = {it[3]}, {it[2]} = {it[4]}" if is_label(it[1]) else it[0], text
    )


def is_label(text: str) -> bool:
    return bool(_LABEL.match(f"{text}=(") or _HALF.match(f"{text}="))


def wall_named_in(text: str) -> str | None:
    """From a key such as "0 = wall" or "WALL = 1", unless another contradicts it."""
    digits = {key[1] or key[2] for key in _WALL_KEY.finditer(text)}
    return digits.pop() if len(digits) == 1 else None


def words_in(line: str) -> list[str]:
    return _WORD.findall(line)


def is_prose(line: str, is_row: Callable[[str], bool]) -> bool:
    """`is_row` is asked only about lines with words, since some boards are made of letters."""
    if not _WORD.search(line):
        return line.lstrip().startswith(("//", "/*")) or (
            ("=" in line or ":" in line) and Facts().read_line(line)
        )
    if _TITLE.search(line):
        return True
    if (facts := Facts()).read_line(line):  # a row can hold a label too, as in "1 GOAL 1 1"
        stated = 2 * (bool(facts.start) + len(facts.goals)) + bool(facts.rows) + bool(facts.cols)
        has_more = 0 < stated < len(re.findall(r"[0-9.]+|\b\w\b|#", line)) and not is_comment(line)
        return not (has_more and looks_like_cells(line) and not re.search(r"\b[xyrc]\b", line))
    return not (_is_spreadsheet_row(line) or is_row(line))


def _is_spreadsheet_row(line: str) -> bool:
    """A row with a word or an error in one of its cells must be refused, and not skipped."""
    cells = [cell.strip() for cell in re.split("[,;\t]", line) if cell.strip()]
    return 2 * sum(len(cell) <= 2 for cell in cells) > len(cells)


def is_comment(prose: str) -> bool:
    return is_hash_comment(prose) or prose.lstrip().startswith(("//", "/*", "; ", "%"))


def is_title(prose: str) -> bool:
    return is_comment(prose) or bool(_TITLE.search(prose))


def looks_like_cells(line: str) -> bool:
    """Mostly short cells, with none of the punctuation of a fact."""
    cells = re.findall(r"[^\s,;|]+", line)
    return not re.search("[:=()]", line) and 2 * sum(len(it) <= 3 for it in cells) > len(cells)


def is_mostly_numbers(line: str) -> bool:
    """A row of numbers with a typo, which must be refused and not skipped."""
    tokens = re.findall(r"[^\s,;]+", line)
    words = sum(bool(_WORD.search(token)) for token in tokens)
    is_comment = line.lstrip().startswith(("#", ";", "%", "/"))
    return not is_comment and 2 * words < len(tokens) + tokens[0].isdigit()


def without_remark(line: str) -> str:
    """ "5 6  # rows and columns" is a line of numbers."""
    match = _REMARK_AFTER.search(line[:200]) if "#" in line or "//" in line else None
    return (
        rewritten(line, line[: match.start()])
        if match and not words_in(line[: match.start()])
        else line
    )


def numbers_in(line: str) -> list[int]:
    """The numbers of a line that could be a size or coordinates; for any other line, none."""
    return list(map(int, re.findall("[0-9]+", line))) if _NUMBERS.fullmatch(line) else []


def is_hash_comment(line: str) -> bool:
    """For boards without # in them. A spreadsheet's "#N/A" is no comment."""
    return line.lstrip().startswith("#") and not re.match(r"#[A-Z/0]+[!?]?[,;\t]", line)


def without_hash_comments(lines: list[str]) -> list[str]:
    take_as("a title or comment", filter(is_hash_comment, lines))
    return [line for line in lines if not is_hash_comment(line)]
