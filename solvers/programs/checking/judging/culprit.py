"""Finds the call in which a fault arises, by holding each call of a run against the solution."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence, Set
from dataclasses import dataclass, field

from solvers.programs.checking.exercise.cases import text_of
from solvers.programs.checking.exercise.prepared import Case, Subject
from solvers.programs.checking.judging.findings import Moment
from solvers.programs.checking.judging.reference import Reference
from solvers.programs.checking.messages import Answer, LoggedCall


@dataclass(eq=False)
class SeenCall:
    logged: LoggedCall
    caller: "SeenCall | None"
    calls: list["SeenCall"] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.name, self.text = self.logged["name"], text_of(self.logged)
        self.function = self.name.rpartition(".")[2]
        self.arguments, self.answer = self.logged["arguments"] or [], self.logged["answer"]
        self.has_returned, self.line = self.logged["has_returned"], self.logged["line"]
        self.depth: int = self.caller.depth + 1 if self.caller else 0
        self.is_in_file = not self.logged["file"]
        # As the page looks for it among the calls of a run.
        self.listed_as = f"{self.logged['file']}:{self.function}".removeprefix(":")

    @property
    def beginning(self) -> Moment:
        return self.listed_as, self.logged["number"], "begin"

    @property
    def ending(self) -> Moment:
        return self.listed_as, self.logged["number"], "end" if self.has_returned else "begin"

    @property
    def question(self) -> tuple[str, ...]:
        """What it asks, less any set or dictionary: those are most often what it remembers."""
        asked = (each for each in self.arguments if not each.startswith(("{", "set(", "None")))
        return self.name, *asked


class CallTree:
    """The calls that the last question of a log led to. `recursive` were seen to be so before."""

    def __init__(
        self, log: Sequence[LoggedCall], reference: Reference, recursive: Set[str] = frozenset()
    ) -> None:
        every, self._checked = list[SeenCall](), reference.functions
        for logged in log:
            caller = None if logged["caller"] is None else every[logged["caller"]]
            every.append(SeenCall(logged, caller))
            if caller:
                caller.calls.append(every[-1])
        self.calls = [call for call in every if call.logged["turn"] == log[-1]["turn"]]
        roots = [call for call in self.calls if not call.caller]
        self.root = next(
            (each for each in roots if each.name in self._checked), roots[-1] if roots else None
        )
        self._recursive = _recursive_functions(self.calls) | recursive

    def made_by(self, call: SeenCall) -> Iterator[SeenCall]:
        """Its calls that matter. One of a plain helper is counted as the caller's own work."""
        for inner in call.calls:
            if inner.name in self._checked or inner.name in self._recursive:
                yield inner
            else:
                yield from self.made_by(inner)

    def delegate(self) -> SeenCall | None:
        """The call of a recursive helper to which the first call leaves all its work."""
        made = list(self.made_by(self.root)) if self.root else []
        if self.root and len(made) == 1 and made[0].name not in self._checked and made[0].text:
            answers = [each.answer and each.answer["value"] for each in (self.root, made[0])]
            return made[0] if answers[0] == answers[1] else None
        return None

    def first_return_trip(self) -> SeenCall | None:
        """A call that asks what a call that is still waiting for it asked."""
        waiting = (
            call for call in self.calls if call.text and call.calls and not call.has_returned
        )
        seen = set[tuple[str, ...]]()
        for call in waiting:
            if call.question in seen:
                return call
            seen.add(call.question)
        return None

    def most_repeated(self) -> SeenCall | None:
        """The second of the calls that work one thing out most often."""
        working = [
            call
            for call in self.calls
            if call.text
            and call.name in self._recursive
            and any(each.name in self._recursive for each in call.calls)
        ]
        for question, count in Counter(call.question for call in working).most_common(1):
            return [call for call in working if call.question == question][1] if count > 1 else None
        return None

    def first_to_drop(self, value: str) -> SeenCall | None:
        """A call that is handed this answer, and does not hand it on."""
        for call in sorted(self.calls, key=lambda call: -call.depth):
            own, inner = call.answer, [each for each in call.calls if each.name in self._recursive]
            is_handed = any(each.answer and each.answer["value"] == value for each in inner)
            if own and own["value"] != value and is_handed:
                return call
        return None

    def source_of(self, value: str) -> SeenCall | None:
        """The call that made the value which the first call returned."""
        call = self.root
        while call and call.line and (inner := list(self.made_by(call))):
            if not inner[-1].answer or inner[-1].answer["value"] != value:
                break
            call = inner[-1]
        return call


