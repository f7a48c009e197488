"""Makes the calls that the judge asks for, and writes down what they did."""

import ast
import builtins
import inspect
import sys
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache, partial, wraps
from itertools import islice
from types import CodeType
from typing import Any

from solvers.programs.checking.messages import (
    Failure,
    Handed,
    Loaded,
    LoggedCall,
    Reply,
    Request,
)
from solvers.programs.checking.submission.guards import guarded
from solvers.programs.checking.submission.kept import places_in
from solvers.programs.checking.submission.loading import (
    EXAMPLE,
    GIVEN,
    Attempt,
    Names,
    Submission,
    place_of,
)
from solvers.programs.checking.submission.watching import Watch, answer_of
from solvers.programs.checking.values.writing import described
from solvers.programs.runtime.console import stop_for_input
from solvers.programs.runtime.halts import Halt, Limit, WantsInput, what_happened
from solvers.programs.runtime.program import Limits, Program
from solvers.programs.runtime.syntax import bound_in

_MAKING_BUDGET = 1_000_000  # for a call's arguments, and for writing down its answer
_MOST_BYTES = 20_000_000  # of the items that an iterator gives
_MOST_SUSPECTS = 40
# It is the example's own even where it is handed on, as in `walk(tree, print)`.
_PRINT = eval(compile("lambda *given, **named: print(*given, **named)", EXAMPLE, "eval"))


