"""Adds unseen calls to a program's syntax tree. Lines and meaning stay as they were.

A trace function cannot do this work. Python switches it off once it raises, so one bare
`except:` in an endless loop would run for ever; and it hears nothing of `visited.add(...)`.

    while stack:                 while stack:
                                     __turn__()
        visited.add(here)            __watched__(visited, ...).add(here)
"""

import ast
from typing import TypeVar

from solvers.programs.loading.outline import GROWING, SHRINKING, name_of

_Node = TypeVar("_Node", bound=ast.AST)


def guarded(tree: _Node, memories: set[str]) -> _Node:
    """`memories` name the collections whose use the program is to report."""
    _Watches(memories).visit(tree)
    _Guards().visit(tree)
    return ast.fix_missing_locations(tree)


def _call(name: str, place: ast.AST, *arguments: ast.expr) -> ast.Call:
    return ast.copy_location(ast.Call(ast.Name(name, ast.Load()), list(arguments), []), place)


def _statement(call: ast.Call) -> ast.Expr:
    return ast.copy_location(ast.Expr(call), call)


class _Guards(ast.NodeTransformer):
    """Every call and every turn of a loop is paid for from a budget."""

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        self.generic_visit(node)
        after_docstring = int(ast.get_docstring(node) is not None)
        guard = _call("__called__", node, ast.Constant(node.name))
        node.body.insert(after_docstring, _statement(guard))
        return node

    def visit_Lambda(self, node: ast.Lambda) -> ast.AST:
        self.generic_visit(node)
        guard = _call("__called__", node, ast.Constant("<lambda>"))
        node.body = ast.BoolOp(ast.And(), [guard, node.body])
        return node

    def visit_While(self, node: ast.While | ast.For) -> ast.AST:
        self.generic_visit(node)
        node.body.insert(0, _statement(_call("__turn__", node)))
        return node

    visit_For = visit_While

    def visit_comprehension(self, node: ast.comprehension) -> ast.AST:
        self.generic_visit(node)
        node.ifs.insert(0, _call("__turn__", node.iter))
        return node

    def visit_Try(self, node: ast.Try) -> ast.AST:
        self.generic_visit(node)
        if node.handlers:
            let_through = ast.ExceptHandler(ast.Name("__halt__", ast.Load()), None, [ast.Raise()])
            node.handlers.insert(0, let_through)
        return node


class _Watches(ast.NodeTransformer):
    def __init__(self, memories: set[str]) -> None:
        self._memories = memories

    def visit_Compare(self, node: ast.Compare) -> ast.AST:
        self.generic_visit(node)
        match node:
            case ast.Compare(key, [ast.In() | ast.NotIn() as test], [collection]):
                if name_of(collection) in self._memories:
                    holds = _call("__holds__", node, key, collection, _use(collection))
                    return holds if isinstance(test, ast.In) else ast.UnaryOp(ast.Not(), holds)
        return node

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        if isinstance(node.func, ast.Attribute) and node.func.attr in {"get", *GROWING, *SHRINKING}:
            node.func.value = self._watched(node.func.value)
        return node

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        self.generic_visit(node)
        if isinstance(node.ctx, ast.Load):
            return node
        if isinstance(node.value, ast.Subscript) and name_of(node.value.value):
            row = node.value  # as in seen[r][c] = True
            node.value = _call("__row__", row, row.value, _index(row.slice), _use(row.value))
        else:
            node.value = self._watched(node.value)
        return node

    def _watched(self, collection: ast.expr) -> ast.expr:
        if name_of(collection) not in self._memories:
            return collection
        return _call("__watched__", collection, collection, _use(collection))


def _use(collection: ast.expr) -> ast.expr:
    parts: list[ast.expr] = [ast.Constant(name_of(collection)), ast.Constant(collection.lineno)]
    return ast.Tuple(parts, ast.Load())


def _index(index: ast.expr) -> ast.expr:
    """An index as an ordinary expression, which a slice is not."""
    if not isinstance(index, ast.Slice):
        return index
    bounds = (index.lower, index.upper, index.step)
    return _call("__slice__", index, *(bound or ast.Constant(None) for bound in bounds))
