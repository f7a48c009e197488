"""A large board, packed to fit in a link. Released links pin this format: docs/links.md."""

import base64
import bz2
from functools import lru_cache

from solvers.common.reading.text import MAX_BYTES
from solvers.errors import BadInput

_PREFIX = "1."  # the format's version


@lru_cache(maxsize=8)  # a page has many links to one board
def pack(text: str) -> str:
    data = bz2.compress(text.encode(errors="replace"))
    return _PREFIX + base64.urlsafe_b64encode(data).decode().rstrip("=")


@lru_cache(maxsize=8)  # every window's address repeats the board
def unpack(packed: str) -> str:
    unpacker = bz2.BZ2Decompressor()
    try:
        data = base64.urlsafe_b64decode(packed.removeprefix(_PREFIX) + "==")
        text = unpacker.decompress(data, MAX_BYTES + 1)
    except (OSError, ValueError):
        text = b""
    if len(text) > MAX_BYTES:
        raise BadInput(f"The board in this link unpacks to more than {MAX_BYTES:,} bytes.")
    if not unpacker.eof or not packed.startswith(_PREFIX):
        raise BadInput("The packed board in this link is damaged or was cut short.")
    return text.decode(errors="replace")
