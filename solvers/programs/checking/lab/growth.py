"""Finds a search that is right, but makes more calls than a linear one."""

from collections.abc import Iterable

from solvers.programs.checking.findings import Finding, beginning
from solvers.programs.checking.lab import faults
from solvers.programs.checking.lab.asking import Lab
from solvers.programs.checking.lab.clues import Clues
from solvers.programs.checking.lab.trials import fenced_off, shrunk

_SMALL, _LARGE = 6, 12
# With four times the cells, a linear search makes about as many calls for each, whatever its
# style, and a quadratic one four times as many.
_GROWTH_ALLOWED = 2.5
_CALLS_A_CELL = {"rdsolve": 2, "solve": 4}
_FORGOTTEN = ", though it was marked. Is the set copied, or are cells taken out of it?"
_NO_MEMO = ": no memo stops the second time."


def too_many_calls(lab: Lab, method: str) -> Finding | None:
    recursive = Clues(lab, fenced_off(method, 4)).recursive
    small, _ = _calls(lab, method, _SMALL, recursive)
    large, is_stopped = _calls(lab, method, _LARGE, recursive)
    enough = _CALLS_A_CELL[method] * _LARGE**2 + 1
    has_grown = large > enough and large / _LARGE**2 > _GROWTH_ALLOWED * small / _SMALL**2
    if not (is_stopped or has_grown):
        return None
    board = f"a {_LARGE}x{_LARGE} board"
    if large > enough:
        count = f"more than {round(large - 500, -3):,}" if is_stopped else f"{large:,}"
        symptom = f"{method} makes {count} calls on {board}, where {enough} are enough."
    else:
        symptom = f"{method} had to be stopped on {board}: its work grows faster than the board."
    return _with_smallest_example(lab, method, symptom)


def _calls(lab: Lab, method: str, size: int, recursive: Iterable[str] = ()) -> tuple[int, bool]:
    """Calls of the busiest recursive function, and whether it had to be stopped."""
    question = fenced_off(method, size)
    is_stopped = faults.fault_of(question, lab.outcome(question)) == faults.OVERRUN
    counts = lab.submission.budget.calls
    return max((counts[name] for name in recursive), default=0), is_stopped


def _with_smallest_example(lab: Lab, method: str, symptom: str) -> Finding:
    question = shrunk(fenced_off(method, 4), lambda asked: bool(Clues(lab, asked).first_rework()))
    clues = Clues(lab, question)
    rework = clues.first_rework()
    if cell := clues.cell(rework):
        example = f"On {question.as_lists()}, {question} explores {cell} twice"
        message = f"{symptom} {example}{_FORGOTTEN if clues.was_stored(cell) else _NO_MEMO}"
        return question.finding("too-many-calls", message, beginning(rework))
    # A loop with its own stack leaves no calls to read, so show where it first has to be stopped.
    size = next((size for size in range(3, _LARGE) if _calls(lab, method, size)[1]), _LARGE)
    message = f"{symptom} Each cell should be explored only once."
    return fenced_off(method, size).finding("too-many-calls", message, (method, 0, "begin"))
