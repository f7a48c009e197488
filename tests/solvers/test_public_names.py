import doctest
from pathlib import Path

import pytest

from solvers import BadInput, trace


def test_the_examples_in_the_manual_hold():
    manual = Path(__file__).parents[2] / "docs" / "python.md"
    failed, attempted = doctest.testfile(str(manual), module_relative=False, encoding="utf-8")
    assert attempted
    assert not failed


@pytest.mark.parametrize(
    ("kind", "options", "named"),
    [
        ("chess", {}, "chess"),
        ("queens", {"colour": "red"}, "colour"),
        ("queens", {"size": 0}, "size"),
    ],
)
def test_bad_input_is_raised_at_the_call(kind, options, named):
    with pytest.raises(BadInput, match=named):
        trace(kind, **options)


def test_a_trace_runs_only_as_far_as_it_is_read():
    assert next(trace("queens", size=30, max_steps=10**15))["kind"] == "visit"
