"""Answers the page's requests, inside its worker. features/code/python.js is the other end."""

import json
from collections.abc import Callable
from dataclasses import asdict, replace
from typing import Any

from solvers.engine.driver import Driver
from solvers.engine.listing import Listing
from solvers.engine.windows import Window, describe, describe_search, windows
from solvers.errors import BadInput
from solvers.events import End, Step
from solvers.picture import Scene
from solvers.programs import words
from solvers.programs.checking import boards
from solvers.programs.checking.checker import Checker
from solvers.programs.checking.findings import Question
from solvers.programs.checking.lab import SEARCHES, Lab, scene_of
from solvers.programs.loading.program import Program
from solvers.programs.loading.source import DoesNotLoad, Source, read_source
from solvers.programs.loading.typed_call import TypedCall
from solvers.programs.recording.halts import Budget, Outcome, what_happened
from solvers.programs.recording.tracer import MOST_STEPS

# Takes the name of a message, and its body as JSON.
Post = Callable[[str, str], None]
_Request = dict[str, Any]

_LARGEST_WINDOW = 8000
_MOST_PRINTED = 20_000  # characters, by the top level


def start(stack_has_room: Callable[[], bool]) -> Callable[[str, Post], None]:
    Budget.stack_has_room = stack_has_room
    return answer


def answer(request_json: str, post: Post) -> None:
    request = json.loads(request_json)
    action = {"run": _run, "check": _check}[request["action"]]
    try:
        action(read_source(request["source"]), request, post)
    except DoesNotLoad as error:
        place = {"field": "source", "line": error.line, "column": error.column}
        post("problem", json.dumps({"message": str(error), **place}))
    except BadInput as error:
        post("problem", json.dumps({"message": str(error), "field": error.field}))


def _check(source: Source, request: _Request, post: Post) -> None:
    checker = Checker(source, lambda method: post("checking", json.dumps(method)))
    findings = [asdict(finding) for finding in checker.findings()]
    post("findings", json.dumps({"findings": findings, "remarks": checker.remarks}))


def _run(source: Source, request: _Request, post: Post) -> None:
    is_compared = bool(request.get("compare"))
    if request.get("question"):
        _run_lab(source, _question(request["question"]), is_compared, post)
        return
    board = boards.chosen_board(request)
    source = replace(source, remarks=(*source.remarks, *board.remarks))
    if request["method"] in SEARCHES:
        _run_lab(source, boards.lab_question(request["method"], board), is_compared, post)
    else:
        _run_call(TypedCall(source, request["call"]), board, post)


def _run_lab(source: Source, question: Question, is_compared: bool, post: Post) -> None:
    lab = Lab(source)
    with lab.program.surroundings.in_place():
        _load(lab.program, lab.program.load, str(question), post)
        if is_compared:
            _post_ours(question, post)
        stream = _Stream(source, scene_of(question), post)
        outcome = lab.trace(question, stream.send)
        stream.close(outcome, words.lab_ending(question, outcome))


def _run_call(call: TypedCall, board: boards.ChosenBoard, post: Post) -> None:
    with call.program.surroundings.in_place():
        _load(call.program, call.load, call.text, post)
        stream = _Stream(call.program.source, board.scene, post)
        outcome = call.trace(board.scene, board.names, stream.send)
        end = words.ending(call.text, outcome)
    if outcome.error is not None and not stream.has_steps:  # it never reached the student's code
        raise BadInput(f"The call {what_happened(outcome.error, 0)}.", "call")
    stream.close(outcome, end)


def _load(program: Program, load: Callable[[], None], call: str, post: Post) -> None:
    printed = ""

    def keep(text: str) -> None:
        nonlocal printed
        printed += text[: _MOST_PRINTED - len(printed)]

    program.surroundings.on_print = keep
    load()
    program.surroundings.stop_listening()
    remarks = [*program.source.remarks, *words.skipping(program.skipped)]
    post("loaded", json.dumps({"call": call, "printed": printed, "remarks": remarks}))


def _post_ours(question: Question, post: Post) -> None:
    search = boards.our_run(question).search
    post("our-description", describe_search(search))
    for window in windows(Driver(search, MOST_STEPS)):
        post("our-window", window)


def _question(fields: dict[str, Any]) -> Question:
    """Back from the JSON of a finding."""
    start, end = (cell and tuple(cell) for cell in (fields["start"], fields["end"]))
    board, earlier = map(tuple, fields["board"]), map(_question, fields["earlier"])
    return Question(fields["method"], tuple(board), start, end, tuple(earlier))


class _Stream:
    """Posts steps as they come: at once at first, and later in windows that pack well."""

    def __init__(self, source: Source, scene: Scene, post: Post) -> None:
        lines = source.lines
        own = Listing(lines, lines, list(range(len(lines) + 1)))
        self._description, self._post = describe(words.picture(scene), own), post
        self._window, self._posted = Window(), 0

    @property
    def has_steps(self) -> bool:
        return bool(self._posted or self._window)

    def send(self, steps: list[Step]) -> None:
        self._window.extend(steps)
        if len(self._window) > min(self._posted // 4, _LARGEST_WINDOW):
            self._flush()

    def close(self, outcome: Outcome, end: End) -> None:
        self._window.extend([(outcome.line, end)])
        self._flush()
        self._post("traced", json.dumps(self._posted))

    def _flush(self) -> None:
        if not self._posted:
            self._post("description", self._description)
        self._post("window", self._window.to_json())
        self._window, self._posted = Window(), self._posted + len(self._window)
