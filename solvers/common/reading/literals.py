"""Python, JSON and Java list literals, parsed and never evaluated.

A literal is turned into the plain lines that it stands for, so that each reader needs to
know only one form: cells between tabs, and facts such as "start 0,2".
"""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from solvers.common.reading.cells import EMPTY, check_limit
from solvers.common.reading.lines import SYNTAX, Entry
from solvers.common.reading.prose import Facts, is_label, one_value_each, words_in
from solvers.errors import BadInput, quoted

MAX_DEPTH = 8
MAX_TOKENS = 200_000

# A closing quote is optional, so that no match ever scans the text twice.
_TOKEN = re.compile(
    r"""(?P<comment> \#(?![,\]}])[^\n]* | //[^\n]* | /\*.*?(?:\*/|\Z) )
    | (?P<string> (?P<quotes>\"{3}|'{3}) .*? (?:(?P=quotes)|\Z)
        | "(?:[^"\\\n]|\\.)*+"? | '(?:[^'\\\n]|\\.)*+'? )
    | (?P<list>[\[{(]) | (?P<close>[\]})]) | (?P<names>[:=]) | (?P<word>[^\s,;:=\[\]{}()"']+)""",
    re.VERBOSE | re.DOTALL,
)
_LOOKS_LIKE_ONE = re.compile(
    r"""[\[{(]\s*+[\[{("'] | [\[{]\s*+(?:\#|//|new|list) | \[\s*+[\w.]+[(\[]  # a list of rows
    | \"{3}(?!,) | '{3} | =\s*+["']  # a string
    | (?:^|=)[ \t]*+[\[{(][^\[\]{}()\n,]*+, | ^[ \t]*+\[\w++[ ]++\w  # a single row""",
    re.VERBOSE | re.MULTILINE,
)
# Words that only wrap a list, as in `new int[]{1, 0}` or `list("S..")`.
_WRAPPER = re.compile(
    r"new|int|char|boolean|String|Integer|Character|list|tuple|vec!"
    r"|\w*\.(?:array|asList|of|toCharArray)|array|\w*(?:rray|ist)Of"
)
_WORDS = {"None": "", "null": "", "True": "1", "true": "1", "False": "0", "false": "0"}
_BOARD_NAME = re.compile("board|grid|maze|puzzle|sudoku|layout|map", re.IGNORECASE)


@dataclass(slots=True)
class _Item:
    kind: str  # the name of its group in _TOKEN
    text: str  # for a list, its opening bracket
    lines: range
    name: str = ""
    items: list["_Item"] = field(default_factory=list)

    @property
    def is_flat(self) -> bool:
        return bool(self.items) and not any(it.items or it.name for it in self.items)


def literal_lines(lines: list[str]) -> list[Entry]:
    """Nothing, if the text holds no board in brackets or quotes."""
    bracketed = "\n".join(line for line in lines if re.search("[\\[{(\"']", line))
    if not _LOOKS_LIKE_ONE.search(bracketed, 0, MAX_TOKENS):
        return []
    file = _Item("list", "", range(0))
    _fill(file, _tokens("\n".join(map(one_value_each, lines))), depth=0)
    entries = list(_facts_and_boards(file))
    texts = [entry.text for entry in entries]
    rows = [text for text in texts if text and not Facts().read_line(text)]
    # Brackets in a title or around coordinates do not make a literal of a plain board.
    is_most = 4 * sum(map(len, texts)) >= sum(not (it.name or it.items) for it in file.items)
    are_titles = all(map(words_in, rows)) and any(it and not words_in(it) for it in lines)
    has_plain_rows = any(re.fullmatch(r"[^\[\]{}()]*+(?<=\S)", line) for line in lines)
    are_asides = all(re.fullmatch(r"\d+\t\d+", row) for row in rows) or are_titles
    if not (rows and is_most) or (are_asides and has_plain_rows and "" not in texts):
        return []
    used = {at for entry in entries for at in entry.numbers}
    for at, line in enumerate(lines):
        if at not in used and line.strip():
            has_number = re.search(r"(?<![\w\[])\d|[\[=]\d+,", line)  # which may have mattered
            entries.append(Entry(line, range(at, at + 1), "code" if has_number else SYNTAX))
    return entries


def _tokens(text: str) -> Iterator[_Item]:
    line, counted = 0, 0
    for count, token in enumerate(_TOKEN.finditer(text)):
        check_limit(count, MAX_TOKENS, "items in a list")
        kind, word = token.lastgroup or "", token[0]
        line, counted = line + text.count("\n", counted, token.start()), token.start()
        if word.isdigit() or not (kind == "comment" or _WRAPPER.fullmatch(word)):
            value = _unquoted(word) if kind == "string" else _WORDS.get(word, word)
            yield _Item(kind, value, range(line, line + 1 + word.count("\n")))


def _unquoted(string: str) -> str:
    quote = string[:3] if string[:3] in ('"""', "'''") else string[0]
    inner = string.removeprefix(quote).removesuffix(quote).replace("\\\n", "")
    try:  # JSON has the escapes that Python and Java share
        unescaped: str = json.loads(f'"{inner}"', strict=False)
    except ValueError:
        return inner
    return re.sub("[\x00-\x08\x0b-\x1f\ud800-\udfff]", "", unescaped)


