"""Another input for a program: the numbers and letters that its call is given are changed.

What a function may count on stays true. A sorted list stays sorted, a list of different numbers
stays one, a search tree keeps its order, and a grid keeps its sorts of cell.
"""

import ast
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from random import Random
from string import ascii_lowercase

from solvers.programs.recording.events import End, Line, Step
from solvers.programs.runtime.syntax import respelled
from solvers.programs.session import Limits, Program, record_steps
from solvers.varying import USUAL_SPREAD, Extent, varied

_MOST_STEPS = 5000
_Texts = tuple[str, str]  # the source and the call


def varied_program(
    program: Program, seed: str, limits: Limits, spread: float = USUAL_SPREAD
) -> Program:
    def extent_of(texts: _Texts) -> Extent | None:
        steps: list[Step] = []
        tried = replace(program, source=texts[0], call=texts[1])
        outcome = record_steps(tried, steps.extend, replace(limits, steps=_MOST_STEPS, hinted=0))
        moves = sum(not isinstance(event, Line | End) for _, event in steps)
        ending = f"{outcome.end.complete} {type(outcome.error).__name__}"
        return Extent(ending, moves) if moves and len(steps) < _MOST_STEPS else None

    source, call = varied((program.source, str(program.call)), _changed, extent_of, seed, spread)
    return replace(program, source=source, call=call)


def _changed(texts: _Texts, chance: Random) -> _Texts:
    inputs = [(which, _constants(node), node) for which, node in _inputs(*texts)]
    if not (inputs := [each for each in inputs if each[1]]):
        return texts
    which, constants, node = chance.choice(inputs)
    values: list[object] = [each.value for each in constants]
    if isinstance(node, ast.Constant):
        sizes = [len(each[1]) for each in inputs]
        new = [_other_value(node.value, sizes, chance)]
    else:
        is_linked = any(isinstance(part, ast.Call) for part in ast.walk(node))
        new = _other_values(values, is_linked, chance)
    text = _rewritten(texts[which], constants, new)
    return (texts[0], text) if which else (text, texts[1])


def _inputs(source: str, call: str) -> Iterator[tuple[int, ast.expr]]:
    """The arguments of the outermost calls, and the data that they name. 1 is in the call."""
    file = ast.parse(source)
    functions = {node.name for node in ast.walk(file) if isinstance(node, ast.FunctionDef)}
    top = [line for line in file.body if not isinstance(line, ast.FunctionDef | ast.ClassDef)]
    named = set()
    for line in ast.parse(call).body or top:
        for node in ast.walk(line):
            if isinstance(node, ast.Call) and ast.unparse(node.func).split(".")[-1] in functions:
                for argument in [*node.args, *(each.value for each in node.keywords)]:
                    named.add(ast.unparse(argument))
                    yield int(bool(call)), argument
    for node in (node for line in top for node in ast.walk(line)):
        if isinstance(node, ast.Assign) and ast.unparse(node.targets[0]) in named:
            yield 0, node.value


def _constants(node: ast.expr) -> list[ast.Constant]:
    """In the order of the text. Data that is computed, as by `range`, has none to change."""
    parts = list(ast.walk(node))
    if any(
        isinstance(each, ast.BinOp | ast.comprehension | ast.Starred | ast.Dict) for each in parts
    ):
        return []
    found = [each for each in parts if isinstance(each, ast.Constant)]
    plain = [each for each in found if type(each.value) in (int, str)]
    is_of_one_type = len({type(each.value) for each in plain}) == 1
    return sorted(plain, key=lambda each: (each.lineno, each.col_offset)) if is_of_one_type else []


def _other_value(value: object, sizes: list[int], chance: Random) -> object:
    """For an argument by itself. One that looks like a bound or a start stays as it is."""
    if isinstance(value, str):
        return _other_word(value, chance)
    bounds = {0, 1, *sizes, *(size - 1 for size in sizes)}
    if not isinstance(value, int) or value in bounds:
        return value
    return max(2, value + chance.choice([-1, 1]) * chance.randint(1, 1 + value // 4))


def _other_word(word: str, chance: Random) -> str:
    """Equal letters stay equal, so a palindrome stays one."""
    letters = [each for each in word if each.islower()]
    if not letters:
        return word
    old, new = chance.choice(letters), chance.choice(ascii_lowercase)
    return word.translate({ord(old): new, ord(new): old})


def _other_values(values: list[object], is_linked: bool, chance: Random) -> list[object]:
    new, at, other = list(values), chance.randrange(len(values)), chance.randrange(len(values))
    numbers = [each for each in values if isinstance(each, int)]
    is_sorted = len(numbers) > 2 and all(a <= b for a, b in pairwise(numbers))
    keeps_order = is_linked or is_sorted
    if len(set(numbers)) > len(numbers) / 2 and (keeps_order or chance.random() < 0.5):
        old, drawn = numbers[at], chance.randint(min(1, *numbers), max(9, max(numbers) + 3))
        passes = any(min(old, drawn) <= each <= max(old, drawn) for each in set(numbers) - {old})
        if drawn not in numbers and not (keeps_order and passes):
            new = [drawn if each == old else each for each in values]
    elif not keeps_order:
        new[at], new[other] = new[other], new[at]
    return new


def _rewritten(text: str, constants: list[ast.Constant], values: list[object]) -> str:
    changed: dict[ast.expr, object] = {
        node: value
        for node, value in zip(constants, values, strict=True)
        if value != node.value and node.lineno == node.end_lineno
    }
    return respelled(text, changed, lambda node: repr(changed[node]))
