"""What the text of a program tells: who calls whom, and which collections remember."""

import ast
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

GROWING = frozenset({"add", "append", "extend", "update", "insert", "setdefault"})
SHRINKING = frozenset({"remove", "discard", "pop", "clear"})

_Definition = ast.FunctionDef | ast.Lambda


@dataclass(frozen=True)
class Function:
    name: str
    line: int  # of its `def`
    calls: frozenset[str]
    fixed: frozenset[str]  # parameters that it passes on to itself unchanged
    loops: bool
    yields: bool


class Outline:
    """Functions are told apart by name alone. Two of one name only put more calls on show."""

    def __init__(self, tree: ast.Module) -> None:
        # By the line on which Python says that the code starts, which may be a decorator's.
        self.functions = {
            (_first_line(node), getattr(node, "name", "<lambda>")): _function(name, node)
            for name, node in _definitions(tree)
        }
        self._calls: dict[str, set[str]] = {}
        for function in self.functions.values():
            self._calls.setdefault(function.name, set()).update(function.calls)
        self.recursive = {name for name in self._calls if name in self._reached_from([name])}
        self.memories = _tested(tree) & _grown(tree)
        self.is_y_before_x = "[y][x]" in ast.unparse(tree)
        self.whiles = [
            range(node.lineno, (node.end_lineno or node.lineno) + 1)
            for node in ast.walk(tree)
            if isinstance(node, ast.While)
        ]

    def worth_showing(self, entries: set[str], or_else_all: bool) -> set[str]:
        """The recursion and the way to it. Helpers such as `onboard` would bury it."""
        reached = entries | self._reached_from(entries)
        if reached & self.recursive:
            ways = {name for name in self._calls if self._reached_from([name]) & self.recursive}
            return entries | ways
        if or_else_all:
            return set(self._calls)
        return entries | {f.name for f in self.functions.values() if f.loops and f.name in reached}

    def _reached_from(self, names: Iterable[str]) -> set[str]:
        reached, waiting = set[str](), list(names)
        while waiting:
            new = self._calls.get(waiting.pop(), set()) - reached
            reached |= new
            waiting += new
        return reached


def name_of(node: ast.AST) -> str:
    """`visited` for both `visited` and `self.visited`."""
    match node:
        case ast.Name(name) | ast.Attribute(attr=name):
            return name
    return ""


def assigned_in(tree: ast.AST) -> set[str]:
    names = (node for node in ast.walk(tree) if isinstance(node, ast.Name))
    return {name.id for name in names if isinstance(name.ctx, ast.Store)}


def called_in(tree: ast.AST) -> Iterator[str]:
    """Functions that are called, or handed to another as in `map(solve, moves)`."""
    variables = assigned_in(tree) | {n.arg for n in ast.walk(tree) if isinstance(n, ast.arg)}
    for node in ast.walk(tree):
        match node:
            case ast.Call(ast.Attribute(ast.Call(ast.Name("super")))):
                pass
            case ast.Call(function, arguments):
                yield name_of(function)
                yield from (name for name in map(name_of, arguments) if name not in variables)


def _definitions(tree: ast.Module) -> Iterator[tuple[str, _Definition]]:
    for node in ast.walk(tree):
        match node:
            case ast.FunctionDef(name):
                yield name, node
            case ast.Assign([ast.Name(name)], ast.Lambda() as function):
                yield name, function


def _first_line(node: _Definition) -> int:
    return min(part.lineno for part in [node, *getattr(node, "decorator_list", ())])


def _function(name: str, node: _Definition) -> Function:
    parts = list(ast.walk(node))
    own_calls = [
        part for part in parts if isinstance(part, ast.Call) and name_of(part.func) == name
    ]
    passed = [
        {name_of(value) for value in [*call.args, *(word.value for word in call.keywords)]}
        for call in own_calls
    ]
    fixed = set.intersection(*passed) - assigned_in(node) if passed else ()
    loops = any(isinstance(part, ast.While) for part in parts)
    yields = any(isinstance(part, ast.Yield | ast.YieldFrom) for part in parts)
    return Function(name, node.lineno, frozenset(called_in(node)), frozenset(fixed), loops, yields)


def _tested(tree: ast.Module) -> set[str]:
    names = set()
    for node in ast.walk(tree):
        match node:
            case ast.Compare(_, [ast.In() | ast.NotIn()], [collection]):
                names.add(name_of(collection))
            case ast.Call(ast.Attribute(collection, "get" | "add")):
                names.add(name_of(collection))
    return names - {""}


def _grown(tree: ast.Module) -> set[str]:
    names = set()
    for node in ast.walk(tree):
        match node:
            case ast.Call(ast.Attribute(collection, method)) if method in GROWING | {"union"}:
                names.add(name_of(collection))
            case (
                ast.Subscript(collection, _, ast.Store())
                | ast.BinOp(collection, ast.BitOr() | ast.Add())
                | ast.AugAssign(collection)
                | ast.Starred(collection)
            ):
                names.add(name_of(collection))
    return names
