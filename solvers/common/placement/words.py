"""What the page says while blanks are filled."""

from collections.abc import Mapping, Sequence

from solvers.picture import Layer, Picture, Scene, Topic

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
    "counted": "This blank has no more values; {value|solution|solutions} go back to {caller}.",
    "dead-end": "The chosen blank has no value to try, so {value} goes back to {caller}.",
    "backtrack": "The chosen blank has run out of values, so {value} goes back to {caller}.",
}
_MRV = ("Values left", "Filled neighbours")
_TIE = "Several blanks have {0|value|values} left"
_LAST = "{cell} is the last blank."
_TOPICS = {
    "opening": Topic("remark", "Each blank starts with the candidates that the givens allow."),
    "narrow": Topic("remark", "{0} on {cell} changes the candidates of {1|blank|blanks}."),
    "widen": Topic("remark", "With {0} gone, the old candidates come back to {1|blank|blanks}."),
    "no-value": Topic("dead-end", "The blank {cell} has no candidate left.", GIVE_UP),
    "fewest": Topic("choice", "MRV picks {cell}: it has the fewest values left, {0}.", "", _MRV),
    "fewest-then-neighbours": Topic(
        "choice", _TIE + "; {cell} wins with the most filled neighbours, {1}.", "", _MRV
    ),
    "fewest-then-order": Topic(
        "choice",
        _TIE + " and {1|filled neighbour|filled neighbours}; {cell} is first in reading order.",
        "",
        _MRV,
    ),
    "neighbours": Topic(
        "choice",
        "{cell} has the most filled neighbours, {0}; values are not counted.",
        "",
        _MRV[1:],
    ),
    "neighbours-then-order": Topic(
        "choice",
        "Blanks tie at {0|filled neighbour|filled neighbours}; {cell} is first in reading order.",
        columns=_MRV[1:],
    ),
    "order": Topic("choice", "{cell} is the next blank in reading order."),
    "last-fewest": Topic("choice", _LAST, columns=_MRV),
    "last-neighbours": Topic("choice", _LAST, columns=_MRV[1:]),
    "last-order": Topic("choice", _LAST),
}


def picture(
    scene: Scene, symbols: Sequence[str], rules: Mapping[str, str], topics: Mapping[str, Topic]
) -> Picture:
    """`rules` has a sentence for each rule that can ban a value; `topics` adds dead ends."""
    candidates = Layer("candidates", "candidates", "memo", "Candidates", symbols=symbols)
    return Picture(scene, (candidates, _VALUE), {**_SENTENCES, **rules}, {**_TOPICS, **topics})
