"""Calls of code that is not the program's. It reports nothing, so we look at what it was given."""

import builtins
from collections import defaultdict, deque
from collections.abc import Callable
from functools import cmp_to_key, partial
from itertools import islice
from operator import attrgetter, itemgetter
from types import BuiltinFunctionType, FunctionType, MethodType
from typing import Any

from solvers.programs.recording.following.access import DICTS, Access
from solvers.programs.recording.following.arrays import is_array
from solvers.programs.recording.following.methods import KEEPING_ORDER, Methods
from solvers.programs.recording.following.shapes import is_local
from solvers.programs.recording.rewriting.expressions import HARMLESS_BUILTINS

_Function = Callable[..., Any]

_CONTAINERS = frozenset({list, deque, set, *DICTS})
_IMMUTABLE = frozenset({str, int, float, tuple, frozenset, bytes, range})
_READING_METHODS = frozenset(
    """copy count index items keys values union intersection difference symmetric_difference
    issubset issuperset isdisjoint __contains__ __len__""".split()  # noqa: SIM905
)
_HARMLESS_MODULES = frozenset(
    {"math", "copy", "time", "sys", "inspect", "typing", "warnings", "turtle"}
)
_HARMLESS_NAMES = frozenset({"namedtuple", "bisect_left", "bisect_right", "choice", "deque"})
# They run the program's text, or text that names its variables.
_RUNNING_MODULES = frozenset({"doctest", "timeit", "cProfile"})
_EAGER = (min, max, sorted)  # they are done with their `key` when they return
_OPERATORS = frozenset({"add", "sub", "mul", "neg", "and_", "or_", "xor", "eq", "ne", "lt", "gt"})
_KEY_MAKERS = (itemgetter, attrgetter, type(cmp_to_key(max)))
_BUILTINS = {id(getattr(builtins, name)) for name in HARMLESS_BUILTINS}


class Library:
    def __init__(self, access: Access, files: frozenset[str]) -> None:
        self._access, self._heap, self.files = access, access.heap, files
        self.modules: set[str] = set()  # the names under which those files have been run
        self.calls_back = False  # whether files that are not recorded may call into those
        self._methods = Methods(access)

    def callee(self, function: Any) -> Any:
        """What to call in its place: the function itself, unless it may change data unseen."""
        kind = type(function)
        if kind is BuiltinFunctionType:
            owner = type(function.__self__)
            if owner in _CONTAINERS:
                return function if _only_reads(function) else partial(self._methods.call, function)
            if owner in _IMMUTABLE:
                return function
            if function.__name__ == "resize" and is_array(function.__self__):
                return partial(self._heap.arrays.resize, function)
            if function in KEEPING_ORDER:
                return partial(self._methods.keep_order, function)
        code = getattr(function.__func__ if kind is MethodType else function, "__code__", None)
        if (code and code.co_filename in self.files) or not callable(function):
            return function
        is_harmless = self._is_harmless(function) and function not in _EAGER
        return function if is_harmless else partial(self._call, function)

    def _is_harmless(self, function: Any) -> bool:
        module = _module_of(function)
        if module in self.modules:  # a class, a cached function, an object with __call__
            is_generated = type(function) in (FunctionType, MethodType)  # as by @dataclass
            return not is_generated or hasattr(function, "__wrapped__")
        if module.startswith("solvers.") or module in _HARMLESS_MODULES:
            return True
        if isinstance(function, type) and issubclass(function, BaseException):
            return True
        name = getattr(function, "__name__", "")
        return id(function) in _BUILTINS or (name in _HARMLESS_NAMES and not is_local(module))

    def _call(self, function: _Function, /, *arguments: Any, **named: Any) -> Any:
        heap, given = self._heap, [*arguments, *named.values()]
        handed_on = [each for each in given if callable(each) and self._may_write(each)]
        given += [getattr(each, "__self__", None) for each in (function, *handed_on)]
        if (
            handed_on and function not in _EAGER
        ):  # map(seen.add, xs) writes later, whenever it is asked for an item
            for thing in given:
                heap.value(thing)
            heap.watched.update((id(known.thing), known) for known in heap.within(given))
        elif not handed_on and self._is_harmless(function):
            return function(*arguments, **named)
        # A heap's items are only moved about, however much they hold.
        depth = 1 if _module_of(function) in ("heapq", "_heapq", "_bisect") else None
        before = list(islice(heap.within(reversed(given)), depth))
        try:
            return function(*arguments, **named)
        finally:
            module = _module_of(function)
            if module in _RUNNING_MODULES or is_local(module):
                heap.compare_everything()
            else:
                after = islice(heap.within(reversed(given)), depth)
                heap.compare_all(dict.fromkeys([*before, *after]))

    def _may_write(self, function: Any) -> bool:
        if isinstance(function, type) or self._is_harmless(function):
            return False
        return not _only_computes(function) and self.callee(function) is not function

    def watch(self, thing: Any) -> Any:
        """Whoever holds an object's `__dict__` can change it at any time."""
        self._heap.value(thing)
        if known := self._heap.known.get(id(thing)):
            self._heap.watched[id(thing)] = known
        return thing

    def looked(self, builtin: str, result: Any) -> Any:
        """After `locals`, `exec` and their like. Our own names are not the program's to see."""
        heap = self._heap
        if scopes := heap.scopes_that_are(result):
            heap.watched[id(result)] = scopes[0]
        elif builtin in ("eval", "exec"):
            heap.compare_everything()
        elif type(result) is dict:
            return {name: value for name, value in result.items() if str(name)[:1] != "@"}
        elif type(result) is list:
            return [name for name in result if str(name)[:1] != "@"]
        return result


def _only_reads(method: Any) -> bool:
    if method.__name__ == "__getitem__":
        return type(method.__self__) is not defaultdict
    return method.__name__ in _READING_METHODS


def _only_computes(function: Any) -> bool:
    """Such as `d.get`, `str.lower` and `itemgetter(1)`, which serve as keys."""
    name = getattr(function, "__name__", "")
    if type(function) is BuiltinFunctionType:
        return name == "get" or (function.__module__ == "_operator" and name in _OPERATORS)
    owner = getattr(function, "__objclass__", None)
    is_reading = owner in (list, dict, deque) and name in ("__getitem__", "__len__")
    return is_reading or owner in _IMMUTABLE or type(function) in _KEY_MAKERS


def _module_of(function: Any) -> str:
    is_plain = isinstance(function, type | FunctionType | BuiltinFunctionType | MethodType)
    return getattr(function if is_plain else type(function), "__module__", None) or "builtins"
