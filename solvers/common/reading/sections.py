"""A file as one or several puzzles, with titles and comments set aside."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from solvers.common.reading.cells import commonest
from solvers.common.reading.prose import (
    Facts,
    is_prose,
    is_surely_prose,
    numbers_in,
    without_remark,
)
from solvers.errors import BadInput, quoted
from solvers.kind import Remark, Settings
from solvers.options import whole_number

_UNDERLINE = re.compile(r"\s*+(?:={3,}|~{3,})\s*")


@dataclass
class Section:
    """Lines that belong together, and the prose around them."""

    lines: list[str] = field(default_factory=list)
    titles: list[str] = field(default_factory=list)
    labelled: list[str] = field(default_factory=list)
    gaps: list[int] = field(default_factory=list)  # for each blank line, the line below it
    blanks_below: int = 0

    @property
    def facts(self) -> Facts:
        facts = Facts()
        for line in self.labelled:
            facts.read_line(line)
        return facts

    @property
    def remarks(self) -> list[Remark]:
        if not self.titles:
            return []
        more = f" and {len(self.titles) - 1:,} more" * (len(self.titles) > 1)
        return [Remark(f"Skipped as a title or comment: {quoted(self.titles[0], 40)}{more}.")]

    def extend(self, other: "Section") -> None:
        if self.lines and other.lines:
            self.gaps += [len(self.lines)] * self.blanks_below
        if other.lines:
            self.blanks_below = other.blanks_below
        self.gaps += [len(self.lines) + gap for gap in other.gaps]
        self.lines += other.lines
        self.titles += other.titles
        self.labelled += other.labelled


def joined(sections: Sequence[Section]) -> Section:
    whole = Section()
    for section in sections:
        whole.extend(section)
    return whole


def without_underlines(lines: list[str], is_row: Callable[[str], bool]) -> list[str]:
    """Dashes below a title are a row only on a board that has other dashes."""
    dashed = [at for at, line in enumerate(lines) if "-" in line and not is_prose(line, is_row)]
    for at in dashed:
        if not (
            at and re.fullmatch("-{3,}", lines[at].strip()) and is_prose(lines[at - 1], is_row)
        ):
            return lines
    underlines = set(dashed)
    return [line for at, line in enumerate(lines) if at not in underlines]


def paragraphs(lines: Sequence[str], is_row: Callable[[str], bool]) -> list[Section]:
    """Runs of rows. Prose goes with the run below it, but coordinates may follow theirs."""
    found, is_open = [Section()], True
    is_framed = any(line.lstrip().startswith("|") for line in lines)  # then === is a wall
    for line in map(without_remark, lines):
        last = found[-1]
        if not (line.strip() or "\t" in line) or (not is_framed and _UNDERLINE.fullmatch(line)):
            is_open = not last.lines
            last.blanks_below += not is_open
            continue
        facts, is_text = Facts(), is_prose(line, is_row)
        if is_text and is_open and last.lines and not is_surely_prose(line):
            is_text = width_of(line) != width_of(last.lines[-1])  # else a row with a typo
        is_labelled = is_text and facts.read_line(line)
        is_footer = is_labelled and facts.rows is None and facts.cols is None
        if not is_open or (last.lines and is_text and not is_footer):
            found.append(last := Section())
            is_open = True
        if is_text:
            (last.labelled if is_labelled else last.titles).append(line.strip(" \t,;"))
        else:
            last.lines.append(line)
    return _with_rows(found)


def _with_rows(found: list[Section]) -> list[Section]:
    if len(found) > 1 and not found[-1].lines:
        found[-2].extend(found.pop())
    if not found[0].lines:
        if found[0].titles:
            raise BadInput(f"No board was found: {quoted(found[0].titles[0])} is not a row.")
        raise BadInput("The board is empty: no line of it reads as a row of this puzzle.")
    return found


def puzzles(
    parts: Sequence[Section],
    width: Callable[[str], int],
    settings: Settings,
    are_several: bool | None = None,
) -> tuple[list[Section], list[Remark]]:
    """Do blank lines separate puzzles? `are_several` is what the symbols suggest."""
    groups = _grouped(parts, width)
    option = settings.get("blank-lines", "auto")
    if len(groups) == 1 or option == "skip":
        return [joined(groups)], []
    if option == "split" or are_several:
        return groups, []
    if are_several is False:
        return [joined(groups)], []
    shapes = [_shape(group, width) for group in groups]
    if len({cols for _, cols in shapes}) > 1 or any(_is_headed(g, width) for g in groups[1:]):
        return groups, []
    text = f"The blank lines could part {len(groups)} boards or lie inside one; read as"
    if len(set(shapes)) == 1 and sum(rows for rows, _ in shapes) != shapes[0][1]:
        return groups, [Remark(f"{text} several.", "Read as one", {"blank-lines": "skip"})]
    return [joined(groups)], [Remark(f"{text} one.", "Read as several", {"blank-lines": "split"})]


def _grouped(parts: Sequence[Section], width: Callable[[str], int]) -> list[Section]:
    """A lone line, or a few lines of sizes and coordinates, is no puzzle by itself."""
    if len(parts) == 1:
        return list(parts)
    widest = max(width(part.lines[-1]) for part in parts)
    groups, waiting = list[Section](), Section()
    for part in parts:
        waiting.extend(part)
        is_header = widest > 2 and all(_is_pair(line, width) for line in part.lines)
        if len(part.lines) > 1 and not is_header:
            groups.append(waiting)
            waiting = Section()
    if not groups:
        return [waiting]
    groups[-1].extend(waiting)
    return groups


def _is_pair(line: str, width: Callable[[str], int]) -> bool:
    return len(numbers_in(line)) in (1, 2) and (len(numbers_in(line)) == 2 or width(line) <= 2)


def _shape(group: Section, width: Callable[[str], int]) -> tuple[int, int]:
    widths = [width(line) for line in group.lines]
    cols = commonest(reversed(widths))
    return widths.count(cols), cols


def _is_headed(group: Section, width: Callable[[str], int]) -> bool:
    first = group.lines[0]
    has_size = bool(numbers_in(first)) and width(first) != _shape(group, width)[1]
    return bool(group.titles or group.labelled) or has_size


def chosen(count: int, settings: Settings) -> tuple[int, list[Remark]]:
    """The index of the puzzle to use, of `count` in the file."""
    text = settings.get("puzzle") or "1"
    if count == 1 and text != "1":
        raise BadInput(f"The file holds one puzzle, so puzzle cannot be {quoted(text)}.", "puzzle")
    number = whole_number("puzzle", text, 1, count)
    if count == 1:
        return 0, []
    following = number % count + 1
    which = "the first" if number == 1 else f"number {number}"
    said = f"The file holds {count:,} puzzles; this is {which}."
    return number - 1, [Remark(said, f"Use puzzle {following}", {"puzzle": str(following)})]


def width_of(line: str) -> int:
    """Roughly how many cells a line has, before its layout is known."""
    tokens = re.findall(r"[^\s,;|]+", line)
    return len(tokens[0]) if len(tokens) == 1 else len(tokens)
