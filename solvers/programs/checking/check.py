"""Checks one submission, for the page's worker and for `wrongturn check` alike."""

import ast
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from dataclasses import replace

from solvers.programs.checking.exercise.examples import Definition, definitions, examples_in
from solvers.programs.checking.exercise.prepared import (
    FaultyExercise,
    Prepared,
    Subject,
    label_of,
)
from solvers.programs.checking.exercise.solution import subjects_of
from solvers.programs.checking.judging.checker import Checker
from solvers.programs.checking.judging.findings import Finding, Mark, Problem, Report
from solvers.programs.checking.judging.reference import Reference
from solvers.programs.checking.messages import Handed, Loaded
from solvers.programs.checking.submission.respondent import Respondent
from solvers.programs.runtime.program import USUAL_NAME, Limits
from solvers.programs.runtime.source import DoesNotLoad, read_source
from solvers.programs.runtime.stand_ins import ignore

NO_EXAMPLES = "No function has a doctest example: a line that begins with >>> in its docstring."
_DOCTEST_BUDGET = 20_000_000


class Lost(Exception):
    """The submission's interpreter has ended. The next request starts another."""

    def __init__(self, problem: Problem, happened: str) -> None:
        self.problem, self.happened = problem, happened


def check(
    files: Sequence[Handed],
    exercise: Prepared | None,
    student: Respondent,
    limits: Limits,
    on_function: Callable[[str], None] = ignore,
    is_the_solution: bool = False,
) -> Report:
    """With no exercise, the file is held to its own examples.

    There are several `files` where the functions are spread over files that do not import them.
    """
    try:
        trees = [read_source(each["source"]).tree for each in files]
        prepared = exercise or _own_examples(trees[0])
    except DoesNotLoad as error:
        return unchecked(
            Finding(None, "does-not-load", str(error), line=error.line or None), exercise
        )
    except FaultyExercise as error:
        return unchecked(Finding(None, "contract", str(error)), exercise)
    with closing(Reference(prepared, limits)) as reference:
        return _Check(files, reference, student, on_function, is_the_solution).report()


def unchecked(finding: Finding, exercise: Prepared | None) -> Report:
    marks = [_mark(each, False) for each in (exercise["functions"] if exercise else ())]
    return Report(findings=[finding.record()], notes=[], marks=marks, cases=0)