class Verdicts(CallTree):
    """For each call that can be judged, whether it was right.

    The solution may confirm any answer. It condemns one only on a call that it makes itself.
    """

    def __init__(
        self,
        log: Sequence[LoggedCall],
        reference: Reference,
        solutions: Sequence[LoggedCall],
        recursive: Set[str],
    ) -> None:
        super().__init__(log, reference, recursive)
        self.reference, self._helper = reference, self.delegate()
        self._of_its_helper = self._answers_of_a_like_helper(CallTree(solutions, reference))
        judged = ((call, self._verdict(call)) for call in self.calls if call.answer)
        self.is_right = {call: verdict for call, verdict in judged if verdict is not None}

    def function_of(self, call: SeenCall) -> Subject | None:
        """A delegate's calls are judged as those of the function that it works for."""
        is_delegated = self.root and self._helper and call.name == self._helper.name
        return self.reference.functions.get(
            self.root.name if self.root and is_delegated else call.name
        )

    def case_for(self, call: SeenCall) -> Case | None:
        function, text = self.function_of(call), self.as_asked(call)
        if (
            function
            and call.name != function["name"]
            and (own := self._of_its_helper.get(tuple(call.arguments)))
        ):
            return Case(call=call.text, answer=own, calls=0, work=-call.depth, arguments=[])
        return self.reference.case_for(function["name"], text) if function and text else None

    def as_asked(self, call: SeenCall) -> str:
        """As a call of the task. One with further arguments may be asking something else."""
        function, root, helper = self.function_of(call), self.root, self._helper
        if not function or not call.text:
            return ""
        if call.name == function["name"]:
            return call.text if len(call.arguments) <= function["arity"] else ""
        assert root and helper
        # The helper was handed some of the first call's arguments, and nothing else.
        given, unused = list(root.arguments), list[str | None](root.arguments)
        for first, now in zip(helper.arguments, call.arguments, strict=False):
            if first not in unused:
                return ""
            at = unused.index(first)
            given[at], unused[at] = now, None
        is_alike = (
            len(helper.arguments) == len(call.arguments) and function["arguments"] != "change"
        )
        return f"{root.logged['callee']}({', '.join(given)})" if is_alike else ""

    def is_trusted(self, call: SeenCall) -> bool:
        is_helpers = call.name not in self.reference.functions
        is_known = is_helpers and tuple(call.arguments) in self._of_its_helper
        return is_known or self.reference.makes(self.as_asked(call))

    def culprit(self) -> SeenCall | None:
        """The deepest call that is wrong although every call that it made was right."""
        wrong = [call for call, is_right in self.is_right.items() if not is_right]
        found = [call for call in wrong if all(map(self.is_right.get, self.made_by(call)))]
        return max(found, key=lambda call: call.depth, default=None)

    def stuck(self, is_endless: bool) -> tuple[SeenCall | None, SeenCall | None]:
        """In a run that never returned: the last open call that the task covers, and the next."""
        call = self.root
        while call and (inner := next((c for c in self.made_by(call) if _is_open(c, call)), None)):
            ours, theirs = self.case_for(call), self.is_trusted(inner) and self.case_for(inner)
            is_stalled = inner.text == call.text or (
                ours and theirs and theirs["work"] >= ours["work"]
            )
            if not (ours and theirs) or (is_endless and is_stalled and inner is not self._helper):
                return call, inner
            call = inner
        return call, None

    def _verdict(self, call: SeenCall) -> bool | None:
        function, case, got = self.function_of(call), self.case_for(call), call.answer
        if not (function and case and got):
            return None
        if call.name != function["name"]:  # whose arguments are not those of the case
            got = got | {"changed": case["answer"]["changed"]}
        if not self.reference.judge.fault(function, case, got):
            return True
        return False if self.is_trusted(call) else None

    def _answers_of_a_like_helper(self, solution: CallTree) -> dict[tuple[str, ...], Answer]:
        """If the solution too leaves its work to a helper, and begins with the same arguments."""
        ours, theirs = solution.delegate(), self._helper
        function = theirs and self.function_of(theirs)
        if (
            not (ours and theirs and function)
            or ours.arguments != theirs.arguments
            or self.reference.judge.has_accept(function)
        ):
            return {}
        answers: dict[tuple[str, ...], Answer] = {}
        for call in solution.calls:
            is_its_own = call.name == ours.name and call.answer
            if (
                is_its_own
                and call.answer
                and answers.setdefault(tuple(call.arguments), call.answer) != call.answer
            ):
                return {}  # it depends on more than its arguments
        return answers


def _is_open(inner: SeenCall, caller: SeenCall) -> bool:
    return not inner.has_returned and not (inner.logged["is_generator"] and caller.has_returned)


def _recursive_functions(calls: Sequence[SeenCall]) -> set[str]:
    """Those that were called while a call of theirs was open, and those in between."""
    callees = defaultdict[str, set[str]](set)
    for call in calls:
        if call.caller:
            callees[call.caller.name].add(call.name)
    for _ in list(callees):  # as often as a chain of calls can be long
        for reached in list(callees.values()):
            reached.update(*(callees.get(name, ()) for name in list(reached)))
    return {function for function, reached in callees.items() if function in reached}
