"""Where a search keeps what it has built: it stores, prints, yields, returns or counts it."""

import ast
from collections.abc import Iterator

from solvers.programs.recording.studying.building import ADDING, built_by, doubtful, holds, path_of
from solvers.programs.recording.studying.choosing import choice_of, flags_of, total_of
from solvers.programs.recording.studying.evidence import (
    assignments,
    has_branches,
    name_of,
    own_calls,
    recursive_calls,
)
from solvers.programs.recording.studying.scopes import BACK, BEST, WAY, Function

_STORE, _COUNT, _PRINT = range(3)  # from the best evidence to the weakest
_TAKEN_OR_LEFT = {ast.BinOp, ast.Name}
_ORDERS = ast.Lt | ast.LtE | ast.Gt | ast.GtE


def _doubt(test: ast.expr) -> int:
    """A goal is mostly tested by `==`, and a way that has failed by `<` or `>`."""
    signs = {type(node) for node in ast.walk(test) if isinstance(node, ast.cmpop)}
    return 2 if signs & {ast.Lt, ast.Gt} else int(ast.Eq not in signs)


def find_keeping(functions: list[Function]) -> None:
    helpers = {function.name: function for function in functions if function.is_helper}
    for function in functions:
        if has_branches(function) and isinstance(function.node.body, list):
            function.builds = built_by(function, helpers)
            function.flags = flags_of(function, helpers)
            if {*function.builds} <= {*function.flags, *doubtful(function)}:
                function.choice = choice_of(function) if function.builds else ()
                function.total = None if function.flags else total_of(function)
            search = _Search(function, helpers)
            kept = search.keeps() if function.builds or function.total else search.keeps_tally()
            function.keeps = kept or search.keeps_on_way_back()


