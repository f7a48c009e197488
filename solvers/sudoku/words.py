"""What the page says about Sudoku, besides what it says for any placement."""

from collections.abc import Sequence

from solvers.common.placement import words
from solvers.kind import Settings
from solvers.picture import Picture, Scene, Topic

_RULES = {
    "row": "{values} is already in this row, on {by}.",
    "column": "{values} is already in this column, on {by}.",
    "block": "{values} is already in this block, on {by}.",
    "only-place": "After {piece} on {by}, {0} fits nowhere else in this {1}.",
    **words.NO_SUPPORT,
}
_HOMELESS = Topic("dead-end", "The {1} of {cell} has no room left for {0}.", words.GIVE_UP)
_UNTESTED = Topic("remark", "Without inference, each blank keeps every value until it is picked.")


def picture(scene: Scene, symbols: Sequence[str], settings: Settings) -> Picture:
    infers = settings["infer"] != "none"
    counted = "filled cells in row, column and block"
    topics = {
        "homeless": _HOMELESS,
        **words.pick_topics("blank", "value" if infers else "legal value", counted),
        **words.method_topics(settings, "value"),
        **({} if infers else {"opening": _UNTESTED}),
    }
    return words.picture(scene, symbols, _RULES, topics)
