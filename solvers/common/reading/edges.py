"""What people put around a board: labels of its rows and columns, rules and empty rows."""

import re
from collections.abc import Callable, Sequence

from solvers.common.reading.cells import width_of
from solvers.common.reading.lines import BLANK, is_edge, rewritten, take_as
from solvers.common.reading.prose import is_prose

_LABEL = r"""["']?(row ?|col(?:umn)? ?|[rcvx](?=\d))?(\d{1,3}|[a-z])["']?"""
_COLUMN_LABEL = re.compile(rf"(?<![^\s,;|]){_LABEL}(?![^\s,;|])", re.I)
_ROW_LABEL = re.compile(rf"(\|? *+){_LABEL}(?:( ?[:)]|\.(?= ))\s?|( *+[,;\t]| *+(?=\|)| ))", re.I)
_FRAME = re.compile(r"[-+=|:.\s\u2500-\u257f]*+")
_RULE = re.compile(r"[\s,;]*+([-=~_*])\1{2,}+[\s,;]*+")


def without_rules(lines: Sequence[str], is_row: Callable[[str], bool], blanks: str) -> list[str]:
    """A line of one symbol that no row uses is a rule. `blanks` are the symbols besides . and 0.

    Where blanks have a symbol of their own, a row of empty cells is only a blank line.
    """
    lines = list(lines)
    rows = {
        at: line for at, line in enumerate(lines) if line.strip(" ") and not is_prose(line, is_row)
    }
    rules = {at: match[1] for at, line in rows.items() if (match := _RULE.fullmatch(line))}
    rest = "\n".join(line for at, line in rows.items() if at not in rules)
    has_blank = bool(re.search(rf"(?<![\d.])(?:\.|0(?![1-9]))|[{blanks}]", rest))
    is_spaced = bool(re.search(r"[,;\t]|\S ++\S", rest))  # then no row is one long word
    is_framed = bool(re.search(r"(?m)^ *+\|", rest))  # then a rule is the frame's own
    widths = {max(width_of(line), len(line.strip())) for line in rest.split("\n")}
    for at, symbol in rules.items():
        is_sure, is_underline = symbol in "=~", at > 0 and is_prose(lines[at - 1], is_row)
        is_used = symbol * (1 + (is_spaced and symbol in "-_")) in rest
        if is_framed or is_used or not (is_sure or has_blank or is_spaced or is_underline):
            continue
        is_outer = (has_blank or is_spaced) and not (at - 1 in rows and at + 1 in rows)
        is_likely = is_sure or is_outer or len(lines[at].strip()) not in widths
        if is_edge("a rule", [lines[at]], is_likely):
            lines[at] = ""
    for at, line in rows.items():
        if has_blank and not line.strip(" \t,;"):
            take_as(BLANK, [line])
            lines[at] = ""
    return lines


def without_labels(lines: Sequence[str]) -> list[str]:
    """Labels count up from 0, 1 or A, along the line above a board or down its left side."""
    places = [at for at, line in enumerate(lines) if not _FRAME.fullmatch(line)]
    rows, kept, top = [lines[at] for at in places], list(lines), 0
    while top < len(rows):
        labels = _row_labels(rows, top)
        above = rows[top - 1] if top else ""
        is_block = all(  # a first column that counts for only part of the board is cells
            width_of(line) != width_of(rows[top]) or len(_counting(line)) > 1
            for line in [above, *rows[top + len(labels) :][:1]]
            if labels
        )
        cut = [_cut(label) for label in labels]
        count = len(_counting(above)) if labels else 0
        has_header = count > 1 and ("|" in cut[0] or count == max(map(_cell_count, cut)))
        is_sure = has_header or any(label[2] or label[4] for label in labels)
        if len(labels) > (1 if is_sure else 2) and (is_sure or is_block):
            block = rows[top : top + len(labels)]
            is_likely = is_sure or _is_data_frame(block[0], [label[3] for label in labels], cut)
            if is_edge("a labelled row", block, is_likely):
                for at, text in zip(places[top:], cut, strict=False):
                    kept[at] = rewritten(lines[at], text)
            if has_header and is_edge("labels", [above], True):
                kept[places[top - 1]] = ""
        elif _is_header(above, rows[top], below := rows[top + 1 : top + 500]) and is_edge(
            "labels", [rows[top]], _is_data_frame(rows[top], _counting(rows[top]), below)
        ):
            kept[places[top]] = ""
        top += len(labels) if len(labels) > 2 else 1
    return kept


def _follows(label: str, first: str, steps: int) -> bool:
    if first.isdigit():
        return first in "01" and label.isdigit() and int(label) == int(first) + steps
    return first in "Aa" and label == chr(ord(first) + steps)


def _row_labels(rows: Sequence[str], top: int) -> list[re.Match[str]]:
    labels: list[re.Match[str]] = []
    while top + len(labels) < len(rows) and (label := _ROW_LABEL.match(rows[top + len(labels)])):
        if not _follows(label[3], (labels[0] if labels else label)[3], len(labels)):
            break
        labels.append(label)
    return labels


def _cut(label: re.Match[str]) -> str:
    """Spaces stand in for the label, since the columns of a drawing must stay in line."""
    is_spaced = "|" not in label[1] and not (label[5] or "").strip(" ")
    return " " * (label.end() * is_spaced) + label.string[label.end() :]


def _counting(line: str) -> list[str]:
    """The labels of a line that holds nothing else."""
    text = line.strip()
    if not re.match(r"[\W_]*+(?:[a-z]*+ ?[01]|a)", text, re.I):
        return []
    if len(text) > 2 and ("0123456789" * 50).startswith((text, "0" + text)):
        return list(text)
    labels = [label[2] for label in _COLUMN_LABEL.finditer(text)]
    is_all = not _COLUMN_LABEL.sub("", text).strip(" \t,;|\"'")
    return (
        labels if is_all and all(_follows(it, labels[0], n) for n, it in enumerate(labels)) else []
    )


def _cell_count(row: str) -> int:
    return len(re.split("[,;\t]", row)) if re.search("[,;\t]", row) else width_of(row)


def _is_header(above: str, line: str, below: Sequence[str]) -> bool:
    count = len(_counting(line))
    is_first = count > 2 and _cell_count(above) != count
    return is_first and bool(below) and count in (_cell_count(below[0]), len(below[0].strip()))


def _is_data_frame(line: str, labels: Sequence[str], rest: Sequence[str]) -> bool:
    """Separated numbers from 0 are labels, unless the board's own cells count on from them."""
    cells = set(re.findall(r"\d+", " ".join(rest)))
    counts_on = str(len(labels)) in cells and cells.isdisjoint(labels[2:])
    return labels[0] == "0" and bool(re.search("[,;\t]", line)) and not counts_on
