"""What each method costs on one board: calls, and checks of a constraint."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice, product

from solvers.engine.driver import Driver
from solvers.events import End, Visit
from solvers.kind import Kind, Search


def methods_of(kind: Kind) -> Iterator[dict[str, str]]:
    """Every combination of the choices that the kind's table compares, row after row."""
    assert kind.methods
    rows = {option.name: option.choices for option in kind.options}
    choices = {name: rows[name] for name in kind.methods.options}
    choices[kind.methods.columns.name] = kind.methods.columns.choices
    for values in product(*choices.values()):
        yield dict(zip(choices, values, strict=True))


class Effort:
    """Counts a search whose first argument counts its `checks`, a few steps at a time."""

    def __init__(self, search: Search, limit: int) -> None:
        self.calls = self.steps = 0
        self.end: End | None = None
        arguments = search.arguments()
        self._board = arguments[0]
        self._steps = iter(Driver(replace(search, arguments=lambda: arguments), limit))

    @property
    def checks(self) -> int:
        return int(self._board.checks)

    def advance(self, steps: int | None = None) -> "Effort":
        for _, event in islice(self._steps, steps):
            self.steps += 1
            self.calls += type(event) is Visit
            if type(event) is End:
                self.end = event
        return self
