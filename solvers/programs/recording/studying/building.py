"""What a search builds on its way down: `chosen`, in `pick(chosen + [x])` or `chosen.append(x)`."""

import ast
from collections.abc import Iterator

from solvers.programs.recording.studying.evidence import assignments, name_of, own_calls
from solvers.programs.recording.studying.scopes import Comprehension, Function

ADDING = {"append", "appendleft", "add", "extend", "insert", "update"}
_TAKING = {"pop", "popleft", "remove", "discard"}
_DISPLAYS = ast.List | ast.Tuple | ast.Set | ast.Dict
_COPYING = {"list", "tuple", "set", "frozenset", "dict", "sorted", "reversed", "str", "map"}
_COPYING |= {"copy", "deepcopy", "join", "format", "strip", "union", "items", "values"}


def path_of(node: ast.AST) -> str:
    """`self.board` for `self.board[r][c]`; "" if it starts at no name."""
    match node:
        case ast.Name(name):
            return name
        case ast.Attribute(owner, attribute) if path_of(owner):
            return f"{path_of(owner)}.{attribute}"
        case ast.Subscript(table):
            return path_of(table)
    return ""


def holds(node: ast.AST, path: str) -> bool:
    """Whether a value has that variable's contents, as `"".join(path)` has but not `len(path)`."""
    parts: list[ast.AST] = []
    match node:
        case ast.Name() | ast.Attribute():
            return path_of(node) == path
        case ast.Subscript(whole, ast.Slice()):
            parts = [whole]
        case ast.Call(ast.Attribute(owner, method), arguments) if method in _COPYING:
            parts = [owner, *arguments]
        case ast.Call(ast.Name(callee), arguments) if callee in _COPYING:
            parts = [*arguments]
        case ast.Call() | ast.Subscript() | ast.Compare() | ast.Lambda():
            pass
        case _ if isinstance(node, Comprehension):
            return any(path_of(part) == path for part in ast.walk(node))
        case _:
            parts = [*ast.iter_child_nodes(node)]
    return any(holds(part, path) for part in parts)


def built_by(function: Function, helpers: dict[str, Function]) -> list[str]:
    """The variables that hold the choices made so far, the most telling first.

    What grows by a plain `+` may be a number, and a set has lost the order of the choices.
    """
    grown = dict(_grown(function))
    sure = [name for name in grown if grown[name]]
    found = dict.fromkeys([*sure, *_tried_and_undone(function, helpers), *grown])
    return sorted(found, key=_sets(function).__contains__)


def doubtful(function: Function) -> set[str]:
    """What grows by a plain `+` or `|`, and what is a set: neither is sure to list the choices."""
    return {name for name, is_sure in _grown(function) if not is_sure} | _sets(function)


def _sets(function: Function) -> set[str]:
    calls = [node.func for node in function.nodes if isinstance(node, ast.Call)]
    added = {path_of(f.value) for f in calls if isinstance(f, ast.Attribute) and f.attr == "add"}
    joined = [node for node in function.nodes if isinstance(node, ast.BinOp)]
    return added | {path_of(node.left) for node in joined if isinstance(node.right, ast.Set)}


def _grown(function: Function) -> Iterator[tuple[str, bool]]:
    """Parameters that a call gets with something added, and whether that is surely no number."""
    offset = "." in function.qualified and function.parameters[:1] in (("self",), ("cls",))
    given: dict[str, list[ast.expr]] = {name: [] for name in function.parameters}
    for call in own_calls(function):
        named = [(word.arg, word.value) for word in call.keywords]
        for name, value in [*zip(function.parameters[offset:], call.args, strict=False), *named]:
            given.get(name or "", []).append(value)
    writes = {write for node in function.nodes for write in _writes(node)}
    for name, values in given.items():
        added: list[ast.expr] = []
        for value in values:
            local = value.id if isinstance(value, ast.Name) else ""
            made = [new for to, new in assignments(function.nodes) if ast.unparse(to) == local]
            added += [part for each in (value, *made) for part in _added(each, name)]
            is_copy = local != name and any(holds(each, name) for each in made)
            is_own_copy = not local and holds(value, name) and (name, "adds") in writes
            if is_own_copy or (is_copy and local in dict(writes)):
                added.append(value)  # a copy, and a change before it is handed on
        # The same constant at every call, as in `indent + "  "`, is no choice.
        texts = {part.value for part in added if isinstance(part, ast.Constant)}
        is_chosen = len(texts) > 1 and all(isinstance(text, str) for text in texts)
        if is_chosen or not all(_is_fixed(part, function) for part in added):
            yield name, is_chosen or any(isinstance(part, _DISPLAYS) for part in added)


