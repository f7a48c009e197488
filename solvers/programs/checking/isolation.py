"""Checks one file in a process of its own, so that nothing it does can stop the others.

This contains accidents, not attacks: the file runs with the user's own rights.
"""

import json
import os
import signal
import subprocess
import sys
import tempfile
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from solvers.programs.checking.findings import Finding, Problem

_ROOT = str(Path(__file__).parents[3])
_START = (
    "import sys; sys.path.append(sys.argv[1]); "
    "from solvers.programs.checking.child import main; main()"
)


@dataclass
class Report:
    file: str
    findings: list[dict[str, Any]] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)


class Isolation:
    """Several threads may check files at once. `close` ends whatever still runs."""

    def __init__(self, seconds: int) -> None:
        self._seconds = seconds
        self._running: set[subprocess.Popen[bytes]] = set()

    def check(self, file: str) -> Report:
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            # Results travel in a file, since the student's code may print anything.
            log, workplace = Path(folder, "log"), Path(folder, "work")
            log.touch()
            workplace.mkdir()
            in_time = self._run([os.path.abspath(file), str(log), str(self._seconds)], workplace)
            return self._read(file, log.read_text("utf-8", "replace"), in_time)

    def close(self) -> None:
        for process in list(self._running):
            _kill(process)

    def _run(self, arguments: list[str], workplace: Path) -> bool:
        process = subprocess.Popen(
            [sys.executable, "-P", "-c", _START, _ROOT, *arguments],
            cwd=workplace,
            env=os.environ | {"PYTHONHASHSEED": "0", "OPENBLAS_NUM_THREADS": "1"},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )
        self._running.add(process)
        try:
            process.wait(self._seconds)
        except subprocess.TimeoutExpired:
            return False
        finally:
            _kill(process)
            process.wait()
            self._running.discard(process)
        return True

    def _read(self, file: str, log: str, in_time: bool) -> Report:
        report, method = Report(file), None
        for line in log.splitlines():
            with suppress(ValueError):  # the process may have died in the middle of a line
                match json.loads(line):
                    case {"checking": name}:
                        method = name
                    case {"finding": finding}:
                        report.findings.append(finding)
                    case {"remark": remark}:
                        report.remarks.append(remark)
                    case {"done": True}:
                        return report
        report.findings.append(self._cut_short(method, in_time).record())
        return report

    def _cut_short(self, method: str | None, in_time: bool) -> Finding:
        problem: Problem = "crash" if in_time else "endless"
        what = (
            "ended the Python process, or ran out of memory"
            if in_time
            else f"was still running at the time limit of {self._seconds} s"
        )
        if method is None:
            return Finding(None, "does-not-load", f"The file's top level {what}.")
        return Finding(method, problem, f"{method} {what}.")


def _kill(process: subprocess.Popen[bytes]) -> None:
    """The process, and any that it started."""
    with suppress(OSError):
        if sys.platform == "win32":
            process.kill()
        else:
            os.killpg(process.pid, signal.SIGKILL)
