"""What the page says about a knight's tour."""

from solvers.picture import Layer, Picture, Scene, Topic

_NUMBER = Layer(
    "number",
    "badge",
    "path",
    "Place in the tour",
    "{cell} becomes square {value} of the tour.",
    "Nothing is left to try from {cell}, so the square is freed again.",
)
_SENTENCES = {
    "first": "The first call puts the knight on {cell}.",
    "visit": "The knight leaps from {from} to {cell}, the next move on that call's list.",
    "found": "Every square has been visited exactly once: tour {count}.",
    "solved": "A full tour is the base case, so this call returns True to {caller}.",
    "succeed": "The move from {cell} led to a tour, so this call passes True on to {caller}.",
    "counted": "This call returns the {value|tour|tours} found through {cell} to {caller}.",
    "dead-end": "There was no move to try from {cell}, so {value} goes back to {caller}.",
    "backtrack": "Every move from {cell} has failed, so {value} goes back to {caller}.",
}


def picture(scene: Scene, closed: bool) -> Picture:
    middle = "start" if closed else "centre"
    columns = ("Onward moves", f"From {middle}")
    tied = "Several squares tie at {0|onward move|onward moves}"
    choices = {
        "only-move": "{cell} is the only free square in reach of {other}.",
        "fewest": "{cell} comes first: it leaves the fewest onward moves, {0}.",
        "tie-outermost": f"{tied}; {{cell}} comes first as the farthest from the {middle}.",
        "tie-clockwise": f"{tied} and on distance too; {{cell}} is the first clockwise.",
    }
    rule = (
        "The square with the fewest onward moves. A tie goes to the farthest from the "
        f"{middle}, and then clockwise from one o'clock."
    )
    topics = {
        name: Topic("choice", text, columns=columns, rule=rule) for name, text in choices.items()
    }
    topics |= {
        "clockwise": Topic(
            "choice",
            "Of {0|free move|free moves}, {cell} is the first clockwise.",
            rule="The free squares are tried clockwise from one o'clock.",
        ),
        "trapped": Topic("dead-end", "No free square is in reach of {cell}: the knight is stuck."),
        "cut-off": Topic(
            "dead-end", "No free square is left from which to leap back to the start."
        ),
    }
    return Picture(scene, (_NUMBER,), _SENTENCES, topics, {"count": "count", "there": "next-cell"})
