"""NumPy's arrays are followed like lists, and held against what `tolist` says."""

import ast

import pytest

from tests.solvers.programs.recording import Recorded

WRITES = [
    "a[1, 2] = 70",
    "a[-1][np.int64(0)] += 70",
    "row[1] = 70",
    "column[:] = [70, 71, 72]",
    "a[a > 5] = 0",
    "a.T[0] *= 2",
    "a[::-1, 1:][0, 0] = 70",
    "row += 1",
    "a[2].fill(70)",
    "a.ravel()[::-1].sort()",
    "a.flat[5] = 70",
    "np.add(a, a, out=a)",
    "np.fill_diagonal(a, 70)",
    "np.random.shuffle(row)",
    "a[0, 0], a[1, 1] = a[1, 1], a[0, 0]",
    "for each in a: each[0] = 70",
    "for x in np.nditer(a, op_flags=['readwrite']): x[...] = 70",
    "b = a.copy(); b[0] = 70",
    "row = np.zeros(2); row.resize(3); row[2] = 1.5",
    "row = np.array([True, False]); row[1] = 1",
    "row = np.array(['a', 'b']); row[1] = 'c'",
]


@pytest.mark.parametrize("write", WRITES)
def test_a_write_shows_in_every_view(write):
    source = f"""import numpy as np
def f():
    a = np.arange(12).reshape(3, 4)
    row, column, corner = a[1], a[:, 2], a[1:, 2:]
    {write}
    n = a.sum()
    print([each.tolist() for each in (a, row, column, corner, n)])
f()
"""
    records = Recorded(source).records
    [shown] = [each["variables"] for each in records if each["kind"] == "return"]
    names = "a", "row", "column", "corner", "n"
    printed = "".join(each.get("text", "") for each in records)
    assert [ast.literal_eval(shown[name]) for name in names] == ast.literal_eval(printed)


def test_its_chance_is_the_same_each_time():
    source = "import numpy as np\nprint(np.random.rand(), np.random.default_rng().random())"
    first, second = (Recorded(source).records for _ in range(2))
    assert first == second


def test_a_choice_that_is_undone_in_an_array_is_a_backtrack():
    source = """import numpy as np
def walk(seen, n):
    for col in range(2 if n < 2 else 0):
        seen[n]{} = 1
        walk(seen, n + 1)
        seen[n]{} = 0
walk({}, 0)
"""
    boards = "[[0, 0], [0, 0]]", "np.zeros((2, 2), int)"
    lists, arrays = (Recorded(source.format("[col]", "[col]", each)).records for each in boards)
    assert any("undoes" in each for each in lists)
    assert arrays == lists
