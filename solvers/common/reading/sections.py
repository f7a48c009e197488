"""A file as one or several puzzles, with titles and comments set aside."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache, partial

from solvers.common.reading import prose
from solvers.common.reading.cells import commonest
from solvers.common.reading.edges import without_labels, without_rules
from solvers.common.reading.lines import OTHER, ROW, TITLE, take_as
from solvers.common.reading.prose import Facts, numbers_in
from solvers.errors import BadInput, quoted
from solvers.kind import Remark, Settings
from solvers.options import whole_number

Width = Callable[[str], int]  # how many cells a line has


@dataclass
class Section:
    """Lines that belong together, and the prose around them."""

    lines: list[str] = field(default_factory=list)
    titles: list[str] = field(default_factory=list)
    labelled: list[str] = field(default_factory=list)
    gaps: list[tuple[int, str]] = field(default_factory=list)  # blank lines, by the row below
    remarks: list[Remark] = field(default_factory=list)  # on how its lines were read

    @property
    def facts(self) -> Facts:
        facts = Facts()
        for line in self.labelled:
            facts.read_line(line)
        return facts

    def extend(self, other: "Section") -> None:
        self.gaps += [(len(self.lines) + gap, line) for gap, line in other.gaps]
        self.lines += other.lines
        self.titles += other.titles
        self.labelled += other.labelled


def joined(sections: Iterable[Section]) -> Section:
    whole = Section()
    for section in sections:
        whole.extend(section)
    return whole


def paragraphs(
    lines: Sequence[str], is_row: Callable[[str], bool], blanks: str = "_", is_maze: bool = False
) -> list[Section]:
    """Runs of rows. Prose goes with the run below it, but coordinates may follow theirs."""
    is_prose = cache(partial(prose.is_prose, is_row=is_row))
    lines = without_labels(list(map(prose.without_remark, lines)), from_0_is_header=is_maze)
    lines = without_rules(lines, ["" if is_prose(line) else line for line in lines], blanks)
    rows = ["", *("" if is_prose(line) else line for line in lines), ""]
    found = [Section()]
    for above, row, below, line in zip(rows, rows[1:], rows[2:], lines, strict=False):
        last = found[-1]
        if not (line.strip() or "\t" in line):
            last.gaps += [(len(last.lines), line)] if last.lines else []
            continue
        role = ROW if row else prose.role_of(line, above, below)
        is_footer = role == "facts" and not prose.SIZE.search(line)
        if last.gaps or (last.lines and role != ROW and not is_footer):
            found.append(last := Section())
        {ROW: last.lines, TITLE: last.titles, "facts": last.labelled}[role].append(line)
        if not row:
            take_as(role, [line])
    if not found[0].lines and found[0].titles:
        raise BadInput(f"No board was found: {quoted(found[0].titles[0].strip())} is not a row.")
    if not found[0].lines:
        raise BadInput("The board is empty: no line of it reads as a row of this puzzle.")
    return found if found[-1].lines else [*found[:-2], joined(found[-2:])]


def puzzles(
    parts: Sequence[Section], width: Width, settings: Settings, are_several: bool | None = None
) -> tuple[list[Section], list[Remark]]:
    """Do blank lines separate puzzles? `are_several` is what the symbols suggest."""
    groups = _grouped(parts, width)
    are_several = {"skip": False, "split": True}.get(settings.get("blank-lines", ""), are_several)
    if len(groups) == 1 or are_several is not None:
        return groups if are_several else [joined(groups)], []
    widths = [[width(line) for line in group.lines] for group in groups]
    cols = commonest(reversed(widths[0]))
    for group, own in zip(groups[1:], widths[1:], strict=True):
        has_size = numbers_in(group.lines[0]) and own[0] != cols
        if has_size or group.titles or group.labelled or commonest(reversed(own)) != cols:
            return groups, []
    heights = [own.count(cols) for own in widths]
    text = f"The blank lines could part {len(groups)} boards or lie inside one; read as"
    if len(set(heights)) == 1 and sum(heights) != cols:
        return groups, [Remark(f"{text} several.", "Read as one", {"blank-lines": "skip"})]
    return [joined(groups)], [Remark(f"{text} one.", "Read as several", {"blank-lines": "split"})]


def _grouped(parts: Sequence[Section], width: Width) -> list[Section]:
    """A lone line, or a few lines of sizes and coordinates, is no puzzle by itself."""
    is_wide = any(width(part.lines[-1]) > 2 for part in parts)
    groups = [Section()]
    for part in parts:
        groups[-1].extend(part)
        counts = ((len(numbers_in(line)), width(line)) for line in part.lines)
        are_pairs = (count == 2 or (count == 1 and cols <= 2) for count, cols in counts)
        if len(part.lines) > 1 and not (is_wide and all(are_pairs) and part.facts.cols != 2):
            groups.append(Section())
    return [*groups[:-2], joined(groups[-2:])]


def choose(sections: Sequence[Section], settings: Settings) -> tuple[int, list[Remark]]:
    """The index of the puzzle to use. The lines of the others are accounted for."""
    count, text = len(sections), settings.get("puzzle") or "1"
    if count == 1 and text != "1":
        raise BadInput(f"The file holds one puzzle, so puzzle cannot be {quoted(text)}.", "puzzle")
    number = whole_number("puzzle", text, 1, count)
    own = [[*it.lines, *it.titles, *it.labelled] for it in sections]
    used = set(map(id, own[number - 1]))  # puzzles may share a title
    take_as(OTHER, (line for lines in own for line in lines if id(line) not in used))
    following, which = number % count + 1, "the first" if number == 1 else f"number {number}"
    said = f"The file holds {count:,} puzzles; this is {which}."
    remark = Remark(said, f"Use puzzle {following}", {"puzzle": str(following)})
    return number - 1, [remark] if count > 1 else []
