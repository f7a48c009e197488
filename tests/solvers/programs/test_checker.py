import pytest

from solvers.events import Return, Visit
from solvers.jump import Puzzle
from solvers.programs.checking.checker import Checker
from solvers.programs.checking.lab import Lab
from solvers.programs.checking.trials import questions_for, shrunk
from solvers.programs.loading.source import read_source
from tests.solvers.programs import programs
from tests.solvers.programs.programs import PLAIN, edited


def findings_of(source):
    return list(Checker(read_source(source), lambda method: None).findings())


def steps_to(finding, source):
    lab, steps = Lab(read_source(source)), []
    with lab.program.surroundings.in_place():
        lab.program.load()
        lab.trace(finding.question, steps.extend)
    return [event for _, event in steps[: finding.step]]


def test_an_endless_run_opens_at_the_first_call_that_comes_back():
    [finding] = findings_of(programs.NO_VISITED)
    *before, last = steps_to(finding, programs.NO_VISITED)
    assert isinstance(last, Visit)
    assert last.cell == before[0].cell == finding.question.start


def test_a_wrapped_run_opens_at_the_negative_position():
    [finding] = findings_of(programs.WRAPPING)
    assert min(steps_to(finding, programs.WRAPPING)[-1].cell) < 0


def test_a_dropped_result_opens_at_the_return_that_loses_it():
    [finding] = findings_of(programs.DROPPED)
    events = steps_to(finding, programs.DROPPED)
    assert events[-1] == Return(False, False)
    assert Return(True, True) in events


def test_a_shared_default_opens_with_the_set_already_full():
    [finding] = findings_of(programs.SHARED)
    assert len(finding.question.earlier) == 1
    kinds = [type(event).__name__ for event in steps_to(finding, programs.SHARED)]
    assert kinds == ["Visit", "Put", "Note", "Return"]


def test_a_memo_shared_by_both_searches_is_found():
    source = edited("self.seen = set()", "self.forget(ways)", programs.CORRECT["over_moves"]) + (
        "\n    def forget(self, ways):\n"
        "        if getattr(self, 'ways', ways) == ways:\n"
        "            self.seen = set()\n"
        "        self.ways = ways\n"
    )
    assert [finding.problem for finding in findings_of(source)] == ["remembers-last-call"]


def test_a_fault_only_on_large_boards_is_shrunk():
    source = edited(
        "n = start, self[start]\n        for", "n = start, self[start] % 5\n        for"
    )
    [finding] = findings_of(source)
    assert finding.question.rows * finding.question.cols <= 6


@pytest.mark.parametrize(
    ("tail", "is_ok"),
    [
        ("Puzzle([[1], [1, 2]])", True),
        ("assert Puzzle([[0, 0]]).solve((0, 0), (0, 1))", True),
        ("import sys\nrows = sys.argv[1]\nprint(rows)", True),
        ("1 / 0", False),
    ],
)
def test_the_top_level_may_try_the_class_out_but_must_load(tail, is_ok):
    assert (findings_of(PLAIN + tail) == []) is is_ok


def test_the_questions_are_on_the_board_and_have_both_answers():
    questions = [each for each in questions_for("solve") if each.rows * each.cols > 4]
    assert all(each.has(each.start) and each.has(each.end) for each in questions)
    answers = [Puzzle(each.board).solve(each.start, each.end) for each in questions]
    assert 0.2 < sum(answers) / len(answers) < 0.8


def test_shrinking_keeps_the_failure_and_nothing_else():
    def has_a_two(question):
        return any(2 in row for row in question.board)

    largest = questions_for("solve")[-1]
    assert shrunk(largest, has_a_two).board == ((2,),)
