"""The Python that a program finds around it, whether it is being recorded or checked.

Nothing waits and `random` has a fixed seed, so that the same program always does the same.
"""

import builtins
import contextlib
import functools
import gc
import os
import random
import re
import sys
import threading
import traceback
from collections.abc import Callable, Iterator
from pathlib import Path
from types import ModuleType
from typing import Any

from solvers.programs.runtime import event_loop, packages
from solvers.programs.runtime.caches import Caches
from solvers.programs.runtime.clock import Clock
from solvers.programs.runtime.console import Console, Write
from solvers.programs.runtime.drawing import turtle_module
from solvers.programs.runtime.drawing.paper import Draw
from solvers.programs.runtime.folder import Folder, RunModule
from solvers.programs.runtime.practice import practice_names
from solvers.programs.runtime.program import USUAL_NAME, Program
from solvers.programs.runtime.stand_ins import (
    PYTHON_DEPTH,
    StandIns,
    format_unless_ours,
    ignore,
    import_but_not_ours,
    standing_in,
)
from solvers.programs.runtime.threads import Threads

_COLLECT_AFTER = 100_000  # new objects. Steps are very many, and hold no cycles.
_THREADS = re.compile(r"\b(threading|concurrent)\b")
# The stand-ins belong to the whole process, so programs take turns.
_in_use = threading.RLock()


class Environment:
    """`start` makes the program's module, its code runs `in_place`, and `close` ends it all.

    `run_module` is for a caller that rewrites the modules beside the program too.
    """

    def __init__(
        self, program: Program, write: Write, draw: Draw, run_module: RunModule | None = None
    ) -> None:
        self._program, self._write, self._draw = program, write, draw
        self._folder = Folder(program, run_module)
        self.console, self.clock = Console(program, write), Clock()
        self.threads = Threads(self.clock)
        self.folder = self._folder.prefix
        # What lies beside a file on the disk may import anything.
        texts = [program.source, *(program.files or {}).values()]
        self._has_loop = program.is_on_disk or any("asyncio" in text for text in texts)
        self._has_threads = self._has_loop or any(map(_THREADS.search, texts))
        python = [program.given, *program.python_files.values()]
        packages.load(packages.imported_by([*python, *(program.modules or {}).values()]))
        self._modules: dict[str, ModuleType] = {}  # in place of any others of these names
        self.caches = Caches()
        self.recursion_limit = PYTHON_DEPTH
        self.on_recursion_limit: Callable[[int], None] = ignore
        own = {"exit": sys.exit, "quit": sys.exit, "breakpoint": ignore, "open": self.console.open}
        self.builtins: dict[str, Any] = {**own, "__import__": import_but_not_ours}
        if any("builtins" in text for text in (program.source, *(program.modules or {}).values())):
            self.builtins = _LiveBuiltins(self.builtins)
        else:  # a plain dictionary is quicker
            self.builtins = vars(builtins) | self.builtins | {"input": self.console.input}
        self.builtins.update(program.names)

    def start(self, is_main: bool) -> dict[str, Any]:
        """The names of an empty module. Whatever an earlier start imported is forgotten."""
        stem = Path(self._program.file).stem
        is_taken = stem in sys.modules or stem in sys.stdlib_module_names
        module = ModuleType("__main__" if is_main else Path(USUAL_NAME).stem if is_taken else stem)
        vars(module).update(__builtins__=self.builtins, __file__=self._folder.file)
        module.__package__ = self._folder.package
        self._modules = {module.__name__: module, "turtle": turtle_module(self._draw)}
        self._folder.modules.clear()
        self.clock.restart()
        self.threads.restart()
        self.recursion_limit = PYTHON_DEPTH
        return vars(module)

    def seed(self) -> None:
        random.seed(0)
        if numpy := sys.modules.get("numpy.random"):
            numpy.seed(0)

    def finish(self) -> None:
        """What Python does once the last line has run."""
        self.threads.finish()
        self.console.flush()

    def close(self) -> None:
        self._folder.remove()

    @contextlib.contextmanager
    def in_place(self) -> Iterator[None]:
        with _in_use, standing_in(self._stand_ins()), contextlib.ExitStack() as undo:
            for name, module in self._modules.items():
                undo.callback(_restore_module, name, sys.modules.get(name))
                sys.modules[name] = module
            undo.enter_context(self._folder.in_place())
            if self._has_loop:
                self._enter_event_loop(undo)
            undo.callback(gc.set_threshold, *gc.get_threshold())
            gc.set_threshold(_COLLECT_AFTER)
            undo.callback(random.setstate, random.getstate())
            if numpy := sys.modules.get("numpy.random"):
                undo.callback(numpy.set_state, numpy.get_state(legacy=False))
                # From this `default_rng()` takes its seed.
                seeds = numpy.bit_generator, "randbits", random.Random(0).getrandbits
                undo.enter_context(standing_in([seeds]))
            self.seed()
            if self._program.practice_names:
                self.builtins.update(practice_names() | dict(self._program.names))
            yield

    def _enter_event_loop(self, undo: contextlib.ExitStack) -> None:
        undo.enter_context(standing_in(event_loop.stand_ins(self.clock, self.threads)))
        undo.enter_context(event_loop.outside_any_loop())

    def _stand_ins(self) -> StandIns:
        return [
            *self.console.stand_ins(),
            *self.clock.stand_ins(),
            *self.threads.stand_ins(self._has_threads),
            (sys, "maxsize", 2**63 - 1),  # the browser's has 32 bits, and is no infinity
            (sys, "argv", [self._folder.file, *self._program.arguments]),
            (sys, "path", list(sys.path)),
            (sys, "dont_write_bytecode", True),
            (sys, "setrecursionlimit", self._ask_for_depth),
            (sys, "getrecursionlimit", lambda: self.recursion_limit),
            (sys, "displayhook", self._display),
            (sys, "__displayhook__", self._display),  # the one that doctest takes
            (os, "_exit", sys.exit),
            (functools, "lru_cache", self.caches.lru_cache),
            (functools, "cache", self.caches.lru_cache(None)),
            (traceback.StackSummary, "format_frame_summary", format_unless_ours),
        ]

    def _ask_for_depth(self, limit: int) -> None:
        self.recursion_limit = limit
        self.on_recursion_limit(limit)

    def _display(self, value: object) -> None:
        """As the `>>>` prompt does, which also keeps the value as `_`."""
        if value is not None:
            print(repr(value))
            self.builtins["_"] = value


class _LiveBuiltins(dict[str, Any]):
    """For a program that replaces one, as its tests may with `patch("builtins.input")`."""

    def __missing__(self, name: str) -> Any:
        return vars(builtins)[name]


def _restore_module(name: str, module: ModuleType | None) -> None:
    sys.modules.pop(name, None)
    if module:
        sys.modules[name] = module
