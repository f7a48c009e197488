"""The processes in which exercises are prepared and submissions are checked.

Each is the page's own Pyodide under Deno, with no right to anything; or else, on request, this
Python with its user's rights. A judge lives on, and every submission gets a new process. A marker
is the page's JavaScript under Deno, which judges moves that were made by hand.
"""

import gzip
import json
import os
import subprocess
import sys
import tempfile
import threading
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import psutil

import solvers
from solvers.errors import BadInput
from solvers.programs.archive import solvers_zip
from solvers.programs.checking.check import Lost
from solvers.programs.checking.exercise.prepared import FaultyExercise, Prepared
from solvers.programs.checking.judging.findings import Report
from solvers.programs.checking.messages import Handed
from webapp.folders import folder

_MEMORY = 1 << 30
_LONGEST_MESSAGE = 64 << 20
_SECONDS_TO_START = _SECONDS_TO_JUDGE = 60
_TICK = 0.1
# By default Deno allows imports from some hosts, and keeps storage from one process to the next.
_DENO = (
    "run --no-prompt --no-config --no-lock --no-remote --no-npm --cached-only --deny-import "
    "--deny-net --deny-write --deny-env --deny-run --deny-sys --deny-ffi "
    "--v8-flags=--wasm-max-mem-pages=4096,--max-old-space-size=128,--stack-size=3000,"
    # A check is over before optimising would pay. Without it, one takes half the time.
    "--no-wasm-tier-up,--no-wasm-dynamic-tiering"
)
_OWN_PYTHON = (
    "import sys; sys.path.append(sys.argv[2]); "
    "from solvers.programs.interpreter import serve_in_own_python as serve; "
    "serve(sys.argv[1])"
)


def find_deno() -> str | None:
    try:
        import deno

        return str(deno.find_deno_bin())
    except (ImportError, FileNotFoundError):
        return None


class Interpreters:
    """Starts them, for any number of threads. `close` ends whatever still runs."""

    def __init__(self, own_python: bool) -> None:
        self._deno = None if own_python else find_deno()
        if not (own_python or self._deno):
            raise BadInput(
                "Submissions are run in a sandbox under Deno, which has no wheel for this "
                "computer. --own-python runs them with your own rights instead."
            )
        self._scratch = tempfile.TemporaryDirectory(prefix="wrongturn-", ignore_cleanup_errors=True)
        self._folder = Path(self._scratch.name).resolve()
        self._running: list[Interpreter] | None = []
        self._lock = threading.Lock()
        if self._deno:
            packed = (folder("static") / "vendor/pyodide/snapshot.gz").read_bytes()
            (self._folder / "snapshot").write_bytes(gzip.decompress(packed))
            (self._folder / "solvers.zip").write_bytes(solvers_zip())
            (self._folder / "no-cache").touch()

    def judge(self) -> "FarJudge":
        return FarJudge(self)

    def start(self, role: str) -> "Interpreter":
        with self._lock:
            if self._running is None:
                raise BadInput("The check was stopped.")
            started = Interpreter(*self._command(role), self._folder)
            self._running = [each for each in self._running if each.is_running] + [started]
        return started

    def close(self) -> None:
        with self._lock:
            running, self._running = self._running or [], None
        for each in running:
            each.end()
        self._scratch.cleanup()

    def _command(self, role: str) -> tuple[list[str], dict[str, str]]:
        if not self._deno:
            own = {"PYTHONHASHSEED": "0", "OPENBLAS_NUM_THREADS": "1", "TMPDIR": str(self._folder)}
            root = str(Path(solvers.__file__).parents[1])
            return [sys.executable, "-P", "-c", _OWN_PYTHON, role, root], os.environ | own
        feature = "hand" if role == "marker" else "code/python"
        script = folder("static") / f"js/features/{feature}/terminal.js"
        readable = [str(self._folder), str(folder("static") / "vendor/pyodide")]
        readable.append(str(folder("static") / "vendor/python-packages"))
        allowed = "--allow-read=" + ",".join(each.replace(",", ",,") for each in readable)
        settings = {"DENO_NO_UPDATE_CHECK": "1", "NO_COLOR": "1"}
        settings["DENO_DIR"] = str(self._folder / "no-cache")  # a plain file, so nothing is kept
        settings |= {name: os.environ[name] for name in ("SYSTEMROOT",) if name in os.environ}
        return [self._deno, *_DENO.split(), allowed, str(script), role, *readable], settings


