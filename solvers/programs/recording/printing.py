"""What a program prints, as whole lines, and no more than the page can hold."""

from collections.abc import Iterator

_LONGEST_LINE = 500
_MOST_LINES = 20_000


class Printer:
    def __init__(self) -> None:
        self.unfinished = ""
        self._count = 0

    def lines(self, text: str) -> Iterator[str]:
        """The lines that this text completes."""
        *lines, rest = (self.unfinished + text).split("\n", _MOST_LINES + 1)
        self.unfinished = rest[:_LONGEST_LINE]
        for line in lines:
            self._count += 1
            if self._count <= _MOST_LINES:
                yield line[:_LONGEST_LINE] + "…" * (len(line) > _LONGEST_LINE)
            elif self._count == _MOST_LINES + 1:
                yield f"(Only the first {_MOST_LINES:,} lines are kept.)"
