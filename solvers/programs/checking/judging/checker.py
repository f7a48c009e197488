"""Checks one function of a submission: its shape, its cases, its examples and its rules."""

from collections.abc import Sequence
from difflib import get_close_matches

from solvers.programs.checking.exercise.cases import arity_of
from solvers.programs.checking.exercise.examples import definitions
from solvers.programs.checking.exercise.prepared import Case, Subject
from solvers.programs.checking.judging.comparing import holds
from solvers.programs.checking.judging.explaining import Explainer
from solvers.programs.checking.judging.findings import Finding, sentences
from solvers.programs.checking.judging.forbidden import Code
from solvers.programs.checking.judging.reference import Reference
from solvers.programs.checking.judging.trials import ASKED_AGAIN, Trials
from solvers.programs.checking.messages import Handed, Loaded, Reply
from solvers.programs.checking.submission.respondent import Respondent, object_in
from solvers.programs.checking.values.writing import shortened
from solvers.programs.runtime.source import read_source

_TRIED_FOR_RECURSION = 5


class Checker:
    """`student` has opened `handed`, and `loaded` is what came of that."""

    def __init__(
        self,
        student: Respondent,
        handed: Handed,
        loaded: Loaded,
        reference: Reference,
        function: Subject,
    ) -> None:
        self._student, self._handed, self._loaded = student, handed, loaded
        self._reference, self._function = reference, function
        self._name, self._judge = function["name"], reference.judge
        self._trials = Trials(student, reference, function)
        self.explainer = Explainer(student, self._trials, reference, function, loaded)

    def finding(self, passed: Sequence[Subject], has_all_examples: bool) -> Finding | None:
        self._student.called()
        return (
            self._uncallable()
            or self._on_cases(passed)
            or self._on_examples(has_all_examples)
            or self._broken_rule()
        )

    def hidden_finding(self) -> Finding | None:
        failed = self._trials.first_failure(self._function["hidden"])
        return self.explainer.plain(failed) if failed else None

    def note(self) -> str:
        """For a function that passed."""
        if failed := self._trials.among_inner(None):
            return sentences(
                self.explainer.plain(failed).message,
                "No case of the task asks for that, so it does not count",
            )
        return ""

    def _uncallable(self) -> Finding | None:
        name, cases = self._name, self._function["cases"]
        if not cases:
            return None
        call = max((case["call"] for case in cases), key=arity_of)
        fits = self._student.fits(call)
        if fits is None:
            defined = definitions(read_source(self._handed["source"]).tree).keys() - {name}
            near = get_close_matches(name, defined - self._reference.functions.keys(), 1, 0.75)
            there = f" There is one named {near[0]}." if near else ""
            owner, _, short = name.rpartition(".")
            lack = (
                f"{owner} has no method named {short}"
                if owner in self._loaded["defined"]
                else f"The file defines no function named {name}"
            )
            return self.explainer.finding("contract", f"{lack}.{there}")
        message = f"The parameters of {name} do not fit the call {shortened(call)}"
        return None if fits else self.explainer.finding("contract", message, call=call)

    def _on_cases(self, passed: Sequence[Subject]) -> Finding | None:
        """In sequence, and the first ones twice. Methods of one object are also asked in turn."""
        cases = self._function["cases"]
        siblings = [each for each in passed if each["shares"] and self._function["shares"]]
        by_arguments = {_without_method(case): case for each in siblings for case in each["cases"]}
        pairs = [
            (by_arguments[key], case)
            for case in cases[::7]
            if (key := _without_method(case)) in by_arguments
        ]
        in_turn, others = [case for pair in pairs for case in pair], [pair[0] for pair in pairs]
        failed = self._trials.first_failure([*cases, *cases[:ASKED_AGAIN]])
        failed = failed or self._trials.first_failure(in_turn, others)
        if not failed:
            return None
        self.explainer.so_far = self.explainer.plain(failed)
        return self.explainer.explained(self._trials.smallest(failed), failed.case)

    def _on_examples(self, has_all_examples: bool) -> Finding | None:
        """Where several answers are right, an example shows just one, and counts only if asked."""
        function = self._function
        if function["cases"] and self._judge.has_accept(function) and not has_all_examples:
            return None
        failed = self._failed_example(function["prints"])
        # Only cases show whether printing is the task. A helper in an example may print even so.
        if failed and not failed[1]["failure"] and not (function["prints"] and function["cases"]):
            other = self._failed_example(not function["prints"])
            failed = other and max(failed, other, key=lambda it: (it[0], bool(it[1]["printed"])))
        return self.explainer.failed_example(*failed) if failed else None

    def _failed_example(self, prints: bool) -> tuple[int, Reply] | None:
        function, examples = self._function, self._function["examples"]
        sources, listed = (
            [each["source"] for each in examples],
            "" if function["is_lazy"] else self._name,
        )
        replies = self._student.run(sources, function["budget"], listed, prints)
        for at, example in enumerate(examples):
            self._trials.recursive.update(replies[at]["recursive"])
            is_in_place = function["arguments"] == "change" and not (
                example["want"] or example["error"]
            )
            if replies[at]["failure"] if is_in_place else not holds(example, replies[at]):
                return at, replies[at]
        return None

    def _broken_rule(self) -> Finding | None:
        rules, name, file = self._function["rules"], self._name, self._handed["file"]
        if forbidden := rules.get("forbid"):
            prepared = self._reference.prepared
            own = {
                key: text
                for key, text in self._handed["files"].items()
                if prepared["files"].get(key) != text
            }
            code = Code(self._handed | {"files": own}, prepared["given"])
            if use := code.first_use(forbidden, name, file, self._student.called()):
                where = f"line {use.line}" + (f" of {use.file}" if use.file != file else "")
                message = f"{name} uses {use.word} on {where}, which the task forbids"
                place = (
                    {"line": use.line} if use.file == file else {"elsewhere": (use.file, use.line)}
                )
                return self.explainer.finding("breaks-rule", message, **place)
        if rules.get("recursive") and not self._recurs():
            node = definitions(read_source(self._handed["source"]).tree).get(name)
            message = f"{name} must be recursive, but in no case did it, or a helper, call itself"
            return self.explainer.finding("breaks-rule", message, line=node and node.lineno)
        return None

    def _recurs(self) -> bool:
        """Earlier cases may have filled a memo, so the largest ones are also asked alone."""
        for case in [None, *self._function["cases"][: -_TRIED_FOR_RECURSION - 1 : -1]]:
            list(self._trials.replies([case] if case else []))
            owners = {each.partition(".<locals>")[0] for each in self._trials.recursive}
            if owners - set(self._function["borrowed"]):
                return True
        return False


def _without_method(case: Case) -> str:
    owner = object_in(case["call"])
    return owner + case["call"].removeprefix(owner).partition("(")[2]
