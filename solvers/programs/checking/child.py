"""The process that checks one file. `isolation` starts it and reads its log."""

import json
import os
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import NoReturn

from solvers.programs.checking.checker import Checker
from solvers.programs.checking.findings import Finding
from solvers.programs.loading.source import MAX_SOURCE, DoesNotLoad, decode, read_source

_MEMORY = 1 << 30
_FILE_SIZE = 16 << 20


def main() -> NoReturn:
    file, log_name, seconds = sys.argv[2:]
    _limit_resources(int(seconds))
    sys.addaudithook(_refuse_forks)
    log = os.open(log_name, os.O_WRONLY | os.O_APPEND)

    def write(key: str, value: object) -> None:
        os.write(log, json.dumps({key: value}).encode() + b"\n")

    try:
        _check(file, write)
        write("done", True)
    finally:
        os._exit(0)  # waits for no thread and runs no exit handler of the student's


def _check(file: str, write: Callable[[str, object], None]) -> None:
    try:
        checker = Checker(read_source(_read(file)), lambda method: write("checking", method))
    except DoesNotLoad as error:
        write("finding", Finding(None, "does-not-load", str(error)).record())
        return
    for finding in checker.findings():
        write("finding", finding.record())
    for remark in checker.remarks:
        write("remark", remark)


def _read(file: str) -> str:
    if os.path.isdir(file):
        raise DoesNotLoad("This folder holds no .py file.")
    try:
        with open(file, "rb") as stream:
            return decode(stream.read(4 * MAX_SOURCE + 4))  # enough to tell that it is too long
    except OSError as error:
        raise DoesNotLoad(f"Cannot read the file: {error.strerror}.") from None


def _limit_resources(seconds: int) -> None:
    if sys.platform != "win32":
        import resource

        limits = {
            resource.RLIMIT_AS: _MEMORY,
            resource.RLIMIT_FSIZE: _FILE_SIZE,
            resource.RLIMIT_CORE: 0,
            resource.RLIMIT_CPU: seconds + 5,  # ends it even if `wrongturn` itself is killed
        }
        for kind, limit in limits.items():
            with suppress(ValueError, OSError):  # already lower, or not offered by this system
                resource.setrlimit(kind, (limit, limit))


def _refuse_forks(event: str, _: object) -> None:
    """A copy of this process would go on checking, and report everything twice."""
    if event in ("os.fork", "os.forkpty"):
        raise OSError("a submission may not fork")
