"""A file as one or several puzzles, with titles and comments set aside."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cache, partial

from solvers.common.reading import prose
from solvers.common.reading.cells import commonest, width_of
from solvers.common.reading.edges import without_labels, without_rules
from solvers.common.reading.lines import OTHER, is_edge, rewritten, take_as
from solvers.common.reading.prose import Facts, numbers_in
from solvers.errors import BadInput, quoted
from solvers.kind import Remark, Settings
from solvers.options import whole_number


@dataclass
class Section:
    """Lines that belong together, and the prose around them."""

    lines: list[str] = field(default_factory=list)
    titles: list[str] = field(default_factory=list)
    labelled: list[str] = field(default_factory=list)
    gaps: list[tuple[int, str]] = field(default_factory=list)  # blank lines, by the row below
    blanks_below: list[str] = field(default_factory=list)
    remarks: Sequence[Remark] = ()  # for readers written when titles were reported here

    @property
    def facts(self) -> Facts:
        facts = Facts()
        for line in self.labelled:
            facts.read_line(line)
        return facts

    @property
    def prose(self) -> list[str]:
        return self.titles + self.labelled

    def extend(self, other: "Section") -> None:
        if self.lines and other.lines:
            self.gaps += [(len(self.lines), line) for line in self.blanks_below]
        if other.lines:
            self.blanks_below = other.blanks_below
        self.gaps += [(len(self.lines) + gap, line) for gap, line in other.gaps]
        self.lines += other.lines
        self.titles += other.titles
        self.labelled += other.labelled


def joined(sections: Sequence[Section]) -> Section:
    whole = Section()
    for section in sections:
        whole.extend(section)
    return whole


def paragraphs(
    lines: Sequence[str], is_row: Callable[[str], bool], blanks: str = "_"
) -> list[Section]:
    """Runs of rows. Prose goes with the run below it, but coordinates may follow theirs."""
    lines = without_labels(list(map(prose.without_remark, lines)))
    is_prose = cache(partial(prose.is_prose, is_row=is_row))
    lines = without_rules(lines, is_prose, blanks)
    rows = [line if _is_filled(line) and not is_prose(line) else "" for line in lines]
    found, is_open = [Section()], True
    for line, above, row, below in zip(lines, ["", *rows], rows, [*rows[1:], ""], strict=False):
        last, facts = found[-1], Facts()
        if not _is_filled(line):
            is_open = not last.lines
            last.blanks_below += [] if is_open else [line]
            continue
        is_labelled = not row and facts.read_line(line)
        is_text = not row and _is_text(line, is_labelled, above, below)
        is_footer = is_labelled and facts.rows is None and facts.cols is None
        if not is_open or (last.lines and is_text and not is_footer):
            found.append(last := Section())
            is_open = True
        if is_text:
            take_as("facts" if is_labelled else "a title or comment", [line])
            kept = last.labelled if is_labelled else last.titles
            kept.append(rewritten(line, line.strip(" \t,;")))
        else:
            last.lines.append(line)
    return _with_rows(found)


def _is_filled(line: str) -> bool:
    return bool(line.strip()) or "\t" in line


def _is_text(line: str, is_labelled: bool, above: str, below: str) -> bool:
    """Whatever its words, a line with the shape of the rows beside it could be one of them."""
    fits = [bool(row) and _is_alike(row, line) for row in (above, below)]
    if prose.is_comment(line) or not any(fits):
        return True
    if not is_labelled and not prose.is_title(line):
        return not (fits[0] or prose.looks_like_cells(line))  # else a row with a typo
    if not prose.looks_like_cells(line):
        return True
    return is_edge("facts", [line], not all(fits)) if is_labelled else not all(fits)


def _is_alike(row: str, line: str) -> bool:
    separators = [len(re.findall("[,;\t]", it)) for it in (row, line)]
    if 0 < separators[0] < separators[1]:  # a note may stand beside a row
        return any(len(cell.strip()) <= 2 for cell in re.split("[,;\t]", line)[: separators[0]])
    return separators[0] == separators[1] if separators[0] else width_of(row) == width_of(line)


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


def choose(puzzles: Sequence[Sequence[str]], settings: Settings) -> tuple[int, list[Remark]]:
    """Like `chosen`, given the lines of each puzzle, so that the others are accounted for."""
    index, remarks = chosen(len(puzzles), settings)
    used = set(map(id, puzzles[index]))
    take_as(OTHER, (line for lines in puzzles for line in lines if id(line) not in used))
    return index, remarks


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