class Respondent:
    """Its methods take and give plain JSON, so the judge may be in another process."""

    def __init__(self, limits: Limits) -> None:
        self._limits, self._names, self._called = limits, Names(), set[str]()
        self.submission: Submission

    def open(self, handed: Handed, subjects: list[str], given: str, keeps_tests: bool) -> Loaded:
        """The file's own tests are left out unless it `keeps_tests`, since they may fill memos."""
        self.close()
        program = Program(ask=stop_for_input, given=given, **handed)
        it = self.submission = Submission(program, set(subjects), self._limits)
        it.keeps_tests = keeps_tests
        self._names, body = it.fresh(), it.source.tree.body
        skipped = [] if it.fault else [f"{each}, so that was skipped." for each in it.skipped[:3]]
        return Loaded(
            fault=f"{it.fault}." if it.fault else None,
            line=it.fault.line if it.fault else 0,
            elsewhere=it.fault.inner if it.fault else None,
            notes=[
                *it.source.remarks,
                *skipped,
                *_unknown_annotations(it.source.tree, self._names),
            ],
            left_out=[body[at].lineno for at in sorted({*range(len(body))} - {*it.set_up})],
            has_tests=bool(it.tests),
            defined=[name for name, value in self._names.items() if callable(value)],
        )

    def close(self) -> None:
        if hasattr(self, "submission"):
            self.submission.close()

    def fits(self, call: str) -> bool | None:
        """Whether the function's parameters fit this call. None if there is no such function."""
        self._names = self.submission.fresh()
        node, (owner, _) = parsed_call(call), _parts(call)

        def callee() -> Any:
            return getattr(eval(owner, self._names), getattr(node.func, "attr", "__call__"), None)

        found = self.submission.attempt(callee, _MAKING_BUDGET)
        if found.error or not callable(found.value):
            is_missing = isinstance(found.error, NameError | None)
            return None if is_missing else True  # the call itself will show any other error
        function = found.value if isinstance(node.func, ast.Attribute) else eval(owner, self._names)
        try:
            inspect.signature(function).bind(*node.args, **{str(w.arg): 0 for w in node.keywords})
        except TypeError:
            return False
        except ValueError:  # it has no signature to read, so calling it must tell
            pass
        return True

    def ask(self, questions: Sequence[Request], afresh: bool = True) -> list[Reply]:
        """In turn, with nothing forgotten in between. It ends at one that has to be stopped."""
        if afresh:
            self._names = self.submission.fresh()
        replies = list[Reply]()
        with self.submission.running():
            for question in questions:
                replies.append(self._answer(question))
                if (failure := replies[-1]["failure"]) and failure["stop"]:
                    break
        return replies

    def run(self, examples: Sequence[str], budget: int, listed: str, prints: bool) -> list[Reply]:
        """As at the prompt. The function `listed` gives a list in place of an iterator."""
        self._names = self.submission.fresh()
        return self._run(examples, budget, listed, prints)

    def watch(
        self, questions: Sequence[Request], examples: Sequence[str], budget: int
    ) -> list[LoggedCall]:
        watch = Watch(self.submission)
        self._names = watch.names
        self.ask(questions, afresh=False)
        self._run(examples, budget, "", True)
        return watch.log

    def called(self) -> list[str]:
        """The places of the functions that have run since this was last asked."""
        called, self._called = self._called, set()
        return sorted(called)

    def suspects(self, earlier: Sequence[Request], last: Request) -> list[tuple[str, Reply]]:
        """Each place where data outlasts a call, and the last reply if that alone is reset."""

        def places(questions: Sequence[Request]) -> dict[str, Any]:
            self.ask(questions)
            owner = self.submission.attempt(partial(self._owner, last), _MAKING_BUDGET).value
            return dict(places_in(self._names, owner, self.submission.source.tree))

        found = []
        for words in list(places(earlier))[:_MOST_SUSPECTS]:
            untouched, place = places([]).get(words), places(earlier).get(words)
            if place and not self.submission.attempt(partial(place.reset, untouched), 1000).error:
                found.append((words, self.ask([last], afresh=False)[0]))
        return found

    def _owner(self, question: Request) -> Any:
        """The function, or the object whose method it is."""
        owner, _ = _parts(question["call"])
        if not question["shares"]:
            return eval(owner, self._names)
        key = f"@{object_in(question['call'])}"
        if key not in self._names:
            self._names[key] = eval(owner, self._names)
        return self._names[key]

    def _answer(self, question: Request) -> Reply:
        submission, node = self.submission, parsed_call(question["call"])
        budget = submission.budget

        def make_the_call() -> Reply:
            callee, (given, named) = (
                self._owner(question),
                eval(_parts(question["call"])[1], self._names),
            )
            callee = (
                getattr(callee, node.func.attr) if isinstance(node.func, ast.Attribute) else callee
            )
            arguments = [*given, *named.values()]
            before = list(map(described, arguments))
            budget.refill(question["budget"])  # making the arguments is no part of the work
            submission.screen.truncate(submission.screen.seek(0))
            value = _listed(result := callee(*given, **named), question["take"])
            reply = self._reply(Attempt(None))
            reply["items"] = None if value is result else len(value)
            budget.refill(_MAKING_BUDGET)
            value = (
                None if inspect.isclass(callee) else value
            )  # how it keeps its data is its affair
            answer = answer_of(value, "", before, arguments)
            reply["value"], reply["changed"] = answer["value"], answer["changed"]
            return reply

        done = submission.attempt(make_the_call, _MAKING_BUDGET)
        reply: Reply = done.value or self._reply(done)
        return reply

    def _run(self, examples: Sequence[str], budget: int, listed: str, prints: bool) -> list[Reply]:
        submission, replies = self.submission, list[Reply]()
        own = {"print": _PRINT} | self._names
        for name in _builtins_called_in(examples):
            if not callable(own.get(name)):  # a student's `list = [1, 2]` must not hide `list`
                own.pop(name, None)
        if callable(function := own.get(listed)) and not inspect.isclass(function):
            own[listed] = wraps(function)(lambda *a, **k: _listed(function(*a, **k), sys.maxsize))
        submission.is_muted = not prints
        with submission.running():
            for example in examples:
                tree = ast.Interactive(guarded(ast.parse(example), GIVEN).body)
                code = compile(tree, EXAMPLE, "single", dont_inherit=True)
                replies.append(self._reply(submission.attempt(partial(exec, code, own), budget)))
                if not submission.logs_calls:  # a log counts each attempt as an example
                    plain = submission.attempt(partial(self._plain, replies[-1]), _MAKING_BUDGET)
                    replies[-1]["value"] = plain.value or "None"
                if (failure := replies[-1]["failure"]) and failure["stop"] not in (None, "depth"):
                    break
        submission.is_muted = False
        return replies

    def _plain(self, reply: Reply) -> str | None:
        """A Counter or a named tuple that an example shows counts as its dict or tuple."""
        value = self.submission.builtins.get("_")
        is_derived = isinstance(value, dict | tuple) and type(value) not in (dict, tuple)
        return described(value) if is_derived and reply["printed"] == f"{value!r}\n" else None

    def _reply(self, done: Attempt) -> Reply:
        submission, budget = self.submission, self.submission.budget
        recursive = {at: name for at, name in budget.recursive.items() if not at.endswith(GIVEN)}
        failure = self._failure(done.error, done) if done.error else None
        self._called.update(budget.calls)
        return Reply(
            value="None",
            error=next(iter(failure["kinds"]), None) if failure else None,
            printed=submission.screen.getvalue(),
            changed=None,
            failure=failure,
            calls=max(map(budget.calls.__getitem__, recursive), default=0),
            work=budget.spent,
            items=None,
            # A memo that the top level has filled leaves nothing to recur on.
            recursive=[*recursive.values(), *submission.load_recursion * submission.keeps_tests],
        )

    def _failure(self, error: BaseException, done: Attempt) -> Failure:
        line = done.line
        stops: dict[type, Any] = {
            Limit: "loop" if self.submission.is_while(line) else "work",
            WantsInput: "input",
            RecursionError: "depth",
            MemoryError: "memory",
        }
        return Failure(
            kinds=[]
            if isinstance(error, Halt)
            else [each.__name__ for each in type(error).__mro__],
            happened=what_happened(error, place_of(line, done.inner)),
            line=line,
            stop=next((stop for kind, stop in stops.items() if isinstance(error, kind)), None),
        )


