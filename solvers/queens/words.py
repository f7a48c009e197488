"""What the page says about queens."""

from solvers.common.placement import words
from solvers.kind import Settings
from solvers.picture import Layer, Picture, Scene, Topic

_QUEENS = Layer(
    "queens",
    "piece",
    "path",
    "Queen placed",
    "No queen attacks {cell}, so a queen goes there.",
    "All that could follow the queen on {cell} has been tried, so she is lifted.",
    shape="crown",
)
_SENTENCES = {
    "first": "The first call looks for a place in column 0, from the top down.",
    "order": "In each column, the safe squares are tried from the top down.",
    "caller": "the call for column {column}",
    "visit": "With {column|queen|queens} placed, a new call takes over the rest of the board.",
    "found": "Every column has a queen and none attacks another: solution {count}.",
    "solved": "A full board is the base case, so this call returns {value} to {caller}.",
    "succeed": "The queen in column {column} led to a solution, so True goes on to {caller}.",
    "counted": "Column {column} is done: it returns {value|solution|solutions} to {caller}.",
    "dead-end": "Every square of column {column} is attacked, so {value} goes back to {caller}.",
    "backtrack": "Column {column} has run out of rows to try, so {value} goes back to {caller}.",
}
_TOPICS = {"attacked": Topic("conflict", "{cell} is attacked by the queen on {other}.")}


def picture(scene: Scene) -> Picture:
    return Picture(scene, (_QUEENS,), _SENTENCES, _TOPICS, {"count": "count", "row": "row"})


# Under the shared search, a call may take any column.

_LOST = Layer("lost", "fill", "conflict", "Square lost")
_METHOD_SENTENCES = {
    **_SENTENCES,
    **words.NO_SUPPORT,
    "first": "The first call is handed an empty board.",
    "caller": "the call with placed={placed}",
    "visit": "With {placed|queen|queens} placed, a new call takes over the rest of the board.",
    "succeed": "The queen placed here led to a solution, so True goes on to {caller}.",
    "counted": "This column is done: {value|solution goes|solutions go} back to {caller}.",
    "dead-end": "Every square of this column is attacked, so {value} goes back to {caller}.",
    "backtrack": "This column has run out of rows to try, so {value} goes back to {caller}.",
    "attacks": "The queen on {by} attacks it.",
}
_SCORES = ("Contenders, best first", "Column", "Safe squares")
_FEWEST = "MRV picks column {0}: it has the fewest safe squares, {1}."
_TIE = "Several columns have {1|safe square|safe squares}; column {0} is the leftmost."
_BY_MRV = "MRV: the column with the fewest safe squares. A tie goes to the leftmost."
_IN_ORDER = "The leftmost column that has no queen."
_PICKS = {
    "fewest": _FEWEST,
    "fewest-then-order": _TIE,
    "order": "Column {0} is the next from the left.",
    "last-fewest": "Column {0} is the last one.",
    "last-order": "Column {0} is the last one.",
}
_METHOD_TOPICS = {
    "opening": Topic("remark", "Each column may still take any row."),
    "narrow": Topic("remark", "The queen on {cell} takes squares from {1|column|columns}."),
    "widen": Topic("remark", "With the queen gone, {1|square comes|squares come} back."),
    "no-value": Topic("dead-end", "Column {0} has no square left.", words.GIVE_UP, table=_SCORES),
    **{
        name: Topic("choice", text, table=_SCORES, rule=_BY_MRV if "fewest" in name else _IN_ORDER)
        for name, text in _PICKS.items()
    },
}


def method_picture(scene: Scene, settings: Settings) -> Picture:
    topics = _METHOD_TOPICS | words.method_topics(settings, "square")
    return Picture(scene, (_LOST, _QUEENS), _METHOD_SENTENCES, topics, {"count": "count"})
