"""Adjacency lists, edge lists and matrices, as lines of plain text."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from solvers.coloring.forms.sketch import MOST_NODES, Sketch, fault
from solvers.common.reading.lines import SYNTAX, Entry
from solvers.errors import quoted
from solvers.kind import Remark
from solvers.picture import Point

_QUOTED = re.compile(r"""(?<!\w)(?:"((?:[^"\\]|\\.)*+)"|'([^']*+)')""")
_NUMBER = r"-?[0-9]{1,9}(?:\.[0-9]{1,20})?"
_POSITION = re.compile(rf"@ *+({_NUMBER}) *+, *+({_NUMBER})")
_LINK = re.compile(r"<?-++>?|[→↔]")
_HEADINGS = ({"source", "target"}, {"from", "to"}, {"node1", "node2"})


@dataclass
class _Row:
    """`form` is "list" after a colon or an arrow, "chain" between dashes, and else "words"."""

    line: Entry
    form: str
    names: list[str]
    position: Point | None = None


def read_plain(lines: Sequence[Entry], sketch: Sketch, may_have_heading: bool) -> str:
    rows = _rows(lines)
    if rows and _read_matrix(rows, sketch):
        return "an adjacency matrix"
    if may_have_heading and len(rows) > 1 and _read_heading(rows, sketch):
        said = f"{quoted(rows[0].line.text.strip())} was taken as a heading."
        sketch.remarks.append(Remark(said, "Read it as part of the graph", {"header": "none"}))
        rows = rows[1:]
    _drop_weights(rows, sketch)
    are_lists = _are_lists(rows)
    if are_lists:
        for row in rows:
            sketch.add(row.names[0], row.line)
    for row in rows:
        _add_row(row, sketch, are_lists)
    return "adjacency lists" if are_lists else "an edge list"


def _add_row(row: _Row, sketch: Sketch, are_lists: bool) -> None:
    name, *others = row.names
    row.line.role = "a node" if not others else "neighbours" if are_lists else "an edge"
    sketch.add(name, row.line)
    if row.position:
        sketch.positions[name] = row.position
    for at, other in enumerate(others):
        sketch.join(row.names[at] if row.form == "chain" else name, other, row.line)


def _are_lists(rows: Sequence[_Row]) -> bool:
    """Bare words are pairs, unless several lines are longer and each begins with a new name."""
    longer = [row for row in rows if row.form == "words" and len(row.names) > 2]
    has_lists = any(row.form == "list" for row in rows)
    heads_differ = len({row.names[0] for row in rows}) == len(rows)
    if longer and (has_lists or not heads_differ or len(longer) == 1 < len(rows)):
        raise fault(longer[0].line, "is neither an edge, 'A B', nor a list of neighbours, 'A: B C'")
    return has_lists or bool(longer)


def _drop_weights(rows: Sequence[_Row], sketch: Sketch) -> None:
    """A third column of numbers is not of nodes, if it is all that has numbers or heads repeat."""
    triples = all(row.form == "words" and len(row.names) == 3 for row in rows)
    if rows and triples and all(_is_number(row.names[2]) for row in rows):
        heads = {row.names[0] for row in rows}
        ends = heads | {row.names[1] for row in rows}
        if len(heads) < len(rows) or not {row.names[2] for row in rows} <= ends:
            sketch.remarks.append(Remark("The third column was taken as weights, and ignored."))
            for row in rows:
                row.names.pop()


def _read_heading(rows: Sequence[_Row], sketch: Sketch) -> bool:
    """The names of columns, or the number of nodes and then perhaps of edges."""
    first, ends = rows[0], [name for row in rows[1:] for name in row.names[:2]]
    if first.form != "words":
        return False
    if {name.lower() for name in first.names[:2]} in _HEADINGS:
        first.line.role = "a heading"
        return True
    if not all(re.fullmatch("[0-9]{1,9}", name) for name in [*first.names, *ends]):
        return False
    size, *edges = map(int, first.names)
    numbers = range(size) if "0" in ends else range(1, size + 1)
    if edges not in ([], [len(rows) - 1]) or not all(int(name) in numbers for name in ends):
        return False
    first.line.role = "the size"
    for number in numbers[: MOST_NODES + 1]:
        sketch.add(str(number), first.line)
    return True


