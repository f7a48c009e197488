"""Small questions about a syntax tree."""

import ast
import pickle
from collections.abc import Callable, Iterable
from typing import Any, TypeVar

_T = TypeVar("_T")
_Definition = ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda


def copy_of(trees: _T) -> _T:
    """Several times as fast as `copy.deepcopy`."""
    copy: _T = pickle.loads(pickle.dumps(trees))
    return copy


def respelled(text: str, nodes: Iterable[ast.expr], spell: Callable[[ast.expr], str]) -> str:
    """The text with these expressions of its tree written anew, and all else as it was."""
    lines = text.encode().splitlines(keepends=True)  # the tree counts columns in bytes
    for old in sorted(nodes, key=lambda node: (node.lineno, node.col_offset), reverse=True):
        first, last = old.lineno - 1, (old.end_lineno or 0) - 1
        before, after = lines[first][: old.col_offset], lines[last][old.end_col_offset :]
        lines[first : last + 1] = [before + spell(old).encode() + after]
    return b"".join(lines).decode()


def names_in(*nodes: ast.AST) -> set[str]:
    return {part.id for node in nodes for part in ast.walk(node) if isinstance(part, ast.Name)}


def first_line(node: Any) -> int:
    """That of its first decorator, if it has any."""
    return int(min(each.lineno for each in (node, *getattr(node, "decorator_list", ()))))


def defaults_of(node: _Definition) -> dict[str, ast.expr]:
    """By the names of the parameters that have one."""
    given = node.args
    last_first = reversed([*given.posonlyargs, *given.args])
    by_place = zip(last_first, reversed(given.defaults), strict=False)
    by_name = zip(given.kwonlyargs, given.kw_defaults, strict=True)
    return {parameter.arg: default for parameter, default in [*by_place, *by_name] if default}


def bound_in(tree: ast.AST) -> set[str]:
    """The names that statements assign, define or import, leaving out those inside functions."""
    match tree:
        case ast.Name(name, ast.Store()) | ast.FunctionDef(name) | ast.ClassDef(name):
            return {name}
        case ast.alias(name, nickname):
            return {nickname or name.partition(".")[0]}
        case ast.comprehension():
            return set()
    return {name for child in ast.iter_child_nodes(tree) for name in bound_in(child)}


def is_a_script(statement: ast.stmt) -> bool:
    """Whether it is `if __name__ == "__main__":`, which an import does not run."""
    return isinstance(statement, ast.If) and "__main__" in ast.unparse(statement.test)
