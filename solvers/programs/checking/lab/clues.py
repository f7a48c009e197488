"""Reads the calls of a failing run for the one at which it goes wrong."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from types import FrameType
from typing import Any

from solvers.grid import DOWN, RIGHT, SIDES, Cell
from solvers.programs.checking.lab.asking import Lab, expected
from solvers.programs.checking.lab.questions import SEARCHES, Question
from solvers.programs.checking.running.calls import Call, Log, recursive_functions


class Clues:
    """Only the calls of the search count: those of the recursion, and the way to it."""

    def __init__(self, lab: Lab, question: Question) -> None:
        self._question = question
        self._stored: set[Cell] = set()
        log = Log(self._note_stored_cells)
        lab.outcome(question, lab.fresh_class(log))
        everything = log.latest_calls()
        self.recursive = recursive_functions(everything)
        entry = next((call for call in everything if call.function in self.recursive), None)
        shown = self.recursive | {call.function for call in (entry.callers() if entry else ())}
        self.calls = [call for call in everything if call.function in shown or not call.caller]
        self._cells = _cells_of(self.calls, question) if question.method in SEARCHES else {}
        kept = set(self.calls)
        self._returned = [call for call in log.returned if call in kept]

    def cell(self, call: Call | None) -> Cell | None:
        return self._cells.get(call) if call else None

    def was_stored(self, cell: Cell) -> bool:
        """Whether a set, dictionary or list of the program ever held this position."""
        return cell in self._stored

    def last_open(self) -> Call | None:
        return next((call for call in reversed(self.calls) if not call.has_returned), None)

    def first_repeat(self) -> Call | None:
        """A call that asks what a call still waiting for it asked, and goes on from there."""
        waiting = [call for call in self.calls if self._inner(call) and not call.has_returned]
        return self._second_of_a_kind(waiting)

    def first_rework(self) -> Call | None:
        """A call that explores a cell for the second time."""
        return self._second_of_a_kind([call for call in self.calls if self._moves_on(call)])

    def first_negative(self) -> Call | None:
        """A call that takes a negative position for a cell, and moves on from it."""
        cells = self._cells.items()
        return next((call for call, cell in cells if min(cell) < 0 and self._moves_on(call)), None)

    def first_bad_jump(self) -> tuple[Call, Cell] | None:
        """A call on the board that no legal jump leads to, with the cell it came from."""
        has = self._question.has
        for call, cell in self._cells.items():
            source = next(filter(None, map(self.cell, call.callers())), None)
            if source and has(source) and has(cell) and cell not in (source, *self._jumps(source)):
                return call, source
        return None

    def first_dropped(self) -> Call | None:
        """A call that is handed True, and does not hand it on."""
        for call in self._returned:
            if call.value is not True and any(each.value is True for each in self._inner(call)):
                return call
        return None

    def source_of_none(self) -> Call | None:
        """The call that made the None which the first call returned."""
        call = self.calls[0] if self.calls else None
        while call and call.line and (inner := self._inner(call)) and inner[-1].value is None:
            call = inner[-1]
        return call

    def first_wrong(self) -> Call | None:
        """The first call to return what the reference would not, asked from the same cell."""
        right = expected(self._question)
        for call in self._returned:
            cell = self.cell(call)
            if cell and (call.value is True) != right:
                # A cell that is being explored further up rightly answers False.
                is_cut = any(self.cell(up) == cell and self._moves_on(up) for up in call.callers())
                if not is_cut and expected(replace(self._question, start=cell)) == right:
                    return call
        return None

    def untried_jump(self, call: Call) -> Cell | None:
        """A jump from this call that leads to the end, and that no call ever took."""
        tried = set(self._cells.values())
        untried = [cell for cell in self._jumps(self._cells[call]) if cell not in tried]
        return next((at for at in untried if expected(replace(self._question, start=at))), None)

    def _inner(self, call: Call) -> list[Call]:
        return [
            each for each in call.calls if each in self._cells or each.function in self.recursive
        ]

    def _moves_on(self, call: Call) -> bool:
        return any(self.cell(each) not in (None, self.cell(call)) for each in call.calls)

    def _second_of_a_kind(self, calls: Sequence[Call]) -> Call | None:
        """Calls that differ in another number, such as which move to try, are not of a kind."""
        seen = set()
        for call in filter(self.cell, calls):
            key = call.function, self.cell(call), *(n for n in call.arguments if type(n) is int)
            if key in seen:
                return call
            seen.add(key)
        return None

    def _jumps(self, cell: Cell) -> list[Cell]:
        if not self._question.has(cell):
            return []
        (row, col), length = cell, self._question.board[cell[0]][cell[1]]
        ways = (RIGHT, DOWN) if self._question.method == "rdsolve" else SIDES
        return [(row + down * length, col + right * length) for down, right in ways]

    def _note_stored_cells(self, call: Call, frame: FrameType) -> None:
        if call.number < 100:  # enough to tell, on the small boards that are explained
            own = list(getattr(frame.f_locals.get("self"), "__dict__", {}).values())
            shared = [frame.f_globals.get(name) for name in call.code.co_names]
            for value in (*frame.f_locals.values(), *own, *shared):
                if isinstance(value, set | dict):
                    self._stored.update(filter(_is_cell, value))


def _is_cell(value: Any) -> bool:
    return type(value) is tuple and len(value) == 2 and all(type(n) is int for n in value)


def _cells_of(calls: Sequence[Call], question: Question) -> dict[Call, Cell]:
    """A function's position is the argument that begins as the start, and then moves."""
    by_function = defaultdict[str, list[dict[object, Cell]]](list)
    readings = {call: dict(_readings(call.arguments)) for call in calls}
    for call in calls:
        by_function[call.function].append(readings[call])
    chosen = {name: _position(each, question) for name, each in by_function.items()}
    found = {call: readings[call].get(chosen[call.function]) for call in calls}
    return {call: cell for call, cell in found.items() if cell}


def _readings(arguments: Sequence[Any]) -> Iterator[tuple[object, Cell]]:
    """Each way to see a cell in the arguments: a pair, or two numbers in either order."""
    for at, value in enumerate(arguments):
        if _is_cell(value):
            yield at, value
        elif _is_cell(pair := tuple(arguments[at : at + 2])):
            yield (at, at + 1), (pair[0], pair[1])
            yield (at + 1, at), (pair[1], pair[0])


def _position(calls: list[dict[object, Cell]], question: Question) -> object:
    def plausibility(way: object) -> tuple[bool, int]:
        cells = {call[way] for call in calls if way in call}
        return len(cells) > 1, sum(map(question.has, cells))

    ways = [way for way, cell in calls[0].items() if cell == question.start]
    return max(ways, key=plausibility, default=None)
