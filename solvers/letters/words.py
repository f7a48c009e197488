"""What the page says about letters, besides what it says for any placement."""

from solvers.common.placement.words import GIVE_UP
from solvers.picture import Topic

RULES = {
    "used": "{piece} is on {by}, and each is used once.",
    "no-partner": "After {piece} on {by}, neither its previous nor its next could be beside it.",
    "reserved": "After {piece} on {by}, a neighbour needs this blank for its previous or next.",
    "needed-elsewhere": "After {piece} on {by}, it is needed elsewhere, by its previous or next.",
    "no-link": "After {piece} on {by}, the chain could not pass through it here.",
    "only-place": "After {piece} on {by}, another value fits nowhere but on this blank.",
    "hasty": "After {piece} on {by}, neither its previous nor its next is beside it yet (hasty).",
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
