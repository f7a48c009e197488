"""Random boards. The same seed and options always give the same board.

Their work is bounded by counts and never by a clock, so that a slow machine agrees with a fast one.
"""

from collections.abc import Mapping
from random import Random

from solvers.kind import BoardMaker, Option, Preset
from solvers.options import settle, whole_number

SEED = Option("seed", "Seed", "The same seed gives the same board.", default="1")
MAX_SEED = 999_999_999


def generate(maker: BoardMaker, options: Mapping[str, str]) -> Preset:
    """A board, with the options to search it by. Raises BadInput for a wrong option."""
    settings = settle([*maker.options, SEED], options)
    return maker.make(Random(whole_number("seed", settings["seed"], 0, MAX_SEED)), settings)
