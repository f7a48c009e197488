"""Why a recursion never ends. A right one can be too deep as well, so each cause must be shown."""

import ast
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import pairwise
from typing import Any

from solvers.programs.hints.bearing import handed
from solvers.programs.hints.watcher import StudiedRun, Watcher, is_call_of, tests_of
from solvers.programs.recording.events import Hint, Raise, Value, Visit
from solvers.programs.recording.replay import Call, Replay
from solvers.programs.recording.spelling import text_of
from solvers.programs.recording.studying.evidence import own_calls, recursive_calls
from solvers.programs.recording.studying.scopes import Function
from solvers.programs.runtime.halts import TooDeep

_TEXT_COMPARED = 2000  # characters of a value
_LOOPS = ast.For | ast.While | ast.comprehension
_BRANCHING = ast.If | ast.IfExp | ast.BoolOp | ast.Try | ast.Match | _LOOPS
_CALLS_STUDIED = 400


def _is_too_deep(run: StudiedRun) -> bool:
    return isinstance(run.error, RecursionError | TooDeep)


class NoProgress(Watcher):
    """A call repeats one that is still open, with the same arguments and data."""

    events = (Visit,)

    def __init__(self, run: StudiedRun, replay: Replay) -> None:
        super().__init__(run, replay)
        self._first: dict[object, Call] = {}
        self._repeats: list[tuple[Call, Call]] = []
        functions = run.compiled.functions
        self._idle = {function: _never_looked_at(function) for function in functions}
        self._globals = {name for each in functions for name in {*each.globals} - self._idle[each]}

    def is_needed(self) -> bool:
        text = "\n".join(self.run.compiled.files.lines)
        is_by_chance = re.search(r"\b(random|input|stdin|time)\b", text)
        return _is_too_deep(self.run) and not is_by_chance

    def see(self, line: int, event: Any, call: Call | None, running: Call | None) -> None:
        if not (call and call.function.cycle) or len(self._repeats) > _CALLS_STUDIED:
            return
        own = self.replay.variables(call)
        values = [own[name] for name in sorted(own.keys() - self._idle[call.function])]
        for file in self.replay.files:
            shared = self.replay.things[file.index].items
            values += [shared[name] for name in sorted(shared.keys() & self._globals)]
        state = call.function, *map(self._state, values)
        first = self._first.get(state)
        if first and not first.end_step:
            self._repeats.append((first, call))
        else:
            self._first[state] = call

    def _state(self, value: Value) -> object:
        text = self.text(value, _TEXT_COMPARED)
        if text.endswith("…") or re.search("<(?!function|module|class)", text):
            return object()  # it may have changed where we cannot see
        is_instance = isinstance(value, int) and self.replay.things[value].shape == "object"
        return text, is_instance and value

    def conclusion(self) -> Hint | None:
        """A repeat that came back did no harm."""
        for first, again in self._repeats:
            if again.error or not again.end_step:
                line = again.visit.caller_line
                message = (
                    f"Line {self.place(line)} calls {self.label(again)} while the same call, "
                    f"from step {first.step:,}, is still open. Nothing that it looks at has "
                    "changed, so it will do the same again."
                )
                return Hint("no-progress", line, again.step, message)
        return None


def _never_looked_at(function: Function) -> set[str]:
    """Variables such as a list of results or a count of calls, which cannot steer the function."""
    harmless = {
        value
        for call in own_calls(function)
        for name, value in handed(call, function).items()
        if isinstance(value, ast.Name) and value.id == name
    }
    added = set[str]()
    for node in function.nodes:
        match node:
            case ast.Attribute(ast.Name(name) as owner, "append" | "add") | ast.AugAssign(
                ast.Name(name) as owner
            ):
                harmless.add(owner)
                added.add(name)
    return added - {n.id for n in function.nodes if isinstance(n, ast.Name) and n not in harmless}


