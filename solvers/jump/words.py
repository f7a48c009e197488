"""What the page says about a jump maze."""

from solvers.picture import Follows, Layer, Picture, Scene, Topic

_SENTENCES = {
    "first": "The program asks whether the end can be reached from {cell}.",
    "order": "Jumps are tried clockwise: right, down, left, up. Each is a call, visited or not.",
    "visit": "A jump of {from.text} leads from {from} to {cell}, so a new call asks from there.",
    "found": "{cell} is the end: the calls on the stack spell out the route.",
    "solved": "The end is a base case, so this call returns True to {caller}.",
    "succeed": "A jump from {cell} led to the end, so this call passes True on to {caller}.",
    "dead-end": "The {text} on {cell} allows no jump, so this call returns False to {caller}.",
    "backtrack": "Every jump from {cell} has failed, so this call returns False to {caller}.",
    "solve_twice:first": "The program will ask the same question twice.",
    "solve_twice:backtrack": "The two answers to the one question were {value}.",
}
_TOPICS = {
    "already-visited": Topic(
        "memo",
        "{cell} is in the visited set, so there is nothing new to find here.",
        "{cell} was visited before, so this call returns False to {caller}.",
    ),
    "again": Topic("remark", "The answer was {0}; now ask again, with the default set still full."),
}
_VARIABLES: dict[str, Follows] = {"there": "next-cell"}
_VISITED = Layer(
    "visited",
    "fill",
    "memo",
    "Visited",
    "{cell} joins the visited set, so a later call here stops.",
)
_COPIED = Layer(
    "visited",
    "fill",
    "memo",
    "In this call's set",
    "{cell} joins a copy of the set, which only this call and those it makes will see.",
    "This call's copy is thrown away, so nobody remembers that {cell} failed.",
)


def picture(scene: Scene, memory: str) -> Picture:
    if memory == "none":
        return Picture(scene, (), _SENTENCES, variables=_VARIABLES)
    return Picture(
        scene, (_COPIED if memory == "copied" else _VISITED,), _SENTENCES, _TOPICS, _VARIABLES
    )