class _Search:
    def __init__(self, function: Function, helpers: dict[str, Function]) -> None:
        self.function, self.helpers = function, helpers

    def keeps(self) -> dict[ast.AST, str]:
        """Each value that is kept, or else the statement that keeps it, with the built variable."""
        assert isinstance(self.function.node.body, list)
        found = list(self._in_block(self.function.node.body, None))
        # Beside a store, or a test for the goal, a print under `total > limit` is only a log.
        best = min((rank for rank, _, _ in found), default=_STORE)
        kept = {node: path for rank, node, path in found if rank == best}
        return {} if best >= _PRINT and len(kept) > 1 else kept  # either may tell of a failure

    def keeps_tally(self) -> dict[ast.AST, str]:
        """`best = max(best, length)`, where one call adds to `length` and another does not."""
        names = [name for name in self.function.parameters if name != "self"]
        calls = [dict(zip(names, call.args, strict=False)) for call in own_calls(self.function)]
        tallies = {
            name for name in names if {type(call.get(name)) for call in calls} == _TAKEN_OR_LEFT
        }
        return {
            value: path
            for value, path in (self.keeps() if tallies else {}).items()
            if path.startswith(BEST) and not tallies.isdisjoint(map(path_of, ast.walk(value)))
        }

    def keeps_on_way_back(self) -> dict[ast.AST, str]:
        """`return [coin] + rest`, in a search that stops at its first success."""
        return {
            value: BACK
            for value in (self.function.returned if self.function.failures else ())
            if isinstance(value, ast.BinOp | ast.List) and self._uses_answer(value)
            if any(isinstance(part, ast.List | ast.Tuple) for part in ast.walk(value))
        }

    def _in_block(
        self, block: list[ast.stmt], test: ast.expr | None
    ) -> Iterator[tuple[int, ast.AST, str]]:
        """At most one for a block. `test` leads to it, if it makes no recursive call."""
        for at, statement in enumerate(block, 1):
            if not test and self._returns_after_calls(statement):  # so what follows is a base case
                yield from self._in_block(block[at:], ast.Constant(True))
                block = block[:at]
                break
        found = [each for statement in block for each in self._in_statement(statement, test)]
        order = {path: at for at, path in enumerate(self.function.builds)}
        yield from sorted(found, key=lambda each: (each[0], order.get(each[2], 0)))[:1]
        for statement in () if found and test else block:
            for field in ("body", "orelse") if not isinstance(statement, ast.FunctionDef) else ():
                inner = getattr(statement, field, [])
                yield from self._in_block(inner, self._test_for(inner, statement, test))

    def _returns_after_calls(self, statement: ast.stmt) -> bool:
        """As a loop does that finds the first blank, tries each value in it, and returns."""
        calls = own_calls(self.function)
        return not isinstance(statement, ast.FunctionDef) and any(
            isinstance(node, ast.If)
            and isinstance(node.body[-1], ast.Return)
            and {c for s in node.body for c in recursive_calls(s, self.function)} == {*calls}
            for node in ast.walk(statement)
        )

    def _test_for(
        self, block: list[ast.stmt], owner: ast.stmt, outer: ast.expr | None
    ) -> ast.expr | None:
        if any(recursive_calls(statement, self.function) for statement in block):
            return None
        if not isinstance(owner, ast.If):
            return outer
        match owner.test:
            case ast.Compare(_, [ast.In()], [seen]) if path_of(seen) in self.function.builds:
                return None if block is owner.body else outer  # the way has run into itself
        names = {path_of(node) for node in ast.walk(owner.test)}
        is_about_call = not names.isdisjoint({*self.function.locals, *self.function.builds})
        is_about_call |= any(isinstance(node, ast.Call) for node in ast.walk(owner.test))
        return owner.test if is_about_call and not self._uses_answer(owner.test) else outer

    def _uses_answer(self, code: ast.AST) -> bool:
        """Whether it rests on what a recursive call gave back, which that call has kept."""
        nodes = self.function.nodes
        sources = [*assignments(nodes), *((n.target, n.iter) for n in nodes if type(n) is ast.For)]
        answers = {
            name.id
            for to, value in sources
            if recursive_calls(value, self.function)
            for name in ast.walk(to)
            if isinstance(name, ast.Name)
        }
        is_named = not answers.isdisjoint(map(path_of, ast.walk(code)))
        return is_named or bool(recursive_calls(code, self.function))

    def _in_statement(
        self, statement: ast.stmt, test: ast.expr | None
    ) -> Iterator[tuple[int, ast.AST, str]]:
        """With its rank, as evidence."""
        if best := self._bettered(statement):
            yield _COUNT, *best
            return
        builds, value = self.function.builds, self._stored(statement, bool(test))
        for path in builds if value and not self._uses_answer(value) else ():
            assert value
            is_handed_back = isinstance(statement, ast.Return)
            if self._has(value, path) or (test and not is_handed_back and self._given(value, path)):
                yield _STORE, self._part_with(value, path) if is_handed_back else value, path
                return
        if not test:
            return
        for path in builds:
            if shown := self._printed(statement, path):
                yield _PRINT + _doubt(test), shown, path
                return
        if self._counts(statement) or self._succeeds(statement):
            yield from ((_COUNT, statement, path) for path in self._holder())

    def _holder(self) -> list[str]:
        """Where the choices are, for an answer that is only counted. A memo cuts the way short."""
        function = self.function
        is_cached = bool(function.memo_reads or getattr(function.node, "decorator_list", None))
        if function.choice or function.total:
            return [] if is_cached else [WAY]
        unsure = {*function.flags, *doubtful(function)}
        return sorted(function.builds, key=unsure.__contains__)[:1]

    def _bettered(self, statement: ast.stmt) -> tuple[ast.AST, str] | None:
        """`best = min(best, total)`, or `best = total` in a call that compares the two."""
        match statement:
            case ast.Assign([ast.Subscript(whole, ast.Constant(0)) as target], value):
                path = path_of(whole)
            case ast.Assign([ast.Name() | ast.Attribute() as target], value):
                path = path_of(target)
            case _:
                return None
        is_local = isinstance(target, ast.Name) and path in self.function.locals
        if is_local or not path or path in self.function.builds or self._uses_answer(value):
            return None
        rivals = [
            [node.left, *node.comparators]
            for node in self.function.nodes
            if isinstance(node, ast.Compare) and isinstance(node.ops[0], _ORDERS)
            if ast.dump(value) in map(ast.dump, ast.walk(node))
        ]
        if isinstance(value, ast.Call) and name_of(value.func) in ("min", "max"):
            rivals.append(value.args)
        is_rival = any(ast.unparse(target) in map(ast.unparse, each) for each in rivals)
        return (value, BEST + path) if is_rival else None

    def _stored(self, statement: ast.stmt, is_tested: bool) -> ast.expr | None:
        """The value that a statement puts where it outlasts the call."""
        function = self.function
        match statement:
            case ast.Expr(ast.Yield(value)):
                return value
            case ast.Expr(ast.Call(ast.Attribute(owner, method), [value])) if method in ADDING:
                is_seen_set = any(
                    isinstance(node, ast.Compare) and path_of(node.comparators[0]) == path_of(owner)
                    for node in function.nodes
                )
                is_other = path_of(owner) not in function.builds and (is_tested or not is_seen_set)
                return value if is_other and not self._is_scratch(path_of(owner)) else None
            case ast.Return(value) if is_tested:
                return value
            case ast.Assign([target], value) if is_tested:
                first = target.elts[0] if isinstance(target, ast.Tuple) else target
                is_local = isinstance(first, ast.Name) and first.id in function.locals
                return None if is_local or path_of(first) in function.builds else value
        return None

    def _part_with(self, value: ast.expr, path: str) -> ast.expr:
        """`path`, in `return [path] if is_whole else []`: a list of one answer, or of none."""
        match value:
            case ast.IfExp(_, one, other) if self._has(one, path) != self._has(other, path):
                return self._part_with(one if self._has(one, path) else other, path)
            case ast.List([only]) if not isinstance(only, ast.Starred):
                return only
        return value

    def _is_scratch(self, path: str) -> bool:
        """A list of the call's own, which it does not hand back."""
        function = self.function
        is_own = path in function.locals and path not in function.parameters
        return is_own and not any(holds(value, path) for value in function.returned)

    def _has(self, value: ast.AST, path: str) -> bool:
        """Also by way of a local variable, as after `copy = board[:]`."""
        copies = [to for to, made in assignments(self.function.nodes) if holds(made, path)]
        names = [to.id for to in copies if isinstance(to, ast.Name)]
        return any(holds(value, name) for name in (path, *names))

    def _given(self, value: ast.AST, path: str) -> bool:
        """Whether it is a call of a helper that gets the variable, or reaches it by itself."""
        if not (isinstance(value, ast.Call) and (helper := self.helpers.get(name_of(value.func)))):
            return False
        last = path.rpartition(".")[2]
        is_reached = last not in helper.locals and last in map(name_of, helper.nodes)
        return is_reached or any(holds(argument, path) for argument in value.args)

    def _printed(self, statement: ast.stmt, path: str) -> ast.AST | None:
        match statement:
            case ast.Expr(ast.Call(ast.Name("print" | "pprint"), arguments)):
                shown = [a for a in arguments if self._has(a, path) or self._given(a, path)]
                is_value = len(shown) == 1 and type(shown[0]) not in (ast.JoinedStr, ast.Starred)
                return shown[0] if is_value else statement if shown else None
            case ast.Expr(ast.Call(callee) as call) if self._given(call, path):
                calls = [n for n in self.helpers[name_of(callee)].nodes if isinstance(n, ast.Call)]
                return statement if {"print", "append"} & {name_of(n.func) for n in calls} else None
            case ast.For() if {"print", path} <= set(map(path_of, ast.walk(statement))):
                return statement
        return None

    def _counts(self, statement: ast.stmt) -> bool:
        """`found += 1` outside the call, or `return 1` where the calls' answers are added up."""
        match statement:
            case ast.AugAssign(target, ast.Add(), ast.Constant(1)):
                return not (isinstance(target, ast.Name) and target.id in self.function.locals)
            case ast.Return(ast.Constant(1 as one)) if one is not True:
                return any(map(self._adds_answers, self.function.nodes))
        return False

    def _adds_answers(self, node: ast.AST) -> bool:
        match node:
            case ast.AugAssign(_, ast.Add(), value) | ast.Call(ast.Name("sum"), [value]):
                return self._uses_answer(value)
            case ast.BinOp(left, ast.Add(), right):
                return self._uses_answer(left) and self._uses_answer(right)
        return False

    def _succeeds(self, statement: ast.stmt) -> bool:
        """`return True`, where the callers then return at once and leave their choices standing."""
        match statement:
            case ast.Return(ast.Constant(True)) if self.function.failures:
                return bool(self.function.choice or self.function.total) or any(
                    isinstance(node, ast.If)
                    and isinstance(node.body[0], ast.Return)
                    and recursive_calls(node.test, self.function)
                    for node in self.function.nodes
                )
        return False
