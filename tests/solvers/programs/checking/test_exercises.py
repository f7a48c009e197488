import json
import re
from copy import deepcopy
from functools import cache

import pytest

from solvers import letters
from solvers.programs.checking import shipped
from solvers.programs.checking.check import Check
from solvers.programs.checking.exercise.cases import FaultyExercise
from solvers.programs.checking.exercise.prepare import prepare
from tests.solvers.programs.checking.homework import RIGHT, WRONG
from tests.solvers.programs.checking.replaying import call_at


@cache
def prepared(name_or_source):
    file = shipped.FOLDER / f"{name_or_source}.py" if name_or_source in shipped.NAMES else None
    return json.loads(json.dumps(prepare(file.read_text("utf-8") if file else name_or_source)))


def findings_of(source, exercise):
    exercise = (
        prepared(exercise) if isinstance(exercise, str) and exercise != "doctests" else exercise
    )
    return list(Check(source, exercise, lambda name: None).findings())


def test_every_file_is_listed():
    assert {file.stem for file in shipped.FOLDER.glob("*.py")} | {"jump-maze"} == set(shipped.NAMES)


@pytest.mark.parametrize("name", sorted(set(shipped.NAMES) - {"jump-maze"}))
def test_a_stub_fails_and_tells_nothing_while_other_right_ways_pass(name):
    exercise = prepared(name)
    assert len(findings_of(exercise["stub"], name)) == len(exercise["functions"])
    assert not re.search(r"\breturn\b(?! (True|False))|cases_|accept_|memo", exercise["stub"])
    for source in RIGHT.get(name, [exercise["solution"]]):
        assert findings_of(source, name) == [], source


@pytest.mark.parametrize("name", WRONG)
def test_a_fault_is_found_at_its_smallest_call(name):
    exercise, source, *expected = WRONG[name]
    found = findings_of(source, exercise)[0]
    assert [
        found.problem,
        found.call,
        found.expected,
        found.got,
        found.line,
        found.culprit,
    ] == expected


def test_the_letters_exercise_has_the_answers_of_our_own_lab():
    for function in prepared("letters")["functions"]:
        for case in function["cases"]:
            assert repr(eval(case["call"], vars(letters))) == case["answer"]["value"], case["call"]


TOTAL = '''
def total(xs):
    """
    >>> total([1, 2, 3])
    6
    """
    return xs[0] + total(xs[1:]) if xs else 0
'''
FROM_THE_BACK = """
def total(xs):
    if xs == [1]:
        return 100
    return xs[-1] + total(xs[:-1]) if xs else 0
"""


def test_the_culprit_may_lie_below_the_smallest_case():
    [finding] = findings_of(FROM_THE_BACK, TOTAL)
    assert (finding.call, finding.culprit, finding.line) == ("total([1, 2, 3])", "total([1])", 4)
    assert call_at(FROM_THE_BACK, finding.run) == {"xs": [1], "return": 100}
    assert sorted(finding.run.marks) == [("total", number, False) for number in range(3)]


def test_without_the_solution_only_the_cases_are_judged():
    [finding] = findings_of(FROM_THE_BACK, deepcopy(prepared(TOTAL)) | {"solution": None})
    assert (finding.call, finding.culprit) == ("total([1, 2, 3])", None)


def test_a_fault_in_one_function_is_the_culprit_of_another():
    source = (
        "def merge(a, b):\n    return a + b\ndef merge_sort(xs):\n"
        "    return merge(merge_sort(xs[:1]), merge_sort(xs[1:])) if xs[1:] else xs"
    )
    _, sorting = findings_of(source, "merge-sort")
    assert (sorting.call[:11], sorting.culprit[:6], sorting.line) == ("merge_sort(", "merge(", 2)
    assert [right for _, _, right in sorting.run.marks] == [False, True, True, False]


