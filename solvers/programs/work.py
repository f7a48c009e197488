"""What the page's form, or a link, asks to run. docs/own-code.md lists the fields."""

import json
import shlex
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from solvers.errors import BadInput, quoted
from solvers.programs.boards import LAB_KIND, SEARCHES, ChosenBoard, Route, chosen_board, jump_scene
from solvers.programs.checking.messages import Handed
from solvers.programs.counting.cost import with_size
from solvers.programs.recording.events import End
from solvers.programs.runtime.practice import PRACTICE_NAMES
from solvers.programs.runtime.program import USUAL_NAME
from solvers.programs.runtime.project import reached_from
from solvers.programs.session import Outcome, Program, stop_for_input
from solvers.programs.starters import BOARD_KINDS

Work = Mapping[str, str]  # only `source` is sure to be there

_FIRST_SIZE = 4
_USUAL_BOARDS = {each.name: each.text for each in BOARD_KINDS}


def handed_in(work: Work) -> Handed:
    file = work.get("file") or USUAL_NAME
    return Handed(file=file, source=work["source"], files=_json_field(work, "files"))


def program_of(work: Work) -> Program:
    """Raises BadInput."""
    program = _calling(work)
    if test := work.get("test"):
        program = _testing(test, project_of(work))
    return _following(work, program) if test or "follow" in work else program


def project_of(work: Work) -> Program:
    """Its files alone."""
    file = work.get("file") or USUAL_NAME
    return Program(work["source"], file=file, files=_json_field(work, "files"))


def _testing(test: str, project: Program) -> Program:
    """The test's own file becomes the main one. A bare file's name asks only to import it."""
    files = {**(project.files or {}), project.file: project.source}
    file, _, name = test.partition("::")
    if file not in files:
        raise BadInput(f"The project has no file {quoted(file)}.", "source")
    return Program(files.pop(file), "" if name else "None", file=file, files=files, test=name)


def _following(work: Work, program: Program) -> Program:
    files, main = program.python_files, work.get("file") or USUAL_NAME
    followed = work["follow"].split("\n") if "follow" in work else [main]
    reached = reached_from(program.file, files, files.__getitem__, bool(program.test))
    modules = {name: files[name] for name in reached if name in followed}
    return replace(program, modules=modules, follows_main=program.file in followed)


def _arguments(work: Work) -> list[str]:
    try:
        return shlex.split(work.get("arguments", ""))
    except ValueError as error:
        raise BadInput(f"The arguments cannot be read: {error}.", "arguments") from None


def _calling(work: Work) -> Program:
    program = Program(
        work["source"],
        answers=work.get("input", "").splitlines(),
        ask=None if work.get("input-ends") else stop_for_input,
        arguments=_arguments(work),
        files=_json_field(work, "files"),
        file=work.get("file") or USUAL_NAME,
        practice_names=bool(work.get("practice-names")),
        skip_top_level=bool(work.get("skip-top-level")),
    )
    if (finding := _json_field(work, "finding")).get("run"):
        return _showing(finding, program)
    if route := route_of(work):
        return replace(
            program,
            call=f"puzzle = Puzzle({route.board}); puzzle.{route}",
            title=str(route),
            entries=[route.method],
            skip_top_level=True,  # the file's own tests and prompts
            scene=jump_scene(route.board, route.start, route.end),
        )
    board = _board(work, work.get("kind", ""))
    scene = board.scene if board.names else None
    return replace(program, call=work.get("call", "").strip(), names=board.names, scene=scene)


def _showing(finding: dict[str, Any], program: Program) -> Program:
    """The call on which a check found a fault, with what the check supplied and left out."""
    run = finding["run"]
    program = replace(
        program,
        call=run["call"],
        given=run["given"],
        files={**run.get("files", {}), **(program.files or {})},
        practice_names=True,
        skip_top_level=tuple(run["left_out"]) if "left_out" in run else True,
    )
    if not finding.get("board"):
        return program
    scene = jump_scene(finding["board"], *_ends(finding))
    return replace(program, scene=scene, entries=[finding["method"]])


def route_of(work: Work) -> Route | None:
    """The search that is asked of the lab's Puzzle class, if that is what runs."""
    finding = _json_field(work, "finding")
    method = (finding or work).get("method")
    if method not in SEARCHES or (finding and not finding.get("end")):
        return None
    place = finding or _board(work, LAB_KIND).names
    return Route(str(method), place["board"], *_ends(place))


def _ends(place: Mapping[str, Any]) -> tuple[Any, Any]:
    return place["start"] and tuple(place["start"]), place["end"] and tuple(place["end"])


def ending_of(work: Work, outcome: Outcome) -> End:
    """Only of the lab do we know the right answer."""
    end, route = outcome.end, route_of(work)
    if route and outcome.error is None:
        end = end._replace(reason=route.verdict(outcome.value))
    kind = LAB_KIND if route else work.get("kind", "")
    if work.get("finding") or work.get(f"board-{kind}") in (None, _USUAL_BOARDS.get(kind)):
        return end
    return end._replace(remarks=(*end.remarks, *_board(work, kind).remarks))  # how it was read


def offers_after(program: Program, outcome: Outcome) -> list[dict[str, object]]:
    """Other ways to run it, each with the fields that ask for that way."""
    offers: list[dict[str, object]] = []
    if program.test:
        return offers
    missing = outcome.error.name if isinstance(outcome.error, NameError) else None
    if missing == "n" and not outcome.line:  # in the typed call, and not in the file
        with suppress(BadInput):
            fields = {"call": with_size(str(program.call), _FIRST_SIZE)}
            offers.append(
                {"label": "Count its cost for each n", "fields": fields, "cost": program.call}
            )
    elif missing in PRACTICE_NAMES and not program.practice_names:
        label = f"Supply {missing}, as practice sites do"
        offers.append({"label": label, "fields": {"practice-names": "1"}})
    elif outcome.end.setup and not program.skip_top_level:
        offers.append({"label": "Start without the top level", "fields": {"skip-top-level": "1"}})
    return offers


def _board(work: Work, kind: str) -> ChosenBoard:
    usual = _USUAL_BOARDS.get(kind, "")
    ends = {name: work.get(name, "") for name in ("start", "end")}
    return chosen_board({"kind": kind, "board": work.get(f"board-{kind}", usual), **ends})


def _json_field(work: Work, name: str) -> dict[str, Any]:
    try:
        return dict(json.loads(work.get(name) or "{}"))
    except (ValueError, TypeError):
        raise BadInput(f"The link's {name} cannot be read.", "source") from None
