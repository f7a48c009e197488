"""What people put around a board: labels of its rows and columns, rules and empty rows."""

import re
from collections.abc import Callable, Sequence

from solvers.common.reading.cells import width_of
from solvers.common.reading.lines import BLANK, is_edge, rewritten, take_as
from solvers.grid import MAX_SIDE

_LABEL = r"""["']?(row ?|col(?:umn)? ?|[rcvx](?=\d))?(\d{1,3}|[a-z])["']?"""
_COLUMN_LABEL = re.compile(rf"(?<![^\s,;|]){_LABEL}(?![^\s,;|])", re.I)
_ROW_LABEL = re.compile(rf"(\|? *+){_LABEL}(?:( ?[:)]|\.(?= ))\s?|( *+[,;\t]| *+(?=\|)| ))", re.I)
_STARTS_COUNTING = re.compile(r"[\W_]*+(?:[a-z ]*+0\D*+1\D*+(?:2|$)|[a-z ]*+1\D*+2|a\W*+b)", re.I)
_FRAME = re.compile(r"[-+=|:.\s\u2500-\u257f]*+")
_RULE = re.compile(r"[\s,;]*+([-=~_*])\1{2,}+[\s,;]*+")


def without_rules(lines: Sequence[str], is_prose: Callable[[str], bool], blanks: str) -> list[str]:
    """A line of one symbol that no row uses is a rule. `blanks` are the symbols besides . and 0.

    Where blanks have a symbol of their own, a row of empty cells is only a blank line.
    """
    lines = list(lines)
    rows = {at: line for at, line in enumerate(lines) if line.strip(" ") and not is_prose(line)}
    rules = {at: match[1] for at, line in rows.items() if (match := _RULE.fullmatch(line))}
    rest = "\n".join(line for at, line in rows.items() if at not in rules)
    has_blank = bool(re.search(rf"(?<![\d.])(?:\.|0(?![1-9]))|[{blanks}]", rest))
    is_spaced = bool(re.search(r"[,;\t]|\S ++\S", rest))  # then no row is one long word
    is_framed = bool(re.search(r"(?m)^ *+\|", rest))
    widths = set(map(len, map(str.strip, rest.split("\n"))))
    used = {it for it in set(rules.values()) if it * (1 + (is_spaced and it in "-_")) in rest}
    for at, symbol in rules.items():
        length = len(lines[at].strip())
        beside = [rows[it].strip() for it in (at - 1, at + 1) if it in rows]
        is_underline = at > 0 and is_prose(lines[at - 1])
        is_sure = symbol in "=~" or is_framed
        if is_framed:  # a frame has rules of its own, but |_| has no dashes
            closes = "_" not in rest and any(it[:1] == "|" and len(it) == length for it in beside)
            if closes or symbol == "_" or len(beside) == 2:
                continue
        elif symbol in used or not (is_sure or has_blank or is_spaced or is_underline):
            continue
        is_outer = (has_blank or is_spaced) and len(beside) < 2
        if is_edge("a rule", [lines[at]], is_sure or is_outer or length not in widths):
            lines[at] = ""
    for at, line in rows.items():
        if has_blank and not line.strip(" \t,;"):
            take_as(BLANK, [line])
            lines[at] = ""
    return lines


def without_labels(lines: Sequence[str]) -> list[str]:
    """Labels count up from 0, 1 or A, along the line above a board or down its left side."""
    rows = [line for line in lines if not _FRAME.fullmatch(line)]
    changes, top = dict[int, str](), 0
    while top < len(rows):
        labels, above = _row_labels(rows, top), rows[top - 1] if top else ""
        end = top + len(labels)
        if len(labels) > 1 and (cut := _unlabelled(labels, above, rows[end : end + 1])):
            changes |= cut
        elif len(header := _counting(rows[top])) > 2 and _cell_count(above) != len(header):
            below = rows[top + 1 : top + MAX_SIDE]
            first = below[0].strip(" ") if below else ""
            is_packed = len(header) == len(first) and not re.search(r"\d[\s,;]", first)
            fits = is_packed or len(header) == _cell_count(first)
            if fits and is_edge("labels", [rows[top]], _is_data_frame(rows[top], header, below)):
                changes[id(rows[top])] = ""
        top = end if len(labels) > 2 else top + 1
    return [changes.get(id(line), line) for line in lines]


def _unlabelled(labels: list[re.Match[str]], above: str, below: list[str]) -> dict[int, str]:
    """What becomes of each of these lines, by its id, if their first cells are labels."""
    block, cut, count = [it.string for it in labels], list(map(_cut, labels)), len(_counting(above))
    has_header = count > 1 and ("|" in cut[0] or count == max(map(_cell_count, cut)))
    is_sure = has_header or any(label[2] or label[4] for label in labels)
    # A first column that counts through only part of the board holds cells.
    goes_on = any(
        width_of(it) == width_of(block[0]) and not _counting(it)[1:] for it in [above, *below]
    )
    if not is_sure and (goes_on or len(labels) < 3):
        return {}
    is_likely = is_sure or _is_data_frame(block[0], [label[3] for label in labels], cut)
    if not is_edge("a labelled row", block, is_likely):
        return {}
    header = {id(above): ""} if has_header and is_edge("labels", [above], True) else {}
    return header | {id(line): rewritten(line, text) for line, text in zip(block, cut, strict=True)}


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
    if not _STARTS_COUNTING.match(text):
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


def _is_data_frame(line: str, labels: Sequence[str], rest: Sequence[str]) -> bool:
    """Separated numbers from 0 are labels, unless the board's own cells count on from them."""
    cells = set(re.findall(r"\d+", " ".join(rest)))
    counts_on = str(len(labels)) in cells and cells.isdisjoint(labels[2:])
    return labels[0] == "0" and bool(re.search("[,;\t]", line)) and not counts_on
