"""From bytes to text, and from text to a rectangle of symbols."""

from solvers.errors import BadInput
from solvers.grid import MAX_CELLS, MAX_SIDE

MAX_BYTES = 2_000_000


def decode(data: bytes) -> str:
    if len(data) > MAX_BYTES:
        raise BadInput(f"The board is over the limit of {MAX_BYTES:,} bytes.")
    return data.decode("utf-8-sig", errors="replace")


def rectangle(rows: list[list[str]]) -> list[list[str]]:
    if not rows:
        raise BadInput("The board is empty.")
    for r, row in enumerate(rows):
        if len(row) != len(rows[0]):
            raise BadInput(f"Row {r} has {len(row)} cells, but row 0 has {len(rows[0])}.")
    if max(len(rows), len(rows[0])) > MAX_SIDE or len(rows) * len(rows[0]) > MAX_CELLS:
        raise BadInput(f"The limit is {MAX_SIDE} cells a side and {MAX_CELLS:,} in all.")
    return rows


def symbols(text: str) -> list[list[str]]:
    lines = [line.strip() for line in text.replace("/", "\n").splitlines() if line.strip()]
    return rectangle([line.split() if " " in line else list(line) for line in lines])
