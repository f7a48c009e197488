"""A maze without walls: from a cell one moves exactly as many cells as its number says."""

from solvers.jump.lab import Puzzle

__all__ = ["Puzzle"]