@pytest.mark.parametrize(
    ("keeping", "named"),
    [
        ("def total(xs, seen=[], other=[]):\n    seen += xs", "the default seen=[] on line 1"),
        ("def total(xs, seen=[], /, other=[]):\n    seen += xs", "the default seen=[] on line 1"),
        ("def total(xs, *, other=[], seen=[]):\n    seen += xs", "the default seen=[] on line 1"),
        ("seen = []\ndef total(xs):\n    seen.extend(xs)", "the global seen"),
    ],
)
def test_what_is_kept_between_calls_is_named(keeping, named):
    [finding] = findings_of(f"{keeping}\n    return sum(seen)", TOTAL)
    assert finding.problem == "remembers-last-call"
    assert named in finding.message


METHOD = '''
class TreeNode:
    def __init__(self, x, left=None, right=None):
        self.val, self.left, self.right = x, left, right

class Solution:
    def mirror(self, root):
        """
        >>> Solution().mirror(TreeNode(1, TreeNode(2, TreeNode(3)))).right.val
        2
        >>> Solution().mirror("oak")
        Traceback (most recent call last):
        TypeError: no tree
        """
        if isinstance(root, str):
            raise TypeError("no tree")
        return root and TreeNode(root.val, self.mirror(root.right), self.mirror(root.left))
'''


def test_methods_objects_and_meant_exceptions():
    student = METHOD[METHOD.index("class Solution") :]
    assert findings_of(student, METHOD) == []
    [finding] = findings_of(student.replace("root.left", "None"), METHOD)
    assert finding.call == "Solution().mirror(TreeNode(2, TreeNode(3)))"
    assert (finding.expected, finding.got) == ("TreeNode(2, None, TreeNode(3))", "TreeNode(2)")
    [finding] = findings_of(student.replace('raise TypeError("no tree")', "return"), METHOD)
    assert "must raise TypeError" in finding.message


def test_a_file_is_held_to_its_own_examples():
    assert findings_of(TOTAL, "doctests") == []
    [finding] = findings_of(TOTAL.replace("else 0", "else 1"), "doctests")
    assert (finding.call, finding.expected, finding.got) == ("total([1, 2, 3])", "6", "7")
    assert "No function has a doctest" in findings_of("x = 1", "doctests")[0].message


@pytest.mark.parametrize(
    ("source", "said"),
    [
        ("def f(n):\n    return n", "No function has a doctest example"),
        (TOTAL + "def (", "SyntaxError on line 8"),
        (TOTAL.replace("    6", "    7"), "gave 6, but the example has 7"),
        (TOTAL.replace(">>> ", ">>>"), "An example of total cannot be read"),
        (TOTAL + "def cases_total(random):\n    yield [1]", "must yield tuples"),
        (
            TOTAL + "def cases_total(random):\n    yield (None, 1)",
            "total(None, 1) raised TypeError",
        ),
        (TOTAL + "def cases_total(random):\n    yield (len,)", "no call could spell out"),
        (TOTAL + "def cases_totl(random):\n    yield ([1],)", "cases_totl belongs to no function"),
        (TOTAL + "def accept_total(arguments, answer):\n    pass", "rejects the solution's answer"),
        (TOTAL + "import nowhere", "No module named 'nowhere'"),
        (
            TOTAL + "PUBLISH_SOLUTION = False\ndef accept_total(a, b):\n    return b == total(*a)",
            "uses the solution",
        ),
    ],
)
def test_the_fault_in_a_broken_exercise_is_named(source, said):
    with pytest.raises(FaultyExercise, match=re.escape(said)):
        prepare(source)


def test_a_call_outside_the_task_is_not_called_right():
    [finding] = findings_of(WRONG["true division"][1], "sum-of-digits")
    assert "digit_sum(1.1), which is unlike any case" in finding.message
    assert finding.run.marks == [("digit_sum", 0, False)]


def test_a_generator_that_is_handed_on_unread_is_shown():
    source = WRONG["generator"][1].replace("flatten(x)\n", "yield flatten(x)\n")
    assert findings_of(source, "flatten")[0].got == "[<generator>]"
