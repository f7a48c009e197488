"""Each classic's recording, against a formula or a brute force."""

from collections import Counter
from itertools import accumulate, combinations, pairwise, permutations, product
from math import ceil, comb, factorial, floor
from types import SimpleNamespace

import pytest

from solvers.programs.classics import CLASSICS
from solvers.programs.recording.events import Output, Visit
from solvers.programs.session import Program, record_steps
from tests.solvers.programs.recording import Recorded

FIBONACCI = [round(((1 + 5**0.5) / 2) ** n / 5**0.5) for n in range(12)]


def run(name, version=None, call=None):
    versions = CLASSICS[name].versions
    chosen = versions[version or next(iter(versions))]
    steps = []
    outcome = record_steps(Program(chosen.source, call or chosen.call), steps.extend)
    events = [event for _, event in steps]
    changes = [change for event in events for change in getattr(event, "changes", ())]
    return SimpleNamespace(
        value=outcome.value,
        names=outcome.names,
        end=outcome.end,
        calls=Counter(event.function for event in events if type(event) is Visit),
        printed="".join(event.text for event in events if type(event) is Output).split(),
        lines=[change[2:6] for change in changes if tuple(change[:2]) == ("draw", "line")],
    )


def subsets_of(items):
    return [list(each) for size in range(len(items) + 1) for each in combinations(items, size)]


def test_factorial():
    shown = run("factorial")
    assert (shown.value, shown.calls["factorial"]) == (factorial(4), 4 + 1)
    assert run("factorial", "no-base-case").end.error == "RecursionError"


@pytest.mark.parametrize(("call", "n"), [(None, 5), ("fib(10)", 10)])
def test_fibonacci(call, n):
    plain, memo = run("fibonacci", "plain", call), run("fibonacci", "memo", call)
    assert (plain.value, plain.calls["fib"]) == (FIBONACCI[n], 2 * FIBONACCI[n + 1] - 1)
    assert (memo.value, memo.calls["fib"]) == (FIBONACCI[n], 2 * n - 1)


def test_binary_search():
    found, absent = run("binary-search", "found"), run("binary-search", "absent")
    primes = found.names["primes"]
    assert found.value == primes.index(19)
    assert found.calls["search"] == len(primes).bit_length()  # it is on the deepest level
    assert 12 not in primes
    assert (absent.value, absent.calls["search"]) == (None, len(primes).bit_length() + 1)


def test_merge_sort():
    shown = run("merge-sort")
    assert shown.value == [1, 2, 3, 4, 5, 6]
    assert shown.calls == {"merge_sort": 2 * 6 - 1, "merge": 6 - 1}


def test_hanoi():
    shown = run("hanoi")
    assert [shown.names[peg] for peg in "ABC"] == [[], [], [3, 2, 1]]
    assert shown.calls["hanoi"] == 2**3 - 1


def test_hanoi_takes_more_disks_by_its_one_number_and_keeps_its_steps():
    version = CLASSICS["hanoi"].versions["plain"]
    assert Recorded(version.source, version.call.replace("3", "4")).outcome.error is None
    # As the last release had it, whose links count these steps.
    source = "A, B, C = [3, 2, 1], [], []" + version.source[version.source.index("\n") :]
    before, now = Recorded(source, "hanoi(3, A, C, B)"), Recorded(version.source, version.call)
    assert [line for line, _ in now.steps] == [line for line, _ in before.steps]


def test_subsets():
    plain, shared = run("subsets"), run("subsets", "no-copy")
    assert sorted(plain.names["found"]) == sorted(subsets_of([1, 2, 3]))
    assert shared.names["found"] == [[]] * 2**3
    assert plain.calls["subsets"] == shared.calls["subsets"] == 2**4 - 1


