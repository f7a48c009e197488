"""Which variables index which containers: a list's pointers, and a call's cell on a board."""

import ast
from collections.abc import Callable, Iterator
from typing import Any

from solvers.programs.recording.studying.evidence import assignments, name_of, own_calls
from solvers.programs.recording.studying.scopes import Function


def find_indexing(functions: list[Function], has_board: bool) -> None:
    moved = {name for function in functions for name in function.declared_global}
    for function in functions:
        function.pointers = list(dict.fromkeys(_pointers(function, moved)))
        function.cells = list(dict.fromkeys(_cells(function)))
    helpers = {function.name: function for function in functions if function.is_helper}
    for function in functions:
        function.pointers = _with_helpers(function, helpers, lambda each: each.pointers)
        function.cells = _with_helpers(function, helpers, lambda each: each.cells)
        function.cells = list(dict.fromkeys([*_cells_handed_on(function), *function.cells]))
        function.position = _position(function)
        if has_board and not (function.position or function.is_helper):
            function.position = _guessed_position(function)
            function.is_position_guessed = bool(function.position)


def adjacency_names(functions: list[Function]) -> list[str]:
    """`graph`, where a call at `u` loops over `graph[u]` and recurs with each item in u's place.

    Or it looks each item up in a table that a recursion indexes by its own node, as `colour`.
    """
    by_node = {
        table.rpartition(".")[2]
        for function in functions
        for table, index in function.pointers
        if function.cycle and index in function.parameters
    }
    return sorted({name for function in functions for name in _walked(function, by_node)} - {""})


def _walked(function: Function, by_node: set[str]) -> Iterator[str]:
    parameters = [name for name in function.parameters if name != "self"]
    for node in function.nodes:
        match node:
            case ast.For(target, ast.Subscript(table, ast.Name(here))) | ast.comprehension(
                target, ast.Subscript(table, ast.Name(here))
            ):
                items = {name_of(part) for part in ast.walk(target)} - {""}
                if here in parameters and any(
                    name_of(each.value) in by_node and name_of(each.slice) in items
                    for each in function.nodes
                    if isinstance(each, ast.Subscript)
                ):
                    yield path_of(table)
                for call in own_calls(function):
                    given = dict(zip(parameters, map(path_of, call.args), strict=False))
                    yield from [path_of(table)] if given.get(here) in items else ()


def path_of(node: ast.expr) -> str:
    """`xs` or `self.items`; empty for anything more."""
    if isinstance(node, ast.Attribute):
        owner = path_of(node.value)
        return owner and f"{owner}.{node.attr}"
    return node.id if isinstance(node, ast.Name) else ""


def _pointers(function: Function, moved_globals: set[str]) -> Iterator[tuple[str, str]]:
    variables = function.locals | function.closure.keys() | moved_globals
    rows = {node.value for node in function.nodes if isinstance(node, ast.Subscript)}
    for node in function.nodes:
        match node:
            case ast.Subscript(container, index) if path_of(container) and node not in rows:
                for name in _index_names(index):
                    names = [name, *_ends_around(name, function), *_bounds_of(name, function)]
                    yield from ((path_of(container), each) for each in names if each in variables)


def _index_names(index: ast.expr | None) -> Iterator[str]:
    match index:
        case ast.Name(name) | ast.BinOp(ast.Name(name), ast.Add() | ast.Sub(), ast.Constant()):
            yield name
        case ast.Slice(lower, upper):
            yield from (*_index_names(lower), *_index_names(upper))


def _ends_around(middle: str, function: Function) -> Iterator[str]:
    """`lo` and `hi`, where `mid` is made by halving them."""
    for target, value in assignments(function.nodes):
        parts = list(ast.walk(value)) if name_of(target) == middle else []
        is_halved = any(isinstance(part, ast.FloorDiv | ast.RShift) for part in parts)
        if is_halved and not any(isinstance(part, ast.Call) for part in parts):
            ends = {part.id: None for part in parts if isinstance(part, ast.Name)}
            yield from ends if len(ends) == 2 else ()


