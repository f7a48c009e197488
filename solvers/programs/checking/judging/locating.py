"""Says in which call a fault arises, on which line, and where to open the run."""

from collections.abc import Callable
from typing import NamedTuple

from solvers.programs.checking.judging import words
from solvers.programs.checking.judging.culprit import SeenCall, Verdicts
from solvers.programs.checking.judging.findings import Moment, sentences
from solvers.programs.checking.messages import Reply
from solvers.programs.checking.values.writing import shortened
from solvers.programs.runtime.halts import on_line


class Origin(NamedTuple):
    cause: str = ""
    at: Moment = None
    line: int = 0
    culprit: str | None = None


def place_of(
    verdicts: Verdicts, reply: Reply, wanted: str, ask_alone: Callable[[str], str]
) -> Origin:
    """`wanted` is the right value, if it is known. `ask_alone` gives the student's to one call."""
    culprit, root, failure = verdicts.culprit(), verdicts.root, reply["failure"]
    if culprit and _is_borne_out(culprit, verdicts, ask_alone):
        line = failure["line"] if failure else _line_of(culprit)
        return Origin(_about_culprit(culprit, verdicts), culprit.ending, line, culprit.text)
    if failure:
        return _where_it_stops(verdicts, bool(failure["stop"]))._replace(line=failure["line"])
    if not root:
        return Origin()
    if wanted == "True" and (call := verdicts.first_to_drop(wanted)):
        cause = f"{_asked_of(call)} gets True back and does not pass it on: is a return missing?"
        return Origin(cause, call.ending, _line_of(call))
    call = verdicts.source_of(reply["value"]) or root
    if wanted not in ("", "None") and reply["value"] == "None":
        missing = "ends without a value: a return is missing"
        how = f"returns None{_on_line_of(call)}" if call.line else missing
        return Origin(f"{call.function} {how}", call.ending, _line_of(call))
    return Origin(_what_is_unknown(root, verdicts), call.ending, _line_of(root))


def _is_borne_out(culprit: SeenCall, verdicts: Verdicts, ask_alone: Callable[[str], str]) -> bool:
    """That a helper stands for the function is a guess, so the function is asked the same."""
    asked = verdicts.as_asked(culprit)
    is_guess = culprit.name not in verdicts.reference.functions and verdicts.reference.makes(asked)
    return not is_guess or bool(culprit.answer and ask_alone(asked) == culprit.answer["value"])


def _about_culprit(culprit: SeenCall, verdicts: Verdicts) -> str:
    function, case, judge = (
        verdicts.function_of(culprit),
        verdicts.case_for(culprit),
        verdicts.reference.judge,
    )
    assert function and case and culprit.answer
    ends = f": it returns{_on_line_of(culprit)}" if culprit.line else ""
    if not (culprit.line or culprit.logged["is_generator"] or case["answer"]["value"] == "None"):
        ends = ": it reaches the end of the function without a return"
    made = list(verdicts.made_by(culprit))
    why = f"Every call that it makes is right, so the fault is in this call{ends}"
    if odd := next((call for call in made if not verdicts.is_trusted(call)), None):
        why = (
            f"It calls {_named(odd)}, which the solution does not. The fault is in this call{ends}"
        )
    why = why if made else f"The fault is in this call{ends}"
    if culprit is verdicts.root:
        return why
    problem = judge.fault(function, case, culprit.answer) or "wrong-answer"
    did = words.Mismatch(function, problem, case, culprit.answer, judge).words()
    return sentences(f"On the way, {_named(culprit)} {did}", why)


def _what_is_unknown(call: SeenCall, verdicts: Verdicts) -> str:
    """Why no culprit can be named."""
    while inner := next((c for c in verdicts.made_by(call) if not verdicts.is_right.get(c)), None):
        if inner not in verdicts.is_right:
            return (
                f"It calls {_named(inner)}, which the solution cannot judge: the fault may be there"
            )
        call = inner
    return ""


def _where_it_stops(verdicts: Verdicts, is_endless: bool) -> Origin:
    """In a run that never returned."""
    call, inner = verdicts.stuck(is_endless)
    if call and verdicts.case_for(call):
        if not inner:
            cause = "" if call is verdicts.root else f"That is in the call {_named(call)}"
            return Origin(cause, call.beginning, culprit=call.text)
        if inner.text == call.text:
            return Origin(
                f"{_named(call)} calls itself with the same arguments",
                inner.beginning,
                culprit=call.text,
            )
        if verdicts.as_asked(inner):
            cause = f"{_named(call)} goes on to {_named(inner)}, which never returns"
            return Origin(cause, inner.beginning, culprit=call.text)
    if is_endless and (again := verdicts.first_return_trip()):
        return Origin(
            f"It comes back to {_asked_of(again)} while that call is still open", again.beginning
        )
    last = next((each for each in reversed(verdicts.calls) if not each.has_returned), None)
    if last and not is_endless and last is not verdicts.root:
        return Origin(f"That is in the call {_named(last)}", last.beginning)
    return Origin(at=shown.beginning if (shown := inner or call) else None)


def about_repeats(verdicts: Verdicts) -> Origin:
    line = verdicts.root.logged["lines"][0] if verdicts.root else 0
    if again := verdicts.most_repeated():
        return Origin(f"It works out {_asked_of(again)} again and again", again.beginning, line)
    return Origin(line=line)


def _named(call: SeenCall) -> str:
    return shortened(call.text) or call.function


def _asked_of(call: SeenCall) -> str:
    more = ["…"] * (len(call.question) <= len(call.arguments))
    return shortened(f"{call.function}({', '.join([*call.question[1:], *more])})")


def _on_line_of(call: SeenCall) -> str:
    return on_line(call.line) + ("" if call.is_in_file else f" of {call.logged['file']}")


def _line_of(call: SeenCall) -> int:
    return call.line or call.logged["lines"][1] if call.is_in_file else 0
