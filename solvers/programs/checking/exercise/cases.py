"""Gathers the calls on which a function is checked, and the solution's answer to each.

No input is invented, since it could break the task's conditions. The calls are those of the
examples, the teacher's own, and those that the solution makes while it answers them.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import islice
from random import Random

from solvers.programs.checking.exercise.answers import ask, is_stopped
from solvers.programs.checking.exercise.examples import BUDGET, run_examples
from solvers.programs.checking.exercise.prepared import Case, Example
from solvers.programs.checking.exercise.watching import Watch, WrittenCall, is_off_limits, kinds_in
from solvers.programs.checking.running.stops import Outcome, what_happened
from solvers.programs.checking.running.submission import Submission
from solvers.programs.checking.running.values import Unwritable, shortened, shown, written

_MOST_FROM_TEACHER = 200
_MOST_INNER = 200  # of each function
_INNER_WORK = 100_000


class FaultyExercise(Exception):
    """The message says what the teacher must mend."""


def solved(solution: Submission, call: str, budget: int = BUDGET) -> tuple[Case, Outcome]:
    answer, outcome = ask(solution, solution.fresh(), call, budget)
    calls, work = max(solution.budget.calls.values(), default=0), solution.budget.spent
    return Case(call=call, answer=answer, calls=calls, work=work), outcome


class Cases:
    """`of` has each function's cases, smallest first."""

    def __init__(self, solution: Submission, examples: Mapping[str, Sequence[Example]]) -> None:
        self._solution, self._examples = solution, examples
        self._given: dict[str, dict[str, list[str]]] = {name: {} for name in examples}
        self._inner: dict[str, list[WrittenCall]] = {name: [] for name in examples}
        self._teachers: set[str] = set()
        self.arities = dict.fromkeys(examples, 0)
        for name in examples:
            self._take_examples(name)
        for name in examples:
            self._take_teachers(name)
        cases = {name: list(self._outer_cases(name)) for name in examples}
        for each in cases.values():
            for case in each:
                self._take_inner(case["call"])
        self.of = {
            name: sorted([*cases[name], *self._inner_cases(name)], key=_size) for name in examples
        }

    def _take_examples(self, name: str) -> None:
        watch = Watch(self._solution, self._examples)
        list(run_examples(self._solution, watch.names, self._examples[name]))
        for call, it in watch.written.items():
            if not call.caller:
                self._add(it.name, it.text(), it.kinds)

    def _take_teachers(self, name: str) -> None:
        owner, _, short = name.rpartition(".")
        names, maker = self._solution.fresh(), f"cases_{short}"
        if maker not in names:
            return
        made = self._solution.attempt(
            # Written down at once: a generator may go on to change what it has yielded.
            lambda: [
                _arguments(maker, each)
                for each in islice(names[maker](Random(0)), _MOST_FROM_TEACHER)
            ],
            BUDGET,
        )
        if isinstance(made.error, FaultyExercise):
            raise made.error
        if made.error:
            raise FaultyExercise(f"{maker}(random) {what_happened(made.error, made.line)}.")
        for arguments in made.value:
            call = f"{owner}().{short}({arguments})" if owner else f"{name}({arguments})"
            self._add(name, call, kinds_in(call, names))
            self._teachers.add(call)

    def _add(self, name: str, call: str, kinds: list[str]) -> None:
        self._given[name][call] = kinds
        self.arities[name] = max(self.arities[name], len(kinds))

    def _outer_cases(self, name: str) -> Iterator[Case]:
        meant = {example["error"] for example in self._examples[name]} | {None}
        for call in self._given[name]:
            case, outcome = solved(self._solution, call)
            is_unmeant = case["answer"]["error"] not in meant or is_stopped(outcome)
            if outcome.error and is_unmeant and call in self._teachers:
                happened = what_happened(outcome.error, outcome.line)
                raise FaultyExercise(f"{shortened(call)} {happened}.")
            # An example may take only the start of an endless generator, and is checked itself.
            if not is_unmeant and _can_be_compared(outcome):
                yield case

    def _take_inner(self, call: str) -> None:
        watch = Watch(self._solution, self._examples)
        ask(self._solution, watch.names, call, BUDGET)
        for returned in watch.log.returned:  # so the calls at the bottom come first
            if (it := watch.written.get(returned)) and it.answer:
                self._inner[it.name].append(it)

    def _inner_cases(self, name: str) -> Iterator[Case]:
        arity, given = self.arities[name], self._given[name]
        usual = {each for kinds in given.values() for each in enumerate(kinds)}
        inner = {
            it.text(arity): it
            for it in self._inner[name]
            if it.text(arity) not in given and not is_off_limits(it.kinds[:arity], usual)
        }
        work = 0
        for call in _sample(sorted(inner, key=len)) if given else ():
            case, outcome = solved(self._solution, call, _INNER_WORK)
            # Without a further argument, such as a memo, it must still be the same question.
            inside = inner[call].answer
            is_same = inside and inside["value"] == case["answer"]["value"]
            if is_same and not outcome.error and _can_be_compared(outcome):
                yield case
            if (work := work + case["work"]) > _INNER_WORK:
                return


def _arguments(maker: str, arguments: object) -> str:
    if not isinstance(arguments, tuple):
        raise FaultyExercise(
            f"{maker} must yield tuples of arguments, such as (3,), not {shown(arguments)}."
        )
    try:
        return ", ".join(map(written, arguments))
    except Unwritable:
        raise FaultyExercise(
            f"{maker} yields a value that no call could spell out. Use plain data, or objects "
            "whose attributes are all arguments of their class."
        ) from None


def _can_be_compared(outcome: Outcome) -> bool:
    with suppress(Unwritable):
        return bool(written(outcome.value))
    return False


def _sample(calls: list[str]) -> list[str]:
    """The shortest, and a few from all along the rest."""
    half = _MOST_INNER // 2
    return calls[:half] + calls[half :: len(calls) // half or 1]


def _size(case: Case) -> tuple[int, int, str]:
    """A lone number is its own size: five queens take less work than four, but are more."""
    number = re.fullmatch(r"\w+\((\d+)\)", case["call"])
    return int(number[1]) if number else case["work"], len(case["call"]), case["call"]
