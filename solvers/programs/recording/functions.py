"""What the tracer must know of a function at every call, worked out once."""

import inspect
from collections.abc import Mapping
from types import CodeType
from typing import Any

from solvers.grid import Cell
from solvers.programs.loading.outline import Outline
from solvers.programs.recording.positions import Locator, locator


class Traced:
    def __init__(self, code: CodeType, outline: Outline) -> None:
        self._function = outline.functions[code.co_firstlineno, code.co_name]
        self._is_y_before_x = outline.is_y_before_x
        self.name, self.line = self._function.name, self._function.line
        self.parameters = _parameters(code)
        self.is_generator = bool(code.co_flags & inspect.CO_GENERATOR)
        self.locate: Locator = self._locate_first

    def _locate_first(self, values: Mapping[str, Any]) -> Cell | None:
        """The first call that has a position shows where every later one has it."""
        found = locator(self.parameters, self._function.fixed, self._is_y_before_x, values)
        self.locate = found or self.locate
        return found(values) if found else None


def line_table(code: CodeType) -> list[int]:
    """The line at each offset of the bytecode. `frame.f_lineno` searches afresh every time."""
    return [line or 0 for start, end, line in code.co_lines() for _ in range(start, end)]


def _parameters(code: CodeType) -> list[str]:
    """The puzzle itself, the same in every call, is left out."""
    starred = [code.co_flags & flag for flag in (inspect.CO_VARARGS, inspect.CO_VARKEYWORDS)]
    count = code.co_argcount + code.co_kwonlyargcount + sum(map(bool, starred))
    left_out = ("self", "cls") if code.co_qualname.startswith("Puzzle.") else ()
    return [name for name in code.co_varnames[:count] if name not in left_out]
