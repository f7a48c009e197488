"""Numbrix and Hidato: the look-ahead must lose no chain."""

from itertools import combinations, product
from random import Random

import pytest

from solvers.common.placement.board import members
from solvers.common.placement.matching import crowded
from solvers.letters.presets import PRESETS
from tests.solvers.brute_force import touch
from tests.solvers.running import solutions, solve


def chains(cells, givens, diagonals, path=()):
    """Every way to walk all the cells that agrees with the givens."""
    if len(path) == len(cells):
        yield path
    number = len(path) + 1
    for cell in [cell for cell in givens if givens[cell] == number] or cells:
        is_next = cell not in path and (not path or touch(path[-1], cell, diagonals))
        if is_next and givens.get(cell, number) == number:
            yield from chains(cells, givens, diagonals, (*path, cell))


def as_chain(rows):
    at = {int(n): (r, c) for r, row in enumerate(rows) for c, n in enumerate(row) if n != "#"}
    return tuple(at[number] for number in range(1, len(at) + 1))


@pytest.mark.parametrize(("diagonals", "size"), [("no", (4, 4)), ("yes", (3, 3))])
def test_random_boards_with_holes_have_the_chains_of_the_brute_force(diagonals, size):
    solvable = 0
    for seed in range(40):
        chance, everywhere = Random(seed), list(product(*map(range, size)))
        cells = sorted(chance.sample(everywhere, len(everywhere) - chance.randint(0, 2)))
        numbers = [1, chance.randint(2, len(cells))][: chance.randint(1, 2)]
        givens = dict(zip(chance.sample(cells, len(numbers)), numbers, strict=True))
        symbols = [str(givens.get(cell, "-" if cell in cells else "#")) for cell in everywhere]
        board = "\n".join(" ".join(symbols[r * size[1] :][: size[1]]) for r in range(size[0]))
        found = solutions("letters", board, rule="chain", find="all", diagonals=diagonals)
        expected = list(chains(cells, givens, diagonals == "yes"))
        assert sorted(map(as_chain, found)) == sorted(expected), board
        solvable += bool(expected)
    assert 5 < solvable < 40


@pytest.mark.parametrize("title", ["Numbrix", "Hidato"])
def test_the_presets_have_one_chain_and_need_few_calls(title):
    (preset,) = [preset for preset in PRESETS if preset.title == title]
    total = solve("letters", preset.board, **preset.options, find="all")
    chain = as_chain(total.solutions[0])
    assert total.count == 1
    assert total.calls < 200
    assert all(touch(*chain[at : at + 2], title == "Hidato") for at in range(len(chain) - 1))


def test_blanks_are_crowded_just_when_some_of_them_share_too_few_values():
    """Hall's marriage theorem."""
    verdicts = set()
    for seed in range(300):
        chance = Random(seed)
        blanks = {(0, col): chance.getrandbits(6) & chance.getrandbits(6) for col in range(5)}
        groups = [group for size in range(1, 6) for group in combinations(blanks.values(), size)]
        too_few = any(
            len({v for each in group for v in members(each)}) < len(group) for group in groups
        )
        assert bool(crowded(blanks)) == too_few
        verdicts.add(too_few)
    assert verdicts == {True, False}
