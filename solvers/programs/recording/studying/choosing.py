"""Where a search's choices are, if it builds only totals, or flags such as `used[i] = True`."""

import ast
from collections.abc import Iterator

from solvers.programs.recording.studying.building import path_of
from solvers.programs.recording.studying.evidence import assignments, own_calls, recursive_calls
from solvers.programs.recording.studying.scopes import Comprehension, Function


def flags_of(function: Function, helpers: dict[str, Function]) -> list[str]:
    """What it builds by marks alone. On `board[row][col]`, a mark says which call chose what."""
    last_call = max(call.lineno for call in own_calls(function))

    def is_flag(path: str) -> bool:
        writes = [
            (owner, keys, value)
            for owner in (function, *helpers.values())
            for table, keys, value, line in _slots_set(owner)
            if owner is not function or line <= last_call  # later ones put back what was there
            if table.rpartition(".")[2] == path.rpartition(".")[2]
        ]
        return bool(writes) and all(
            isinstance(value.operand if isinstance(value, ast.UnaryOp) else value, ast.Constant)
            and (len(keys) < 2 or (owner is function and len(_are_given(keys, function)) < 2))
            for owner, keys, value in writes
        )

    return [path for path in function.builds if is_flag(path)]


def choice_of(function: Function) -> tuple[str, ...]:
    """The variables that hold one call's choice: those that it marks, or else its loop's."""
    lines = [call.lineno for call in own_calls(function)]
    looped = _loop_variables(function)
    marks = [
        (tuple(key.id for key in keys if isinstance(key, ast.Name)), line)
        for table, keys, _, line in [*_slots_set(function), *_items_added(function)]
        if table in function.builds and all(isinstance(key, ast.Name) for key in keys)
    ]
    for names, line in sorted(marks, key=lambda mark: mark[1]):
        given = {name in function.parameters for name in names}
        # A mark that stands during all of a call's own calls is where that call is.
        is_left = any(at > max(lines) for each, at in marks if each == names)
        if given == {True} and line < min(lines) and is_left and not _is_in_loop(line, function):
            return names
        is_tried = looped or _is_in_loop(line, function)
        if given == {False} and is_tried and {*names} <= function.locals:
            return names
    return looped


def total_of(function: Function) -> tuple[str, int] | None:
    """The one parameter that moves by what is chosen, as `left - coins[i]`; -1 if it only falls."""
    parameters = [name for name in function.parameters if name != "self"]
    calls = [dict(zip(parameters, call.args, strict=False)) for call in own_calls(function)]
    totals = []
    bound = {
        node.id
        for node in function.nodes
        if isinstance(node, ast.Name) and type(node.ctx) is ast.Store
    }
    for name in {*parameters} - bound:
        moves = [call.get(name) for call in calls if not _is_name(call.get(name), name)]
        sums = [
            move
            for move in moves
            if isinstance(move, ast.BinOp) and isinstance(move.op, ast.Add | ast.Sub)
            if _is_name(move.left, name)
        ]
        if sums == moves and not all(isinstance(move.right, ast.Constant) for move in sums):
            totals.append((name, -1 if all(type(move.op) is ast.Sub for move in sums) else 1))
    return totals[0] if len(totals) == 1 else None


def _is_name(node: ast.expr | None, name: str) -> bool:
    return isinstance(node, ast.Name) and node.id == name


def _is_in_loop(line: int, function: Function) -> bool:
    loops = (node for node in function.nodes if isinstance(node, ast.For | ast.While))
    return any(loop.lineno <= line <= (loop.end_lineno or 0) for loop in loops)


def _loop_variables(function: Function) -> tuple[str, ...]:
    """Those of the loops round all its recursive calls; of them, those that the calls are given."""
    calls, targets = {*own_calls(function)}, list[ast.expr]()
    loops = [node for node in function.nodes if isinstance(node, ast.For | Comprehension)]
    for node in sorted(loops, key=_place):  # the outermost first
        if isinstance(node, ast.For):
            inside = {call for each in node.body for call in recursive_calls(each, function)}
            targets += [node.target] * (inside == calls)
        elif {*recursive_calls(node, function)} == calls:
            parts = [each for each in node.generators if not recursive_calls(each.iter, function)]
            targets += [each.target for each in parts]
    names = [
        name
        for target in targets
        for name in sorted((it for it in ast.walk(target) if isinstance(it, ast.Name)), key=_place)
    ]
    handed = {path_of(node) for call in calls for node in ast.walk(call)}
    used = [name for name in names if name.id in handed] or names
    return tuple(name.id for name in used if name.id != "_")


def _place(node: ast.expr | ast.stmt) -> tuple[int, int]:
    return node.lineno, node.col_offset


def _are_given(keys: list[ast.expr], function: Function) -> set[bool]:
    return {path_of(key) in function.parameters for key in keys}


def _slots_set(function: Function) -> Iterator[tuple[str, list[ast.expr], ast.expr, int]]:
    """The table, keys, value and line of each `table[row][col] = value`, or `+=`."""
    counted = [(node.target, node.value) for node in function.nodes if type(node) is ast.AugAssign]
    for target, value in [*assignments(function.nodes), *counted]:
        keys: list[ast.expr] = []
        while isinstance(target, ast.Subscript):
            keys, target = _spread(target.slice) + keys, target.value
        if keys:
            yield path_of(target), keys, value, value.lineno


def _items_added(function: Function) -> Iterator[tuple[str, list[ast.expr], ast.expr, int]]:
    """The same for a set, and for what is taken out of it again."""
    for node in function.nodes:
        match node:
            case ast.Call(ast.Attribute(owner, "add" | "remove" | "discard"), [item]):
                yield path_of(owner), _spread(item), item, node.lineno


def _spread(key: ast.expr) -> list[ast.expr]:
    return key.elts if isinstance(key, ast.Tuple) else [key]
