"""Finds the call in which a fault arises, by holding each call of a run against the solution."""

from collections import Counter
from collections.abc import Iterator, Mapping
from functools import cached_property

from solvers.programs.checking.exercise.answers import Judge
from solvers.programs.checking.exercise.cases import solved
from solvers.programs.checking.exercise.prepared import Case, Function, Prepared
from solvers.programs.checking.exercise.watching import Watch, WrittenCall, kinds_in
from solvers.programs.checking.running.calls import Call, recursive_functions
from solvers.programs.checking.running.submission import Submission

_ALL_WORK = 2_000_000
_WORK_A_CALL = 200_000


class Reference:
    """The right answers: those of the cases, and the solution's to any other call."""

    def __init__(self, prepared: Prepared) -> None:
        self.functions: Mapping[str, Function] = {
            each["name"]: each for each in prepared["functions"]
        }
        self.judge = Judge(prepared["judges"])
        self._prepared, self.given = prepared, prepared["given"]
        cases = (case for each in prepared["functions"] for case in each["cases"])
        self._known: dict[str, Case | None] = {case["call"]: case for case in cases}
        self.has_answers = bool(self._known)
        self._work_left = _ALL_WORK

    def case_for(self, it: WrittenCall) -> Case | None:
        """A call with further arguments than the cases give may be asking something else."""
        if len(it.arguments) > self.functions[it.name]["arity"]:
            return None
        if it.text() not in self._known and self._solution and self._work_left > 0:
            case, outcome = solved(self._solution, it.text(), _WORK_A_CALL)
            self._work_left -= case["work"] + 1000
            self._known[it.text()] = None if outcome.error else case
        return self._known.get(it.text())

    def is_usual(self, it: WrittenCall) -> bool:
        """Whether each argument is like that of some case. If not, the task may not cover it."""
        return self._usual[it.name].issuperset(enumerate(it.kinds))

    def has_usual_types(self, it: WrittenCall) -> bool:
        usual = {(at, kind.split()[0]) for at, kind in self._usual[it.name]}
        return all((at, kind.split()[0]) in usual for at, kind in enumerate(it.kinds))

    @cached_property
    def _solution(self) -> Submission | None:
        source, short = self._prepared["solution"], {name.split(".")[-1] for name in self.functions}
        return Submission(source, short) if source else None

    @cached_property
    def _usual(self) -> dict[str, set[tuple[int, str]]]:
        return {
            name: {
                each
                for case in function["cases"]
                for each in enumerate(kinds_in(case["call"], self.judge.names))
            }
            for name, function in self.functions.items()
        }


class Verdicts:
    """Of one logged run: for each call that can be judged, whether it was right."""

    def __init__(self, watch: Watch, reference: Reference) -> None:
        self._written, self.reference = watch.written, reference
        self.calls = watch.log.latest_calls()
        self.root = self.calls[0] if self.calls else None
        self.recursive = recursive_functions(self.calls)
        judged = ((call, self._verdict(call)) for call in self.calls if call.has_returned)
        self.is_right = {call: verdict for call, verdict in judged if verdict is not None}

    def written(self, call: Call) -> WrittenCall | None:
        return self._written.get(call)

    def case_for(self, call: Call) -> Case | None:
        it = self._written.get(call)
        return self.reference.case_for(it) if it else None

    def culprit(self) -> Call | None:
        """The deepest call that is wrong although every call that it made was right."""
        wrong = [call for call, is_right in self.is_right.items() if not is_right]
        found = [call for call in wrong if all(map(self.is_right.get, self.made_by(call)))]
        return max(found, key=lambda call: sum(1 for _ in call.callers()), default=None)

    def stuck(self, is_endless: bool) -> tuple[Call | None, Call | None]:
        """In a run that never returned: the last open call that the task covers, and the next."""
        call = self.root
        while call and (inner := next((c for c in self.made_by(call) if _is_open(c, call)), None)):
            ours, theirs = self.case_for(call), self.case_for(inner)
            is_covered = ours and theirs and self.reference.is_usual(self._written[inner])
            if not (ours and theirs and is_covered) or (
                is_endless and theirs["work"] >= ours["work"]
            ):
                return call, inner
            call = inner
        return call, None

    def made_by(self, call: Call) -> Iterator[Call]:
        """Its calls that matter. One of a plain helper is counted as the caller's own work."""
        for inner in call.calls:
            if (
                inner.code.co_qualname in self.reference.functions
                or inner.function in self.recursive
            ):
                yield inner
            else:
                yield from self.made_by(inner)

    def outside_the_task(self, call: Call) -> str | None:
        """The call as text, if an argument has a type that no case gives it."""
        it = self._written.get(call)
        return it.text() if it and not self.reference.has_usual_types(it) else None

    def most_repeated(self) -> tuple[str, int]:
        texts = (it.text() for call in self.calls if call.calls and (it := self._written.get(call)))
        return next(iter(Counter(texts).most_common(1)), ("", 0))

    def _verdict(self, call: Call) -> bool | None:
        it, case = self._written.get(call), self.case_for(call)
        if not (it and it.answer and case):
            return None
        function = self.reference.functions[it.name]
        if not self.reference.judge.fault(function, case, it.answer):
            return True
        return False if self.reference.is_usual(it) else None


def _is_open(inner: Call, caller: Call) -> bool:
    return not inner.has_returned and not (inner.is_generator and caller.has_returned)
