"""Either end of a check that is split over two processes. `webapp/interpreters.py` joins them.

    judge ──{"ask": …}──> terminal ──> submission
          <─{"reply": …}─          <──

Each message is one line of JSON.
"""

import json
import os
import sys
import traceback
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any, cast

from solvers.programs.checking.check import Lost, check
from solvers.programs.checking.exercise.prepared import FaultyExercise, Prepared
from solvers.programs.checking.prepare import prepare
from solvers.programs.checking.submission.respondent import Respondent
from solvers.programs.runtime import packages
from solvers.programs.runtime.drawing import standard_text
from solvers.programs.runtime.program import Limits

# Sends a line, and waits for the next one. That is empty if there will be no more.
Exchange = Callable[[str], str]


def serve(role: str, exchange: Exchange, stack_has_room: Callable[[], bool] = lambda: True) -> None:
    limits = Limits(stack_has_room=stack_has_room)
    worker = _JudgesEnd(exchange, limits) if role == "judge" else Respondent(limits)
    said: dict[str, Any] = {"reply": "ready"}
    while line := exchange(json.dumps(said)):
        method, *arguments = json.loads(line)
        try:
            said = {"reply": getattr(worker, method)(*arguments)}
        except FaultyExercise as error:
            said = {"faulty": str(error)}
        except Exception:
            said = {"failed": traceback.format_exc()}


class _JudgesEnd:
    def __init__(self, exchange: Exchange, limits: Limits) -> None:
        self._exchange, self._limits = exchange, limits
        self._exercise: Prepared | None = None

    def prepare(self, handed: Any) -> Prepared:
        return prepare(handed, self._limits)

    def as_the_page(self, request: object) -> dict[str, list[str]]:
        posted = defaultdict[str, list[str]](list)
        from solvers.programs import page  # late: a submission's Python has no use for it

        page.answer(json.dumps(request), lambda name, body: posted[name].append(body), self._limits)
        return posted

    def take(self, exercise: Prepared | None) -> None:
        self._exercise = exercise

    def check(self, files: Any) -> Any:
        student = cast(Respondent, _FarRespondent(self._tell))
        return check(files, self._exercise, student, self._limits, partial(self._tell, "begin"))

    def _tell(self, key: str, value: object) -> Any:
        heard = json.loads(self._exchange(json.dumps({key: value})))
        if "lost" in heard:
            raise Lost(*heard["lost"])
        return heard["reply"]


class _FarRespondent:
    def __init__(self, tell: Callable[[str, object], Any]) -> None:
        self._tell = tell

    def __getattr__(self, method: str) -> Callable[..., Any]:
        return lambda *arguments: self._tell("ask", [method, *arguments])


def serve_in_pyodide(
    role: str, exchange: Exchange, stack_has_room: Callable[[], bool], unpack: Callable[[str], None]
) -> None:
    packages.unpack = unpack
    if role != "judge":  # our own solvers and exercises are solutions too
        standard_text()  # turtle's, while it can be read
        for path in [each for each in sys.path if each.startswith("/solvers")]:
            with suppress(OSError):
                os.remove(path)
        for name in [each for each in sys.modules if each.startswith("solvers.")]:
            if not name.startswith("solvers.programs"):
                del sys.modules[name]
    serve(role, exchange, stack_has_room)


def serve_in_own_python(role: str) -> None:
    """On copies of the standard streams, since the program may write anything to those."""
    heard, said = open(os.dup(0), "rb"), open(os.dup(1), "wb")  # noqa: SIM115
    for stream in (0, 1):
        os.dup2(os.open(os.devnull, os.O_RDWR), stream)
    sys.addaudithook(_refuse_forks)

    def exchange(line: str) -> str:
        said.write(line.encode() + b"\n")
        said.flush()
        return heard.readline().decode()

    serve(role, exchange)
    os._exit(0)  # waits for no thread of the program's


def _refuse_forks(event: str, _: object) -> None:
    """A copy of this process would go on answering."""
    if event in ("os.fork", "os.forkpty"):
        raise OSError("a submission may not fork")
