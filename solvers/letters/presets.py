"""Letter boards that each show one idea."""

from solvers.kind import Pair, Preset

_CORNER = "A - -\n- - -\n- - -"

_NUMBRIX = """\
 -  -  -  -  -  -  -  -  -
 2  - 54  - 60  -  - 71  -
 -  -  - 58  -  -  -  -  -
 -  -  - 39  -  - 36  - 74
 9  - 51  - 41 32 33  -  -
 -  -  -  - 42  -  -  -  -
 - 48 47  -  -  -  -  -  -
 -  -  - 19  -  -  -  - 80
 - 14  -  -  -  -  -  -  -"""

_HIDATO = """\
 #  -  3  -  -  #
 1 14  -  -  -  6
 - 16  #  -  9  8
 -  - 23  #  - 29
18  -  -  -  - 30
 #  -  - 27  -  #"""

PRESETS = (
    Preset(
        "The tightest blank first",
        "Candidates shrink as letters are placed and grow back as they are lifted.",
        "- - F -\n- - C -\nE - - -",
    ),
    Preset(
        "Neighbours are not MRV",
        "Counting filled neighbours takes 82 calls here; counting values takes 18.",
        "- - - -\nK N - G\n- L - -\n- - - -",
        {"pick": "neighbors"},
    ),
    Preset(
        "A chain",
        "Under the chain rule every letter touches the next.",
        "- - - -\n- - E -\n- - - -\nA - - P",
        {"rule": "chain"},
    ),
    Preset(
        "Too hasty",
        "This board has 788 solutions, and the hasty check finds none.",
        _CORNER,
        {"check": "hasty", "pick": "neighbors"},
    ),
    Preset(
        "Eight snakes", "Every chain from one corner.", _CORNER, {"rule": "chain", "find": "all"}
    ),
    Preset("Numbrix", "Numbers in place of letters: one chain of 81.", _NUMBRIX, {"rule": "chain"}),
    Preset(
        "Hidato",
        "The chain may step diagonally, and goes round the holes.",
        _HIDATO,
        {"rule": "chain", "diagonals": "yes"},
    ),
)

_LUCK = (
    "MRV aims at a small tree, not at an early solution, so another order can be luckier "
    "with its first guesses. Find: All compares the whole trees."
)
PAIRS = (
    Pair("MRV against most neighbours", {"pick": "mrv"}, {"pick": "neighbors"}, _LUCK),
    Pair("MRV against reading order", {"pick": "mrv"}, {"pick": "order"}, _LUCK),
)
