"""Known arguments that rule a tour out without any search."""

from solvers.grid import Cell


def ruled_out(size: Cell, start: Cell, closed: bool) -> str | None:
    return _no_closed_tour(*sorted(size)) if closed else _no_open_tour(size, start)


def _no_closed_tour(short: int, long: int) -> str | None:
    """Schwenk's theorem (1991) lists every rectangle that has no closed tour."""
    if short % 2 and long % 2:
        return (
            "No closed tour exists: a knight changes colour with every move, so a loop needs "
            f"an even number of squares, and this board has {short * long}."
        )
    if short in (1, 2, 4):
        return (
            f"No closed tour exists: by Schwenk's theorem, no board with a side of {short} has one."
        )
    if short == 3 and long in (4, 6, 8):
        return f"No closed tour exists: by Schwenk's theorem, a 3x{long} board has none."
    return None


def _no_open_tour(size: Cell, start: Cell) -> str | None:
    short, long = sorted(size)
    if long == 1:
        return None
    if short <= 2 or long == 3:
        return "No tour exists: on a board this narrow a knight cannot reach every square."
    if short % 2 and long % 2 and sum(start) % 2:
        return (
            "No tour exists from this square: a knight changes colour with every move, so it "
            "must start on the corners' colour, which has one square more."
        )
    if (short, long) in ((3, 5), (3, 6), (4, 4)):
        return f"No tour exists: {short}x{long} is one of the small boards known to have none."
    if any(side == 4 and place in (1, 2) for side, place in zip(size, start, strict=True)):
        return (
            "No tour exists from this square: across a side of 4, the outer lines lead only to "
            "the inner two, and starting inside would keep all outer squares on one colour."
        )
    return None
