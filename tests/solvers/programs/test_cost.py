"""The counts of the Cost pane, against closed forms and against the recorder."""

from math import comb, factorial

import pytest

from solvers.errors import BadInput
from solvers.programs.classics import CLASSICS
from solvers.programs.counting.cost import cost_of
from solvers.programs.recording.events import Visit
from solvers.programs.session import Limits, Program, record_steps

FIB = "def fib(n):\n    return n if n < 2 else fib(n - 1) + fib(n - 2)\n"
DECORATOR = """
def memoize(f):
    seen = {}
    def wrapper(n):
        if n not in seen:
            seen[n] = f(n)
        return seen[n]
    return wrapper
@memoize
"""
STYLES = {
    "cache": ("from functools import cache\n@cache\n" + FIB, "fib(n)"),
    "decorator": (DECORATOR + FIB, "fib(n)"),
    "generator": ("def up(n):\n    if n:\n        yield from up(n - 1)\n        yield n", "up(n)"),
    "lambda": ("def f(n):\n    return max([0, *range(n)], key=lambda k: k and f(k - 1))", "f(n=n)"),
    "statements": (
        'def f(n):\n    "Doc."\n    global g\n    while n > 3:\n        n -= 1\n        if n % 2:\n'
        "            continue\n        print(n)\n    match n:\n        case 0:\n            pass\n"
        "        case _:\n            f(n - 1)\n"
        "    try:\n        g = 1\n    finally:\n        g = 2",
        "f(n)",
    ),
}
VERSIONS = {
    f"{name}.{key}": (version.source, version.cost)
    for name, kind in CLASSICS.items()
    for key, version in kind.versions.items()
    if version.cost
}


def cost(name, n, **limits):
    return cost_of(Program(*(VERSIONS | STYLES)[name]), n, Limits(**limits))


def fibonacci(n):
    return round(((1 + 5**0.5) / 2) ** n / 5**0.5)


@pytest.mark.parametrize(
    ("name", "calls", "depth"),
    [
        ("factorial.plain", lambda n: n + 1, lambda n: n + 1),
        ("fibonacci.plain", lambda n: 2 * fibonacci(n + 1) - 1, lambda n: n),
        ("fibonacci.memo", lambda n: 2 * n - 1, lambda n: n),
        ("cache", lambda n: 2 * n - 1, lambda n: n),
        ("decorator", lambda n: 2 * n - 1, lambda n: n),
        ("generator", lambda n: n + 1, lambda n: n + 1),
        ("hanoi.plain", lambda n: 2**n - 1, lambda n: n),
        ("merge-sort.plain", lambda n: 2 * n - 1, lambda n: (n - 1).bit_length() + 1),
        ("binary-search.found", int.bit_length, int.bit_length),
        ("subsets.plain", lambda n: 2 ** (n + 1) - 1, lambda n: n + 1),
        (
            "permutations.plain",
            lambda n: sum(comb(n, k) * factorial(k) for k in range(n + 1)),
            lambda n: n + 1,
        ),
    ],
)
def test_calls_and_depth_follow_their_closed_forms(name, calls, depth):
    for n in range(1, 7):
        assert cost(name, n)[1:3] == (calls(n), depth(n))


@pytest.mark.parametrize("name", VERSIONS | STYLES)
def test_a_point_has_the_steps_of_the_run_that_it_opens(name):
    counted, steps = cost(name, 5), []
    outcome = record_steps(Program((VERSIONS | STYLES)[name][0], counted.call), steps.extend)
    assert (counted.stop, outcome.error, counted.steps) == ("", None, len(steps))
    assert any(isinstance(event, Visit) for _, event in steps)


def test_the_files_own_call_does_not_fill_the_memo_first():
    source = VERSIONS["fibonacci.memo"][0] + "print(fib(20))\ninput()"
    counted = cost_of(Program(source, "fib(n)"), 10, Limits())
    assert (counted.calls, counted.skips_top_level) == (19, True)


def test_a_count_that_cannot_be_had_says_why():
    stubborn = "def f(n):\n    while True:\n        try: f(n)\n        except: pass"
    assert "1,000 steps" in cost_of(Program(stubborn, "f(n)"), 1, Limits(counted=1000)).stop
    assert "more than 1,000 steps" in cost("fibonacci.plain", 30, counted=1000).stop
    assert (cost("factorial.plain", 999).stop, cost("factorial.plain", 1000).stop) == (
        "",
        "raised RecursionError",
    )
    for call in ("fib(5)", "fib(n", "[fib(n) for n in (1, 2)]"):
        with pytest.raises(BadInput):
            cost_of(Program(FIB, call), 1, Limits())


def test_the_figures_of_the_lesson_on_cost():
    assert cost("fibonacci.plain", 20).calls == 21_891
    assert cost("binary-search.found", 4096).calls == 13
    halves = [cost("merge-sort.plain", n).steps for n in (512, 1024)]
    assert round(halves[1] / halves[0], 1) == 2.2


def test_the_whole_game_of_tic_tac_toe_is_within_the_budget():
    assert cost("tic-tac-toe.plain", 9)[1:3] == (549_946, 10)