class Interpreter:
    """Its time is the processor's, and its own waiting, so that a busy computer changes nothing."""

    def __init__(self, command: Sequence[str], settings: dict[str, str], cwd: Path) -> None:
        pipe, nowhere = subprocess.PIPE, subprocess.DEVNULL
        self._process = psutil.Popen(
            command,
            stdin=pipe,
            stdout=pipe,
            stderr=nowhere,
            cwd=cwd,
            env=settings,
            start_new_session=True,
        )
        if sys.platform == "linux":  # V8 does not count files in memory
            self._process.rlimit(psutil.RLIMIT_DATA, (_MEMORY, _MEMORY))
            self._process.rlimit(psutil.RLIMIT_CORE, (0, 0))
        self._ended = threading.Event()
        self._is_ready = self._is_asked = self._is_late = False
        self.allow(_SECONDS_TO_START)
        threading.Thread(target=self._keep_time, daemon=True).start()

    @property
    def is_running(self) -> bool:
        return not self._ended.is_set()

    def allow(self, seconds: float) -> None:
        self._allowed = self._left = seconds

    def wait_until_ready(self) -> None:
        if not self._is_ready:
            try:
                self._exchange(b"")
            except Lost:
                raise BadInput(
                    "Python could not be started to check with, so no marks were given."
                ) from None
            self._is_ready = True

    def exchange(self, message: object) -> dict[str, Any]:
        """Raises Lost."""
        return self._exchange(json.dumps(message).encode() + b"\n")

    def end(self) -> None:
        self._ended.set()
        with suppress(psutil.Error):
            for each in [*self._process.children(recursive=True), self._process]:
                each.kill()

    def _exchange(self, line: bytes) -> dict[str, Any]:
        self._is_asked = True
        with suppress(OSError, ValueError, RecursionError):
            self._process.stdin.write(line)
            self._process.stdin.flush()
            if isinstance(
                said := json.loads(self._process.stdout.readline(_LONGEST_MESSAGE)), dict
            ):
                self._is_asked = False
                return said
        self.end()
        if self._is_late:
            raise Lost("endless", f"was still running at the time limit of {self._allowed} s")
        raise Lost("crash", "ended the Python process, or ran out of memory")

    def _keep_time(self) -> None:
        used = 0.0
        with suppress(psutil.Error):
            while not self._ended.wait(_TICK):
                before, used = used, sum(self._process.cpu_times()[:2])
                is_idle = self._is_asked and self._process.status() == psutil.STATUS_SLEEPING
                self._left -= used - before or _TICK * (
                    is_idle or (self._is_asked and psutil.WINDOWS)
                )
                self._is_late = self._left < 0
                if self._is_late or self._process.memory_info().rss > _MEMORY:
                    self.end()
        self._process.wait()


class FarJudge:
    """A judge in its process. This passes its questions to a submission's, and the replies back."""

    def __init__(self, interpreters: Interpreters) -> None:
        self._interpreters = interpreters
        self._judge = interpreters.start("judge")
        self._student: Interpreter | None = None
        self._has_exercise = False

    def prepare(self, handed: Handed) -> Prepared:
        """Raises FaultyExercise."""
        try:
            prepared: Prepared = self._ask(["prepare", handed], 0)
        except Lost as lost:
            raise FaultyExercise(f"The solution {lost.happened}.") from None
        return prepared

    def as_the_page(self, request: object) -> dict[str, list[str]]:
        """What the page's Python posts in answer, by the messages' names. Raises Lost."""
        posted: dict[str, list[str]] = self._ask(["as_the_page", request], 0)
        return posted

    def check(self, files: Sequence[Handed], exercise: Prepared | None, seconds: int) -> Report:
        """Raises Lost, if the judge itself is lost."""
        if not self._judge.is_running:
            self._judge, self._has_exercise = self._interpreters.start("judge"), False
        self._student = self._interpreters.start("submission")
        try:
            if not self._has_exercise:
                self._has_exercise = self._ask(["take", exercise], seconds) is None
            report: Report = self._ask(["check", files], seconds)
        finally:
            self._student.end()
        return report

    def _ask(self, request: object, seconds: int) -> Any:
        self._judge.wait_until_ready()
        self._judge.allow(_SECONDS_TO_JUDGE)
        said, is_new_work = self._judge.exchange(request), True
        while "ask" in said or "begin" in said:
            if "begin" in said:
                self._judge.allow(_SECONDS_TO_JUDGE + seconds)
                said, is_new_work = self._judge.exchange({"reply": None}), True
            else:
                reply = self._from_the_student(said["ask"], seconds, is_new_work)
                said, is_new_work = self._judge.exchange(reply), False
        if "faulty" in said:
            raise FaultyExercise(said["faulty"])
        if "failed" in said:
            self._judge.end()
            raise Lost("crash", f"could not be judged ({said['failed'].splitlines()[-1][:200]})")
        return said["reply"]

    def _from_the_student(self, request: object, seconds: int, is_new_work: bool) -> dict[str, Any]:
        if not (self._student and self._student.is_running):
            self._student, is_new_work = self._interpreters.start("submission"), True
        self._student.wait_until_ready()
        if is_new_work:
            self._student.allow(seconds)
        try:
            if "reply" in (said := self._student.exchange(request)):
                return {"reply": said["reply"]}
            self._student.end()
            return {"lost": ["crash", "broke the Python in which it ran"]}
        except Lost as lost:
            return {"lost": [lost.problem, lost.happened]}
