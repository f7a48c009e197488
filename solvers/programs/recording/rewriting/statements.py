"""Rewrites statements so that each reports when it has run. Lines and meaning stay the same.

    def fact(n):              def fact(n):
                                  @1 = @enter(0, None, n)
                                  try:
        m = n - 1                     @1.at = 0;  m = n - 1;  @1.assigned(0, "m", m)
        return fact(m)                @1.at = 1;  return @1.returns(1, fact(m))
                                  except: @1.fails(); raise
                                  finally: @1.leave()

Python's own line events would differ between versions, and so would the steps of a link.
"""

import ast
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from solvers.programs.recording.rewriting.expressions import (
    ExpressionRewriter,
    call,
    frame_name,
    name,
)
from solvers.programs.recording.rewriting.operands import Operands
from solvers.programs.recording.studying.evidence import early_exits
from solvers.programs.recording.studying.scopes import LOCAL, Function, bound_names

_Block = list[ast.stmt]


@dataclass(frozen=True)
class Statement:
    """One way in which a statement can have run: an `if` has a row for true and one for false."""

    line: int
    last_line: int  # of its header, if it has a body
    kind: str
    binds: tuple[tuple[int, str], ...] = ()  # each name, after its home
    pieces: tuple[str, ...] = ()
    operands: tuple[str, ...] = ()


