"""What the presets claim in their titles and ideas."""

import re

import pytest

from solvers.engine.effort import Effort
from solvers.registry import KINDS
from tests.solvers.running import opened, solve

# A figure is about the preset's own run, unless this table gives the options that it is about.
ABOUT_ANOTHER_RUN = {("Too hasty", "788 solution"): {"check": "lookahead", "find": "all"}}


def figures():
    for kind in KINDS.values():
        for preset in kind.presets:
            text = f"{preset.title}. {preset.idea}"
            for figure in re.findall(r"\d[\d,]* (?:call|step|solution|path|tour)(?=s?\b)", text):
                yield pytest.param(kind, preset, figure, id=f"{kind.name}: {figure}")


@pytest.mark.parametrize(("kind", "preset", "figure"), list(figures()))
def test_the_figures_in_a_presets_text_are_true(kind, preset, figure):
    changes = ABOUT_ANOTHER_RUN.get((preset.title, figure), {})
    total = solve(kind.name, preset.board, **{**preset.options, **changes})
    number, noun = figure.split()
    assert total.end.complete
    measured = {"call": total.calls, "step": total.steps}.get(noun, total.count)
    assert number == f"{measured:,}"


def run(kind, title, claim, **changes):
    """The preset's tally, provided that it still makes this claim."""
    [preset] = [preset for preset in KINDS[kind].presets if preset.title == title]
    assert claim in f"{preset.title}. {preset.idea}"
    return solve(kind, preset.board, **{**preset.options, **changes})


def test_the_queue_finds_a_shorter_route():
    for method, jumps, claim in [("bfs", 6, "finds 6 jumps"), ("dfs", 9, "takes 9")]:
        [route] = run("jump", "The shortest route", claim, method=method).solutions
        assert len(route) - 1 == jumps


def test_round_and_round_loops():
    assert run("jump", "Round and round", "never return").end.cycle


def test_the_mistakes_cost_calls():
    for title, claim in [("The same work again", "afresh"), ("A set for each call", "forget")]:
        assert run("jump", title, claim).calls > run("jump", title, claim, memory="visited").calls


def test_counting_values_beats_counting_neighbours():
    assert run("letters", "Neighbours are not MRV", "values takes 18", pick="mrv").calls == 18


def test_eight_snakes():
    assert run("letters", "Eight snakes", "Eight").count == 8


def test_two_ways_out_share_cells():
    first, second = run("maze", "Two ways out", "reuse cells").solutions
    assert set(first[1:-1]) & set(second[1:-1])


def test_the_island_can_be_reached_but_not_by_hand():
    assert run("maze", "Going in circles", "never reaches").end.status == "unknown"
    assert run("maze", "Going in circles", "island", method="bfs").end.status == "solved"


@pytest.mark.parametrize(
    ("title", "changes"),
    [
        ("Leave room for the neighbours", {"try": "order"}),
        ("AC-3 sees further", {"infer": "forward"}),
        ("Tasmania is not to blame", {"back": "step"}),
        ("Forward checking pays", {"infer": "none"}),
        ("The tightest state first", {"pick": "order"}),
        ("The busiest state first", {"pick": "order"}),
    ],
)
def test_a_method_wins_against_the_same_run_without_it(title, changes):
    without = run("coloring", title, "instead of", **changes).calls
    assert run("coloring", title, f"calls instead of {without:,}.").calls < without * 0.6


def test_ac3_can_cost_more_than_it_saves():
    [preset] = [each for each in KINDS["coloring"].presets if each.title == "AC-3 for nothing"]
    ac3, forward = (
        Effort(opened("coloring", preset.board, infer=infer).search, 1000).advance()
        for infer in ("ac3", "forward")
    )
    assert ac3.calls == forward.calls
    assert f"{ac3.checks} checks instead of {forward.checks}." in preset.idea


def test_on_the_first_letters_mrv_is_unlucky_but_has_the_smaller_tree():
    def calls(find):
        return [solve("letters", pick=pick, find=find).calls for pick in ("mrv", "neighbors")]

    assert calls("first") == sorted(calls("first"), reverse=True)
    assert calls("all") == sorted(calls("all"))


def test_queens():
    assert run("queens", "All 92", "92").count == 92
    assert run("queens", "Three is impossible", "proof").end.status == "unsolvable"


def test_warnsdorff_never_turns_back_where_plain_order_must():
    assert run("knight", "Five by five", "never has to turn back").calls == 25
    twelve = run("knight", "Wrong turns", "twelve squares take backtracking")
    assert twelve.calls > len(twelve.solutions[0]) == 12
