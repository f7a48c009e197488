import pytest

from solvers import trace
from tests.solvers import brute_force
from tests.solvers.running import solutions, solve, verdict


@pytest.mark.parametrize(
    ("size", "count"), list(enumerate([1, 0, 0, 2, 10, 4, 40, 92, 352, 724], 1))
)
def test_published_counts(size, count):
    total = solve("queens", size=size)
    assert (total.count, total.end.status, total.end.complete) == (count, verdict(count), True)


@pytest.mark.parametrize(("size", "calls"), [(4, 17), (8, 2057)])
def test_published_calls(size, calls):
    assert solve("queens", size=size).calls == calls


@pytest.mark.parametrize("size", range(1, 9))
def test_solutions_are_those_of_brute_force_in_order(size):
    expected = brute_force.queens(size)
    assert solutions("queens", size=size) == expected
    assert solutions("queens", size=size, find="first") == expected[:1]


def test_a_rejected_square_names_a_queen_that_attacks_it():
    standing, rejected = set(), 0
    for event in trace("queens", size=6):
        if event["kind"] == "put":
            standing ^= {tuple(event["cell"])}
        elif event["kind"] == "note":
            rejected += 1
            least, most = brute_force.gap(event["cell"], event["other"])
            assert tuple(event["other"]) in standing
            assert least in (0, most)
    # Each call but the four full boards tries six squares, and each square kept makes a call.
    calls = solve("queens", size=6).calls
    assert rejected == 6 * (calls - 4) - (calls - 1)
