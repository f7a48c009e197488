"""The counts that a rewritten program keeps."""

from collections.abc import Generator, Iterable
from typing import Any

from solvers.programs.runtime.halts import Limit
from solvers.programs.runtime.program import Limits
from solvers.programs.runtime.stand_ins import PYTHON_DEPTH


class Counter:
    __slots__ = ("_limits", "calls", "deepest", "depth", "depth_limit", "most", "steps")

    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self.most, self.depth_limit = limits.counted, PYTHON_DEPTH
        self.restart()

    def restart(self) -> None:
        self.calls = self.steps = self.depth = self.deepest = 0

    def look(self) -> None:
        """At each new depth, and once the steps are spent."""
        if self.steps > self.most:
            raise Limit(f"at the limit of {self.most:,} steps")
        if self.depth > self.depth_limit or not self._limits.stack_has_room():
            self.depth -= 1  # this call never begins
            raise RecursionError
        self.deepest = self.depth

    def hit(self) -> None:
        """A call that a cache answers."""
        self.calls += 1
        self.deepest = max(self.deepest, self.depth + 1)

    def lambda_call(self) -> None:
        self.steps += 2
        if self.steps > self.most:
            self.look()

    def paused(self, value: Any, level: int) -> Any:
        self.steps += 1
        self.depth -= level
        return value

    def resumed(self, value: Any, level: int) -> Any:
        self.steps += 1
        self.depth += level
        self.deepest = max(self.deepest, self.depth)
        return value

    def passing(self, values: Iterable[Any], level: int) -> Generator[Any, Any, Any]:
        """`yield from`, in which each value pauses this call too."""
        inner: Any = iter(values)
        sent = None
        while True:
            try:
                value = next(inner) if sent is None else inner.send(sent)
            except StopIteration as stop:
                return stop.value
            sent = self.resumed((yield self.paused(value, level)), level)
