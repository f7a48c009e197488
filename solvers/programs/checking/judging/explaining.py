"""Turns a failed case or example into a finding, with its cause where that can be shown."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from solvers.programs.checking.exercise.examples import script_up_to
from solvers.programs.checking.exercise.prepared import Case, Subject, label_of
from solvers.programs.checking.judging import words
from solvers.programs.checking.judging.culprit import Verdicts
from solvers.programs.checking.judging.findings import FaultyRun, Finding, Problem, sentences
from solvers.programs.checking.judging.locating import Origin, about_repeats, place_of
from solvers.programs.checking.judging.reference import Reference
from solvers.programs.checking.judging.trials import Failed, Trials
from solvers.programs.checking.messages import Loaded, Reply, Request
from solvers.programs.checking.submission.respondent import Respondent, object_in
from solvers.programs.checking.values.writing import shortened

_WATCHED_WORK = 200_000


class Explainer:
    def __init__(
        self,
        student: Respondent,
        trials: Trials,
        reference: Reference,
        function: Subject,
        loaded: Loaded,
    ) -> None:
        self._student, self._trials, self._loaded = student, trials, loaded
        self._reference, self._function, self._judge = reference, function, reference.judge
        # If the student's process ends while a failure is explained, the failure still stands.
        self.so_far: Finding | None = None

    def finding(self, problem: Problem, message: str, **fields: Any) -> Finding:
        return Finding(label_of(self._function), problem, sentences(message), **fields)

    def plain(self, failed: Failed) -> Finding:
        """With no search for the cause."""
        case, reply = failed.case, failed.reply
        mismatch = words.Mismatch(self._function, failed.problem, case, reply, self._judge)
        expected, got = mismatch.expected_and_got()
        if failed.problem == "too-many-calls":
            did, got = _too_many(case, reply), "" if reply["failure"] else got
        else:
            did = reply["failure"]["happened"] if reply["failure"] else mismatch.words()
            did += f", but must raise {expected}" * bool(reply["error"] and case["answer"]["error"])
        fields: dict[str, Any] = {"expected": expected, "got": got or None}
        if self._function["rules"].get("board"):
            fields |= words.board_in(case["call"])
        fields["line"] = (reply["failure"] and reply["failure"]["line"]) or None
        fields["grids"] = words.grids_of(expected, got)
        return self.finding(
            failed.problem, f"{shortened(case['call'])} {did}", call=case["call"], **fields
        )

    def explained(self, failed: Failed, original: Case | None) -> Finding:
        finding = self.so_far = self.plain(failed)
        asked = [*failed.earlier, failed.case]
        is_heavy = failed.reply["failure"] and failed.reply["failure"]["stop"] == "memory"
        log = [] if is_heavy else self._student.watch(self._trials.questions(asked), [], 0)
        verdicts = Verdicts(
            log,
            self._reference,
            self._reference.learn(self._function, failed.case),
            self._trials.recursive,
        )
        if failed.problem == "too-many-calls":
            place = about_repeats(verdicts)
        else:
            place = place_of(verdicts, failed.reply, failed.case["answer"]["value"], self._value_of)
        if failed.earlier:
            again = failed.earlier == [failed.case]
            when = (
                "it is asked again"
                if again
                else f"{shortened(failed.earlier[-1]['call'])} was asked before"
            )
            cause = f"It is right alone, and wrong when {when}: {self._trials.what_is_kept(failed)}"
            finding, place = (
                replace(finding, problem="remembers-last-call"),
                place._replace(cause=cause, culprit=None),
            )
        elif failed.problem in ("wrong-answer", "crash") and (
            theory := self._trials.theory(failed)
        ):
            place = place._replace(cause=theory)
        is_inner = (
            original and failed.case is not original and failed.case in self._function["inner"]
        )
        also = f"It also fails {shortened(original['call'])}" if original and is_inner else ""
        place = place._replace(
            cause=sentences(place.cause, also, self._function["advice"].get(finding.problem, ""))
        )
        return self._placed(finding, place, self._script(asked), verdicts)

    def _placed(self, finding: Finding, place: Origin, script: str, verdicts: Verdicts) -> Finding:
        judged = (
            (call, is_right)
            for call, is_right in verdicts.is_right.items()
            if verdicts.is_trusted(call)
        )
        marks = [(call.listed_as, call.logged["number"], is_right) for call, is_right in judged]
        prepared = self._reference.prepared
        run = FaultyRun(
            script, place.at, marks, prepared["given"], prepared["files"], self._loaded["left_out"]
        )
        message = sentences(finding.message, place.cause)
        return replace(
            finding,
            message=message,
            line=place.line or finding.line,
            culprit=place.culprit,
            run=run,
        )

    def _script(self, cases: Sequence[Case]) -> str:
        """The calls as a person would type them, with a variable for each object that is shared."""
        lines, variables = [], dict[str, str]()
        for call in (case["call"] for case in cases):
            if self._function["shares"] and (owner := object_in(call)):
                if owner not in variables:
                    number = len(variables) + 1 if variables else ""
                    variables[owner] = f"{owner.partition('(')[0].lower()}{number}"
                    lines.append(f"{variables[owner]} = {owner}")
                call = variables[owner] + call.removeprefix(owner)
            lines.append(call)
        return "\n".join(lines)

    def _value_of(self, call: str) -> str:
        question = Request(call=call, budget=_WATCHED_WORK, take=2000, shares=False)
        return self._student.ask([question], True)[0]["value"]

    def failed_example(self, at: int, reply: Reply) -> Finding:
        example, failure = self._function["examples"][at], reply["failure"]
        want, got = example["error"] or example["want"].rstrip("\n"), reply["printed"].rstrip("\n")
        theirs, ours = (shortened(text) or "nothing" for text in (got, want))
        problem: Problem = "wrong-answer"
        did = f"gave {theirs}, but the example has {ours}"
        if failure:
            problem = "endless" if failure["stop"] in ("work", "loop", "depth") else "crash"
            did, got = failure["happened"], reply["error"] or ""
        script = script_up_to(at, self._function["examples"])
        finding = self.so_far = self.finding(
            problem,
            f"{shortened(example['source'])} {did}",
            call=script,
            expected=want,
            got=got or None,
            grids=words.grids_of(want, got),
        )
        if smaller := self._trials.among_inner(problem if failure and failure["line"] else None):
            explained = self.explained(smaller, None)
            also = f"The example {shortened(example['source'])} fails too"
            return replace(explained, message=sentences(explained.message, also))
        verdicts = Verdicts(
            self._student.watch([], [script], _WATCHED_WORK),
            self._reference,
            [],
            self._trials.recursive,
        )
        place = place_of(verdicts, reply, "", self._value_of)
        return self._placed(
            finding,
            place if self._function["arity"] else place._replace(cause=""),
            script,
            verdicts,
        )


def _too_many(case: Case, reply: Reply) -> str:
    if reply["failure"]:
        return "had to be stopped: its work grows much faster than the solution's"
    return f"makes {reply['calls']:,} calls, where the solution makes {case['calls']:,}"