def _is_fixed(part: ast.expr, function: Function) -> bool:
    """Written in the code, as the pieces are with which a traversal indents its lines."""
    if isinstance(part, ast.Name):
        made = [new for to, new in assignments(function.nodes) if ast.unparse(to) == part.id]
        return bool(made) and all(_is_written_out(new) for new in made)
    return _is_written_out(part)


def _is_written_out(value: ast.expr) -> bool:
    match value:
        case ast.IfExp(_, one, other) | ast.BinOp(one, _, other):
            return _is_written_out(one) and _is_written_out(other)
    return isinstance(value, ast.Constant)


def _added(value: ast.expr, name: str) -> list[ast.expr]:
    parts = _parts(value)
    others = [part for part in parts if not holds(part, name)]
    return others if len(others) < len(parts) else []


def _parts(value: ast.expr) -> list[ast.expr]:
    match value:
        case ast.BinOp(left, ast.Add() | ast.BitOr(), right):
            return _parts(left) + _parts(right)
        case ast.List(parts) | ast.Tuple(parts) | ast.Set(parts) | ast.Dict(_, parts):
            return [*parts] if len(parts) > 1 else [value]
        case ast.JoinedStr(parts):
            return parts
    return [value]


def _tried_and_undone(function: Function, helpers: dict[str, Function]) -> Iterator[str]:
    """Changed before a recursive call and changed back after it, or set anew for each call."""
    calls = own_calls(function)
    writes = [
        (getattr(node, "lineno", 0), path, how)
        for node in function.nodes
        for path, how in (*_writes(node), *_writes_of_helper(node, helpers))
    ]
    exits = [node.body for node in function.nodes if isinstance(node, ast.If)]
    exits = [body for body in exits if isinstance(body[-1], ast.Return)]
    loops = [node for node in function.nodes if isinstance(node, ast.For)]
    for line, path, how in sorted(writes):
        later = [call.lineno for call in calls if call.lineno > line]
        is_base_case = any(
            body[0].lineno <= line <= body[-1].lineno < min(later, default=0) for body in exits
        )
        if how == "takes" or not later or is_base_case:
            continue
        undoing = ("takes",) if how == "adds" else ("takes", "sets")
        is_undone = any(at > min(later) and to == path and way in undoing for at, to, way in writes)
        if is_undone or any(_sets_choice(loop, path, min(later)) for loop in loops):
            yield path


def _sets_choice(loop: ast.For, path: str, call_line: int) -> bool:
    """As `columns[row] = column` does in a loop over the columns: each pass replaces the last."""
    chosen = {path_of(node) for node in ast.walk(loop.target)} - {""}
    return loop.lineno < call_line <= (loop.end_lineno or 0) and any(
        isinstance(to, ast.Subscript)
        and path_of(to) == path
        and chosen.isdisjoint(map(path_of, ast.walk(to)))
        and not chosen.isdisjoint(map(path_of, ast.walk(value)))
        for to, value in assignments(ast.walk(loop))
        if to.lineno < call_line
    )


def _writes(node: ast.AST) -> Iterator[tuple[str, str]]:
    match node:
        case ast.Subscript(table, _, ast.Store() | ast.Del() as use) if path_of(table):
            yield path_of(table), "sets" if isinstance(use, ast.Store) else "takes"
        case ast.Call(ast.Attribute(owner, method)) if method in ADDING | _TAKING and path_of(
            owner
        ):
            yield path_of(owner), "adds" if method in ADDING else "takes"


def _writes_of_helper(node: ast.AST, helpers: dict[str, Function]) -> Iterator[tuple[str, str]]:
    """What a call such as `place(board, r, c)` changes, by the caller's names."""
    if not (isinstance(node, ast.Call) and (helper := helpers.get(name_of(node.func)))):
        return
    receiver = [node.func.value] if isinstance(node.func, ast.Attribute) else []
    given = dict(zip(helper.parameters, map(path_of, receiver + node.args), strict=False))
    for path, how in (write for part in helper.nodes for write in _writes(part)):
        root, dot, rest = path.partition(".")
        if outside := given.get(root, "" if root in helper.locals else root):
            yield outside + dot + rest, how
