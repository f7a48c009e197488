"""All that the page must know of a program before its first step."""

import ast
import json
from collections.abc import Set
from typing import Any, TypeVar

from solvers.engine.listing import Listing
from solvers.engine.windows import describe
from solvers.picture import Picture, Scene
from solvers.programs.recording.rewriting.compiled import Compiled, compiled_of
from solvers.programs.recording.studying.evidence import has_branches
from solvers.programs.recording.studying.fields import attributes_of, neighbour_places
from solvers.programs.recording.studying.indexing import adjacency_names
from solvers.programs.recording.studying.scopes import BEST, Function
from solvers.programs.recording.studying.weighing import weighs
from solvers.programs.runtime.program import USUAL_NAME, Program

_Part = TypeVar("_Part", str, dict[str, Any])
_OF_STATEMENT = "line", "last_line", "kind", "pieces", "operands"


def title_of(program: Program) -> str:
    if program.test:
        return program.test
    return program.call.strip() if isinstance(program.call, str) else program.title or "The call"


def describe_program(program: Program, files_run: Set[int] | None = None) -> str:
    """With `files_run`, any other file is left blank: a page that is passed on must not hold
    what merely lay beside the program, such as a solution."""
    compiled = compiled_of(program)
    files = compiled.files

    def shown(line: int, part: _Part) -> _Part:
        index = files.at(line).index
        return part if files_run is None or not index or index in files_run else _blank(part)

    lines = [shown(number, line) for number, line in enumerate(files.lines, 1)]
    functions = [each for each in compiled.functions if shown(each.line, each.name)]
    picture = Picture(program.scene or Scene(0, 0), (), {})  # the page words its steps itself
    description = json.loads(describe(picture, Listing(lines, lines, [*range(len(lines) + 1)])))
    if len(files.all) > 1 or program.file != USUAL_NAME:
        names = [(shown(file.offset + 1, file.name), file.offset) for file in files]
        description["listing"]["files"] = names
    description["program"] = {
        "call": title_of(program),
        "is_test": bool(program.test),
        "remarks": _remarks(compiled),
        "functions": [shown(each.line, _function(each, functions)) for each in compiled.functions],
        "attributes": attributes_of([compiled.top, *functions]),
        "graphs": adjacency_names(functions),
        "neighbours": neighbour_places([compiled.top, *functions]),
        "statements": [
            shown(each.line, {key: getattr(each, key) for key in _OF_STATEMENT})
            for each in compiled.statements
        ],
    }
    return json.dumps(description, separators=(",", ":"))


def _blank(part: Any) -> Any:
    """It keeps its place, since steps name lines, statements and functions by number."""
    return {key: type(value)() for key, value in part.items()} if isinstance(part, dict) else ""


def _function(function: Function, functions: list[Function]) -> dict[str, Any]:
    plain = ("name", "line", "parameters", "is_wrapper", "is_generator", "globals")
    drawn = ("pointers", "cells", "position", "choice")
    return {key: getattr(function, key) for key in plain + drawn} | {
        "is_helper": function.is_helper or function.is_wrapper,
        "starred": _starred(function),
        "has_branches": has_branches(function),
        "only_tallies": not function.builds
        and {path.startswith(BEST) for path in function.keeps.values()} == {True},
        "weighs": weighs(function, functions),
        "has_value": bool(function.returned) or isinstance(function.node, ast.Lambda),
        "builds": function.builds,
        "keeps": sorted({*function.keeps.values()}),
        "last_line": getattr(function.node, "end_lineno", 0),
        "closure": list(function.closure.items()),
    }


def _starred(function: Function) -> list[str]:
    """The names of its `*args` and `**keywords`."""
    given = getattr(function.node, "args", None)
    return [each.arg for each in (given.vararg, given.kwarg) if each] if given else []


def _remarks(compiled: Compiled) -> list[str]:
    remarks = list(compiled.files.remarks)
    if compiled.skipped:
        lines = ", ".join(map(str, compiled.skipped))
        remarks.append(f"Left out of the top level: line{'s' * (',' in lines)} {lines}.")
    return remarks
