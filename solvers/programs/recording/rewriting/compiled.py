"""A program made ready to record: studied, rewritten and compiled."""

import ast
import warnings
from dataclasses import dataclass
from functools import lru_cache
from types import CodeType

from solvers.errors import BadInput
from solvers.programs.recording.rewriting.statements import Rewriter, Statement
from solvers.programs.recording.studying.evidence import find_roles, name_of
from solvers.programs.recording.studying.indexing import find_indexing
from solvers.programs.recording.studying.keeping import find_keeping
from solvers.programs.recording.studying.scopes import Function, functions_of
from solvers.programs.runtime.program import Program
from solvers.programs.runtime.source import DoesNotLoad, Source, compiled, read_source
from solvers.programs.runtime.syntax import copy_of, first_line

# Statements of a typed call stand on no line of the file.
_NO_LINE = 0


@dataclass(frozen=True)
class Compiled:
    source: Source
    top: Function
    functions: list[Function]
    statements: list[Statement]
    file: CodeType
    set_up: CodeType  # what a typed call does before its last expression
    call: CodeType
    skipped: tuple[int, ...]  # lines of the top level that were left out

    def function_with(self, code: CodeType) -> Function | None:
        if code.co_filename == self.file.co_filename:
            for function in self.functions:
                if code.co_firstlineno == first_line(function.node):
                    return function
        return None


def compiled_of(program: Program) -> Compiled:
    call = program.call.strip() if isinstance(program.call, str) else ""
    has_board = bool(program.scene and program.scene.rows)
    entries, skip = tuple(program.entries), program.skip_top_level
    return _compile(read_source(program.source), program.file, call, entries, has_board, skip)


@lru_cache(maxsize=8)
def _compile(
    source: Source,
    name: str,
    call: str,
    entries: tuple[str, ...],
    has_board: bool,
    skip: bool | tuple[int, ...],
) -> Compiled:
    def code(tree: ast.Module | ast.Expression) -> CodeType:
        return compiled(ast.fix_missing_locations(tree), name)

    try:
        studied = _studied(source.tree, call, entries)
        top, functions = studied[2:]
        # Rewriting changes a tree, and hints read the program as it was written.
        tree, typed, top_copy, copies = copy_of(studied)
        find_indexing([top, *functions], has_board)
        rewriter = Rewriter(top_copy, copies)
        skipped = [each for each in tree.body if _is_skipped(each, skip, functions)]
        kept = [each for each in tree.body if each not in skipped]
        *before, last = typed.body
        assert isinstance(last, ast.Expr)
        file, set_up = (code(ast.Module(rewriter.block(part), [])) for part in (kept, before))
        result = code(ast.Expression(rewriter.visit(last.value)))
    except (RecursionError, SyntaxError):
        raise DoesNotLoad("The code is nested too deeply to be recorded.") from None
    lines = tuple(each.lineno for each in skipped)
    return Compiled(source, top, functions, rewriter.statements, file, set_up, result, lines)


def _studied(
    tree: ast.Module, call: str, entries: tuple[str, ...]
) -> tuple[ast.Module, ast.Module, Function, list[Function]]:
    typed = parse_call(call or "None")
    for node in ast.walk(typed):
        if hasattr(node, "lineno"):
            vars(node).update(lineno=_NO_LINE, end_lineno=_NO_LINE, col_offset=0, end_col_offset=0)
    top, functions = functions_of(ast.Module(tree.body + typed.body, []))
    called = {name_of(node.func) for node in ast.walk(typed) if isinstance(node, ast.Call)}
    # In height(Node(1, Node(2))) the constructor only makes the input.
    classes = {node.name for node in ast.walk(tree) if isinstance(node, ast.ClassDef)}
    find_roles(top, functions, {*entries} or called - classes or called)
    find_keeping(functions)
    return tree, typed, top, functions


def parse_call(text: str) -> ast.Module:
    """An expression, perhaps after some statements: `seen = set(); walk(0, seen)`."""
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(text)
        compiled(tree, "<your call>")
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        reason = error.msg if isinstance(error, SyntaxError) else error
        raise BadInput(f"The call is not valid Python: {reason}.", "call") from None
    if not (tree.body and isinstance(tree.body[-1], ast.Expr)):
        raise BadInput("The call must end with an expression, such as fib(6).", "call")
    return tree


def _is_skipped(
    statement: ast.stmt, skip: bool | tuple[int, ...], functions: list[Function]
) -> bool:
    if isinstance(skip, bool):
        return skip and _runs(statement, functions)
    return statement.lineno in skip


def _runs(statement: ast.stmt, functions: list[Function]) -> bool:
    """Whether a statement of the top level does more than define things and set up data."""
    if isinstance(statement, ast.Import | ast.ImportFrom | ast.FunctionDef | ast.ClassDef):
        return False
    if not isinstance(statement, ast.Assign | ast.AnnAssign):
        return True
    running = {"input", "open", *(each.name for each in functions if not each.is_helper)}
    calls = (node for node in ast.walk(statement) if isinstance(node, ast.Call))
    return any(name_of(call.func) in running for call in calls)