def _listed(value: Any, take: int) -> Any:
    """A generator counts as its list. It may be endless on purpose."""
    if not isinstance(value, Iterator):
        return value
    items, size = [], 0
    for item in islice(value, take):
        items.append(item)
        if (size := size + sys.getsizeof(item)) > _MOST_BYTES:
            raise Limit(f"after giving {len(items):,} items")
    return items


def _builtins_called_in(examples: Sequence[str]) -> set[str]:
    nodes = (node for example in examples for node in ast.walk(ast.parse(example)))
    called = {ast.unparse(node.func) for node in nodes if isinstance(node, ast.Call)}
    return called & vars(builtins).keys()


def _unknown_annotations(tree: ast.Module, names: Names) -> Iterator[str]:
    known = {*names, *vars(builtins)} | {name for node in ast.walk(tree) for name in bound_in(node)}
    known |= {each.name for node in ast.walk(tree) for each in getattr(node, "type_params", ())}
    for node in ast.walk(tree):
        annotation = getattr(node, "annotation", None) or getattr(node, "returns", None)
        for part in ast.walk(annotation) if annotation else ():
            if isinstance(part, ast.Name) and part.id not in known:
                known.add(part.id)
                yield (
                    f"{part.id}, in an annotation on line {part.lineno}, is never imported. "
                    "Python before 3.14 would stop there."
                )


@lru_cache(maxsize=8192)
def parsed_call(call: str) -> ast.Call:
    node = ast.parse(call, mode="eval").body
    assert isinstance(node, ast.Call)
    return node


def object_in(call: str) -> str:
    """Of `Puzzle([[0]]).solve(a, b)`, this is `Puzzle([[0]])`."""
    owner = getattr(parsed_call(call).func, "value", None)
    return call.encode()[: owner.end_col_offset].decode() if owner else ""


@lru_cache(maxsize=8192)
def _parts(call: str) -> tuple[CodeType, CodeType]:
    """Code for the function or its object, and for the arguments."""
    node = parsed_call(call)
    arguments = call.encode()[node.func.end_col_offset :].decode()
    owner = object_in(call) or ast.unparse(node.func)
    return _code(owner), _code(f"(lambda *given, **named: (given, named)){arguments}")


_code: Callable[[str], CodeType] = lru_cache(maxsize=1024)(
    partial(compile, filename="<case>", mode="eval", dont_inherit=True)
)
