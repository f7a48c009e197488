"""How a run ends, on boards whose answers are known."""

import pytest

from tests.solvers.running import solve

CORNER = "A--\n---\n---"


@pytest.mark.parametrize(
    ("kind", "board", "options", "status", "complete", "reason"),
    [
        ("queens", None, {"size": 4}, "solved", True, None),
        ("queens", None, {"size": 3}, "unsolvable", True, None),
        # Stopped before, and after, the first solution.
        ("queens", None, {"size": 3, "max_steps": 5}, "unknown", False, "limit of 5 steps"),
        ("queens", None, {"size": 4, "max_steps": 70}, "solved", False, "limit of 70 steps"),
        # An argument is a proof whether or not the search ends.
        ("knight", None, {"size": 3}, "unsolvable", True, "No tour exists"),
        ("knight", None, {"size": 4, "max_steps": 5}, "unsolvable", False, "No tour exists"),
        # A search that can miss solutions proves nothing, nor does one that never returns.
        ("letters", CORNER, {"check": "hasty"}, "unknown", True, "misses solutions"),
        ("jump", "1 1 0 0", {"memory": "none"}, "unknown", False, "(0, 0) → (0, 1)"),
        ("jump", "1 0", {"memory": "shared"}, "solved", True, "second answer is wrong"),
    ],
)
def test_no_solution_is_said_only_with_a_proof(kind, board, options, status, complete, reason):
    end = solve(kind, board, **options).end
    assert (end.status, end.complete) == (status, complete)
    assert reason in end.reason if reason else end.reason is None
