"""Adds counting to a syntax tree. It counts the steps that the recorder would keep.

    def fact(n):              def fact(n):
                                  @.calls += 1;  @.depth += 1
                                  if @.depth > @.deepest or @.steps > @.most: @.look()
                                  try:
        m = n - 1                     m = n - 1
        return fact(m)                @.steps += 4;  return fact(m)
                                  finally: @.depth -= 1

Steps that always come together are added at once: here the call, two statements and the return.
"""

import ast
from collections.abc import Callable
from typing import Any

from solvers.programs.recording.rewriting.statements import makes_no_step
from solvers.programs.recording.studying.scopes import Function

COUNTER = "@counter"  # no program can use this name
_Block = list[ast.stmt]
_LEAVING = ast.Return | ast.Break | ast.Continue | ast.Raise

_ENTER = """
C.calls += 1
C.depth += 1
if C.depth > C.deepest or C.steps > C.most: C.look()
"""
_LOOK = "if C.steps > C.most: C.look()"


class Counting(ast.NodeTransformer):
    def __init__(self, function_at: Callable[[ast.AST], Function | None]) -> None:
        self._function_at = function_at
        self._level = 0  # what the function in hand adds to the depth

    def block(self, statements: _Block, owed: int = 0) -> _Block:
        """`owed` steps have been taken, and not yet added."""
        block: _Block = []
        for node in statements:
            if isinstance(node, ast.If):
                owed = self._branch(node, owed + 1)
            elif isinstance(node, _LEAVING):
                block, owed = [*block, *_add(owed + 1)], 0
                self.generic_visit(node)
            elif (hasattr(node, "body") and not hasattr(node, "name")) or isinstance(
                node, ast.Match
            ):
                block, owed = [*block, *_add(owed)], 0
                self._compound(node)
            else:
                owed += not makes_no_step(node)
                self.visit(node)
            block.append(node)
        return [*block, *_add(owed)]

    def _branch(self, node: ast.If, owed: int) -> int:
        """After a test whose one branch leaves, the steps are still owed."""
        is_guard = not node.orelse and isinstance(node.body[-1], _LEAVING)
        node.test, node.body = self.visit(node.test), self.block(node.body, owed)
        node.orelse = [] if is_guard else self.block(node.orelse, owed)
        return owed if is_guard else 0

    def _compound(self, node: Any) -> None:
        for name in ("test", "iter", "subject"):
            if hasattr(node, name):
                setattr(node, name, self.visit(getattr(node, name)))
        if isinstance(node, ast.While | ast.For | ast.AsyncFor):
            node.body = [*_code(_LOOK), *self.block(node.body, 1)]
            node.orelse = self.block(node.orelse, 1)
        elif isinstance(node, ast.With | ast.AsyncWith):
            node.body = self.block(node.body, 1)
        elif isinstance(node, ast.Try | ast.TryStar):
            node.body, node.orelse, node.finalbody = map(
                self.block, (node.body, node.orelse, node.finalbody)
            )
        for branch in getattr(node, "handlers", None) or getattr(node, "cases", ()):
            branch.body = self.block(branch.body, 1)

    def visit_FunctionDef(self, node: ast.FunctionDef | ast.AsyncFunctionDef) -> ast.AST:
        function = self._function_at(node)
        is_shown = bool(function and not (function.is_helper or function.is_wrapper))
        outer, self._level = self._level, int(is_shown)
        docstring = node.body[:1] if ast.get_docstring(node, clean=False) is not None else []
        body = self.block(node.body, 2)
        if self._level:
            body = [*_code(_ENTER), ast.Try(body, [], [], _code("C.depth -= 1"))]
        elif function and function.is_wrapper:  # if it calls nothing, its memo has answered
            body = [*_code("B = C.calls"), ast.Try(body, [], [], _code("if B == C.calls: C.hit()"))]
        else:
            body = [*_code(_LOOK), *body]
        node.body, self._level = [*docstring, *body], outer
        return node

    visit_AsyncFunctionDef = visit_FunctionDef

    def visit_Lambda(self, node: ast.Lambda) -> ast.AST:
        node.body = ast.BoolOp(ast.Or(), [_ask("lambda_call"), self.visit(node.body)])
        return node

    def visit_Yield(self, node: ast.Yield) -> ast.AST:
        value = self.visit(node.value or ast.Constant(None))
        return _ask("resumed", ast.Yield(_ask("paused", value, self._level)), self._level)

    def visit_YieldFrom(self, node: ast.YieldFrom) -> ast.AST:
        return ast.YieldFrom(_ask("passing", self.visit(node.value), self._level))


def _code(text: str) -> _Block:
    """C stands for the counter, and B for a variable of our own. These lie on no line."""
    tree = ast.parse(text)
    for node in ast.walk(tree):
        if isinstance(node, ast.Name):
            node.id = {"C": COUNTER, "B": "@before"}[node.id]
        for name in node._attributes:
            delattr(node, name)
    return tree.body


def _add(steps: int) -> _Block:
    return _code(f"C.steps += {steps}") if steps else []


def _ask(method: str, *arguments: ast.expr | int) -> ast.expr:
    given = [each if isinstance(each, ast.expr) else ast.Constant(each) for each in arguments]
    return ast.Call(ast.Attribute(ast.Name(COUNTER, ast.Load()), method, ast.Load()), given, [])