class Rewriter(ExpressionRewriter):
    def __init__(self, top: Function, functions: list[Function]) -> None:
        super().__init__(top, functions)
        self.statements: list[Statement] = []
        self._shown = {function.name for function in functions if function.cycle}
        self._loop = 0
        self._exits: set[ast.AST] = set()  # the statements that leave a loop of recursive calls

    def block(self, statements: _Block) -> _Block:
        return [
            ast.copy_location(new, old)
            for old in statements
            for new in (*self._remarks(old), *self._rewritten(old))
        ]

    def _remarks(self, node: ast.stmt) -> Iterator[ast.stmt]:
        """What a statement is about to do for a search."""
        if node in self.function.keeps:
            yield self._say("keeps", self.built_for(node))
        if node in self._exits:
            yield self._say("cuts", node.lineno)

    def _rewritten(self, node: ast.stmt) -> _Block:
        if makes_no_step(node):
            return [node]
        match node:
            case ast.Assign() | ast.AnnAssign() | ast.AugAssign():
                return self._assignment(node)
            case ast.Return():
                return self._return(node)
            case ast.If() | ast.While():
                return self._test(node)
            case ast.For() | ast.AsyncFor():
                return self._for(node)
            case ast.Try() | ast.TryStar():
                return self._try(node)
            case ast.With() | ast.AsyncWith():
                return self._with(node)
            case ast.Match():
                return self._match(node)
            case ast.Break() | ast.Continue() | ast.Raise():
                row = self._new_row(node)
                at = self._loop if isinstance(node, ast.Continue) else row
                return [self._say("ran", row), self._at(at), self.visit(node)]
        is_expression = isinstance(node, ast.Expr | ast.Assert)
        row = self._new_row(node, targets=None if is_expression else node)
        return [self._at(row), self.visit(node), self._ran_and_reread(row)]

    def _assignment(self, node: ast.Assign | ast.AnnAssign | ast.AugAssign) -> _Block:
        assert node.value
        operands = Operands(node.value, self._shown, self.function, is_returned=False)
        targets = node.targets if isinstance(node, ast.Assign) else [node.target]
        row = self._new_row(node, targets=targets, operands=operands)
        self._hand_on_keeping(node.value, operands.expression)
        node.value = operands.expression
        before = [self._at(row), *operands.reset(), self.visit(node)]
        if isinstance(node, ast.AugAssign) and isinstance(node.target, ast.Name):
            before.append(ast.Expr(call("@updated", name(node.target.id))))
        return [*before, *self._ran_and_bound(row, operands.saved())]

    def _return(self, node: ast.Return) -> _Block:
        value = node.value or ast.Constant(None)
        operands = Operands(value, self._shown, self.function, is_returned=True)
        self._hand_on_keeping(value, operands.expression)
        row = self._new_row(node, "return", operands=operands)
        if node.value is None:  # an asynchronous generator may not return a value
            return [self._say("returns", row, value), node]
        node.value = self.tell("returns", row, self.visit(operands.expression), *operands.saved())
        return [self._at(row), *operands.reset(), node]

    def _hand_on_keeping(self, value: ast.expr, rewritten: ast.expr) -> None:
        if value in self.function.keeps:
            self.function.keeps[rewritten] = self.function.keeps.pop(value)

    def _test(self, node: ast.If | ast.While) -> _Block:
        true, false = (self._new_row(node, kind, node.test) for kind in ("true", "false"))
        node.test = self.visit(node.test)
        is_loop = isinstance(node, ast.While)
        body = self._loop_body(node.body, true) if is_loop else self.block(node.body)
        node.body = [self._say("ran", true), *body]
        node.orelse = [self._say("ran", false), *self.block(node.orelse)]
        return [self._at(true), node]

    def _for(self, node: ast.For | ast.AsyncFor) -> _Block:
        row = self._new_row(node, "next", node.iter, node.target)
        done = self._new_row(node, "done", node.iter)
        exits = early_exits(node, self.function)
        node.target, node.iter = self.visit(node.target), self.visit(node.iter)
        if exits:
            self._exits.update(exits)
            node.iter = self.tell("loops", node.iter)
        node.body = [*self._ran_and_bound(row, []), *self._loop_body(node.body, row)]
        node.orelse = [self._say("ran", done), *self.block(node.orelse)]
        return [self._at(row), node]

    def _loop_body(self, body: _Block, header: int) -> _Block:
        outer, self._loop = self._loop, header
        rewritten = [*self.block(body), self._at(header)]
        self._loop = outer
        return rewritten

    def _try(self, node: ast.Try | ast.TryStar) -> _Block:
        node.body, node.orelse = self.block(node.body), self.block(node.orelse)
        for handler in node.handlers:
            target = handler.name and ast.Name(handler.name, ast.Store())
            row = self._new_row(handler, "except", handler.type or ast.Pass(), target)
            body = [self._say("caught"), self._ran_and_reread(row), *self.block(handler.body)]
            handler.body = [ast.Try(body, [], [], [self._say("unbind", row)])] if target else body
        if node.finalbody:
            node.finalbody = [self._say("caught"), *self.block(node.finalbody)]
        return [node]

    def _with(self, node: ast.With | ast.AsyncWith) -> _Block:
        targets = [item.optional_vars for item in node.items]
        row = self._new_row(node, "do", node.items[-1].context_expr, targets)
        node.items = [self.visit(item) for item in node.items]
        body = ast.Try(self.block(node.body), [], [], [self._say("caught"), self._at(row)])
        node.body = [self._ran_and_reread(row), body]
        return [self._at(row), node]

    def _match(self, node: ast.Match) -> _Block:
        """A case that fails may still have bound its names, so every outcome reads them all."""
        patterns = [case.pattern for case in node.cases]
        unmatched = self._new_row(node, "false", node.subject, patterns)
        node.subject = self.visit(node.subject)
        for case in node.cases:
            row = self._new_row(case.pattern, "case", case.guard, patterns)
            case.guard = case.guard and self.visit(case.guard)
            case.body = [self._ran_and_reread(row), *self.block(case.body)]
        if node.cases[-1].guard or not _matches_anything(patterns[-1]):
            node.cases.append(
                ast.match_case(ast.MatchAs(), None, [self._ran_and_reread(unmatched)])
            )
        return [self._at(unmatched), node]

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.AST:
        """The whole class is one statement."""
        outer, self.class_name = self.class_name, node.name
        self.generic_visit(node)
        self.class_name = outer
        return node

    def visit_FunctionDef(self, node: ast.FunctionDef | ast.AsyncFunctionDef) -> ast.AST:
        node.decorator_list = [self.visit(decorator) for decorator in node.decorator_list]
        node.args = self.visit(node.args)
        outer, self.function = self.function, self.functions[node]
        frame = ast.Name(frame_name(self.function), ast.Store())
        enter = ast.Assign([frame], call("@enter", *self.entry_arguments(outer)))
        failing = ast.ExceptHandler(None, None, [self._say("fails"), ast.Raise()])
        body = [*self.block(node.body), self._say("falls_off")]
        docstring = node.body[:1] if ast.get_docstring(node, clean=False) is not None else []
        node.body = [*docstring, enter, ast.Try(body, [failing], [], [self._say("leave")])]
        self.function = outer
        return node

    visit_AsyncFunctionDef = visit_FunctionDef

    def _new_row(
        self,
        node: Any,
        kind: str = "do",
        header: ast.AST | None = None,
        targets: object = None,
        operands: Operands | None = None,
    ) -> int:
        last = node if header is None and not hasattr(node, "body") else header
        last_line = getattr(last, "end_lineno", None) or node.lineno
        names = dict.fromkeys(bound_names(targets))
        binds = tuple((self.function.home_of(each), each) for each in names)
        texts = (operands.pieces, operands.texts) if operands else ((), ())
        self.statements.append(Statement(node.lineno, last_line, kind, binds, *texts))
        return len(self.statements) - 1

    def _ran_and_bound(self, row: int, parts: list[ast.expr]) -> Iterator[ast.stmt]:
        binds = self.statements[row].binds
        if len(binds) == 1 and binds[0][0] == LOCAL and not parts:
            yield self._say("assigned", row, binds[0][1], name(binds[0][1]))
        else:
            yield from [self._say("bind", row, *(name(n) for _, n in binds))] if binds else ()
            yield self._say("ran", row, *parts)

    def _ran_and_reread(self, row: int) -> ast.stmt:
        """Slower than `bind`, but right for names that may be unbound."""
        return self._say("reread" if self.statements[row].binds else "ran", row)

    def _say(self, method: str, *arguments: ast.expr | int | str) -> ast.stmt:
        return ast.Expr(self.tell(method, *arguments))

    def _at(self, row: int) -> ast.stmt:
        at = ast.Attribute(name(frame_name(self.function)), "at", ast.Store())
        return ast.Assign([at], ast.Constant(row))


def makes_no_step(node: ast.stmt) -> bool:
    match node:
        case (
            ast.Global()
            | ast.Nonlocal()
            | ast.Expr(ast.Constant(str()))
            | ast.AnnAssign(value=None)
            | ast.ImportFrom("__future__")
        ):
            return True
    return False


def _matches_anything(pattern: ast.pattern) -> bool:
    if isinstance(pattern, ast.MatchOr):
        return _matches_anything(pattern.patterns[-1])
    if isinstance(pattern, ast.MatchAs):
        return pattern.pattern is None or _matches_anything(pattern.pattern)
    return False
