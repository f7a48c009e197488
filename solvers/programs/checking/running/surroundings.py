"""The Python that a submission finds around it: no keyboard, no waiting, a fixed seed."""

import builtins
import io
import random
import sys
import time
import traceback
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import Any, NoReturn

from solvers.programs.checking.running.stops import WantsInput

_PYTHON_DEPTH = 1000
_MOST_PRINTED = 200_000  # characters, by one call
_set_recursion_limit = sys.setrecursionlimit


class Screen(io.StringIO):
    """Keeps what is printed, up to a limit."""

    def write(self, text: str) -> int:
        return super().write(text[: max(_MOST_PRINTED - self.tell(), 0)])

    def clear(self) -> None:
        self.seek(0)
        self.truncate()

    def reconfigure(self, **_: object) -> None:
        """Programs call this to choose an encoding, which text kept as text does not need."""


SCREEN = Screen()


def ignore(*_: object, **__: object) -> None:
    pass


def student_builtins() -> dict[str, Any]:
    own = {"input": _input, "exit": sys.exit, "quit": sys.exit, "__import__": _import}
    return vars(builtins) | own | {"breakpoint": ignore}


@contextmanager
def surroundings() -> Iterator[None]:
    stand_ins = [
        (sys, "stdout", SCREEN),
        (sys, "stderr", Screen()),
        (sys, "stdin", io.StringIO()),
        (sys, "argv", ["puzzle.py"]),
        (sys, "setrecursionlimit", ignore),
        (time, "sleep", ignore),
    ]
    with ExitStack() as undo:
        for module, name, stand_in in stand_ins:
            undo.callback(setattr, module, name, getattr(module, name))
            setattr(module, name, stand_in)
        undo.callback(random.setstate, random.getstate())
        random.seed(0)
        undo.callback(_set_recursion_limit, sys.getrecursionlimit())
        _set_recursion_limit(sum(1 for _ in traceback.walk_stack(None)) + _PYTHON_DEPTH)
        yield


def _input(prompt: object = "") -> NoReturn:
    raise WantsInput


def _import(name: str, *rest: Any, **named: Any) -> Any:
    """The reference must not be handed in as an answer."""
    if name.partition(".")[0] in ("solvers", "webapp", "wrongturn"):
        raise ModuleNotFoundError(f"No module named {name!r}", name=name)
    return __import__(name, *rest, **named)
