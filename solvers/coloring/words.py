"""What the page says about a colouring."""

from collections.abc import Sequence

from solvers.common.placement import words
from solvers.kind import Settings
from solvers.picture import Layer, Picture, Scene, Topic

_COLOUR = Layer(
    "value",
    "glyph",
    "path",
    "Coloured",
    "{cell} gets {value}, the next colour on its list.",
    "All that could follow {old} on {cell} has been tried, so the colour is taken off.",
)
_SENTENCES = {
    "first": "The first call is handed the graph with no node coloured.",
    "caller": "the call with placed={placed}",
    "visit": "With {placed|node|nodes} coloured, a new call takes over the rest.",
    "found": "Every node has a colour and no neighbours match: solution {count}.",
    "solved": "A coloured graph is the base case, so this call returns {value} to {caller}.",
    "succeed": "The colour tried here led to a solution, so True goes on to {caller}.",
    "counted": "This node has no more colours; {value|solution goes|solutions go} to {caller}.",
    "dead-end": "The chosen node has no colour to try, so {value} goes back to {caller}.",
    "backtrack": "The chosen node has run out of colours, so {value} goes back to {caller}.",
    "neighbour": "Its neighbour {by} is {values}.",
    **words.NO_SUPPORT,
}
_TOPICS = {
    "opening": Topic("remark", "At the start, each node may take any colour."),
    "narrow": Topic("remark", "{cell} is {0}, so {1|neighbour loses|neighbours lose} that colour."),
    "widen": Topic("remark", "With {0} off {cell}, lost colours come back to {1|node|nodes}."),
    "no-value": Topic("dead-end", "{cell} has no colour left.", words.GIVE_UP),
}


def picture(scene: Scene, colours: Sequence[str], settings: Settings) -> Picture:
    left = Layer("candidates", "candidates", "memo", "Colours left", symbols=colours)
    counted = "legal colour" if settings["infer"] == "none" else "colour"
    topics = {
        **_TOPICS,
        **words.pick_topics("node", counted, "uncoloured neighbours", "in the list"),
        **words.method_topics(settings, "colour"),
    }
    return Picture(scene, (left, _COLOUR), _SENTENCES, topics, words.VARIABLES)