def _bounds_of(index: str, function: Function) -> Iterator[str]:
    """The parameters between which an index runs, as in `for j in range(lo, hi)`."""
    for node in function.nodes:
        match node:
            case ast.For(ast.Name(name), ast.Call(ast.Name("range"), [first, last])) if (
                name == index
            ):
                bounds = (*_index_names(first), *_index_names(last))
                yield from (bound for bound in bounds if bound in function.parameters)


def _pair_uses(function: Function) -> Iterator[tuple[str, ast.expr, ast.expr]]:
    for node in function.nodes:
        match node:
            case (
                ast.Subscript(ast.Subscript(table, row), col)
                | ast.Subscript(table, ast.Tuple([row, col]))
                | ast.Compare(ast.Tuple([row, col]), [ast.In() | ast.NotIn()], [table])
            ) if path_of(table):
                yield path_of(table), row, col


def _cells(function: Function) -> Iterator[tuple[str, str, str]]:
    variables = function.locals | function.closure.keys()
    for table, row, col in _pair_uses(function):
        if isinstance(row, ast.Name) and isinstance(col, ast.Name):
            yield from [(table, row.id, col.id)] if {row.id, col.id} <= variables else ()


def _cells_handed_on(function: Function) -> Iterator[tuple[str, str, str]]:
    """After `board[nx][ny] = n` and `tour(nx, ny)`, the parameters are a cell of the board too."""
    parameters = [name for name in function.parameters if name != "self"]
    for call in own_calls(function):
        taken_as = dict(zip(map(path_of, call.args), parameters, strict=False))
        for table, row, col in function.cells:
            if {row, col} <= taken_as.keys() - {*parameters}:
                yield table, taken_as[row], taken_as[col]


def _with_helpers(
    function: Function, helpers: dict[str, Function], uses: Callable[[Function], list[Any]]
) -> list[Any]:
    """`is_open(maze, r, c)` indexes the maze on its caller's behalf."""
    found = list(uses(function))
    for node in function.nodes:
        if isinstance(node, ast.Call) and (helper := helpers.get(name_of(node.func))):
            receiver = [node.func.value] if isinstance(node.func, ast.Attribute) else []
            given = dict(zip(helper.parameters, map(path_of, receiver + node.args), strict=False))
            for table, *indexes in uses(helper):
                if {*map(given.get, indexes)} <= function.locals:
                    found.append((given.get(table) or table, *map(given.get, indexes)))
    return list(dict.fromkeys(found))


def _position(function: Function) -> tuple[str, ...]:
    """The two parameters, or the one pair, with which a call indexes a table."""
    unpacked = _unpacked_parameters(function)
    found: list[tuple[str, ...]] = [
        unpacked.get((row, col), (row, col)) for _, row, col in function.cells
    ]
    for _, row, col in _pair_uses(function):
        match row, col:
            case ast.Subscript(ast.Name(a), ast.Constant(0)), ast.Subscript(ast.Name(b)) if a == b:
                found.append((a,))
    moving = _moving(function)
    given = (names for names in found if {*names} <= {*function.parameters})
    return next((names for names in given if moving.intersection(names)), ())


def _guessed_position(function: Function) -> tuple[str, ...]:
    """With a board chosen: the only two parameters, or else a pair that moves."""
    given = tuple(name for name in function.parameters if name not in ("self", "board"))
    moving = [name for name in given if name in _moving(function)]
    pairs = [name for (name,) in _unpacked_parameters(function).values() if name in moving]
    if not pairs and len(given) == 2 and "end" not in given:
        return given
    return tuple((pairs or moving)[:1])


def _unpacked_parameters(function: Function) -> dict[tuple[str, str], tuple[str]]:
    found = {}
    for target, value in assignments(function.nodes):
        match target, value:
            case ast.Tuple([ast.Name(row), ast.Name(col)]), ast.Name(pair):
                found[row, col] = (pair,)
    return found


def _moving(function: Function) -> set[str]:
    """The parameters, less those that every recursive call hands on as they are."""
    handed = [
        {name_of(value) for value in [*node.args, *(word.value for word in node.keywords)]}
        for node in own_calls(function)
    ]
    assigned = {
        n.id for n in function.nodes if isinstance(n, ast.Name) and type(n.ctx) is ast.Store
    }
    fixed = set.intersection(*handed) - assigned if handed else set()
    return {*function.parameters} - fixed