def _fill(holder: _Item, tokens: Iterator[_Item], depth: int) -> None:
    """Gives a list the items up to its closing bracket."""
    check_limit(depth, MAX_DEPTH, "nested lists")
    name = ""
    for token in tokens:
        if token.kind == "close" and depth:
            holder.lines = range(holder.lines.start, token.lines.stop)
            return
        if token.kind == "list":
            _fill(token, tokens, depth + 1)
        if token.kind == "names":
            name = _take_name(holder.items)
        elif token.items or token.kind in ("word", "string"):
            is_wrapped = token.text == "(" and len(token.items) == 1
            holder.items.append(token.items[0] if is_wrapped else token)
            holder.items[-1].name, name = name, ""
        elif token.text == holder.text == "[":  # elsewhere, [] is part of a type
            raise BadInput(f"Row {len(holder.items)} is empty.")
    if depth:
        raise BadInput(f"A {holder.text} is never closed.")


def _take_name(items: list[_Item]) -> str:
    while items and len(items[-1].items) == 1:
        items.pop()  # the sizes in `int maze[4][4] =`
    last = items.pop() if items and not items[-1].items else None
    return (last.name or last.text) if last else ""


def _facts_and_boards(holder: _Item) -> Iterator[Entry]:
    """Among the items of a file, an object, a call or a list of boards."""
    yield from (Entry(_fact(it), it.lines) for it in holder.items if is_label(it.name))
    names = [it.name for it in holder.items if _has_rows(it, 1) and not is_label(it.name)]
    is_named = any(map(_BOARD_NAME.search, names))
    for before, item in zip([holder, *holder.items], holder.items, strict=False):
        if item.kind == "word" and item.text.startswith("*") and before.items:
            raise _computed(item)
        if is_label(item.name):
            continue
        # Beside a board, `dx = [0, 1, 0]` is code. Beside a named one, so are calls and pairs.
        is_code = names and (is_named or item.is_flat) and not _has_rows(item, 3)
        if item.items and (_BOARD_NAME.search(item.name) or not is_code):
            yield from _list_lines(item)
        elif item.kind == "string" and ("\n" in item.text or _BOARD_NAME.search(item.name)):
            yield from _text_lines(item)


def _has_rows(item: _Item, width: int) -> bool:
    rows = (it for it in item.items if it.is_flat and it.text != "(" and len(it.items) >= width)
    return _are_rows(item.items) or any(rows) or any(_has_rows(it, width) for it in item.items)


def _text_lines(string: _Item) -> Iterator[Entry]:
    rows = string.text.split("\n")
    for line, row in enumerate(rows, string.lines.stop - len(rows)):
        line = max(line, string.lines.start)  # rows parted by \n share a line of the file
        yield Entry(row, range(line, line + 1) if row else range(0))
    yield Entry("")


def _fact(item: _Item) -> str:
    if not item.items:
        return f"{item.name} = {item.text}"
    if all(inner.items for inner in item.items):  # several positions
        return " ".join(_fact(replace(inner, name=item.name)) for inner in item.items)
    return f"{item.name} = ({', '.join(f'{it.name} {it.text}'.strip() for it in item.items)})"


def _list_lines(board: _Item) -> list[Entry]:
    """An empty line ends each board."""
    items = board.items
    if all(len(it.items) == 1 and len(it.items[0].text) > 2 and not it.name for it in items):
        return [*(Entry(it.items[0].text, it.lines) for it in items), Entry("")]  # [["S.."]]
    if board.is_flat and _are_rows(items):
        return [*(Entry(it.text.rstrip("\n"), it.lines) for it in items), Entry("")]
    if board.is_flat:
        return [_row(board)] if len(items) > 1 else []
    lists = [item for item in items if item.items]
    is_call = board.text == "(" and lists and not lists[0].is_flat  # Puzzle([[1, 0]], 3)
    if not is_call and (loose := [it for it in items if not (it.items or it.name)]):
        raise _computed(loose[0])
    if lists and all(row.is_flat and not row.name for row in lists):
        # With its size stated, the first row cannot be mistaken for a header.
        size = Entry(f"rows {len(lists)} cols {len(lists[0].items)}")
        return [size, *map(_row, lists), Entry("")]
    return list(_facts_and_boards(board))


def _are_rows(items: list[_Item]) -> bool:
    """["S.", ".E"] is two rows, but ["10", "11"] is one."""
    strings = [item.text for item in items if item.kind == "string"]
    are_pairs = len(strings) == len(items) > 1 and all(len(text) == 2 for text in strings)
    return any(len(text) > 2 for text in strings) or (are_pairs and not "".join(strings).isdigit())


def _row(row: _Item) -> Entry:
    return Entry("\t".join(" ".join(it.text.split()) or EMPTY for it in row.items), row.lines)


def _computed(item: _Item) -> BadInput:
    return BadInput(f"{quoted(item.text)} is not a row. Lists are never run: write out every cell.")
