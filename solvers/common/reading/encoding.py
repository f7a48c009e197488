"""Turns the bytes of a user's file into text, guessing the encoding that saved it."""

import codecs
import tokenize
from contextlib import suppress
from io import BytesIO


def decode_text(data: bytes, is_python: bool = False) -> str:
    """Never fails. A Python file may name its encoding in a comment."""
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return data.decode("utf-32", "replace")
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", "replace")
    if data.count(0) * 4 > len(data):  # UTF-16 without a mark: ASCII has a zero in each pair
        is_little = data[1::2].count(0) > data[::2].count(0)
        return data.decode("utf-16-le" if is_little else "utf-16-be", "replace")
    with suppress(SyntaxError, UnicodeError, LookupError):
        named = tokenize.detect_encoding(BytesIO(data).readline)[0] if is_python else "utf-8-sig"
        return data.decode(named)
    return data.decode("cp437" if b"\xdb\xdb" in data else "cp1252", "replace")  # DB is DOS's █
