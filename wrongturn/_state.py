"""What a notebook has done to a function or class since it was defined.

To run its text again would give it new defaults, and none of the attributes set later.
"""

import ast
import builtins
import enum
import inspect
from collections.abc import Callable, Iterator
from contextlib import suppress
from types import FunctionType
from typing import Any

from solvers.programs.runtime.syntax import defaults_of, respelled

# Takes a name for a value, and the value. Returns an expression for it.
Spell = Callable[[str, Any], str]

_Function = ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda
_ABSENT = object()


def with_present_defaults(source: str, defined: Any, names: dict[str, Any], spell: Spell) -> str:
    """The text of a function or class, in which each default is what the notebook now holds."""
    stale = {
        default: (f"{function.__qualname__}({name})", present[name])
        for node, function in _functions(ast.parse(source).body[0], defined)
        for present in [_defaults(function)]
        for name, default in defaults_of(node).items()
        if name in present and not _gives(default, present[name], names)
    }
    return respelled(source, stale, lambda default: spell(*stale[default]))


def later_attributes(source: str, defined: Any, names: dict[str, Any]) -> dict[str, Any]:
    """Those that its text does not give it, as after `count.calls = 0`."""
    if isinstance(defined, enum.EnumMeta):
        return {}
    statement = ast.parse(source).body[0]
    body = statement.body if isinstance(statement, ast.ClassDef) else []
    written = {ast.unparse(target): value for target, value in _assignments(body)}
    return {
        name: value
        for name, value in getattr(defined, "__dict__", {}).items()
        if name.isidentifier() and not _is_machinery(name, value, defined)
        if not (name in written and _gives(written[name], value, names))
    }


def _is_machinery(name: str, value: Any, owner: Any) -> bool:
    """Also what its own text, or a decorator, defines."""
    if name.startswith(("__", "_abc_", "_field", "_is_protocol")):
        return True
    if isinstance(value, FunctionType | type):
        return "." in value.__qualname__ or value.__module__ != owner.__module__
    return hasattr(type(value), "__get__")


def _assignments(body: list[ast.stmt]) -> Iterator[tuple[ast.expr, ast.expr]]:
    for node in body:
        match node:
            case ast.Assign([target], value) | ast.AnnAssign(target, _, ast.expr() as value):
                yield target, value


def _functions(node: ast.AST, defined: Any) -> Iterator[tuple[_Function, FunctionType]]:
    if isinstance(node, ast.ClassDef):
        for member in node.body:
            method = vars(defined).get(getattr(member, "name", ""))
            yield from _functions(member, getattr(method, "__func__", method)) if method else ()
    elif isinstance(node, ast.Assign):
        yield from _functions(node.value, defined)
    elif isinstance(node, _Function) and isinstance(plain := inspect.unwrap(defined), FunctionType):
        yield node, plain


def _defaults(function: FunctionType) -> dict[str, Any]:
    parameters = inspect.signature(function).parameters.values()
    return {each.name: each.default for each in parameters if each.default is not each.empty}


def _gives(node: ast.expr, value: Any, names: dict[str, Any]) -> bool:
    """Whether this text would give that value again."""
    if isinstance(node, ast.Name):
        return names.get(node.id, vars(builtins).get(node.id, _ABSENT)) is value
    if ast.unparse(node) in ("set()", "dict()", "list()", "float('inf')", "float('-inf')"):
        return repr(eval(ast.unparse(node), {})) == repr(value)
    with suppress(ValueError, TypeError):
        literal = ast.literal_eval(node)
        return type(literal) is type(value) and repr(literal) == repr(value)
    return False
