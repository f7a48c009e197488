"""The frame of a call that is not recorded, as when a file is imported before a typed call."""

import sys
from typing import Any

from solvers.programs.recording.halts import Budget, Halt


class UnrecordedFrame:
    """It answers to all that a Frame does, and only counts the work."""

    def __init__(self, budget: Budget, around: tuple[Any, ...] = ()) -> None:
        self._budget, self.around = budget, around
        self.at, self.scope = -1, 0
        self.reported: set[str] = set()  # its variables that a recorded closure has shown

    def ran(self, *_: Any) -> None:
        self._budget.turn()

    assigned = reread = ran

    def leave(self, *_: Any) -> None:
        pass

    bind = unbind = fails = falls_off = leave

    def caught(self) -> None:
        if isinstance(error := sys.exception(), Halt):
            raise error

    def returns(self, statement: int, value: Any, *parts: Any) -> Any:
        return value

    def named(self, home: int, name: str, value: Any) -> Any:
        return value

    def pause(self, value: Any) -> Any:
        return value

    resume = memo = yielding_from = awaiting = pause
