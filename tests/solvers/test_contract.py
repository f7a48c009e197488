"""What every kind in the registry must do. A new kind is covered without a change here."""

import ast
import json
import os
import subprocess
import sys
from functools import cache
from hashlib import sha256
from pathlib import Path

import pytest

from solvers.engine.driver import Driver, answer, tally
from solvers.engine.listing import listing, plain_function
from solvers.engine.records import as_json
from solvers.engine.runs import open_run
from solvers.engine.windows import describe, describe_search
from solvers.events import End, Found, Note, Put, Return, Revise, Visit
from solvers.registry import KINDS

ROOT = Path(__file__).parents[2]
LIMIT = 1500  # longer runs are checked this far


def variants(kind, options):
    """The options, with one choice of how to search changed at a time."""
    for option in kind.options:
        for choice in option.choices:
            if not option.of_board and choice != options.get(option.name, option.usual):
                yield f"{option.name}={choice}", {**options, option.name: choice}


def all_runs():
    for kind in KINDS.values():
        for preset in kind.presets:
            yield f"{kind.name}: {preset.title}", open_run(kind, preset.board, preset.options)
        first = kind.presets[0]
        for change, options in variants(kind, first.options):
            yield f"{kind.name}: {change}", open_run(kind, first.board, options)


RUNS = dict(all_runs())
each_run = pytest.mark.parametrize("name", RUNS)
each_kind = pytest.mark.parametrize("kind", KINDS.values(), ids=KINDS)


@cache
def steps_of(name):
    return list(Driver(RUNS[name].search, LIMIT))


def events_of(name, *types):
    return [event for _, event in steps_of(name) if isinstance(event, types)]


@each_run
def test_calls_balance(name):
    *steps, (_, end) = steps_of(name)
    depth = 0
    for number, (_, event) in enumerate(steps):
        assert (depth > 0) == (number > 0), "only the first call has no caller"
        depth += isinstance(event, Visit) - isinstance(event, Return)
    assert events_of(name, End) == [end]
    assert (depth == 0) == end.complete


@each_run
def test_a_run_is_solved_just_when_it_shows_a_solution(name):
    [end] = events_of(name, End)
    assert (end.status == "solved") == bool(events_of(name, Found))
    assert not (end.status == "solved" and RUNS[name].search.ruled_out)
    assert end.reason or end.status != "unknown"


@each_run
def test_the_tally_agrees_with_the_driver_under_any_limit(name):
    run, enough = RUNS[name], len(steps_of(name))
    for limit in {1, 2, 3, enough - 1, enough}:
        steps = steps_of(name) if limit == LIMIT else Driver(run.search, limit)
        events = [event for _, event in steps]
        kinds, total = list(map(type, events)), tally(run.search, limit)
        assert total.steps == len(events) == limit
        assert (total.calls, total.count) == (kinds.count(Visit), kinds.count(Found))
        assert total.end == events[-1]
        assert events[:-1] == [event for _, event in steps_of(name)[: limit - 1]]
        assert total.end.complete == (limit == enough and steps_of(name)[-1][1].complete)
        if not total.end.complete and not run.search.ruled_out:
            assert total.end.status != "unsolvable"


@each_run
def test_the_trace_is_plain_json_with_the_solutions_of_the_tally(name):
    run = RUNS[name]
    short = open_run(run.kind, run.board, {**run.settings, "max-steps": str(LIMIT)})
    records, total = list(short.records()), tally(run.search, LIMIT)
    assert json.loads(json.dumps(records)) == records
    found = [record["solution"] for record in records if record["kind"] == "found"]
    assert found[:100] == as_json(total.solutions)
    assert all(map(run.search.draw, total.solutions))


def digests():
    return {
        name: sha256(f"{describe_search(run.search)}{steps_of(name)}".encode()).hexdigest()
        for name, run in RUNS.items()
    }


def test_runs_repeat_under_another_hash_seed():
    script = f"from {__name__} import digests, json; print(json.dumps(digests()))"
    other_seed = "2" if os.environ.get("PYTHONHASHSEED") == "1" else "1"
    environment = os.environ | {"PYTHONHASHSEED": other_seed}
    output = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, env=environment)
    assert json.loads(output) == digests()


def run_plain(search, functions):
    """The plain code's answer, and how often it called these functions of the listing."""
    function, arguments, calls = plain_function(search), search.arguments(), 0

    def count(frame, event, _argument):
        nonlocal calls
        is_listed = frame.f_code.co_filename == "<string>"
        calls += event == "call" and is_listed and frame.f_code.co_name in functions

    sys.setprofile(count)
    try:
        return function(*arguments), calls
    finally:
        sys.setprofile(None)


