"""What a session of pytest tells whoever runs it."""

from solvers.programs.runtime.testing.failures import Comparisons, Failure


class Listener:
    """A test is named as pytest names it: `test_tree.py::TreeTest::test_leaves`."""

    def __init__(self) -> None:
        self.comparisons = Comparisons()
        self.failure: Failure | None = None  # the first of the test that is running
        self.was_skipped = False

    def cannot_import(self, file: str, failure: Failure) -> None:
        self.fails(failure)

    def choose(self, tests: list[str]) -> list[str]:
        """Those to run, of all that were found."""
        return tests

    def begins(self, test: str) -> None:
        self.failure, self.was_skipped, self.comparisons.failed = None, False, None

    def example_begins(self, place: tuple[str, int] | None) -> None:
        pass

    def example_passes(self) -> None:
        pass

    def failure_of(self, error: BaseException) -> Failure:
        return self.comparisons.failure_of(error)

    def fails(self, failure: Failure) -> None:
        self.failure = self.failure or failure

    def is_skipped(self) -> None:
        self.was_skipped = True

    def goes_on_after(self, test: str) -> bool:
        return True
