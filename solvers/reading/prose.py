"""The lines that are about a board: titles, comments, sizes and coordinates."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field

_LONGEST_FACTS = 2000
_LABELS = {
    "start": "start|begin|source|src|entrance|entry",
    "goal": "end|goal|finish|exit|target|destination|dest",
    "rows": "rows|height",
    "cols": "cols|columns|width",
}
_NAMES = "|".join(f"(?P<{name}>{words})" for name, words in _LABELS.items())
_LABEL = re.compile(rf"(?<![a-z])(?:{_NAMES})s?(?:[ _]?(?:pos|position|point|cell))?\b", re.I)
_NUMBER = r"(-?[0-9]{1,9})(?![0-9])"
_AXIS = r"(?:(x|y|row|r|column|col|c)[\s:=]*+)?"
_POSITION = re.compile(rf"[\s:=,;(\[]*+(?:at[ (]*+)?{_AXIS}{_NUMBER}[\s,;]++{_AXIS}{_NUMBER}", re.I)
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
_REMARK_AFTER = re.compile(r"(?<=[0-9])[\s,;)]++(?:#|//)\s*+[^\W\d_]{3}.*")


@dataclass(frozen=True)
class Position:
    """Two numbers from a file. Unless they were named, nothing says which is the row."""

    first: int
    second: int
    is_named: bool = False  # then the first is the row


@dataclass
class Facts:
    """What labelled lines say, such as "height 49" or "start: (0, 2)"."""

    rows: int | None = None
    cols: int | None = None
    start: Position | None = None
    goals: list[Position] = field(default_factory=list)

    def learn(self, line: str) -> bool:
        """False if the line states no fact."""
        learnt = False
        for label in _LABEL.finditer(line, 0, _LONGEST_FACTS):
            if label.lastgroup in ("rows", "cols"):
                if amount := _AMOUNT.match(line, label.end()):
                    setattr(self, label.lastgroup, int(amount[1]))
                    learnt = True
            elif match := _POSITION.match(line, label.end()):
                if label.lastgroup == "start":
                    self.start = _position(match)
                else:
                    self.goals.append(_position(match))
                learnt = True
        return learnt


def _position(match: re.Match[str]) -> Position:
    axis, first, second = (match[1] or "").lower(), int(match[2]), int(match[4])
    if axis[:1] in ("x", "c"):
        return Position(second, first, is_named=True)
    return Position(first, second, is_named=bool(axis))


def is_label(text: str) -> bool:
    return bool(_LABEL.match(text))


def words_in(line: str) -> list[str]:
    return _WORD.findall(line)


def is_prose(line: str, is_row: Callable[[str], bool]) -> bool:
    """`is_row` is asked only about lines with words, since some boards are made of letters."""
    if not _WORD.search(line):
        return line.lstrip().startswith(("//", "/*"))
    if _TITLE.search(line) or Facts().learn(line):
        return True
    return not (_is_spreadsheet_row(line) or is_row(line))


def _is_spreadsheet_row(line: str) -> bool:
    """A row with a word or an error in one of its cells must be refused, and not skipped."""
    cells = [cell.strip() for cell in re.split("[,;\t]", line) if cell.strip()]
    return 2 * sum(len(cell) <= 2 for cell in cells) > len(cells)


def is_deliberate(prose: str) -> bool:
    """A comment, a usual title or a fact, and so surely not a mistyped row."""
    is_comment = is_hash_comment(prose) or prose.lstrip().startswith(("//", "/*", "; ", "%"))
    return is_comment or bool(_TITLE.search(prose)) or Facts().learn(prose)


def is_mostly_numbers(line: str) -> bool:
    """A row of numbers with a slip in it, which must be refused and not skipped."""
    tokens = re.findall(r"[^\s,;]+", line)
    words = sum(bool(_WORD.search(token)) for token in tokens)
    is_comment = line.lstrip().startswith(("#", ";", "%", "/"))
    return not is_comment and 2 * words < len(tokens) + tokens[0].isdigit()


def without_remark(line: str) -> str:
    """ "5 6  # rows and columns" is a line of numbers."""
    match = _REMARK_AFTER.search(line[:200]) if "#" in line or "//" in line else None
    return line[: match.start()] if match and not words_in(line[: match.start()]) else line


def numbers_in(line: str) -> list[int]:
    """The numbers of a line that could be a size or coordinates; for any other line, none."""
    return list(map(int, re.findall("[0-9]+", line))) if _NUMBERS.fullmatch(line) else []


def is_hash_comment(line: str) -> bool:
    """For boards without # in them. A spreadsheet's "#N/A" is no comment."""
    return line.lstrip().startswith("#") and not re.match(r"#[A-Z/0]+[!?]?[,;\t]", line)
