"""Sudokus that each show one idea."""

from solvers.common.placement.choices import inference_pairs
from solvers.kind import Pair, Preset

_ONE_GUESS = """\
. 6 2 5 . . 9 8 .
9 7 5 3 8 4 6 1 2
. . 8 . 6 2 7 5 .
3 . . 8 4 9 2 6 .
8 2 4 7 . 6 3 9 .
6 . 9 2 3 . 4 7 8
. . 6 . . 3 8 2 9
5 9 3 6 2 8 1 4 7
2 8 . . 9 . 5 3 6"""

_NEWSPAPER = """\
. . 5 1 . 3 7 . 4
6 . 1 4 . . . . .
. . 7 . . . 8 1 .
5 9 . . . . . . .
. . 6 . 4 . . 5 7
. . . . . 6 . . .
. . . . 2 . . . .
. 3 . . . . 9 . .
. . . 6 . 8 1 3 ."""

_SIXTEEN = """\
 .  .  6  .  1  .  .  .  .  . 16  .  . 12  9  .
 .  .  .  2 11  .  .  4  .  .  .  3  5 10  .  .
 .  .  .  . 10  3 12  .  .  .  .  8  4  2  .  .
 .  .  .  8  . 13  .  2  9  7  . 10  3  .  6 16
12  .  .  7 13  . 14  . 15  9  8  . 10 16  .  .
 .  . 10  1  .  .  5  9  7 14  .  .  .  4  . 15
 .  .  4 13 12  .  1  7  . 16  .  6 14  .  .  .
 .  8 14  .  . 16  .  .  .  .  1  4 13 11  7  6
 8  .  .  .  . 10  .  5  .  6 13  .  . 15  . 12
 1  .  .  .  7 15  .  6  . 12  . 16  .  5  4  .
13  9  .  5  . 12  .  .  . 10  . 14  6  .  8  1
 .  4  .  6  . 14  .  .  .  .  2  7  9  .  . 10
14  .  .  .  .  .  . 13  .  8  . 15  .  6  3  5
 . 11  .  4  .  1  .  . 10 13  .  .  .  8  .  .
 .  3  8 12 16  9  .  .  .  .  .  .  1  .  . 11
 .  5 13  .  . 11  8  .  .  3  6  .  .  .  .  ."""

PRESETS = (
    Preset("One wrong guess", "No blank is forced, so MRV guesses, and fails at once.", _ONE_GUESS),
    Preset(
        "Four by four",
        "Small enough to check every candidate by eye.",
        ". . . .\n. . 2 .\n. 3 . 2\n1 . 3 .",
    ),
    Preset("From the newspaper", "With MRV, 107 calls fill 56 blanks.", _NEWSPAPER),
    Preset(
        "In reading order",
        "Without MRV the same board takes 1,439 calls.",
        _NEWSPAPER,
        {"pick": "order"},
    ),
    Preset(
        "Too few givens",
        "One row leaves 12 ways to finish.",
        "1 2 3 4\n. . . .\n. . . .\n. . . .",
        {"find": "all"},
    ),
    Preset("Sixteen by sixteen", "A value that fits one blank of a unit goes there.", _SIXTEEN),
)

PAIRS = (
    Pair("MRV against reading order", {"pick": "mrv"}, {"pick": "order"}),
    *inference_pairs(),
)
