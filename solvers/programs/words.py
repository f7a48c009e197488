"""What the page says about a student's run. It tells what the code did, and guesses no reasons.

Such a run proves nothing about the board, so it ends as "returned" or "stopped", never as
"unsolvable".
"""

from collections.abc import Sequence

from solvers.events import End
from solvers.picture import Layer, Picture, Scene, Topic
from solvers.programs.checking.faults import is_equal
from solvers.programs.checking.findings import Question
from solvers.programs.checking.lab import expected
from solvers.programs.loading.program import Skipped
from solvers.programs.recording.halts import Outcome, what_happened
from solvers.programs.recording.memory import LAYER
from solvers.programs.recording.values import shown

_SENTENCES = {
    "first": "The call {call} begins.",
    "visit": "Next, {caller} calls {call}.",
    "found": "{cell} is the end: the calls on the stack spell out the route.",
    "succeed": "{call} returns {value} to {caller}.",
    "backtrack": "{call} returns {value} to {caller}.",
}
_TOPICS = {
    "already-visited": Topic("memo", "{cell} is in {0} already."),
    "remembered": Topic("memo", "{0} is in {1} already."),
    "cache-hit": Topic(
        "memo",
        "The cache has seen {call} before, so the body does not run.",
        "The cache returns {value} to {caller}.",
    ),
    "other-set": Topic(
        "remark", "Here {0} holds {1|cell|cells} that it did not before, and lacks {2} that it did."
    ),
    "output": Topic("output", "It prints: {0}"),
}
_VISITED = Layer(
    LAYER,
    "fill",
    "memo",
    "Marked",
    "{cell} is marked.",
    "{cell} is no longer marked.",
)


def picture(scene: Scene) -> Picture:
    return Picture(scene, (_VISITED,) if scene.rows else (), _SENTENCES, _TOPICS)


def skipping(skipped: Sequence[Skipped]) -> list[str]:
    """The first is explained, since the others often follow from it."""
    lines = ", ".join(str(each.line) for each in skipped[1:])
    others = f" Also skipped: line{'s' * (len(skipped) > 2)} {lines}." if lines else ""
    return [f"{first}. That statement was skipped.{others}" for first in skipped[:1]]


def ending(call: str, outcome: Outcome) -> End:
    """Of a function that we know nothing about, so neither right nor wrong."""
    if outcome.error is not None:
        return End("stopped", False, f"Your code {what_happened(outcome.error, outcome.line)}.")
    return End("returned", True, f"{call} returned {shown(outcome.value, 120)}.")


def lab_ending(question: Question, outcome: Outcome) -> End:
    if outcome.error is not None:
        return ending(str(question), outcome)
    if question.method == "__init__":
        return End("returned", True, f"{question} raised nothing.")
    said, right = f"{question} returned {shown(outcome.value)}", expected(question)
    if not is_equal(outcome.value, right):
        return End("returned", True, f"{said}, but the answer is {right}.")
    return End(
        "solved" if right and outcome.met_goal else "returned", True, f"{said}, which is right."
    )
