"""A window's JSON is compressed once, and sent many times."""

import gzip
import struct
import zlib
from collections.abc import Sequence

_GZIP = 31  # zlib's name for that format
_HEADER, _TRAILER = 10, 10  # bytes; the trailer is an empty last block, a checksum and a length


def compress(window: str) -> bytes:
    """An ordinary gzip file, whose data ends on a whole byte so that `surround` can extend it."""
    packer = zlib.compressobj(6, wbits=_GZIP)
    return packer.compress(window.encode()) + packer.flush(zlib.Z_SYNC_FLUSH) + packer.flush()


def surround(pieces: Sequence[tuple[bytes, bytes, bytes]]) -> bytes:
    """One gzip file of each `before + window + after`, without compressing the windows again."""
    whole = b"".join(before + gzip.decompress(window) + after for before, window, after in pieces)
    blocks = b"".join(
        _plain_block(before, False) + window[_HEADER:-_TRAILER] + _plain_block(after, False)
        for before, window, after in pieces
    )
    trailer = _plain_block(b"", True) + struct.pack("<II", zlib.crc32(whole), len(whole))
    return pieces[0][1][:_HEADER] + blocks + trailer


def _plain_block(data: bytes, is_last: bool) -> bytes:
    """Deflate's block for data that is not compressed (RFC 1951, section 3.2.4)."""
    return struct.pack("<?HH", is_last, len(data), len(data) ^ 0xFFFF) + data
