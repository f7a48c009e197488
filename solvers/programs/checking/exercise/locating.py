"""Adds to a finding the call in which its fault arises, and where to open the run."""

from dataclasses import replace

from solvers.programs.checking.exercise import words
from solvers.programs.checking.exercise.culprit import Verdicts
from solvers.programs.checking.findings import (
    FaultyRun,
    Finding,
    beginning,
    ending,
    sentences,
)
from solvers.programs.checking.running.calls import Call
from solvers.programs.checking.running.stops import Outcome
from solvers.programs.checking.running.values import shortened


def located(finding: Finding, script: str, outcome: Outcome, verdicts: Verdicts) -> Finding:
    """With the call in which the fault arises, where that can be known."""
    culprit, root = verdicts.culprit(), verdicts.root
    if culprit:
        cause, at = _about_culprit(culprit, verdicts), ending(culprit)
        line = outcome.line if outcome.error else culprit.line or _last_line(culprit)
    elif outcome.error:
        culprit, cause, inner = _where_it_stops(finding, verdicts)
        at, line = beginning(inner or culprit or root), outcome.line
    else:
        cause, at = words.what_is_unknown(root, verdicts) if root else "", ending(root)
        line = root.line or _last_line(root) if root else 0
    marks = [
        (call.function, call.number, right)
        for call, right in verdicts.is_right.items()
        if not verdicts.outside_the_task(call)
    ]
    it = culprit and verdicts.written(culprit)
    return replace(
        finding,
        message=sentences(finding.message, cause if verdicts.reference.has_answers else ""),
        line=line or None,
        culprit=it.text() if it else None,
        run=FaultyRun(script, at, marks, verdicts.reference.given),
    )


def _about_culprit(culprit: Call, verdicts: Verdicts) -> str:
    why = words.why_it_is_the_culprit(culprit, verdicts)
    it, case = verdicts.written(culprit), verdicts.case_for(culprit)
    if culprit is verdicts.root or not (it and it.answer and case):
        return why
    function, judge = verdicts.reference.functions[it.name], verdicts.reference.judge
    problem = judge.fault(function, case, it.answer) or "wrong-answer"
    did = words.mismatch(function, problem, case, it.answer, judge.has_accept(function))
    return sentences(f"On the way, {shortened(it.text())} {did}", why)


def _where_it_stops(finding: Finding, verdicts: Verdicts) -> tuple[Call | None, str, Call | None]:
    """The culprit of a run that never returned, a sentence, and the call that it made."""
    call, inner = verdicts.stuck(finding.problem == "endless")
    it, next_one = call and verdicts.written(call), inner and verdicts.written(inner)
    if not (call and it and verdicts.case_for(call)):
        return None, "", inner
    text = shortened(it.text())
    if not inner:
        return call, "" if call is verdicts.root else f"That is in the call {text}", None
    if (
        not next_one
        or len(next_one.arguments) > verdicts.reference.functions[next_one.name]["arity"]
    ):
        return None, "", inner
    if next_one.text() == it.text():
        return call, f"{text} calls itself with the same arguments", inner
    return call, f"{text} goes on to {shortened(next_one.text())}, which never returns", inner


def _last_line(call: Call) -> int:
    return max((line or 0 for _, _, line in call.code.co_lines()), default=0)