class _Check:
    def __init__(
        self,
        files: Sequence[Handed],
        reference: Reference,
        student: Respondent,
        on_function: Callable[[str], None],
        is_the_solution: bool,
    ) -> None:
        self._reference, self._student, self._on_function = reference, student, on_function
        self._prepared, self._is_the_solution = reference.prepared, is_the_solution
        self._files = [each | {"files": self._prepared["files"] | each["files"]} for each in files]
        is_its_own = is_the_solution or not self._prepared["stub"]
        self._keeps_tests = is_its_own and self._prepared["keeps_tests"]
        self._loaded: dict[tuple[int, bool], Loaded] = {}
        self._opened: tuple[int, bool] | None = None
        self._ways: dict[str, tuple[int, bool]] = {}  # each function's file, and if with its tests

    def report(self) -> Report:
        functions = self._prepared["functions"]
        try:
            loads = [self._open(at, self._keeps_tests) for at in range(len(self._files))]
        except Lost as lost:
            return unchecked(
                Finding(None, "does-not-load", f"The file's top level {lost.happened}."),
                self._prepared,
            )
        general = [
            Finding(
                None, "does-not-load", each["fault"], line=each["line"], elsewhere=each["elsewhere"]
            )
            for each in loads
            if each["fault"]
        ][:1]
        if missing := self._missing_class(loads):
            return unchecked(general[0] if general else missing, self._prepared)
        findings: dict[str, Finding] = {}
        passed = list[Subject]()
        for function in functions:
            if finding := self._finding(function, loads, passed):
                findings[function["name"]] = finding
            else:
                passed.append(function)
        notes = [note for each in loads for note in each["notes"]] + list(
            filter(None, map(self._note, passed))
        )
        # Last, so that nothing that a student is shown can have learnt a hidden case.
        for function in passed:
            if function["hidden"] and (finding := self._hidden_finding(function)):
                findings[function["name"]] = finding
        return Report(
            findings=[each.record() for each in (*general, *findings.values())],
            notes=list(dict.fromkeys(notes)),
            marks=[_mark(each, not general and each["name"] not in findings) for each in functions],
            cases=sum(len(each["cases"]) + len(each["examples"]) for each in functions),
        )

    def _open(self, at: int, keeps_tests: bool) -> Loaded:
        if self._opened != (way := (at, keeps_tests)):
            subjects, given = subjects_of(self._reference.functions), self._prepared["given"]
            self._opened = None
            self._loaded[way] = self._student.open(self._files[at], subjects, given, keeps_tests)
            self._opened = way
        return self._loaded[way]

    def _missing_class(self, loads: Sequence[Loaded]) -> Finding | None:
        """One finding says it all, if the whole task is one class."""
        owner, *others = {name.partition(".")[0] for name in self._reference.functions}
        is_class = not others and any("." in name for name in self._reference.functions)
        if is_class and not any(owner in each["defined"] for each in loads):
            return Finding(None, "contract", f"The file defines no class named {owner}.")
        return None

    def _finding(
        self, function: Subject, loads: Sequence[Loaded], passed: Sequence[Subject]
    ) -> Finding | None:
        owner = function["name"].partition(".")[0]
        at = next((at for at, each in enumerate(loads) if owner in each["defined"]), 0)
        way = at, self._keeps_tests
        finding = self._guarded(function, way, lambda it: it.finding(passed, self._is_the_solution))
        # What looked like a test of the functions may have built a table that they need.
        may_need_them = finding and (finding.call or finding.problem == "contract")
        if finding and may_need_them and loads[at]["has_tests"] and not self._keeps_tests:
            whole = self._guarded(function, (at, True), lambda it: it.finding(passed, False))
            is_same = whole and (whole.call, whole.got) == (finding.call, finding.got)
            return (
                finding
                if is_same or (whole and finding.problem == "remembers-last-call")
                else whole
            )
        return finding

    def _note(self, function: Subject) -> str:
        if function["inner"] and not self._is_the_solution:
            with suppress(Lost):
                return self._checker(function, self._ways[function["name"]]).note()
            self._opened = None
        return ""

    def _hidden_finding(self, function: Subject) -> Finding | None:
        at, keeps_tests = self._ways[function["name"]]
        finding = self._guarded(function, (at, keeps_tests), Checker.hidden_finding)
        if finding and finding.call and not keeps_tests and self._loaded[at, False]["has_tests"]:
            finding = self._guarded(function, (at, True), Checker.hidden_finding)
        message = f"{function['name']} fails a hidden case."
        return finding and replace(finding, message=message, hidden=True, grids=None)

    def _checker(self, function: Subject, way: tuple[int, bool]) -> Checker:
        self._on_function(label_of(function))
        self._ways[function["name"]], loaded = way, self._open(*way)
        return Checker(self._student, self._files[way[0]], loaded, self._reference, function)

    def _guarded(
        self, function: Subject, way: tuple[int, bool], work: Callable[[Checker], Finding | None]
    ) -> Finding | None:
        """A function that ends the interpreter spoils no other."""
        checker = None
        try:
            return work(checker := self._checker(function, way))
        except Lost as lost:
            self._opened, label = None, label_of(function)
            so_far = checker and checker.explainer.so_far
            return so_far or Finding(label, lost.problem, f"{label} {lost.happened}.")


def _mark(function: Subject, passed: bool) -> Mark:
    out_of, has_hidden = function["rules"].get("points", 1), bool(function["hidden"])
    return Mark(name=label_of(function), passed=passed, out_of=out_of, has_hidden=has_hidden)


def _own_examples(tree: ast.Module) -> Prepared:
    """As doctest runs them: after the whole top level, and each just as it is written."""
    nodes: dict[str, Definition | ast.Module] = {"the file": tree, **definitions(tree)}
    functions = [
        Subject(
            name=name,
            rules={},
            advice={},
            arity=0,
            prints=True,
            arguments="either",
            views=[],
            is_lazy=True,
            shares=False,
            borrowed=[],
            examples=examples,
            budget=_DOCTEST_BUDGET,
            cases=[],
            hidden=[],
            inner=[],
        )
        for name, node in nodes.items()
        if (examples := examples_in(name, node))
    ]
    if not functions:
        raise FaultyExercise(NO_EXAMPLES)
    return Prepared(
        title="",
        task="",
        stub="",
        given="",
        files={},
        judges=Handed(file=USUAL_NAME, source="", files={}),
        judges_need_solution=False,
        solution=None,
        keeps_tests=True,
        is_published=False,
        functions=functions,
    )
