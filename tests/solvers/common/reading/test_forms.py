"""Boards in random forms are read rightly, or the doubt is named, or they are refused."""

from collections import Counter

import pytest

from solvers.jump.read import read_jump
from solvers.letters.read import read_letters
from solvers.maze.read import read_maze
from solvers.sudoku.read import read_sudoku
from tests.solvers.common.reading.forms import forms, outcome

READERS = {"jump": read_jump, "maze": read_maze, "letters": read_letters, "sudoku": read_sudoku}


@pytest.mark.parametrize("kind", READERS)
def test_no_form_is_misread_in_silence(kind):
    outcomes = {form.text: outcome(form, READERS[kind]) for form in forms(kind, 150)}
    assert [text for text, result in outcomes.items() if result == "wrong"] == []
    counts = Counter(outcomes.values())
    assert counts["right"] + counts["offered"] > 0.8 * len(outcomes)
