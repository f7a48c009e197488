"""Records one test. pytest finds it and sets it up, and its own frames make no steps."""

import os
from collections.abc import Callable

from solvers.errors import BadInput, quoted
from solvers.programs.recording.following.recorder import Recorder
from solvers.programs.recording.rewriting.compiled import Compiled
from solvers.programs.runtime.testing.failures import Failure
from solvers.programs.runtime.testing.finding import matching
from solvers.programs.runtime.testing.listener import Listener

_MOST_NAMED = 12


class RecordedTest(Listener):
    """`start` begins the recording, once the file has been imported. If the name fits several
    tests, as that of one with parameters does, they run until one fails."""

    def __init__(
        self, name: str, compiled: Compiled, recorder: Recorder, start: Callable[[], None]
    ) -> None:
        super().__init__()
        self.name, self._start = name, start
        self._compiled, self._recorder = compiled, recorder
        self._found: list[str] = []
        self.has_begun = False

    def choose(self, tests: list[str]) -> list[str]:
        by_name = {test.partition("::")[2]: test for test in tests}
        self._found = list(by_name)
        return [by_name[name] for name in matching(self.name, self._found)]

    def begins(self, test: str) -> None:
        super().begins(test)
        self.name = test.partition("::")[2]
        if not self.has_begun:
            self.has_begun = True
            self._start()

    def example_begins(self, place: tuple[str, int] | None) -> None:
        self._recorder.top_level.at = self._compiled.examples.get(self.line_of(place), -1)

    def example_passes(self) -> None:
        if (top := self._recorder.top_level).at >= 0:
            top.ran(top.at)

    def line_of(self, place: tuple[str, int] | None) -> int:
        """In the listing. A doctest is always in the main file."""
        main = self._compiled.files.all[0]
        is_there = place and os.path.basename(place[0]) == os.path.basename(main.path)
        return place[1] if place and is_there else 0

    def failure_of(self, error: BaseException) -> Failure:
        with self._recorder.paused():
            return super().failure_of(error)

    def goes_on_after(self, test: str) -> bool:
        return not self.failure

    def not_found(self) -> BadInput:
        names = ", ".join(self._found[:_MOST_NAMED]) + ", …" * (len(self._found) > _MOST_NAMED)
        others = f"Its tests are {names}." if names else "It has no tests."
        file = self._compiled.files.all[0].name
        return BadInput(f"{file} has no test {quoted(self.name)}. {others}", "source")
