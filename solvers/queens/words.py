"""What the page says about queens."""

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
    return Picture(scene, (_QUEENS,), _SENTENCES, _TOPICS)
