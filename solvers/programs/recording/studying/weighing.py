"""Whether a recursion could be a game. Only then does the page look for one among its values."""

import ast

from solvers.programs.recording.studying.evidence import name_of, recursive_calls
from solvers.programs.recording.studying.scopes import Function

_PICKERS = {"max", "min", "any", "all", "sorted", "sort"}


def weighs(function: Function, functions: list[Function]) -> bool:
    """Does it test or negate its calls' answers, or pick among them in two ways?"""
    cycle = [each for each in functions if function.cycle and each.cycle == function.cycle]
    picks = {name_of(node) for each in cycle for node in each.nodes} & _PICKERS
    return len(picks) > 1 or "sorted" in picks or any(map(_tests_answers, cycle))


def _tests_answers(function: Function) -> bool:
    def has_answer(code: ast.AST, names: set[str]) -> bool:
        return bool(recursive_calls(code, function)) or not names.isdisjoint(_names_in(code))

    answers = set[str]()
    for node in function.nodes:
        match node:
            case ast.Assign([target, *_], value) | ast.NamedExpr(target, value):
                answers |= _names_in(target) if has_answer(value, answers) else set()
    tests = (node for node in function.nodes if isinstance(node, ast.Compare | ast.UnaryOp))
    return any(has_answer(test, answers) for test in tests)


def _names_in(code: ast.AST) -> set[str]:
    return {node.id for node in ast.walk(code) if isinstance(node, ast.Name)}
