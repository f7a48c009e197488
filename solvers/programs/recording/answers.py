"""What a running search keeps as its answer. studying/keeping.py has found where it does."""

from collections.abc import Iterator
from inspect import getattr_static
from itertools import pairwise
from types import FrameType
from typing import Any, NamedTuple

from solvers.programs.recording.studying.scopes import BACK, BEST, WAY, Function

_NUMBERS = (int, float, bool, type(None))


class _Best(NamedTuple):
    so_far: Any


def look_up(frame: FrameType, path: str, function: Function) -> Any:
    """The value of `board` or `self.board`, or None. No code of the program's runs."""
    if path == WAY:
        return _built_or_chosen(frame, function)
    if path == BACK:  # the answer is whole only in the first call
        return None if any(each.f_code is frame.f_code for each in _waiting(frame)) else ()
    if path.startswith(BEST):
        best = look_up(frame, path.removeprefix(BEST), function)
        return _Best(best[0] if type(best) is list and len(best) == 1 else best)
    name, *attributes = path.split(".")
    held = frame.f_locals.get(name, frame.f_globals.get(name))
    for attribute in attributes:
        held = getattr_static(held, attribute, None)
    return held


def is_answer(built: Any, value: Any) -> bool:
    if type(built) is _Best:
        are_numbers = type(value) in _NUMBERS and type(built.so_far) in _NUMBERS
        return bool(value != built.so_far) if are_numbers else value is not built.so_far
    # A number that grows on the way is a position or a total, and holds no choices.
    return type(built) not in _NUMBERS and type(value) not in _NUMBERS


def _built_or_chosen(frame: FrameType, function: Function) -> Any:
    for path in function.builds:
        built = None if path in function.flags else look_up(frame, path, function)
        if type(built) not in (*_NUMBERS, set, frozenset):  # a set has lost the choices' order
            return built
    if function.total and not function.choice:
        return _moves(frame, *function.total)
    code, names = frame.f_code, function.choice
    is_own = names[0] in function.parameters  # then the last call stands for a choice too
    # A generator expression has a frame of its own, and its loop's variable is there.
    inside = f"{code.co_qualname}.<locals>.<"
    scopes = [
        each.f_locals
        for each in [frame] * is_own + [*_waiting(frame)]
        if each.f_code is code or (not is_own and each.f_code.co_qualname.startswith(inside))
    ]
    way = [tuple(scope[name] for name in names) for scope in scopes if {*names} <= {*scope}]
    if scopes and not way:  # choices were made, but are not to be seen
        return None
    return [choice if len(names) > 1 else choice[0] for choice in reversed(way)]


def _moves(frame: FrameType, name: str, sign: int) -> list[int] | None:
    """By how much each call on the way has moved a total."""
    calls = [each for each in (frame, *_waiting(frame)) if each.f_code is frame.f_code]
    totals: list[Any] = [each.f_locals.get(name) for each in reversed(calls)]
    if any(type(total) is not int for total in totals):
        return None
    return [sign * (after - before) for before, after in pairwise(totals) if after != before]


def _waiting(frame: FrameType) -> Iterator[FrameType]:
    while frame.f_back:
        yield (frame := frame.f_back)
