"""Any recursive function of the student's, run from a call that they type."""

import ast
from collections.abc import Callable, Mapping
from types import GeneratorType
from typing import Any

from solvers.errors import BadInput
from solvers.events import Step
from solvers.picture import Scene
from solvers.programs.loading.outline import Outline, called_in, name_of
from solvers.programs.loading.program import Program
from solvers.programs.loading.source import Source
from solvers.programs.recording.guards import guarded
from solvers.programs.recording.halts import Outcome
from solvers.programs.recording.tracer import Tracer

_FILE_NAME = "<your call>"
_BUDGET = 500_000
_ROOT = "your call"


class TypedCall:
    """An expression, perhaps after some statements: `seen = set(); walk(0, seen)`."""

    def __init__(self, source: Source, text: str) -> None:
        outline = Outline(source.tree())
        self.text = text.strip() or _call_in_file(source.tree(), outline)
        self._tree = _parsed(self.text)
        self._mentioned = {name_of(node) for node in ast.walk(self._tree)}
        functions = {function.name for function in outline.functions.values()}
        self._called = [name for name in called_in(self._tree.body[-1]) if name in functions]
        self.program = Program(source, set(self._called[:1]))

    def load(self) -> None:
        self.program.load(self._mentioned)

    def trace(
        self, scene: Scene, offered: Mapping[str, Any], send: Callable[[list[Step]], None]
    ) -> Outcome:
        """`offered` holds names that the call may use, such as `board`."""
        names = self.program.fresh()
        names.update({name: value for name, value in offered.items() if name in self._mentioned})
        entries = set(called_in(self._tree))
        functions = self.program.outline.worth_showing(entries, or_else_all=True)
        root = None if self._is_one_call(functions) else _ROOT
        tracer = Tracer(self.program, functions, scene, send)
        return tracer.run(_action(_parsed(self.text), names), _BUDGET, root)

    def _is_one_call(self, functions: set[str]) -> bool:
        """Whether the run is a single tree, with no need of a root of ours."""
        match self._tree.body, self._called:
            case [ast.Expr(ast.Call(function))], [name] if name_of(function) == name:
                known = self.program.outline.functions.values()
                is_generator = any(each.yields for each in known if each.name == name)
                return not is_generator and "__init__" not in functions
        return False


def _parsed(text: str) -> ast.Module:
    try:
        compile(text, _FILE_NAME, "exec")
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        reason = error.msg if isinstance(error, SyntaxError) else error
        raise BadInput(f"The call is not valid Python: {reason}.", "call") from None
    tree = ast.parse(text)
    if not (tree.body and isinstance(tree.body[-1], ast.Expr)):
        raise BadInput("The call must end with an expression, such as fib(6).", "call")
    return tree


def _action(tree: ast.Module, names: dict[str, Any]) -> Callable[[], Any]:
    *before, last = guarded(tree, set()).body
    assert isinstance(last, ast.Expr)
    set_up = compile(ast.Module(before, []), _FILE_NAME, "exec")
    call = compile(ast.Expression(last.value), _FILE_NAME, "eval")

    def action() -> Any:
        exec(set_up, names)
        value = eval(call, names)
        return list(value) if isinstance(value, GeneratorType) else value  # else it does nothing

    return action


def _call_in_file(tree: ast.Module, outline: Outline) -> str:
    """The first call that the file's top level makes of a function that leads to recursion."""
    leading = outline.worth_showing(outline.recursive, or_else_all=False)
    for statement in tree.body:
        if not isinstance(statement, ast.FunctionDef | ast.ClassDef):
            for node in ast.walk(statement):
                if isinstance(node, ast.Call) and name_of(node.func) in leading:
                    return ast.unparse(node)
    example = f"{min(outline.recursive)}(…)" if outline.recursive else "fib(6)"
    raise BadInput(f"Type the call to watch, such as {example}.", "call")
