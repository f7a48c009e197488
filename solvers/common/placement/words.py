"""What the page says while blanks are filled."""

from collections.abc import Mapping, Sequence

from solvers.kind import Settings
from solvers.picture import Follows, Layer, Picture, Scene, Topic

GIVE_UP = "That is a dead end, so this call returns {value} to {caller}."

_VALUE = Layer(
    "value",
    "glyph",
    "path",
    "Placed by the search",
    "{value} is the next candidate of {cell}, so it is placed there.",
    "All that could follow {old} on {cell} has been tried, so it is lifted.",
)
_SENTENCES = {
    "first": "The first call is handed the board with only its givens.",
    "caller": "the call with placed={placed}",
    "visit": "With {placed|blank|blanks} filled, a new call takes over the rest.",
    "found": "No blank is left and every rule holds: solution {count}.",
    "solved": "A full board is the base case, so this call returns {value} to {caller}.",
    "succeed": "The value tried here led to a solution, so True goes on to {caller}.",
    "counted": "No value is left to try; {value|solution goes|solutions go} back to {caller}.",
    "dead-end": "The chosen blank has no value to try, so {value} goes back to {caller}.",
    "backtrack": "The chosen blank has run out of values, so {value} goes back to {caller}.",
}
_TOPICS = {
    "opening": Topic("remark", "Each blank starts with the candidates that the givens allow."),
    "narrow": Topic("remark", "{0} on {cell} changes the candidates of {1|blank|blanks}."),
    "widen": Topic("remark", "With {0} gone, the old candidates come back to {1|blank|blanks}."),
    "no-value": Topic("dead-end", "The blank {cell} has no candidate left.", GIVE_UP),
}
VARIABLES: Mapping[str, Follows] = {"count": "count", "cell": "cell", "value": "value"}
NO_SUPPORT = {"no-support": "It has no support in {0}, which can only take {1}."}


def picture(
    scene: Scene, symbols: Sequence[str], rules: Mapping[str, str], topics: Mapping[str, Topic]
) -> Picture:
    """`rules` has a sentence for each rule that can ban a value; `topics` adds dead ends."""
    candidates = Layer("candidates", "candidates", "memo", "Candidates", symbols=symbols)
    topics = {**_TOPICS, **pick_topics(), **topics}
    return Picture(scene, (candidates, _VALUE), {**_SENTENCES, **rules}, topics, VARIABLES)


def pick_topics(
    blank: str = "blank",
    value: str = "value",
    neighbours: str = "filled neighbours",
    first: str = "in reading order",
) -> dict[str, Topic]:
    """Why a blank was picked, in the puzzle's own nouns. `neighbours` says what is counted."""
    both = (f"{value.capitalize()}s left", neighbours.capitalize())
    tie = f"Several {blank}s have {{0|{value}|{value}s}} left"
    last = f"{{cell}} is the last {blank}."
    said = {
        "fewest": (f"MRV picks {{cell}}: it has the fewest {value}s left, {{0}}.", both),
        "fewest-then-neighbours": (
            f"{tie}; of those, {{cell}} has the most {neighbours}, {{1}}.",
            both,
        ),
        "fewest-then-order": (f"{tie} and tie on {neighbours}, {{1}}; {{cell}} is first.", both),
        "neighbours": (
            f"{{cell}} has the most {neighbours}, {{0}}; {value}s are not counted.",
            both[1:],
        ),
        "neighbours-then-order": (
            f"Several {blank}s tie on {neighbours}, {{0}}; {{cell}} is first {first}.",
            both[1:],
        ),
        "order": (f"{{cell}} is the next {blank} {first}.", ()),
        "last-fewest": (last, both),
        "last-neighbours": (last, both[1:]),
        "last-order": (last, ()),
    }
    rules = {
        both: f"MRV: the {blank} with the fewest {value}s left. A tie goes to the most "
        f"{neighbours}, and then to the first {first}.",
        both[1:]: f"The {blank} with the most {neighbours}. A tie goes to the first {first}.",
        (): f"The first {blank} {first}.",
    }
    return {
        name: Topic("choice", text, columns=columns, rule=rules[columns])
        for name, (text, columns) in said.items()
    }


def method_topics(settings: Settings, value: str) -> dict[str, Topic]:
    """What the chosen ways to infer, to order and to go back have to say."""
    return {
        **_inference_topics(value)[settings["infer"]],
        **(_lcv_topics(value) if settings["try"] == "lcv" else {}),
        **(_backjump_topics(value) if settings.get("back") == "jump" else {}),
    }


def _inference_topics(value: str) -> dict[str, dict[str, Topic]]:
    said = {
        "arcs-queued": f"AC-3 starts with {{0|arc|arcs}} in its queue: {value}s that may have "
        "lost their support.",
        "arc-holds": f"Arc {{0}} → {{1}}: every {value} of {{0}} has a support in {{1}}, "
        "so nothing goes.",
        "arc-removes": "Arc {0} → {1}: {0} loses {2}, for want of a support in {1}, "
        "which can only take {3}.",
        "arcs-added": "As {0} has shrunk, {1|arc|arcs} pointing to it must be checked again.",
    }
    table = ("The queue of arcs, front first",)
    rejected = "Only now is {0} tested against what is placed: it cannot take {1}."
    return {
        "none": {"rejected": Topic("remark", rejected)},
        "forward": {},
        "ac3": {name: Topic("propagation", text, table=table) for name, text in said.items()},
    }


def _lcv_topics(value: str) -> dict[str, Topic]:
    table = ("Least constraining first", value.capitalize(), "Takes from neighbours")
    taken = f"{{2|{value}|{value}s}} from its neighbours"
    said = {
        "least-constraining": f"For {{0}}, {{1}} comes first: that takes only {taken}.",
        "least-constraining-tie": f"For {{0}}, the best {value}s take {taken}; {{1}} is first.",
    }
    rule = f"First the {value} that takes least from the neighbours. A tie goes to the earlier one."
    return {name: Topic("remark", text, table=table, rule=rule) for name, text in said.items()}


def _backjump_topics(value: str) -> dict[str, Topic]:
    table = ("The conflict set, latest first", "Placed", value.capitalize())
    blame = "Nothing is left to try. The latest in the conflict set {1} is {2}, so the search"
    leaves = "This call is not to blame, so it passes {value} straight on to {caller}."
    return {
        "backjump": Topic(
            "backjump", blame + " jumps there, over {3|choice|choices}.", GIVE_UP, (), table
        ),
        "step-back": Topic("remark", blame + " goes back just one call.", GIVE_UP, (), table),
        "nobody-to-blame": Topic(
            "backjump", "The conflict set is empty: no other choice could help.", GIVE_UP, (), table
        ),
        "not-to-blame": Topic(
            "remark",
            f"As {{0}} is not in the conflict set {{1}}, no other {value} for it can help.",
            leaves,
            table=table,
        ),
        "to-blame": Topic(
            "remark",
            "The blame is on {0}, which takes over the other members: its conflict set is now {1}.",
            table=table,
        ),
    }
