"""One queen in each column, from the left. `queens` holds their rows."""

from solvers.events import Call, Found, Note, Put
from solvers.queens.rules import attacker


def place_all(size: int, column: int, queens: list[int]) -> Call:
    """Count the ways to fill the columns left."""
    if column == size:
        yield Found(tuple(queens))
        return 1
    count = 0
    for row in range(size):
        if enemy := attacker(queens, row, column):
            yield Note("attacked", (row, column), enemy)
            continue
        queens.append(row)
        yield Put("queens", (row, column), column)
        count += yield place_all(size, column + 1, queens)
        queens.pop()
        yield Put("queens", (row, column), None)
    return count


def place(size: int, column: int, queens: list[int]) -> Call:
    """Can the columns left be filled?"""
    if column == size:
        yield Found(tuple(queens))
        return True
    for row in range(size):
        if enemy := attacker(queens, row, column):
            yield Note("attacked", (row, column), enemy)
            continue
        queens.append(row)
        yield Put("queens", (row, column), column)
        if (yield place(size, column + 1, queens)):
            return True
        queens.pop()
        yield Put("queens", (row, column), None)
    return False
