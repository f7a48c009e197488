"""One session of pytest, which prints nothing and tells a listener. Import this only when a test
is to run, and before the program's stand-ins are in place, which pytest must not keep."""

import doctest
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from typing import Any

import pytest
from _pytest.config import default_plugins

from solvers.programs.runtime.stand_ins import standing_in
from solvers.programs.runtime.testing.failures import Failure, place_of
from solvers.programs.runtime.testing.finding import has_test_functions
from solvers.programs.runtime.testing.listener import Listener

# They write files, take over the process's own hooks, or only slow the end down.
_LEFT_OUT = ("cacheprovider", "stepwise", "faulthandler", "junitxml", "pastebin")
_LEFT_OUT += ("unraisableexception", "threadexception")  # type: ignore[assignment]
_OPTIONS = [
    *("--assert=plain", "--capture=no", "--doctest-modules", "--continue-on-collection-errors"),
    *("-o", "addopts=", "-W", "ignore::pytest.PytestWarning"),
    *(f"-pno:{name}" for name in _LEFT_OUT),
]

for _plugin in set(default_plugins) - set(_LEFT_OUT):
    import_module(f"_pytest.{_plugin}")


def run_tests(files: list[str], listener: Listener, is_on_disk: bool) -> None:
    """Only in the user's own Python do the plugins that are installed take part."""
    alone = [] if is_on_disk else ["--rootdir=.", "--confcutdir=."]
    # If pytest is running us, it would otherwise be the one to import the tests.
    finders = [each for each in sys.meta_path if not type(each).__module__.startswith("_pytest")]
    with _environment_kept(), _hearing(listener), standing_in([(sys, "meta_path", finders)]):
        if not is_on_disk:
            os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
        plugin = _Plugin(listener)
        pytest.main([*_OPTIONS, *alone, *files], [plugin])


@contextmanager
def _environment_kept() -> Iterator[None]:
    before = dict(os.environ)
    try:
        yield
    finally:
        os.environ.clear()
        os.environ.update(before)


def _hearing(listener: Listener) -> Any:
    def begins(_: Any, out: Any, test: doctest.DocTest, example: doctest.Example) -> None:
        listener.example_begins(place_of(test, example))

    def passes(*_: Any) -> None:
        listener.example_passes()

    runner = doctest.DocTestRunner
    return standing_in([(runner, "report_start", begins), (runner, "report_success", passes)])


class _Plugin:
    def __init__(self, listener: Listener) -> None:
        self._listener = listener
        self._failure: Failure | None = None  # of the part of a test that has just run
        self._unreadable: set[str] = set()

    @pytest.hookimpl(wrapper=True)
    def pytest_load_initial_conftests(self) -> Any:
        """pytest would only print that a conftest.py cannot be imported."""
        try:
            return (yield)
        except Exception as error:
            self._listener.cannot_import("conftest.py", Failure(error.__cause__ or error))
            raise

    @pytest.hookimpl(trylast=True)
    def pytest_configure(self, config: pytest.Config) -> None:
        config.pluginmanager.unregister(name="terminalreporter")

    @pytest.hookimpl(wrapper=True)
    def pytest_make_collect_report(self, collector: pytest.Collector) -> Any:
        """A file that fails as it is imported, even by `exit()`, leaves the others to run."""
        try:
            report = yield
            error = report.call.excinfo.value if report.failed else None
        except SystemExit as exited:
            report = pytest.CollectReport(collector.nodeid, "failed", "exit", [])
            error = exited
        if error and (file := collector.nodeid.partition("::")[0]) not in self._unreadable:
            self._unreadable.add(file)
            is_wrapped = isinstance(error, pytest.Collector.CollectError)
            cause = error.__cause__ if is_wrapped else None
            self._listener.cannot_import(file, Failure(cause or error))
        return report

    @pytest.hookimpl(trylast=True)
    def pytest_collection_modifyitems(self, items: list[pytest.Item]) -> None:
        paths = {item.path for item in items}
        texts = {path: path.read_text("utf-8", "replace") for path in paths}
        with_functions = {path for path in paths if has_test_functions(path.name, texts[path])}
        tests = {
            item.nodeid: item
            for item in items
            if item.path in with_functions or not isinstance(item, pytest.Function)
        }
        items[:] = [tests[name] for name in self._listener.choose(list(tests))]

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_protocol(self, item: pytest.Item) -> Any:
        self._listener.begins(item.nodeid)
        result = yield
        if not self._listener.goes_on_after(item.nodeid):
            item.session.shouldstop = True
        return result

    def pytest_runtest_makereport(self, item: pytest.Item, call: Any) -> pytest.TestReport:
        """pytest's own would spell out every frame, with the program's `__repr__`."""
        error = call.excinfo.value if call.excinfo else None
        outcome: Any = "failed" if error else "passed"
        if isinstance(error, pytest.skip.Exception):
            outcome = "skipped"
        self._failure = self._listener.failure_of(error) if outcome == "failed" and error else None
        return pytest.TestReport(item.nodeid, item.location, {}, outcome, None, call.when)

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        """By now a mark such as `xfail` has had its say."""
        if report.failed:
            unexplained = Failure(AssertionError(str(report.longrepr)))
            self._listener.fails(self._failure or unexplained)
        elif report.skipped:
            self._listener.is_skipped()