def test_permutations():
    plain, broken = run("permutations"), run("permutations", "no-undo")
    assert plain.printed == ["".join(each) for each in permutations("abc")]
    assert plain.calls["permute"] == sum(factorial(3) // factorial(k) for k in range(4))
    assert (broken.printed, broken.calls["permute"]) == (["abc"], 3 + 1)


@pytest.mark.parametrize("version", ["plain", "pruned"])
def test_subset_sum(version):
    """A call is a list of choices, and taking comes first, so they come in sorted order."""
    numbers, take, leave = [8, 6, 4, 3], 0, 1

    def sums(choices):
        taken = [n * (choice == take) for n, choice in zip(numbers, choices, strict=False)]
        return [0, *accumulate(taken)]

    nodes = sorted(each for size in range(5) for each in product([take, leave], repeat=size))
    if version == "pruned":
        nodes = [each for each in nodes if max(sums(each)[:-1], default=0) <= 7]
    shown = run("subset-sum", version)
    assert shown.value is (7 in map(sum, subsets_of(numbers)))
    assert shown.calls["can_make"] == [sums(each)[-1] for each in nodes].index(7) + 1


def test_coin_change():
    coins = [1, 3, 4]
    rows = [row for size in range(7) for row in product(coins, repeat=size) if sum(row) <= 6]
    plain, memo = run("coin-change"), run("coin-change", "memo")
    assert plain.value == memo.value == min(len(row) for row in rows if sum(row) == 6)
    assert plain.calls["fewest"] == len(rows)
    assert memo.calls["fewest"] == 1 + sum(coin <= left for left in range(1, 7) for coin in coins)


def test_grid_paths():
    plain, memo = run("grid-paths"), run("grid-paths", "memo")
    assert plain.value == memo.value == comb(5, 2) - comb(2, 1) * comb(3, 1)  # less those via #
    branching = set(product(range(3), range(4))) - {(1, 1), (2, 3)}
    walks = [
        [(moves[:at].count("v"), moves[:at].count(">")) for at in range(size)]
        for size in range(7)
        for moves in product("v>", repeat=size)
    ]
    assert plain.calls["paths"] == sum(branching.issuperset(walk) for walk in walks)
    assert memo.calls["paths"] == 1 + 2 * len(branching)


def test_word_search():
    """A call is a list of moves that has spelled the word so far, and they come in sorted order."""
    grid = {
        (r, c): letter
        for r, row in enumerate(["TUR", "UAN", "RES"])
        for c, letter in enumerate(row)
    }
    moves = [(1, 0), (0, 1), (-1, 0), (0, -1)]

    def spelled(walk):
        cells = accumulate(
            [moves[move] for move in walk], lambda a, b: (a[0] + b[0], a[1] + b[1]), initial=(0, 0)
        )
        return "".join(grid.get(cell, "-") for cell in cells)  # TURN repeats no letter

    walks = sorted(walk for size in range(4) for walk in product(range(4), repeat=size))
    words = [word for word in map(spelled, walks) if "TURN".startswith(word[:-1])]
    shown = run("word-search")
    assert (shown.value, shown.calls["spell"]) == (True, words.index("TURN") + 1)


def test_flood_fill():
    shown = run("flood-fill")
    rows = ["".join(row) for row in shown.names["picture"]]
    assert rows == ["#######", "#ooo#.#", "#ooo#.#", "##o##.#", "#######"]
    assert shown.calls["fill"] == 1 + 4 * "".join(rows).count("o")


def test_tree_height():
    shown = run("tree-height")
    assert (shown.value, shown.calls["height"]) == (len([8, 3, 6, 4]), 2 * 6 + 1)


def test_fractal_tree():
    shown = run("fractal-tree")
    assert shown.calls["branch"] == 2**5 - 1
    assert len(shown.lines) == 2 * shown.calls["branch"]  # out and back
    assert all(first[2:] == second[:2] for first, second in pairwise(shown.lines))
    assert shown.lines[-1][2:] == pytest.approx((0, 0), abs=0.01)


@pytest.mark.parametrize("name", CLASSICS)
def test_only_the_versions_that_show_a_mistake_get_a_hint(name):
    mistakes = {"no-copy": "same-object", "no-undo": "not-undone"}
    for version in CLASSICS[name].versions.keys() - {"no-base-case"}:
        hints = {hint[0] for hint in run(name, version).end.hints} - {"repeated-work"}
        assert hints == ({mistakes[version]} if version in mistakes else set()), version


def plainly(name, version, function):
    """A classic's names in plain Python, and the first argument of each call of one function."""
    names, given = {}, []
    exec(CLASSICS[name].versions[version].source, names)
    inner = names[function]
    names[function] = lambda first, *others: given.append(first) or inner(first, *others)
    return names, given


def test_minimax():
    plain, cutting = run("minimax", "plain"), run("minimax", "alpha-beta")
    assert (plain.value, plain.calls["minimax"]) == (3, 1 + 3 + 9)
    assert (cutting.value, cutting.calls["minimax"]) == (3, 1 + 3 + 7)


@pytest.mark.parametrize("depth", range(8))
def test_alpha_beta_meets_knuth_and_moores_best_case(depth):
    leaves = {}
    for version in ("plain", "alpha-beta"):
        names, given = plainly("minimax", version, "minimax")
        assert eval(CLASSICS["minimax"].versions[version].cost, names | {"n": depth}) == 2 * ceil(
            depth / 2
        )
        leaves[version] = sum(type(node) is int for node in given)
    best = 3 ** ceil(depth / 2) + 3 ** floor(depth / 2) - 1
    assert leaves == {"plain": 3**depth, "alpha-beta": best}


def test_the_whole_game_of_tic_tac_toe():
    boards = {}
    for version in ("plain", "alpha-beta", "memo"):
        names, boards[version] = plainly("tic-tac-toe", version, "value")
        assert names["value"]("." * 9) == 0
        assert run("tic-tac-toe", version).value == -1
    assert len(boards["plain"]) == 549_946
    assert len({*boards["plain"]}) == len({*boards["memo"]}) == 5_478
    assert len(boards["alpha-beta"]) == 18_297  # as the lesson says
