"""Runs a call such as `fib(n)` at one size, in a fresh Python, and counts it."""

import ast
import inspect
from contextlib import closing
from dataclasses import replace
from types import CodeType, GeneratorType
from typing import Any, NamedTuple

from solvers.errors import BadInput
from solvers.programs.counting.counter import Counter
from solvers.programs.counting.rewriting import COUNTER, Counting
from solvers.programs.recording.files import File
from solvers.programs.recording.rewriting.compiled import Compiled, compiled_of, parse_call
from solvers.programs.recording.studying.scopes import Function
from solvers.programs.runtime.environment import Environment
from solvers.programs.runtime.halts import Halt, Limit, what_happened
from solvers.programs.runtime.program import Limits, Program
from solvers.programs.runtime.source import compiled
from solvers.programs.runtime.stand_ins import allow_deep_stack, allow_frames, ignore
from solvers.programs.runtime.syntax import copy_of, respelled

_FRAMES_PER_CALL, _SPARE_FRAMES = 4, 100


class Cost(NamedTuple):
    call: str  # with the size written in
    calls: int
    depth: int
    steps: int
    stop: str  # why there is no count, or ""
    skips_top_level: bool


def cost_of(program: Program, n: int, limits: Limits) -> Cost:
    """`program.call` has an `n` in it. Raises BadInput, or DoesNotLoad."""
    call = with_size(str(program.call), n)
    counter, stop = Counter(limits), ""
    try:
        _Run(program, counter, limits).count(call)
    except _TopLevelRuns:  # which would fill a memo, or wait for input
        return cost_of(replace(program, skip_top_level=True), n, limits)
    except Limit:
        pass
    except (Exception, SystemExit, Halt) as error:
        stop = what_happened(error, 0)
    if counter.steps >= counter.most:  # whatever the program caught
        stop = f"takes more than {counter.most:,} steps"
    steps = counter.steps + 1  # the last step says how it ended
    return Cost(call, counter.calls, counter.deepest, steps, stop, program.skip_top_level is True)


def with_size(call: str, n: int) -> str:
    """`fib(n)` becomes `fib(5)`."""
    nodes = ast.walk(parse_call(call))
    names = [node for node in nodes if isinstance(node, ast.Name) and node.id == "n"]
    if not names:
        raise BadInput("Write the call with an n for its size, as in fib(n).", "call")
    parse_call(sized := respelled(call, names, lambda _: str(n)))
    return sized


class _TopLevelRuns(Exception):
    pass


class _Run:
    def __init__(self, program: Program, counter: Counter, limits: Limits) -> None:
        self._program, self._counter, self._limits = program, counter, limits
        self._compiled = compiled_of(program)
        run_module = self._run_module if len(self._compiled.files.all) > 1 else None
        self._environment = environment = Environment(program, self._write, ignore, run_module)
        self._line_begun = -1
        environment.builtins[COUNTER] = counter
        environment.on_recursion_limit = self._allow_depth
        environment.caches.on_hit = self._hit

    def count(self, call: str) -> None:
        names = self._environment.start(is_main=False)
        *set_up, last = parse_call(call).body
        assert isinstance(last, ast.Expr)
        counting = Counting(lambda _: None)
        before = ast.fix_missing_locations(ast.Module(counting.block(set_up), []))
        result = ast.fix_missing_locations(ast.Expression(counting.visit(last.value)))
        allow_deep_stack()
        with closing(self._environment), self._environment.in_place():
            self._allow_depth(self._environment.recursion_limit)
            self._import(names)
            self._counter.restart()
            exec(compiled(before, "<your call>"), names)
            if isinstance(value := eval(compiled(result, "<your call>"), names), GeneratorType):
                list(value)

    def _import(self, names: dict[str, Any]) -> None:
        may_skip = self._program.skip_top_level is not True
        try:
            exec(self._program.given, names)
            exec(self._code_of(self._compiled.files.all[0]), names)
        except (Exception, SystemExit, Halt):
            if not may_skip:
                raise
            raise _TopLevelRuns from None
        if may_skip and self._counter.calls:
            raise _TopLevelRuns

    def _code_of(self, file: File) -> CodeType:
        return _counted(file, self._compiled, () if file.index else self._compiled.skipped)

    def _run_module(self, text: str, path: str, names: dict[str, Any]) -> None:
        if file := self._compiled.files.by_path.get(path):
            names["__builtins__"] = self._environment.builtins
        exec(self._code_of(file) if file else compile(text, path, "exec", dont_inherit=True), names)

    def _allow_depth(self, limit: int) -> None:
        self._counter.depth_limit = min(limit, self._limits.depth)
        allow_frames(self._counter.depth_limit * _FRAMES_PER_CALL + _SPARE_FRAMES)

    def _write(self, text: str, stream: str) -> None:
        """`print` writes in pieces, which make one step."""
        self._counter.steps += self._counter.steps != self._line_begun
        self._line_begun = -1 if text.endswith("\n") else self._counter.steps

    def _hit(self, cached: Any, *_: object) -> None:
        code = getattr(inspect.unwrap(cached), "__code__", None)
        if function := code and self._compiled.function_with(code):
            self._counter.steps += 1
            if not function.is_helper:
                self._counter.hit()


def _counted(file: File, compiled_program: Compiled, skipped: tuple[int, ...]) -> CodeType:
    by_place = {(each.line - file.offset, each.name): each for each in compiled_program.functions}

    def function_at(node: ast.AST) -> Function | None:
        return by_place.get((vars(node)["lineno"], vars(node)["name"]))

    kept = [each for each in copy_of(file.source.tree).body if each.lineno not in skipped]
    tree = ast.Module(Counting(function_at).block(kept), [])
    return compiled(ast.fix_missing_locations(tree), file.path)
