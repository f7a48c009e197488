"""Each student's own input: different, about as long, and still what the task promised."""

import ast

import pytest

from solvers.common.varying import can_vary, varied_run
from solvers.engine.runs import kind_named, open_run
from solvers.programs.classics import CLASSICS
from solvers.programs.session import Limits, Program
from solvers.programs.varying import varied_program

STUDENTS = ("s1", "s2", "s3", "s4")


def classic(name, student):
    version = next(iter(CLASSICS[name].versions.values()))
    return varied_program(Program(version.source, version.call), student, Limits())


def data_of(program):
    exec(program.source, names := {})
    return names


@pytest.mark.parametrize(
    ("kind", "board"),
    [("jump", None), ("maze", None), ("coloring", None), ("sudoku", "1.../..2./.3../...4")],
)
def test_a_puzzle_varies_at_about_equal_length(kind, board):
    run = open_run(kind_named(kind), board, {})
    usual, others = list(run.records()), [varied_run(run, student) for student in STUDENTS]
    assert len({run.board, *(other.board for other in others)}) >= len(STUDENTS)
    for other in others:
        records = list(other.records())
        assert 1 / 1.2 <= len(records) / len(usual) <= 1.2
        assert records[-1]["status"] == usual[-1]["status"]


def test_a_puzzle_without_a_board_cannot_vary():
    assert not can_vary(open_run(kind_named("queens"), None, {"size": "4"}))


def test_what_a_function_counts_on_stays_true():
    def in_order(node):
        return [*in_order(node.left), node.value, *in_order(node.right)] if node else []

    for student in STUDENTS:
        search = classic("binary-search", student)
        primes = data_of(search)["primes"]
        assert primes == sorted(set(primes)) and search.call.endswith(", 0, 10)")
        values = in_order(data_of(classic("tree-height", student))["tree"])
        assert values == sorted(set(values))
        letters = ast.literal_eval(classic("permutations", student).call.removeprefix("permute"))[0]
        assert len(set(letters)) == 3


def test_a_whole_file_varies_only_in_what_its_call_is_given():
    source = 'é = 5\ndef f(xs):\n    return f(xs[1:]) + 2 if xs else 0\nprint("é:", f([3, 1, 2]))\n'
    varied = varied_program(Program(source), "s1", Limits()).source
    assert varied != source and varied.split("f([")[0] == source.split("f([")[0]


def test_an_input_with_no_like_stays():
    assert classic("fibonacci", "s1").call == "fib(5)"


def test_hand_ins_are_marked_against_these_very_inputs():
    sudoku = open_run(kind_named("sudoku"), "1.../..2./.3../...4", {})
    assert varied_run(sudoku, " S1").board == ". . . 2\n. . 1 .\n. 3 . .\n4 . . ."
    assert classic("merge-sort", "s1").call == "merge_sort([11, 2, 6, 3, 16, 9])"
