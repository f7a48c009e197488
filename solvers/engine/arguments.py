"""A call's arguments as they were at the call, at a cost that does not grow with the search."""

from types import FrameType

from solvers.events import Visit
from solvers.grid import Cell

# A solver names its position `here`; that puts the call on the board.
_POSITION = "here"
_LONGEST_LIST = 30
_IMMUTABLE = frozenset({int, bool, str, tuple})


def cell_of(frame: FrameType) -> Cell | None:
    code = frame.f_code
    is_argument = _POSITION in code.co_varnames[: code.co_argcount]
    return frame.f_locals[_POSITION] if is_argument else None


def visit_of(frame: FrameType, caller_line: int) -> Visit:
    """Collections of cells appear by size. The puzzle, the same in every call, is left out."""
    code, values = frame.f_code, frame.f_locals
    arguments: list[tuple[str, object]] = []
    for name in code.co_varnames[: code.co_argcount]:
        value = values[name]
        kind = type(value)
        if kind in _IMMUTABLE:
            arguments.append((name, value))
        elif kind is set:
            arguments.append((name, "{1 item}" if len(value) == 1 else f"{{{len(value)} items}}"))
        elif kind is list:
            short = len(value) <= _LONGEST_LIST
            arguments.append((name, str(value) if short else f"[{len(value)} items]"))
    return Visit(code.co_name, values.get(_POSITION), tuple(arguments), caller_line)
