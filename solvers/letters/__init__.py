"""Place letters so that each has the previous or the next one beside it."""

from solvers.letters.lab import (
    find_most_constrained_position,
    is_solution_valid,
    is_valid_move,
    solve_csp,
)

__all__ = ["find_most_constrained_position", "is_solution_valid", "is_valid_move", "solve_csp"]