def _read_matrix(rows: Sequence[_Row], sketch: Sketch) -> bool:
    """Rows of numbers, perhaps labelled, perhaps under their labels or their number."""
    for heading, body in ((None, rows), (rows[0], rows[1:])):
        if len(body) < 2 or any(row.form == "chain" or row.position for row in body):
            continue
        cells = [list(row.names[0]) if len(row.names) == 1 else row.names for row in body]
        is_labelled = not all(_is_number(each[0]) for each in cells) or (
            heading is not None and heading.names[-len(body) :] == [each[0] for each in cells]
        )
        entries = [each[is_labelled:] for each in cells]
        if not _is_matrix(entries) or (body[0].form == "list" and not is_labelled):
            continue
        labels = [each[0] if is_labelled else str(at) for at, each in enumerate(cells)]
        if heading:
            labels = _labels(heading, labels, is_labelled)
        for row in body:
            row.line.role = "a row"
        numbers = [list(map(float, each)) for each in entries]
        sketch.add_matrix(labels, [(row.line, it) for row, it in zip(body, numbers, strict=True)])
        return True
    return False


def _labels(heading: _Row, of_rows: list[str], is_labelled: bool) -> list[str]:
    size = len(of_rows)
    if heading.names == [str(size)]:
        heading.line.role = "the size"
        return of_rows
    heading.line.role, labels = "labels", heading.names[-size:]
    if len(heading.names) - size not in (0, 1) or (is_labelled and labels != of_rows):
        raise fault(heading.line, f"does not name the {size:,} rows of the matrix in their order")
    return labels


def _is_matrix(entries: Sequence[Sequence[str]]) -> bool:
    """Nothing but 0 and 1, with room for more than an edge list; or a square of weights."""
    is_square = all(len(row) == len(entries) for row in entries)
    if all({*row} <= {"0", "1"} for row in entries):
        return is_square or min(map(len, entries)) > 2 or len(entries[0]) == len(entries) > 2
    are_numbers = is_square and all(_is_number(entry) for row in entries for entry in row)
    return are_numbers and len(entries) > 2 and not any(float(r[i]) for i, r in enumerate(entries))


def _is_number(text: str) -> bool:
    return bool(re.fullmatch(_NUMBER, text))


def _rows(lines: Sequence[Entry]) -> list[_Row]:
    """What the lines say. Quoted names are set aside meanwhile, so that they may hold anything."""
    quoted_names: list[str] = []

    def set_aside(match: re.Match[str]) -> str:
        quoted_names.append(match[2] or re.sub(r"\\(.)", r"\1", match[1] or ""))
        return f"\0{len(quoted_names) - 1}\0"

    texts = [re.split("#|//", _QUOTED.sub(set_aside, line.text))[0] for line in lines]
    parts: list[tuple[Entry, str]] = []
    for line, text in zip(lines, texts, strict=True):
        line.role = SYNTAX if text.strip() else "a comment"
        text = re.sub(r"^\s*+(?:strict )?(?:di)?graph\b[^{:]*+\{|[{}()\[\]]", " ", text)
        has_clauses = re.search(r"[:>-]", text)
        pieces = text.split(";") if has_clauses else [text.replace(";", ",")]
        if re.fullmatch(r"\s*+(?:[^\s,:-]++ ?-++ ?[^\s,:-]++\s*+,?\s*+){2,}", text) and "," in text:
            pieces = text.split(",")  # several edges on one line
        if len(lines) == 1:
            pieces = [piece for each in pieces for piece in each.split("/")]
        parts += [(line, piece.strip(" ,")) for piece in pieces if piece.strip(" \t,")]
    heads = {text.partition(":")[0].strip() for _, text in parts if ":" in text}
    rows = [_row(line, text, heads) for line, text in parts]
    for row in rows:
        row.names = [
            re.sub("\0([0-9]+)\0", lambda m: quoted_names[int(m[1])], n) for n in row.names
        ]
    return rows


def _row(line: Entry, text: str, heads: set[str]) -> _Row:
    position = None
    if match := _POSITION.search(text):
        position, text = (float(match[1]), float(match[2])), _POSITION.sub("", text, 1)
    if "@" in text:
        raise fault(line, "has a position that is not like 'WA @ 3,5: NT SA'")
    head, *rest = re.split(":" if ":" in text else "(?<![<-])-?->|→", text)
    if len(rest) == 1:
        form, names = "list", [head.strip(), *_words(rest[0], heads)]
    elif ":" in text:
        raise fault(line, "has more than one colon")
    elif _LINK.search(text) and not re.search(r"[,\t]|\w-\w++ ++\w|\w ++\w++-\w| -[0-9]", text):
        form, names = "chain", [name.strip() for name in _LINK.split(text)]
    else:
        form, names = "words", _words(text, heads)
    if not names or not all(names):
        raise fault(line, "lacks the name of a node")
    return _Row(line, form, names, position)


def _words(text: str, heads: set[str]) -> list[str]:
    """Commas and tabs part names that may hold spaces. Without them, spaces do."""
    if not re.search("[,\t]", text.strip()) and text.strip() not in heads:
        return text.split()
    return [name.strip() for name in re.split("[,\t]", text) if name.strip()]
