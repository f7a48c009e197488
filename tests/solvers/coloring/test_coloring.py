"""Every method against published counts and a brute force, and what each is known to save."""

import json
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solvers import BadInput, trace
from solvers.coloring.rules import COLOURS
from solvers.engine.effort import Effort, methods_of
from solvers.registry import KINDS
from tests.solvers import brute_force
from tests.solvers.running import opened, solutions, solve, verdict

METHODS = list(methods_of(KINDS["coloring"]))
AUSTRALIA = "WA: NT SA\nNT: SA Q\nSA: Q NSW V\nQ: NSW\nNSW: V\nT:"
PAIRS_OF_FIVE = list(combinations(range(5), 2))
PETERSEN = [
    (a, b)
    for a, b in combinations(range(10), 2)
    if not set(PAIRS_OF_FIVE[a]) & set(PAIRS_OF_FIVE[b])
]


def text_of(nodes, edges):
    lines = (
        f"n{node}: {' '.join(f'n{b}' for a, b in edges if a == node)}" for node in range(nodes)
    )
    return "\n".join(lines)


@st.composite
def graphs(draw, most=6):
    nodes = draw(st.integers(1, most))
    return nodes, [edge for edge in combinations(range(nodes), 2) if draw(st.booleans())]


def test_australia_has_18_colourings_with_three_colours_and_none_with_two():
    for method in METHODS:
        assert solve("coloring", AUSTRALIA, find="all", **method).count == 18
        assert solve("coloring", AUSTRALIA, colors=2, **method).end.status == "unsolvable"


@pytest.mark.parametrize("infer", ["none", "forward", "ac3"])
def test_the_petersen_graph_has_120(infer):
    for back in ("step", "jump"):
        total = solve("coloring", text_of(10, PETERSEN), find="all", infer=infer, back=back)
        assert total.count == 120


@settings(max_examples=25)
@given(graphs(), st.integers(1, 3))
def test_every_method_finds_the_colourings_of_the_brute_force(graph, colours):
    expected, board = brute_force.colourings(*graph, colours), text_of(*graph)
    for method in METHODS:
        found = solutions("coloring", board, colors=colours, find="all", **method)
        assert sorted(tuple(each.values()) for each in found) == expected
        first = solve("coloring", board, colors=colours, **method)
        assert (first.solutions, first.end.status) == (found[:1], verdict(found))


@settings(max_examples=60)
@given(graphs(10), st.sampled_from(["first", "all"]))
def test_in_a_fixed_order_a_stronger_method_makes_no_more_calls(graph, find):
    board = text_of(*graph)
    options = {"pick": "order", "find": find if len(graph[1]) > graph[0] else "first"}
    stepping, jumping = (
        [
            solve("coloring", board, infer=i, back=back, **options)
            for i in ("ac3", "forward", "none")
        ]
        for back in ("step", "jump")
    )
    assert stepping[0].calls <= stepping[1].calls <= stepping[2].calls
    for step, jump in zip(stepping, jumping, strict=True):
        assert jump.calls <= step.calls
        assert (jump.count, jump.solutions) == (step.count, step.solutions)


def replay(board, **options):
    """Each event, with the colours placed and the colours left once it has happened."""
    placed, left = {}, {}
    for event in trace("coloring", board, **options):
        for (_, node), value in event.get("changes", ()):
            if event["layer"] == "candidates":
                left[node] = value.split()
            elif value:
                placed[node] = value
            else:
                del placed[node]
        yield event, placed, left


def neighbours(edges, node):
    return {a + b - node for a, b in edges if node in (a, b)}


@settings(max_examples=40)
@given(graphs(8))
def test_after_ac3_every_value_has_a_support(graph):
    for event, placed, left in replay(text_of(*graph), infer="ac3", pick="order"):
        if event.get("topic") in ("order", "last-order"):
            domains = left | {node: [colour] for node, colour in placed.items()}
            for a, b in [*graph[1], *(edge[::-1] for edge in graph[1])]:
                assert all(set(domains[b]) - {colour} for colour in domains[a])


@settings(max_examples=40)
@given(graphs(8))
def test_degree_and_least_constraining_value_show_their_true_scores(graph):
    for event, placed, left in replay(text_of(*graph), pick="degree", **{"try": "lcv"}):
        for (_, node), score in event.get("scores", ()):
            assert score == len(neighbours(graph[1], node) - set(placed))
            assert score <= event["scores"][0][1]
        if event.get("topic", "").startswith("least-constraining"):
            node, rows = event["cell"][1], event["facts"][-1][0]
            blanks = neighbours(graph[1], node) - set(placed)
            costs = [[colour, sum(colour in left[n] for n in blanks)] for colour in left[node]]
            assert rows == sorted(costs, key=lambda row: row[1])


@settings(max_examples=40)
@given(graphs(7), st.sampled_from(["none", "forward", "ac3"]))
def test_the_colours_of_a_conflict_set_alone_allow_no_solution(graph, infer):
    every = brute_force.colourings(*graph, 3)
    target = None
    for event, placed, _ in replay(text_of(*graph), pick="order", infer=infer, back="jump"):
        if event.get("topic") in ("backjump", "step-back", "nobody-to-blame"):
            blamed = [node for (_, node), _ in event["facts"][-1][3]]
            fixed = {node: COLOURS.index(placed[node]) for node in blamed}
            assert not any(all(each[n] == c for n, c in fixed.items()) for each in every)
            target = max(blamed, default=None)
        elif event.get("topic") == "to-blame":
            assert event["cell"][1] == target


@pytest.mark.parametrize(
    ("infer", "checks"),
    [
        ("none", 3),  # B's three colours against A's red
        ("forward", 3),  # the same, but as soon as A is red
        ("ac3", 2 * (2 + 1 + 1) + 3),  # before that, both arcs: red finds its support second
    ],
)
def test_checks_on_a_single_edge(infer, checks):
    search = opened("coloring", "A: B", infer=infer, pick="order").search
    assert Effort(search, 99).advance().checks == checks


def test_a_solution_names_each_nodes_colour():
    [found] = [event for event in trace("coloring", "A: B\nB:\nC:") if event["kind"] == "found"]
    assert json.dumps(found["solution"]) == '{"A": 0, "B": 1, "C": 0}'


def test_australia_is_a_map_under_any_of_its_names_but_only_with_its_own_borders():
    def outlines(board):
        return len(opened("coloring", board).search.picture.scene.graph.outlines)

    assert outlines(AUSTRALIA) == outlines(AUSTRALIA.replace("Q", "Queensland")) == 7
    assert outlines(AUSTRALIA.removesuffix("T:")) == 6
    assert outlines(AUSTRALIA + " V") == outlines(AUSTRALIA + "\nNZ:") == 0


@pytest.mark.parametrize("colours", ["0", "13", "red"])
def test_a_wrong_number_of_colours_is_refused(colours):
    with pytest.raises(BadInput, match="colors must be a whole number from 1 to 12"):
        trace("coloring", colors=colours)
