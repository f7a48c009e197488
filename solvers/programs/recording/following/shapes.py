"""How to look into an object without running any of the program's code.

Its `__repr__`, `__iter__` or `__eq__` might print, fail or never end.
"""

import enum
import numbers
import sys
from array import array
from collections import OrderedDict, deque
from collections.abc import Callable, Iterable
from contextlib import suppress
from types import FunctionType, MemberDescriptorType, MethodType, ModuleType, SimpleNamespace
from typing import Any

from solvers.programs.recording.following.arrays import is_number

Reader = Callable[[Any], Iterable[Any]]

_BUILT_IN: list[tuple[type, str, Reader]] = [
    (list, "list", list.__iter__),
    (deque, "list", deque.__iter__),
    (bytearray, "list", bytearray.__iter__),
    (array, "list", array.__iter__),
    (tuple, "tuple", tuple.__iter__),
    (OrderedDict, "dict", OrderedDict.items),
    (dict, "dict", dict.items),
    (set, "set", set.__iter__),
    (frozenset, "set", frozenset.__iter__),
]
_SPELLED_MODULES = ("decimal", "fractions", "datetime", "pathlib")
_LIBRARIES = sys.stdlib_module_names | {"solvers", "pyodide", "_pyodide"}
_PRACTICE = "solvers.programs.runtime.practice"


def is_local(module_name: object) -> bool:
    """Whether a module is the program or one beside it, rather than an installed library."""
    name = module_name if isinstance(module_name, str) else "builtins"
    if name in (_PRACTICE, "__main__"):  # a notebook is a __main__ with no file
        return True
    if name.partition(".")[0] in _LIBRARIES:
        return False
    return "-packages" not in (getattr(sys.modules.get(name), "__file__", None) or "-packages")


def shape_of(kind: type) -> tuple[str, Reader] | None:
    """The shape of a class's instances and a reader of their items; None for atoms."""
    if issubclass(kind, tuple) and hasattr(kind, "_fields"):
        return "object", lambda row: zip(row._fields, tuple.__iter__(row), strict=False)
    for base, shape, reader in _BUILT_IN:
        if issubclass(kind, base):
            return shape, reader
    if issubclass(kind, type):
        return "class", _class_data
    if issubclass(kind, enum.Enum | int | float | str | BaseException):
        return None
    if kind is SimpleNamespace or is_local(kind.__module__):
        return "object", _attribute_reader(kind)
    return None


def _attribute_reader(kind: type) -> Reader:
    members = [each for base in reversed(kind.__mro__) for each in vars(base).values()]
    slots = [m for m in members if type(m) is MemberDescriptorType and m.__name__[:2] != "__"]

    is_test = any(base.__module__ == "unittest.case" for base in kind.__mro__)

    def attributes(instance: object) -> Iterable[tuple[str, Any]]:
        for slot in slots:
            with suppress(AttributeError):
                yield slot.__name__, slot.__get__(instance)
        with suppress(AttributeError):  # it may have only slots
            own = object.__getattribute__(instance, "__dict__").items()
            yield from [each for each in own if not _is_of_unittest(*each)] if is_test else own

    return attributes


def _is_of_unittest(name: str, value: object) -> bool:
    return name.startswith("_") or type(value) is MethodType


def _class_data(kind: type) -> Iterable[tuple[str, Any]]:
    for name, value in vars(kind).items():
        is_machinery = name.startswith(("__", "_abc_", "_field")) or name[0] == name[-1] == "_"
        if not (is_machinery or callable(value) or hasattr(type(value), "__get__")):
            yield name, value


def variables(names: dict[str, Any]) -> Iterable[tuple[str, Any]]:
    return [(name, value) for name, value in names.items() if not name.startswith(("__", "@"))]


def atom_text(value: Any) -> str:
    """Never with an address, which would differ from run to run."""
    kind = type(value)
    if issubclass(kind, enum.Enum):
        return f"{kind.__name__}.{value._name_}"
    if is_number(value):
        return repr(value.item())
    if _is_spelled(kind):
        return repr(value)
    for base in (int, float, str):
        if issubclass(kind, base):
            return base.__repr__(value)
    if issubclass(kind, BaseException):
        return f"{kind.__name__}({', '.join(map(atom_text, value.args))})"
    if issubclass(kind, type):
        return f"<class {value.__name__}>"
    if issubclass(kind, ModuleType):
        return f"<module {value.__name__}>"
    name = getattr(value, "__name__", None) if kind.__module__ == "builtins" else None
    label = "function" if name and callable(value) else kind.__name__
    return f"<{label} {name}{_closure_text(value)}>" if name else f"<{label}>"


def _closure_text(value: object) -> str:
    """The variables that a function holds, and their scope. The page reads them at each step."""
    if type(value) is not FunctionType or not value.__closure__:
        return ""
    cells = dict(zip(value.__code__.co_freevars, value.__closure__, strict=True))
    frames = [name for name in cells if name.startswith("@")]  # as the rewriter names them
    names = [name for name in cells if name not in frames]
    scope = getattr(cells[max(frames)].cell_contents, "scope", 0) if frames else 0
    return f" with {', '.join(names)} of #{scope}" if names and scope else ""


def _is_spelled(kind: type) -> bool:
    is_numeric = issubclass(kind, numbers.Number) and not is_local(kind.__module__)
    is_plain = kind in (str, bytes, range, slice, type(None), type(...))
    return is_plain or is_numeric or kind.__module__ in _SPELLED_MODULES
