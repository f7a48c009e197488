"""Runs all of a project's tests, unrecorded, and tells how each one went."""

import ast
import traceback
from collections.abc import Callable
from contextlib import closing
from typing import Any

from solvers.programs.checking.submission.budget import Meter
from solvers.programs.checking.submission.guards import guarded
from solvers.programs.runtime.environment import Environment
from solvers.programs.runtime.halts import Halt, on_line, what_happened
from solvers.programs.runtime.program import Limits, Program
from solvers.programs.runtime.source import DoesNotLoad, compiled, read_source
from solvers.programs.runtime.stand_ins import allow_deep_stack, allow_frames, ignore
from solvers.programs.runtime.testing.failures import HOOK, Failure, with_comparisons
from solvers.programs.runtime.testing.finding import files_with_tests
from solvers.programs.runtime.testing.listener import Listener

# Takes the name of a message and its body: "tests" with all their names, then "test" for each.
Tell = Callable[[str, Any], None]

_SPARE_FRAMES = 50


def run_suite(program: Program, tell: Tell, limits: Limits) -> None:
    from solvers.programs.runtime.testing.session import run_tests

    texts = program.python_files
    if not (files := files_with_tests(texts)):
        return
    # As when a test is played, the main file's own folder has no part in imports.
    everything = {**(program.files or {}), **texts}
    suite = _Suite(
        Program(texts[files[0]], file=files[0], files=everything, modules=texts), tell, limits
    )
    allow_deep_stack()
    with closing(suite.environment), suite.environment.in_place():
        suite.refill()
        run_tests(files, suite, is_on_disk=False)


class _Suite(Listener):
    """Calls and passes of loops are counted, so a test that never ends leaves the others to run."""

    def __init__(self, program: Program, tell: Tell, limits: Limits) -> None:
        super().__init__()
        self._tell, self._limits, self._meter = tell, limits, Meter(limits.stack_has_room)
        self._files = set(program.python_files)
        self.environment = Environment(program, ignore, ignore, self._run_module)
        self.environment.start(is_main=True)
        self.environment.on_recursion_limit = self._allow_depth
        counters = {"@iterate": self._meter.count_iteration, "@call": self._meter.count_call}
        self.environment.builtins.update(counters | {"@halt": Halt, HOOK: self.comparisons.compare})

    def refill(self) -> None:
        self._meter.refill(self._limits.tested)
        self._allow_depth(self.environment.recursion_limit)

    def _allow_depth(self, limit: int) -> None:
        allow_frames(min(limit, self._limits.depth) + _SPARE_FRAMES)

    def _run_module(self, text: str, file: str, names: dict[str, Any]) -> None:
        try:
            tree = read_source(text).tree
        except DoesNotLoad:
            tree = ast.parse(text, file)  # which raises what Python would
        names["__builtins__"] = self.environment.builtins
        exec(compiled(with_comparisons(guarded(tree, file)), file), names)

    def cannot_import(self, file: str, failure: Failure) -> None:
        self._tell("test", {"name": file, **self._about(failure, "Importing it")})
        self.refill()

    def choose(self, tests: list[str]) -> list[str]:
        self._tell("tests", tests)
        return tests

    def begins(self, test: str) -> None:
        super().begins(test)
        self.environment.seed()  # as when it is played alone
        self.refill()

    def failure_of(self, error: BaseException) -> Failure:
        self.refill()  # for `__repr__`, and for the fixtures' last lines
        return super().failure_of(error)

    def goes_on_after(self, test: str) -> bool:
        about = {"status": "skipped" if self.was_skipped else "passed"}
        self._tell("test", {"name": test, **(self._about(self.failure) if self.failure else about)})
        return True

    def _about(self, failure: Failure, subject: str = "It") -> dict[str, Any]:
        error = failure.error
        frames = traceback.walk_tb(error.__traceback__)
        places = [(frame.f_code.co_filename, line) for frame, line in frames]
        if isinstance(error, SyntaxError):
            places.append((error.filename or "", error.lineno or 0))
        places = [failure.example, *places] if failure.example else places
        named = [(file.removeprefix(self.environment.folder), line) for file, line in places]
        file, line = [("", 0), *(place for place in named if place[0] in self._files)][-1]
        place = f"{line} of {file}" if line else ""
        if failure.is_verdict:
            complaint = "" if failure.expected else failure.complaint
            message = f"{subject} failed{on_line(place)}{complaint}."
        else:
            message = f"{subject} {what_happened(error, place)}."
        status = "stopped" if isinstance(error, Halt) else "failed"
        compared = dict(zip(("expected", "got"), failure.in_brief, strict=True))
        return {"status": status, "message": message, **compared}
