"""Makes each run of a task as a student's page had it, and has the page's own code judge the moves.

Programs are recorded by the page's Python, so that a set has the order that the student saw.
"""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import islice
from typing import Any

from solvers.engine.driver import Driver
from solvers.engine.runs import open_run
from solvers.engine.windows import describe_search, windows
from solvers.errors import BadInput
from solvers.programs.checking.check import Lost
from solvers.programs.kind import ProgramKind
from webapp.interpreters import FarJudge, Interpreters
from webapp.links import Link
from webapp.programs import work_of
from webapp.streaming.recordings import MOST_PAGE_STEPS, PAGE_STEPS
from wrongturn.marking.moves.task import Piece

_SECONDS = 300  # for all the students of one run
_REACH = 100_000  # steps; neither a lesson's stop nor the moves after a part's start lie further


@dataclass(frozen=True)
class Replayed:
    questions: list[dict[str, Any]]  # each with its prompt and answer
    marks: list[list[dict[str, Any]]]  # of each student, for each question


class Replayer:
    def __init__(self, interpreters: Interpreters) -> None:
        self._interpreters = interpreters
        self._marker = interpreters.start("marker")
        self._varied = cache(lambda work: self._page("vary", work)["varied"][0])

    def identity(self, run: Link) -> str:
        """Equal for links to the same run, however they are written. Raises BadInput."""
        if isinstance(run.kind, ProgramKind):
            return json.dumps(work_of(run), sort_keys=True)
        options = {name: value for name, value in run.options.items() if name != "max-steps"}
        return json.dumps([run.kind.name, (run.board or "").strip(), options], sort_keys=True)

    def settled(self, run: Link) -> str:
        """The identity of a teacher's run, once a student's own input has been chosen."""
        identity = self.identity(run)
        if not (isinstance(run.kind, ProgramKind) and "vary" in work_of(run)):
            return identity
        work = json.loads(self._varied(identity))
        return json.dumps({name: text for name, text in work.items() if text}, sort_keys=True)

    def replay(self, piece: Piece, students: Sequence[list[dict[str, Any]]]) -> Replayed:
        """Raises BadInput, if the task itself is at fault."""
        request = {**self._events(piece), "setting": piece.setting, "students": students}
        self._marker.wait_until_ready()
        self._marker.allow(_SECONDS)
        try:
            said = self._marker.exchange(request)
        except Lost:
            said = {"faulty": "Its run is too long to be marked."}
        if "faulty" in said:
            raise BadInput(f"{piece.name or 'The task'} cannot be used. {said['faulty']}")
        return Replayed(**said)

    def _events(self, piece: Piece) -> dict[str, Any]:
        link = piece.run
        if isinstance(link.kind, ProgramKind):
            posted = self._page("run", self.settled(link))
            return {"description": posted["description"][0], "windows": posted["window"]}
        run = open_run(link.kind, link.board, link.options, PAGE_STEPS, MOST_PAGE_STEPS)
        start = link.view.get("part", "").partition("-")[0]
        is_predicted = "stop" not in piece.setting and not link.is_by_hand
        most = None if is_predicted else _REACH + (int(start) if start.isdecimal() else 0)
        steps = islice(Driver(run.search, run.limit), most)
        return {"description": describe_search(run.search), "windows": list(windows(steps))}

    @cached_property
    def _python(self) -> FarJudge:
        return self._interpreters.judge()

    def _page(self, action: str, work: str) -> dict[str, list[str]]:
        try:
            posted = self._python.as_the_page({"action": action, "work": json.loads(work)})
        except Lost as lost:
            raise BadInput(f"The task's program {lost.happened}.") from None
        if "problem" in posted:
            message = json.loads(posted["problem"][0])["message"]
            raise BadInput(f"The task's program does not run. {message}")
        return posted
