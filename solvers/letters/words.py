"""What the page says about letters, besides what it says for any placement."""

from solvers.common.placement.words import GIVE_UP
from solvers.picture import Topic

RULES = {
    "used": "{piece} is on {by}, and each is used once.",
    "no-partner": "After {piece} on {by}, no cell beside this one can hold the previous or next.",
    "reserved": "{0} on {1} needs this blank for {2}: it has no other to spare.",
    "needed-elsewhere": "{values} must stay beside {0} on {1}, which has no other partner left.",
    "no-link": "After {piece} on {by}, the chain could not pass through it here.",
    "only-place": "After {piece} on {by}, {0} fits nowhere but on this blank.",
    "hasty": "After {piece} on {by}, neither its previous nor its next is beside it yet (hasty).",
    "hasty-start": "Nothing is placed, so no previous or next is beside it yet (hasty).",
}
TOPICS = {
    "lonely": Topic("dead-end", "{0} on {cell} cannot get the neighbour it needs.", GIVE_UP),
    "homeless": Topic("dead-end", "No blank is left where {0} could get its neighbour.", GIVE_UP),
    "crowded": Topic(
        "dead-end", "{0} blanks, {cell} among them, share {1|candidate|candidates}.", GIVE_UP
    ),
}
HASTY_MISSES = (
    "The hasty check rejects letters whose partner would come later, so it misses solutions."
)
