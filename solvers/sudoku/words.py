"""What the page says about Sudoku, besides what it says for any placement."""

from solvers.common.placement.words import GIVE_UP
from solvers.picture import Topic

RULES = {
    "row": "{piece} is already in this row, on {by}.",
    "column": "{piece} is already in this column, on {by}.",
    "block": "{piece} is already in this block, on {by}.",
    "only-place": "After {piece} on {by}, another value fits nowhere else in one of its units.",
}
TOPICS = {
    "homeless": Topic("dead-end", "The {1} of {cell} has no room left for {0}.", GIVE_UP),
}
