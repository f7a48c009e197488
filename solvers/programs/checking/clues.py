"""Reads the trace of a failing run for the call at which it goes wrong."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from solvers.events import Put, Return, Revise, Step, Visit
from solvers.grid import Cell
from solvers.programs.checking.findings import Question
from solvers.programs.checking.lab import Lab, expected

_STEPS_READ = 5_000


@dataclass
class Call:
    """`began` and `ended` are step numbers, as on the page's timeline."""

    function: str
    cell: Cell | None
    caller: "Call | None"
    began: int
    ended: int = 0
    line: int = 0  # on which it returned
    result: Return | None = None
    calls: list["Call"] = field(default_factory=list)

    @property
    def moves_on(self) -> bool:
        return any(call.cell not in (None, self.cell) for call in self.calls)

    def callers(self) -> Iterator["Call"]:
        caller = self.caller
        while caller:
            yield caller
            caller = caller.caller


class Clues:
    def __init__(self, lab: Lab, question: Question) -> None:
        self._question = question
        steps: list[Step] = []
        lab.trace(question, steps.extend, _STEPS_READ)
        self.last_step = len(steps)
        self.calls = _calls(steps)
        self._marks = list(_marks(steps))

    @property
    def marks_cells(self) -> bool:
        return bool(self._marks)

    @property
    def unmarks_cells(self) -> bool:
        return any(value is None for _, _, value in self._marks)

    def last_open(self) -> Call | None:
        return next((call for call in reversed(self.calls) if not call.ended), None)

    def first_repeat(self) -> Call | None:
        """A call that asks what a call still waiting for it asked, and goes on from there."""
        waiting = [call for call in self.calls if call.cell and call.calls and not call.ended]
        return _second_of_a_kind(waiting)

    def first_rework(self) -> Call | None:
        """A call that explores a cell for the second time."""
        return _second_of_a_kind([call for call in self.calls if call.cell and call.moves_on])

    def first_negative(self) -> tuple[int, Cell] | None:
        """Where a negative position is taken for a cell: moved on from, or failing that marked."""
        places = [(call.began, call.cell) for call in self.calls if call.cell and call.moves_on]
        if not places:
            places = [(step, cell) for step, cell, _ in self._marks]
        return next(((step, cell) for step, cell in places if min(cell) < 0), None)

    def first_bad_jump(self) -> tuple[Call, Cell] | None:
        """A call on the board that no legal jump leads to, with the cell it came from."""
        has = self._question.has
        for call in self.calls:
            source = next((caller.cell for caller in call.callers() if caller.cell), None)
            if not (source and call.cell and has(source) and has(call.cell)):
                continue
            if call.cell not in (source, *self._jumps(source)):
                return call, source
        return None

    def first_dropped(self) -> Call | None:
        """A call that is handed True, and does not hand it on."""
        for call in self._by_return():
            is_told = any(inner.result == (True, True) for inner in call.calls)
            if is_told and call.result and not call.result.success:
                return call
        return None

    def source_of_none(self) -> Call | None:
        """The call that made the None which the first call returned."""
        call = self.calls[0] if self.calls else None
        while call and call.calls and call.calls[-1].result == (False, None):
            call = call.calls[-1]
        return call

    def first_wrong(self) -> Call | None:
        """The first call to return what the reference would not, asked from the same cell."""
        right = expected(self._question)
        for call in self._by_return():
            if call.cell and call.result and call.result.success != right:
                # A cell that is being explored further up rightly answers False.
                is_cut = any(c.cell == call.cell and c.moves_on for c in call.callers())
                if not is_cut and expected(replace(self._question, start=call.cell)) == right:
                    return call
        return None

    def untried_jump(self, call: Call) -> Cell | None:
        """A jump from this call that leads to the end, and that no call ever took."""
        question, tried = self._question, {each.cell for each in self.calls}
        untried = (
            [cell for cell in self._jumps(call.cell) if cell not in tried] if call.cell else []
        )
        return next((cell for cell in untried if expected(replace(question, start=cell))), None)

    def _by_return(self) -> list[Call]:
        return sorted((call for call in self.calls if call.ended), key=lambda call: call.ended)

    def _jumps(self, cell: Cell) -> list[Cell]:
        (row, col), length = cell, self._question.board[cell[0]][cell[1]]
        jumps = [(row, col + length), (row + length, col), (row, col - length), (row - length, col)]
        return jumps[:2] if self._question.method == "rdsolve" else jumps


def _second_of_a_kind(calls: list[Call]) -> Call | None:
    seen = set()
    for call in calls:
        if (call.function, call.cell) in seen:
            return call
        seen.add((call.function, call.cell))
    return None


def _calls(steps: list[Step]) -> list[Call]:
    calls: list[Call] = []
    current: Call | None = None
    for number, (line, event) in enumerate(steps, 1):
        if isinstance(event, Visit):
            current = Call(event.function, event.cell, current, number)
            calls.append(current)
            if current.caller:
                current.caller.calls.append(current)
        elif isinstance(event, Return) and current:
            current.ended, current.line, current.result = number, line, event
            current = current.caller
    return calls


def _marks(steps: list[Step]) -> Iterator[tuple[int, Cell, object]]:
    for number, (_, event) in enumerate(steps, 1):
        if isinstance(event, Put):
            yield number, event.cell, event.value
        elif isinstance(event, Revise):
            yield from ((number, cell, value) for cell, value in event.changes)
