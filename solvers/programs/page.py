"""Answers the page's requests, inside its worker. static/js/features/code/ is the other end.

A request carries a work: the texts of the page's form, or of a link, by name.
"""

import json
import re
from collections.abc import Callable
from contextlib import closing
from functools import cache, partial
from typing import Any

from solvers.engine.driver import Driver
from solvers.engine.windows import describe_search, windows
from solvers.errors import BadInput
from solvers.programs.checking.check import check
from solvers.programs.checking.exercise.prepared import Prepared
from solvers.programs.checking.exercise.shipped import JUMP_LAB, shipped
from solvers.programs.checking.prepare import prepare
from solvers.programs.checking.submission.respondent import Respondent
from solvers.programs.counting.cost import cost_of
from solvers.programs.recording.studying.calls import suggested_calls
from solvers.programs.runtime.packages import PYTEST, imported_by, load
from solvers.programs.runtime.project import reached_from
from solvers.programs.runtime.source import DoesNotLoad, read_source
from solvers.programs.session import Limits, describe_program, record
from solvers.programs.suite import run_suite
from solvers.programs.varying import varied_program
from solvers.programs.work import (
    Work,
    ending_of,
    handed_in,
    offers_after,
    program_of,
    project_of,
    route_of,
)
from solvers.varying import USUAL_SPREAD

# Takes the name of a message, and its body as JSON.
Post = Callable[[str, str], None]
_Request = dict[str, Any]

_NOTHING_TO_CHECK = (
    "There is nothing to check this against. Give a function examples in its docstring, "
    "such as >>> f(3) with the answer on the next line, or open one of the exercises."
)


def start(stack_has_room: Callable[[], bool]) -> Callable[[str, Post], None]:
    return partial(answer, limits=Limits(stack_has_room=stack_has_room))


def answer(request_json: str, post: Post, limits: Limits | None = None) -> None:
    request = json.loads(request_json)
    try:
        if needed := load(_packages_for(request)):
            post("needs", json.dumps(needed))  # the page brings them, and asks again
            return
        match request["action"]:
            case "load":  # the packages have come, and are imported before anyone keeps time
                load(request["names"])
            case "test":
                run_suite(project_of(request["work"]), partial(_tell, post), limits or Limits())
            case "run":
                run = _run_ours if request["work"].get("program") == "ours" else _run
                run(request["work"], post, limits or Limits())
            case "vary":
                post("varied", json.dumps(_varied(request, limits or Limits())))
            case "cost":
                cost = cost_of(program_of(request["work"]), request["n"], limits or Limits())
                _tell(post, "cost", cost._asdict())
            case "check":
                _check(request, post, limits or Limits())
    except DoesNotLoad as error:
        file = request["work"].get("test", "").partition("::")[0]
        _refuse(post, str(error), field="source", line=error.line, column=error.column, file=file)
    except BadInput as error:
        _refuse(post, str(error), field=error.field)


def _packages_for(request: _Request) -> set[str]:
    """Those of the files that can come to run."""
    work, project = request["work"], project_of(request["work"])
    files = project.python_files
    if request["action"] == "test" or work.get("test"):
        return {PYTEST} | imported_by(files.values())
    reached = reached_from(project.file, files, files.__getitem__) if len(files) > 1 else []
    given = (request.get("exercise") or {}).get("given", ""), work.get("finding", "")
    return imported_by(
        [*given, work.get("call", ""), project.source, *map(files.__getitem__, reached)]
    )


def _tell(post: Post, name: str, body: object) -> None:
    post(name, json.dumps(body))


def _refuse(post: Post, message: str, **details: object) -> None:
    post("problem", json.dumps({"message": message, **details}))


def _varied(request: _Request, limits: Limits) -> Work:
    """The work on the input that belongs to its `vary`."""
    work = dict(request["work"])
    seed, spread = work.pop("vary"), request.get("spread", USUAL_SPREAD)
    program = varied_program(program_of(work), seed, limits, spread)
    return work if route_of(work) else work | {"source": program.source, "call": str(program.call)}


def _check(request: _Request, post: Post, limits: Limits) -> None:
    """The judge shares this interpreter, since all in a browser is its owner's anyway."""
    handed = handed_in(request["work"])
    exercise = request.get("exercise") or _exercise_for(read_source(handed["source"]).text)
    with closing(Respondent(limits)) as student:
        report = check(
            [handed], exercise, student, limits, lambda f: post("checking", json.dumps(f))
        )
    post("findings", json.dumps(report))


def _exercise_for(source: str) -> Prepared | None:
    """None stands for the file's own examples."""
    if re.search(r"(?m)^\s*class\s+Puzzle\b", source):
        return _jump_lab()
    if ">>>" not in source:
        raise BadInput(_NOTHING_TO_CHECK, "source")
    return None


@cache
def _jump_lab() -> Prepared:
    return prepare(shipped(JUMP_LAB))


def _run(work: Work, post: Post, limits: Limits) -> None:
    program = program_of(work)
    is_chosen = program.call or program.test or work.get("as-it-is")
    if not is_chosen and (calls := suggested_calls(program.source)):
        message = "Nothing in this file calls its functions. Pick a call, or type your own."
        _refuse(post, message, field="call", calls=calls)
        return
    describe, send = partial(post, "description"), partial(post, "window")
    outcome = record(program, describe, send, limits, ending=partial(ending_of, work))
    if program.modules:  # for an export, which must not hold files that never ran
        post("as-it-ran", describe_program(program, outcome.files_run))
    post("offers", json.dumps(offers_after(program, outcome)))
    post("recorded", json.dumps(outcome.steps))


def _run_ours(work: Work, post: Post, limits: Limits) -> None:
    if not (route := route_of(work)):
        raise BadInput("Only the lab's solve and rdsolve can be compared with ours.", "source")
    search = route.our_run().search
    post("description", describe_search(search))
    for window in windows(Driver(search, limits.steps)):
        post("window", window)
