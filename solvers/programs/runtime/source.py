"""A student's file as Python can read it: rid of what a web page left in it."""

import ast
import re
import unicodedata
import warnings
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from types import CodeType

MAX_SOURCE = 200_000
_TAB_WIDTHS = (4, 8, 2)
_LOOKALIKES = {"\u2018": "'", "\u2019": "'", "\u201c": '"', "\u201d": '"', "\u2212": "-"}
# A comment or a string, which stay as they are, or else one character outside plain ASCII.
_PIECES = re.compile(
    r'''(?s)\#[^\n]*|"""(?:\\.|[^\\])*?"""|\'\'\'(?:\\.|[^\\])*?\'\'\''''
    r"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|(?P<odd>[^\t\n -~])"""
)
# Tried only on text that is not valid Python.
_OTHER_LANGUAGES = {
    "C or C++": re.compile(r"(?m)^\s*(#include\s*[<\"]|using namespace |public:)|std::|vector<"),
    "Java": re.compile(r"(?m)^\s*(public|private) [\w<>\[\], ]+[({\n]|System\.out\.|^import java"),
    "JavaScript": re.compile(r"(?m)^\s*(function \w+ *\(|(const|let|var) \w+ *=)|console\.log"),
    "Java or C++": re.compile(r"(?m)^\s*(static )?(int|void|bool|boolean|long|double) \w+ *\("),
}


class DoesNotLoad(Exception):
    """`line` and `column` count from 1; 0 means that there is no one place."""

    def __init__(self, message: str, line: int = 0, column: int = 0) -> None:
        super().__init__(message)
        self.line, self.column = line, column


@dataclass(frozen=True, eq=False)
class Source:
    text: str  # with the same line numbers as the file
    tree: ast.Module  # shared by all who read this text, so rewrite only a copy
    remarks: tuple[str, ...]

    @property
    def lines(self) -> list[str]:
        return self.text.rstrip("\n").expandtabs(4).split("\n")


@lru_cache(maxsize=128)
def read_source(text: str) -> Source:
    """Valid Python is never changed. Anything else is mended, if that makes it valid."""
    if len(text) > MAX_SOURCE:
        raise DoesNotLoad(f"The file is longer than the limit of {MAX_SOURCE:,} characters.")
    text = re.sub(r"\r\n?", "\n", text.removeprefix("\ufeff"))  # as Python itself reads a file
    errors = []
    for spelling, remarks in _spellings(text):
        try:
            return Source(spelling, _valid_tree(spelling), remarks)
        except SyntaxError as error:
            errors.append(error)
    for language, sign in _OTHER_LANGUAGES.items():
        if sign.search(text):
            raise DoesNotLoad(f"This looks like {language}, but this page runs Python.")
    raise _syntax_error(errors)


def compiled(tree: ast.Module | ast.Expression, file: str, flags: int = 0) -> CodeType:
    mode = "exec" if isinstance(tree, ast.Module) else "eval"
    with warnings.catch_warnings(action="ignore"):
        code: CodeType = compile(tree, file, mode, flags, dont_inherit=True)
    return code


def _spellings(text: str) -> Iterator[tuple[str, tuple[str, ...]]]:
    """As written, then with plain characters, then as it looked with each usual width of tab."""
    yield text, ()
    plain = _PIECES.sub(lambda piece: _plain(piece["odd"]) if piece["odd"] else piece[0], text)
    remarks = () if plain == text else (_odd_characters(text, plain),)
    if remarks:
        yield plain, remarks
    for width in _TAB_WIDTHS if "\t" in text else ():
        remark = f"Tabs are mixed with spaces; a tab was read as {width} spaces."
        yield _without_tabs(plain, width), (*remarks, remark)


def _plain(symbol: str) -> str:
    category = unicodedata.category(symbol)
    if category in ("Cf", "Cc", "Cs"):
        return ""
    return " " if category.startswith("Z") else _LOOKALIKES.get(symbol, symbol)


def _odd_characters(text: str, plain: str) -> str:
    pairs = zip(text.split("\n"), plain.split("\n"), strict=True)
    first = next(number for number, (old, new) in enumerate(pairs, 1) if old != new)
    return f"Invisible or typographic characters, first on line {first}, were read as plain ones."


def _without_tabs(text: str, width: int) -> str:
    return re.sub(r"(?m)^[ \t]+", lambda indent: indent[0].expandtabs(width), text)


def _valid_tree(text: str) -> ast.Module:
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(text)
        compiled(tree, "<unknown>")  # which finds more, such as a `return` outside a function
    except (ValueError, RecursionError, MemoryError) as error:
        raise DoesNotLoad(f"Python cannot read the file: {error}.") from None
    return tree


def _syntax_error(errors: list[SyntaxError]) -> DoesNotLoad:
    """From the reading that got furthest, so that tabs do not hide the real mistake."""
    error = max(reversed(errors), key=lambda error: error.lineno or 0)
    line, column = error.lineno or 1, max(error.offset or 1, 1)
    message = f"{type(error).__name__} on line {line}, column {column}: {error.msg}"
    return DoesNotLoad(message if message.endswith("?") else message + ".", line, column)
