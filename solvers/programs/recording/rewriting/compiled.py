"""A program made ready to record: studied, rewritten and compiled."""

import ast
import warnings
from dataclasses import dataclass
from functools import lru_cache
from types import CodeType
from typing import NamedTuple

from solvers.errors import BadInput
from solvers.programs.recording.files import File, Files, files_of
from solvers.programs.recording.rewriting.statements import Rewriter, Statement
from solvers.programs.recording.studying.evidence import find_roles, name_of
from solvers.programs.recording.studying.indexing import find_indexing
from solvers.programs.recording.studying.keeping import find_keeping
from solvers.programs.recording.studying.scopes import Function, functions_of
from solvers.programs.runtime.program import Program
from solvers.programs.runtime.source import DoesNotLoad, compiled
from solvers.programs.runtime.syntax import copy_of, first_line
from solvers.programs.runtime.testing.failures import with_comparisons
from solvers.programs.runtime.testing.finding import called_by, example_lines, function_of

# Statements of a typed call stand on no line of the file.
_NO_LINE = 0


@dataclass(frozen=True)
class Compiled:
    files: Files
    top: Function  # the top levels of all the files
    functions: list[Function]
    statements: list[Statement]
    codes: list[CodeType]  # one for each file
    set_up: CodeType  # what a typed call does before its last expression
    call: CodeType
    skipped: tuple[int, ...]  # lines of the top level that were left out
    followed: frozenset[str]  # the paths of the files that were rewritten
    examples: dict[int, int]  # in a test, the statement that stands for each `>>>`, by its line

    def function_with(self, code: CodeType) -> Function | None:
        if file := self.files.by_path.get(code.co_filename):
            for function in self.functions:
                if code.co_firstlineno + file.offset == first_line(function.node):
                    return function
        return None


class _Request(NamedTuple):
    """All that the result depends on."""

    files: Files
    call: str
    test: str
    entries: tuple[str, ...]
    has_board: bool
    skip: bool | tuple[int, ...]
    follows_main: bool


def compiled_of(program: Program) -> Compiled:
    call = program.call.strip() if isinstance(program.call, str) else ""
    has_board = bool(program.scene and program.scene.rows)
    how = tuple(program.entries), has_board, program.skip_top_level, program.follows_main
    return _compile(_Request(files_of(program), call, program.test, *how))


@lru_cache(maxsize=8)
def _compile(request: _Request) -> Compiled:
    files, main = request.files, request.files.all[0]
    try:
        trees = [_in_listing(file, bool(request.test)) for file in files]
        followed = trees if request.follows_main else trees[1:]
        typed, top, functions = _studied(followed, request)
        # Rewriting changes a tree, and hints read the program as it was written.
        trees, typed, top_copy, copies = copy_of((trees, typed, top, functions))
        find_indexing([top, *functions], request.has_board)
        rewriter = Rewriter(top_copy, copies)
        skipped = [each for each in trees[0].body if _is_skipped(each, request.skip, functions)]
        kept = [each for each in trees[0].body if each not in skipped]
        blocks = [rewriter.block(kept) if request.follows_main else kept]
        blocks += [rewriter.block(tree.body) for tree in trees[1:]]
        codes = [_code(ast.Module(blocks[file.index], []), file) for file in files]
        *before, last = typed.body
        assert isinstance(last, ast.Expr)
        set_up = _code(ast.Module(rewriter.block(before), []), main)
        result = _code(ast.Expression(rewriter.visit(last.value)), main)
    except (RecursionError, SyntaxError):
        raise DoesNotLoad("The code is nested too deeply to be recorded.") from None
    statements, lines = rewriter.statements, tuple(each.lineno for each in skipped)
    prompts = example_lines(main.source.lines) if request.test else []
    examples = {line: row for row, line in enumerate(prompts, len(statements))}
    statements += [Statement(line, line, "do") for line in prompts]
    paths = frozenset(file.path for file in files if file.index or request.follows_main)
    return Compiled(
        files, top, functions, statements, codes, set_up, result, lines, paths, examples
    )


def _in_listing(file: File, is_tested: bool) -> ast.Module:
    """Its tree, with the lines of the listing."""
    tree = copy_of(file.source.tree) if file.offset or is_tested else file.source.tree
    _move_lines(tree, file.offset)
    return with_comparisons(tree) if is_tested else tree


def _code(tree: ast.Module | ast.Expression, file: File) -> CodeType:
    _move_lines(tree, -file.offset)
    return compiled(ast.fix_missing_locations(tree), file.path)


def _move_lines(tree: ast.AST, count: int) -> None:
    """Unlike `ast.increment_lineno`, it moves a node once though the tree holds it twice."""
    for fields in map(vars, set(ast.walk(tree)) if count else ()):
        for name in ("lineno", "end_lineno"):
            if fields.get(name):
                fields[name] += count


def _studied(
    trees: list[ast.Module], request: _Request
) -> tuple[ast.Module, Function, list[Function]]:
    typed = parse_call(request.call or "None")
    for node in ast.walk(typed):
        if hasattr(node, "lineno"):
            vars(node).update(lineno=_NO_LINE, end_lineno=_NO_LINE, col_offset=0, end_col_offset=0)
    statements = [statement for tree in (*trees, typed) for statement in tree.body]
    top, functions = functions_of(ast.Module(statements, []))
    if request.test:
        _find_roles_in_test(top, functions, request)
    else:
        called = {name_of(node.func) for node in ast.walk(typed) if isinstance(node, ast.Call)}
        # In height(Node(1, Node(2))) the constructor only makes the input.
        classes = {node.name for node in ast.walk(top.node) if isinstance(node, ast.ClassDef)}
        find_roles(top, functions, {*request.entries} or called - classes or called)
    find_keeping(functions)
    return typed, top, functions


def _find_roles_in_test(top: Function, functions: list[Function], request: _Request) -> None:
    """If the test leads to no recursion, one elsewhere in the project makes nothing a helper."""
    find_roles(top, functions, set())
    called = called_by(request.test, request.files.all[0].source.tree)
    has_no_recursion = all(each.is_helper for each in functions if each.name in called)
    for function in functions:
        is_minor = function.is_wrapper or function.name in ("__init__", "<lambda>")
        if (has_no_recursion or function.name == function_of(request.test)) and not is_minor:
            function.is_helper = False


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
