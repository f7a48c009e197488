"""Sizes that each show one idea."""

from solvers.common.placement.choices import BACKJUMP_PAIR, inference_pairs
from solvers.kind import Growth, Pair, Preset

PRESETS = (
    Preset("Four queens", "The whole search in 17 calls.", options={"size": "4"}),
    Preset("Three is impossible", "Trying everything is a proof.", options={"size": "3"}),
    Preset(
        "The first of eight",
        "An early queen can be wrong for a long time.",
        options={"find": "first"},
    ),
    Preset("All 92", "Pruning leaves 2,057 calls of 16 million boards."),
    Preset(
        "A million steps",
        "And a million more: all 2,680 solutions of eleven queens, at full speed.",
        options={"size": "11", "max-steps": "3000000"},
    ),
    Preset(
        "Looking ahead",
        "Forward checking shades the lost squares, and gives up when a column has none left.",
        options={"size": "6", "infer": "forward", "find": "first"},
    ),
    Preset(
        "Twenty with MRV",
        "Taking the tightest column first finds a solution in 146 calls.",
        options={"size": "20", "pick": "mrv", "infer": "forward", "find": "first"},
    ),
)

PAIRS = (
    *inference_pairs(),
    Pair("MRV against left to right", {"pick": "mrv", "infer": "forward"}, {"pick": "order"}),
    BACKJUMP_PAIR,
)


def _growth(label: str, **options: str) -> Growth:
    return Growth(label, range(1, 13), lambda size: ("", {"size": str(size), **options}))


GROWTH = (
    _growth("Left to right"),
    _growth("MRV, with forward checking", pick="mrv", infer="forward"),
)