@pytest.mark.parametrize("name", [name for name in RUNS if steps_of(name)[-1][1].complete])
def test_the_plain_code_gives_the_same_answer_in_as_many_calls(name):
    search, visits = RUNS[name].search, events_of(name, Visit)
    expected = events_of(name, Return)[-1].value
    assert run_plain(search, {visit.function for visit in visits}) == (expected, len(visits))
    assert answer(search.function(*search.arguments())) == expected


def loops(search):
    return search.depth_limit and tally(search, 50_000).end.cycle


@pytest.mark.parametrize("name", [name for name in RUNS if loops(RUNS[name].search)])
def test_the_plain_code_of_a_loop_raises_recursion_error(name):
    search = RUNS[name].search
    with pytest.raises(RecursionError):
        plain_function(search)(*search.arguments())


@each_run
def test_the_plain_code_has_no_yield(name):
    nodes = ast.walk(ast.parse("\n".join(listing(RUNS[name].search).plain)))
    assert not [node for node in nodes if isinstance(node, ast.Yield | ast.YieldFrom)]


@each_run
def test_every_step_lights_the_line_that_made_it(name):
    code = listing(RUNS[name].search)
    for line, event in steps_of(name)[:-1]:
        assert 1 <= line <= len(code.generator)
        assert 1 <= code.plain_line[line] <= len(code.plain)
        word = {Visit: "def ", Return: "return"}.get(type(event), "yield")
        assert word in code.generator[line - 1]
        assert word == "yield" or word in code.plain[code.plain_line[line] - 1]
    for visit in events_of(name, Visit)[1:]:
        assert f"yield {visit.function}(" in code.generator[visit.caller_line - 1]


@each_run
def test_every_layer_topic_and_rule_is_declared(name):
    picture = RUNS[name].search.picture
    layers = {layer.name: layer for layer in picture.layers}
    assert {event.layer for event in events_of(name, Put, Revise)} <= set(layers)
    assert {event.topic for event in events_of(name, Note, Revise)} <= set(picture.topics)
    rules = {removal.rule for event in events_of(name, Revise) for removal in event.why}
    assert rules | {"first", "found", "succeed", "backtrack"} <= set(picture.sentences)
    for put in events_of(name, Put):
        assert layers[put.layer].clear if put.value is None else layers[put.layer].put


@each_run
def test_every_cell_is_on_the_board(name):
    scene = RUNS[name].search.picture.scene
    cells = {event.cell for event in events_of(name, Visit, Put, Revise, Note)}
    cells |= {event.other for event in events_of(name, Note)}
    cells |= {cell for event in events_of(name, Revise) for cell, _ in event.changes}
    assert all(0 <= r < scene.rows and 0 <= c < scene.cols for r, c in cells - {None})


@each_run
def test_the_description_for_the_page_is_json(name):
    search = RUNS[name].search
    description = json.loads(describe(search.picture, listing(search)))
    assert description["scene"]["rows"] == search.picture.scene.rows
    assert description["listing"]["plain"] == listing(search).plain


@each_kind
def test_there_are_three_presets_and_the_first_takes_about_a_minute(kind):
    assert len({preset.title for preset in kind.presets}) == len(kind.presets) >= 3
    assert 60 <= len(steps_of(f"{kind.name}: {kind.presets[0].title}")) <= 160


@pytest.mark.parametrize(
    ("kind", "pair"),
    [(kind, pair) for kind in KINDS.values() for pair in kind.pairs],
    ids=lambda value: value.title,
)
def test_a_pair_gives_two_different_runs(kind, pair):
    def steps(preset, side):
        return list(Driver(open_run(kind, preset.board, {**preset.options, **side}).search, LIMIT))

    assert any(steps(preset, pair.left) != steps(preset, pair.right) for preset in kind.presets)


@pytest.mark.parametrize(
    ("kind", "growth"),
    [(kind, growth) for kind in KINDS.values() for growth in kind.growth],
    ids=lambda value: getattr(value, "label", None) or value.title,
)
def test_a_growth_line_grows(kind, growth):
    runs = [open_run(kind, *growth.run(size)) for size in growth.sizes]
    assert tally(runs[0].search, LIMIT).calls < tally(runs[-1].search, LIMIT).calls


@each_kind
def test_an_option_depends_only_on_a_choice_that_exists(kind):
    choices = {(option.name, choice) for option in kind.options for choice in option.choices}
    assert {option.needs for option in kind.options} <= {None, *choices}
