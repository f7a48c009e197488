"""The Python that a student's program finds around it: no keyboard, no waiting, a fixed seed."""

import builtins
import functools
import io
import random
import sys
import time
from collections import OrderedDict
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from types import FrameType
from typing import Any, NamedTuple, NoReturn

from solvers.programs.recording.halts import WantsInput

PYTHON_DEPTH = 1000
_MOST_DEPTH = 10_000

_Function = Callable[..., Any]
_set_recursion_limit = sys.setrecursionlimit


class CacheInfo(NamedTuple):
    hits: int
    misses: int
    maxsize: int | None
    currsize: int


def _ignore(*_: object) -> None:
    pass


class Surroundings:
    """A tracer sets `on_print` and `on_hit` to hear what the program does."""

    def __init__(self) -> None:
        self.on_print: Callable[[str], None] = _ignore
        self.on_hit: Callable[[_Function, tuple[Any, ...], dict[str, Any], Any], None] = _ignore
        self.depth = PYTHON_DEPTH

    def stop_listening(self) -> None:
        self.on_print = self.on_hit = _ignore

    def builtins(self) -> dict[str, Any]:
        own = {"input": _input, "exit": sys.exit, "quit": sys.exit, "__import__": _import}
        return vars(builtins) | own | {"breakpoint": _ignore}

    @contextmanager
    def in_place(self, frames_per_call: int = 1) -> Iterator[None]:
        screen = _Screen(self)
        stand_ins = [
            (sys, "stdout", screen),
            (sys, "stderr", screen),
            (sys, "stdin", io.StringIO()),
            (sys, "argv", ["puzzle.py"]),
            (sys, "setrecursionlimit", self._ask_for_depth),
            (time, "sleep", _ignore),
            (functools, "lru_cache", self._lru_cache),
            (functools, "cache", self._lru_cache(None)),
        ]
        with ExitStack() as undo:
            for module, name, stand_in in stand_ins:
                undo.callback(setattr, module, name, getattr(module, name))
                setattr(module, name, stand_in)
            undo.callback(random.setstate, random.getstate())
            random.seed(0)
            undo.callback(_set_recursion_limit, sys.getrecursionlimit())
            depth = PYTHON_DEPTH if frames_per_call == 1 else self.depth * frames_per_call
            _set_recursion_limit(_frames_in_use() + depth)
            yield

    def _ask_for_depth(self, depth: int) -> None:
        self.depth = min(max(depth, PYTHON_DEPTH), _MOST_DEPTH)

    def _lru_cache(self, maxsize: Any = 128, typed: bool = False) -> _Function:
        """In plain Python: the real one hides its hits, and overflows the browser's stack."""
        if callable(maxsize):
            return self._cached(maxsize, 128, typed)
        return lambda function: self._cached(function, maxsize, typed)

    def _cached(self, function: _Function, maxsize: int | None, typed: bool) -> _Function:
        answers: OrderedDict[object, object] = OrderedDict()
        counts = {"hits": 0, "misses": 0}

        def cached(*arguments: Any, **named: Any) -> Any:
            types = tuple(map(type, (*arguments, *named.values()))) if typed else ()
            key = arguments, tuple(named.items()), types
            if key in answers:
                counts["hits"] += 1
                answers.move_to_end(key)
                self.on_hit(function, arguments, named, answers[key])
                return answers[key]
            counts["misses"] += 1
            answer = answers[key] = function(*arguments, **named)
            if maxsize is not None and len(answers) > maxsize:
                answers.popitem(last=False)
            return answer

        def cache_clear() -> None:
            answers.clear()
            counts.update(hits=0, misses=0)

        def cache_info() -> CacheInfo:
            return CacheInfo(counts["hits"], counts["misses"], maxsize, len(answers))

        functools.update_wrapper(cached, function)
        vars(cached).update(cache_clear=cache_clear, cache_info=cache_info)
        return cached


class _Screen(io.TextIOBase):
    encoding = "utf-8"

    def __init__(self, surroundings: Surroundings) -> None:
        self._surroundings = surroundings

    def write(self, text: str) -> int:
        self._surroundings.on_print(text)
        return len(text)

    def reconfigure(self, **_: object) -> None:
        """Programs call this to choose an encoding, which text kept as text does not need."""


def _input(prompt: object = "") -> NoReturn:
    raise WantsInput


def _import(name: str, *rest: Any, **named: Any) -> Any:
    """The reference must not be handed in as an answer."""
    if name.partition(".")[0] in ("solvers", "webapp"):
        raise ModuleNotFoundError(f"No module named {name!r}", name=name)
    return __import__(name, *rest, **named)


def _frames_in_use() -> int:
    frame: FrameType | None = sys._getframe()
    count = 0
    while frame:
        frame, count = frame.f_back, count + 1
    return count
