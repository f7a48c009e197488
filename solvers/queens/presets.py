"""Sizes that each show one idea."""

from solvers.kind import Growth, Preset

PRESETS = (
    Preset("Four queens", "The whole search in 17 calls.", options={"size": "4"}),
    Preset("Three is impossible", "Trying everything is a proof.", options={"size": "3"}),
    Preset(
        "The first of eight",
        "An early queen can be wrong for a long time.",
        options={"find": "first"},
    ),
    Preset("All 92", "Pruning leaves 2,057 calls of 16 million boards."),
    Preset("A million steps", "Eleven queens, at full speed.", options={"size": "11"}),
)

GROWTH = (Growth("All solutions", range(1, 11), lambda size: ("", {"size": str(size)})),)
