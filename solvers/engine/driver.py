"""Runs a solver. The driver keeps the stack, so a step costs the same at any depth.

A solver makes a recursive call by yielding it, and is sent the call's return value.
Nesting with `yield from` would pass each event up through every waiting call.
"""

import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from types import CodeType, FrameType, GeneratorType
from typing import Any

from solvers.engine.arguments import cell_of, visit_of
from solvers.engine.listing import line_offsets
from solvers.events import Call, End, Found, Return, Step
from solvers.grid import Cell
from solvers.kind import Search

NO_LIMIT = sys.maxsize
SOLUTIONS_KEPT = 100
_PROGRESS_EVERY = 100_000
_UNFINISHED = End("unknown", False, None)


class Driver:
    """Every step of one run. It goes only as far as it is iterated."""

    def __init__(self, search: Search, limit: int) -> None:
        self._search = search
        self._limit = limit
        # A generator forgets its frame when it finishes, just when we want its last line.
        self._stack: list[tuple[Call, FrameType, int]] = []

    @property
    def depth(self) -> int:
        return len(self._stack)

    def route(self) -> tuple[Cell, ...]:
        """The cells of the calls on the stack."""
        return _route([call for call, _, _ in self._stack])

    def __iter__(self) -> Iterator[Step]:
        search, stack = self._search, self._stack
        offsets, deepest = line_offsets(search), search.depth_limit or NO_LIMIT
        item: Any = search.function(*search.arguments())
        line, count, stop, steps_into_helpers = 0, 0, None, search.steps_into_helpers
        for _ in range(self._limit - 1):  # the last step is the end event
            reply = None
            if type(item) is GeneratorType:
                if len(stack) == deepest:
                    stop = _too_deep(self.route(), deepest)
                    break
                call: Call = item
                frame: FrameType = item.gi_frame  # type: ignore[assignment]  # None only once done
                offset = offsets[frame.f_code]
                stack.append((call, frame, offset))
                yield frame.f_code.co_firstlineno + offset, visit_of(frame, line)
            elif type(item) is Return:
                stack.pop()
                yield line, item
                if not stack:
                    break
                call, frame, offset = stack[-1]
                reply = item.value
            else:
                count += type(item) is Found
                yield line, item
            try:
                item = call.send(reply)
            except StopIteration as returned:
                item = Return(returned.value is True, returned.value)
            line = frame.f_lineno + offset
            if steps_into_helpers and (helper := call.gi_yieldfrom):  # type: ignore[attr-defined]
                line = _line_in(helper, offsets) or line
        else:
            stop = _too_long(self._limit)
        yield 0, _verdict(search, count, stop)


@dataclass
class Tally:
    """What a run came to."""

    calls: int = 0
    steps: int = 0
    count: int = 0
    deepest: int = 0
    solutions: list[Any] = field(default_factory=list)
    end: End = _UNFINISHED


def tally(search: Search, limit: int, progress: Callable[[Tally], None] | None = None) -> Tally:
    """Count what a Driver would report, without the cost of reading lines and arguments."""
    total, stack = Tally(), list[Call]()
    deepest = search.depth_limit or NO_LIMIT
    item: Any = search.function(*(search.unwatched or search.arguments)())
    calls, stop = 0, None
    for step in range(1, limit):
        reply = None
        if type(item) is GeneratorType:
            if len(stack) == deepest:
                stop, step = _too_deep(_route(stack), deepest), step - 1
                break
            call: Call = item
            stack.append(call)
            calls += 1
            if len(stack) > total.deepest:
                total.deepest = len(stack)
        elif type(item) is StopIteration:
            stack.pop()
            if not stack:
                break
            call, reply = stack[-1], item.value
        elif type(item) is Found:
            total.count += 1
            if total.count <= SOLUTIONS_KEPT:
                total.solutions.append(item.solution or _route(stack))
        if progress and not step % _PROGRESS_EVERY:
            progress(Tally(calls, step, total.count))
        try:
            item = call.send(reply)
        except StopIteration as returned:
            item = returned
    else:
        stop, step = _too_long(limit), limit - 1
    total.calls, total.steps, total.end = calls, step + 1, _verdict(search, total.count, stop)
    return total


def answer(call: Call) -> Any:
    """Run a call for its return value alone."""
    stack, reply = [call], None
    while stack:
        try:
            item, reply = stack[-1].send(reply), None
        except StopIteration as returned:
            stack.pop()
            reply = returned.value
        else:
            if isinstance(item, GeneratorType):
                stack.append(item)
    return reply


def _line_in(helper: Any, offsets: Mapping[CodeType, int]) -> int | None:
    """Where a generator that the solver is yielding from stands, if the listing shows it."""
    offset = offsets.get(helper.gi_code) if isinstance(helper, GeneratorType) else None
    return None if offset is None else helper.gi_frame.f_lineno + offset


def _route(calls: Sequence[Any]) -> tuple[Cell, ...]:
    cells = (cell_of(call.gi_frame) for call in calls)
    return tuple(cell for cell in cells if cell is not None)


def _too_long(limit: int) -> End:
    return End("unknown", False, f"Stopped at the limit of {limit:,} steps (max-steps).")


def _too_deep(route: Sequence[Cell], deepest: int) -> End:
    reason = f"Stopped at depth {deepest:,}, where Python would raise RecursionError"
    cycle = _last_cycle(route)
    if not cycle:
        return End("unknown", False, reason + ".")
    shown = cycle if len(cycle) <= 12 else (*cycle[:12], "…")
    loop = " → ".join(map(str, (*shown, cycle[0])))
    return End("unknown", False, f"{reason}: the calls go round the cycle {loop}.", cycle)


def _last_cycle(route: Sequence[Cell]) -> tuple[Cell, ...]:
    if route and route[-1] in route[:-1]:
        length = list(reversed(route[:-1])).index(route[-1]) + 1
        return tuple(route[-length:])
    return ()


def _verdict(search: Search, count: int, stop: End | None) -> End:
    """Say "unsolvable" only with a proof: an argument, or a sound search run to its end."""
    if count:
        return stop._replace(status="solved") if stop else End("solved", True, search.moral)
    if search.ruled_out:
        return End("unsolvable", stop is None, search.ruled_out)
    if stop:
        return stop
    return End("unknown" if search.can_miss else "unsolvable", True, search.can_miss)
