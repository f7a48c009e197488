"""A window's JSON is compressed once, and sent many times."""

import gzip
import struct
import zlib

_GZIP = 31  # zlib's name for that format
_HEADER, _TRAILER = 10, 10  # bytes; the trailer is an empty last block, a checksum and a length


def compress(window: str) -> bytes:
    """An ordinary gzip file, whose data ends on a whole byte so that `surround` can extend it."""
    packer = zlib.compressobj(6, wbits=_GZIP)
    return packer.compress(window.encode()) + packer.flush(zlib.Z_SYNC_FLUSH) + packer.flush()


def surround(before: bytes, compressed: bytes, after: bytes) -> bytes:
    """The gzip file of `before + window + after`, without compressing the window again."""
    whole = before + gzip.decompress(compressed) + after
    blocks = _plain_block(before, False) + compressed[_HEADER:-_TRAILER] + _plain_block(after, True)
    return compressed[:_HEADER] + blocks + struct.pack("<II", zlib.crc32(whole), len(whole))


def _plain_block(data: bytes, is_last: bool) -> bytes:
    """Deflate's block for data that is not compressed (RFC 1951, section 3.2.4)."""
    return struct.pack("<?HH", is_last, len(data), len(data) ^ 0xFFFF) + data
