"""Python, JSON and Java list literals, parsed and never evaluated.

A literal is turned into the plain lines that it stands for, so that each reader needs to
know only one form: cells between tabs, and facts such as "start 0,2".
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property

from solvers.common.reading.cells import EMPTY
from solvers.common.reading.lines import SYNTAX, Entry
from solvers.common.reading.prose import is_label, one_value_each
from solvers.errors import BadInput, quoted

MAX_DEPTH = 8
MAX_TOKENS = 200_000

# A closing quote is optional, so that no match ever scans the text twice.
_TOKEN = re.compile(
    r"""(?P<comment>\#(?![,\]}])[^\n]*|//[^\n]*|/\*.*?(?:\*/|\Z))
    |(?P<string>\"{3}.*?(?:\"{3}|\Z)|'{3}.*?(?:'{3}|\Z)|"(?:[^"\\\n]|\\.)*+"?|'(?:[^'\\\n]|\\.)*+'?)
    |(?P<open>[\[{(])|(?P<close>[\]})])|(?P<names>[:=])
    |(?P<word>[^\s,;:=\[\]{}()"']+)""",
    re.VERBOSE | re.DOTALL,
)
_LOOKS_LIKE_ONE = re.compile(
    r"""[\[{(]\s*+[\[{("']|[\[{]\s*+(?:\#|//|new|list)|\"{3}(?!,)|'{3}|=\s*+["']
    |(?:^|=)[ \t]*+[\[{(][^\[\]{}()\n,]*+,|^[ \t]*+\[\w++[ ]++\w|\[\s*+[\w.]+[(\[]""",
    re.VERBOSE | re.MULTILINE,
)
_BARE_PAIR = re.compile(r"(?m)^( *+\w++ ?= ?)([0-9]{1,9}, ?[0-9]{1,9}) *+(?=#|$)")  # a = 1, 2
# Words that only wrap a list, as in `new int[]{1, 0}` or `list("S..")`.
_WRAPPER = re.compile(
    r"new|int|char|boolean|String|Integer|Character|list|tuple|vec!"
    r"|\w*\.(?:array|asList|of|toCharArray)|array|\w*(?:rray|ist)Of"
)
_WORDS = {"None": "", "null": "", "True": "1", "true": "1", "False": "0", "false": "0"}
_BOARD_NAME = re.compile("board|grid|maze|puzzle|sudoku|layout|map", re.IGNORECASE)


@dataclass(slots=True)
class _Value:
    text: str
    line: int
    name: str = ""
    is_string: bool = False
    spans_lines: bool = False


@dataclass
class _List:
    bracket: str
    name: str = ""
    items: list["_Value | _List"] = field(default_factory=list)

    @cached_property
    def values(self) -> list[_Value]:
        return [item for item in self.items if isinstance(item, _Value)]

    @cached_property
    def is_row(self) -> bool:
        return all(isinstance(item, _Value) and not item.name for item in self.items)


def literal_lines(lines: list[str]) -> list[Entry]:
    """Nothing, if the text holds no board in brackets or quotes."""
    text = "\n".join(lines)
    if not _LOOKS_LIKE_ONE.search(text):
        return []
    file = _parse(_with_plain_assignments(text))
    entries = list(_boards(file))
    boards = [entry.text for entry in entries]
    # Brackets in a title or around coordinates do not make a literal of a plain board.
    is_most = sum(map(len, boards)) >= sum(not value.name for value in file.values) / 4
    has_plain_rows = bool(re.search(r"(?m)^[^\[\]{}()\n]*+(?<=\S)$", text))
    rows = [line for line in boards if line and not is_label(line)]
    only_pairs = "" not in boards and all(re.fullmatch(r"\d+\t\d+", row) for row in rows)
    if not (rows and is_most) or (only_pairs and has_plain_rows):
        return []
    used = {at for entry in entries for at in entry.numbers}
    return entries + [  # a line with a number that was not understood may have mattered
        Entry(
            line,
            range(at, at + 1),
            "code" if re.search(r"(?<![\w\[])\d|[\[=]\d+,", line) else SYNTAX,
        )
        for at, line in enumerate(lines)
        if at not in used and line.strip()
    ]


def _with_plain_assignments(text: str) -> str:
    """One value to each name, which is all that the parser knows."""
    text = one_value_each(text)
    return _BARE_PAIR.sub(
        lambda pair: f"{pair[1]}({pair[2]})" if is_label(pair[1].strip()) else pair[0], text
    )


def _parse(text: str) -> _List:
    """With a stack of its own: nesting must not be able to exhaust Python's."""
    stack, name, line, counted = [_List("")], "", 0, 0
    for count, token in enumerate(_TOKEN.finditer(text)):
        if count > MAX_TOKENS:
            raise BadInput(f"The list is over the limit of {MAX_TOKENS:,} items.")
        items, word = stack[-1].items, token[0]
        line, counted = line + text.count("\n", counted, token.start()), token.start()
        if token.lastgroup == "word" and (word.isdigit() or not _WRAPPER.fullmatch(word)):
            if word[0] == "*" and items and isinstance(items[-1], _List):
                raise _computed(word)
            items.append(_Value(_WORDS.get(word, word), line, name))
            name = ""
        elif token.lastgroup == "string":
            items.append(
                _Value(_unquoted(word), line + (word[3:5] == "\\\n"), name, True, "\n" in word)
            )
            name = ""
        elif token.lastgroup == "names":
            name = _take_name(items)
        elif token.lastgroup == "open":
            if len(stack) > MAX_DEPTH:
                raise BadInput(f"The lists are nested more than {MAX_DEPTH} deep.")
            stack.append(_List(word, name))
            name = ""
        elif token.lastgroup == "close" and len(stack) > 1:
            name = _close(stack)
    if len(stack) > 1:
        raise BadInput(f"A {stack[-1].bracket} is never closed.")
    return stack[0]


def _take_name(items: list[_Value | _List]) -> str:
    while items and isinstance(last := items[-1], _List) and len(last.items) == 1:
        items.pop()  # the sizes in `int maze[4][4] =`
    if items and isinstance(last := items[-1], _Value):
        items.pop()
        return last.name or last.text
    return ""


def _close(stack: list[_List]) -> str:
    """Returns the name that is still waiting for its value, as after `maze = new int[]`."""
    closed = stack.pop()
    if not closed.items:
        if closed.bracket == stack[-1].bracket == "[":
            raise BadInput(f"Row {len(stack[-1].items)} is empty.")
        return closed.name
    if closed.bracket == "(" and len(closed.items) == 1:
        closed.items[0].name = closed.name
        stack[-1].items.append(closed.items[0])
    else:
        stack[-1].items.append(closed)
    return ""


def _unquoted(string: str) -> str:
    quote = string[:3] if string[:3] in ('"""', "'''") else string[0]
    inner = string.removeprefix(quote).removesuffix(quote)
    if "\\" not in inner:
        return inner
    inner = inner.replace("\\\n", "")
    return re.sub(r"\\(u[0-9a-fA-F]{4}|.)", _unescaped, inner)


def _unescaped(match: re.Match[str]) -> str:
    if len(match[1]) == 1:
        return {"n": "\n", "t": "\t", "r": ""}.get(match[1], match[1])
    symbol = chr(int(match[1][1:], 16))
    return symbol if symbol.isprintable() else " "


def _boards(holder: _List) -> Iterator[Entry]:
    """The facts and boards among the items of a file, an object or a list of boards."""
    yield from (_entry(_fact(item), item) for item in holder.items if is_label(item.name))
    for item in holder.items:
        if is_label(item.name):
            continue
        if isinstance(item, _List):
            yield from _lines(item)
        elif item.is_string and ("\n" in item.text or _BOARD_NAME.search(item.name)):
            for at, row in enumerate([*item.text.split("\n"), ""]):
                line = item.line + at * item.spans_lines
                yield Entry(row, range(line, line + bool(row)))


def _entry(text: str, item: _Value | _List | None = None) -> Entry:
    """A plain line, placed where the item stands in the file."""
    first = last = item
    while isinstance(first, _List):
        first = first.items[0] if first.items else None
    while isinstance(last, _List):
        last = last.items[-1] if last.items else None
    return Entry(text, range(first.line, last.line + 1) if first and last else range(0))


def _fact(item: _Value | _List) -> str:
    if isinstance(item, _Value):
        return f"{item.name} = {item.text}"
    if not item.values:  # a list of positions
        return " ".join(item.name + _fact(inner) for inner in item.items)
    return " ".join([item.name, "= (", *(f"{value.name} {value.text}" for value in item.values)])


def _lines(board: _List) -> Iterator[Entry]:
    rows = [item for item in board.items if isinstance(item, _List)]
    if board.is_row:
        if any(value.is_string and len(value.text) > 2 for value in board.values):
            yield from [*(_entry(it.text.rstrip("\n"), it) for it in board.values), _entry("")]
        elif len(board.items) > 1:
            yield from _short_strings(board) or [_row(board)]
    elif board.bracket == "(" and board.values and rows and not rows[0].is_row:
        yield from _boards(board)  # a call such as Puzzle([[1, 0]], 3)
    elif loose := [value for value in board.values if not value.name]:
        raise _computed(loose[0].text)
    elif rows and all(row.is_row and not row.name for row in rows):
        yield from _table(rows)
    else:
        yield from _boards(board)


def _short_strings(board: _List) -> list[Entry]:
    """["S.", ".E"] is two rows, but ["10", "11"] is one."""
    texts = [value.text for value in board.values if value.is_string]
    is_rows = len(texts) == len(board.items) and all(len(text) == 2 for text in texts)
    is_rows = is_rows and not "".join(texts).isdigit()
    return [_entry(value.text, value) for value in board.values if is_rows]


def _table(rows: list[_List]) -> list[Entry]:
    firsts = [row.values[0] for row in rows]
    if all(len(row.items) == 1 for row in rows) and all(len(v.text) > 2 for v in firsts):
        return [*(_entry(value.text, value) for value in firsts), _entry("")]  # [["S.."], ["..E"]]
    # With its size stated, the first row cannot be mistaken for a header.
    return [_entry(f"rows {len(rows)} cols {len(rows[0].items)}"), *map(_row, rows), _entry("")]


def _row(row: _List) -> Entry:
    return _entry("\t".join([" ".join(it.text.split()) or EMPTY for it in row.values]), row)


def _computed(word: str) -> BadInput:
    return BadInput(f"{quoted(word)} is not a row. Lists are never run: write out every cell.")