class MissedBaseCase(Watcher):
    """In the calls that are open at the error, no test of the function is coming any nearer."""

    events = (Visit, Raise)

    def __init__(self, run: StudiedRun, replay: Replay) -> None:
        super().__init__(run, replay)
        self._numbers: dict[Call, dict[str, Any]] = {}
        self._open: list[Call] = []
        self._is_unwinding = False

    def is_needed(self) -> bool:
        is_past_the_end = isinstance(self.run.error, IndexError) and self.run.is_whole
        return _is_too_deep(self.run) or is_past_the_end

    def see(self, line: int, event: Any, call: Call | None, running: Call | None) -> None:
        if call and type(event) is Visit and call.function.cycle:
            variables = {**self.replay.variables(None), **self.replay.variables(call)}
            self._numbers[call] = {name: self._measure(value) for name, value in variables.items()}
        if call and type(event) is Raise and not self._is_unwinding:
            self._open = [*self.replay.stack, call]
        self._is_unwinding = type(event) is Raise

    def _measure(self, value: Value) -> Any:
        """A number, or something of the same length as the value."""
        if isinstance(value, int):
            thing = self.replay.things[value]
            if thing.shape != "text":
                return None if thing.shape == "object" else range(len(thing.items))
            value = text_of(thing, self.replay.things)
        with suppress(ValueError, SyntaxError):
            return range(len(value)) if isinstance(value, tuple) else ast.literal_eval(value)
        return None

    def conclusion(self) -> Hint | None:
        stack = self._open if self._is_unwinding else self.replay.stack
        stack = [call for call in stack if call in self._numbers]
        calls = [call for call in stack if call.function is stack[-1].function]
        if len(calls) < 2:
            return None
        function = calls[0].function
        guards = [n for n in function.nodes if isinstance(n, ast.If) and _is_guard(n)]
        in_guards = {part for guard in guards for part in (guard, *ast.walk(guard.test))}
        tests = [test for test in tests_of(function) if not recursive_calls(test, function)]
        branches = (node for node in function.nodes if isinstance(node, _BRANCHING))
        if in_guards.issuperset(branches):
            is_alone = function.cycle == {function.name} and _is_too_deep(self.run)
            is_moving = calls[0].visit.arguments != calls[1].visit.arguments
            numeric = [test for test in tests if not is_call_of(test, "isinstance")]
            is_endless = is_alone and is_moving and None not in self._misses(numeric, calls)
            return self._no_base_case(calls) if is_endless else None
        cases = [test for test in tests if test not in in_guards]
        misses = list(self._misses(self._deciding(cases, function) or cases, calls))
        return None if None in misses else next(iter(misses), None)

    def _deciding(self, tests: list[ast.expr], function: Function) -> list[ast.expr]:
        """Those that do more than choose what to print."""
        ifs = (node for node in function.nodes if isinstance(node, ast.If))
        idle = (node.test for node in ifs if node not in self.run.bearing.statements)
        parts = {part for test in idle for part in ast.walk(test)}
        return [test for test in tests if test not in parts]

    def _no_base_case(self, calls: list[Call]) -> Hint:
        name, line = calls[0].function.name, calls[1].visit.caller_line
        message = (
            f"Every call of {name} makes another, and no case stops it: {self._listed(calls[:6])}"
        )
        return Hint("missed-base-case", line, calls[1].step, message)

    def _listed(self, calls: list[Call]) -> str:
        return ", ".join(map(self.label, calls)) + ", …"

    def _misses(self, tests: list[ast.expr], calls: list[Call]) -> Iterator[Hint | None]:
        """A hint for each test that is missed, and None for one that may yet be met."""
        for test in tests:
            for left, right, is_exact in _comparisons(test):
                gaps = [_gap(left, right, self._numbers[call]) for call in calls]
                numbers = [gap for gap in gaps if gap is not None]
                if len(numbers) == len(gaps):
                    yield from self._judge(test, calls, numbers, is_exact)
                elif _is_too_deep(self.run):
                    yield None

    def _judge(
        self, test: ast.expr, calls: list[Call], gaps: list[float], is_exact: bool
    ) -> Iterator[Hint | None]:
        moves = {(after > before) - (after < before) for before, after in pairwise(gaps)} - {0}
        if len(moves) != 1:
            return  # it stands still, or goes to and fro as `n % 2` does
        direction = moves.pop()
        past = next((at for at, gap in enumerate(gaps) if gap * direction > 0), None)
        is_endless = _is_too_deep(self.run)  # else it ran off the end of a list
        if past and is_exact and (gaps[past - 1] or is_endless):
            verb = "step over" if gaps[past - 1] else "go past"
        elif past == 0 and is_endless:
            verb, past = "move away from", 1
        else:
            yield from [None] if is_endless and not past else []
            return
        listed = self._listed(calls[max(past - 3, 0) : past + 2])
        base = f"{ast.unparse(test)} on line {self.place(test.lineno)}"
        message = f"The calls {verb} the base case, {base}: {listed}"
        yield Hint("missed-base-case", test.lineno, calls[past].step, message)


def _is_guard(node: ast.If) -> bool:
    """It refuses bad arguments, and is no base case."""
    return isinstance(node.body[-1], ast.Raise)


def _comparisons(test: ast.expr) -> Iterator[tuple[ast.expr, ast.expr, bool]]:
    """Two sides, and whether they must be exactly equal. `if n:` compares n with 0."""
    match test:
        case ast.Compare(left, [ast.In() | ast.NotIn()], [ast.Tuple(cases) | ast.List(cases)]):
            yield from ((left, case, True) for case in cases)
        case ast.Compare(first, operators, others):
            for (left, right), operator in zip(pairwise([first, *others]), operators, strict=True):
                yield left, right, isinstance(operator, ast.Eq | ast.NotEq)
        case _:
            yield test, ast.Constant(0), True


def _gap(left: ast.expr, right: ast.expr, numbers: dict[str, Any]) -> float | None:
    """How far apart two sides are. A string or a list counts as its length."""
    sides = [_size(side, numbers) for side in (left, right)]
    return None if sides[0] is None or sides[1] is None else sides[0] - sides[1]


def _size(node: ast.expr, numbers: dict[str, Any]) -> float | None:
    match node:
        case ast.Call(ast.Name("len"), [inner]) | ast.UnaryOp(ast.UAdd(), inner):
            return _size(inner, numbers)
        case ast.UnaryOp(ast.USub(), inner):
            return _gap(ast.Constant(0), inner, numbers)
        case ast.BinOp(left, ast.Sub(), right):
            return _gap(left, right, numbers)
        case ast.BinOp(left, ast.Add(), right):
            return _gap(left, ast.UnaryOp(ast.USub(), right), numbers)
        case ast.BinOp(left, ast.Mod(), ast.Constant(int(divisor))) if divisor:
            size = _size(left, numbers)
            return size and size % divisor
        case ast.List([]):
            return 0
    value = numbers.get(node.id) if isinstance(node, ast.Name) else getattr(node, "value", None)
    if isinstance(value, str | range):
        return len(value)
    return value if isinstance(value, int | float) else None
