"""The boards on which a student can watch their code."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from solvers.engine.runs import Run, kind_named, open_run
from solvers.errors import BadInput, quoted
from solvers.grid import Cell
from solvers.picture import Scene
from solvers.programs.checking.lab.questions import Question

LAB_KIND = "jump"
_LONGEST_SIDE = 50

Fields = Mapping[str, str]  # kind, board, start and end, as typed


@dataclass(frozen=True)
class ChosenBoard:
    scene: Scene
    names: dict[str, Any] = field(default_factory=dict)  # that a typed call may use
    remarks: Sequence[str] = ()  # how the text was read


def chosen_board(fields: Fields) -> ChosenBoard:
    if not fields["kind"]:
        return ChosenBoard(Scene(0, 0))
    if fields["kind"] == "grid":
        rows, cols = _size(fields["board"])
        zeros = [[0] * cols for _ in range(rows)]
        return ChosenBoard(Scene(rows, cols, "checks", thread="line"), {"board": zeros})
    ends = {name: fields[name] for name in ("start", "end")}
    run = open_run(kind_named(fields["kind"]), fields["board"], ends)
    scene = replace(run.search.picture.scene, board_per_frame=False)
    end = scene.goals[0] if scene.goals else None
    names = {"board": _as_lists(scene, fields["board"]), "start": scene.start, "end": end}
    return ChosenBoard(scene, names, [remark.text.rstrip(".") + "." for remark in run.remarks])


def lab_question(method: str, chosen: ChosenBoard) -> Question:
    board, start, end = (chosen.names[name] for name in ("board", "start", "end"))
    return Question(method, tuple(map(tuple, board)), start, end)


def our_run(question: Question) -> Run:
    """The reference, asked the same question."""
    assert question.start and question.end
    options = {
        "start": "{},{}".format(*question.start),
        "end": "{},{}".format(*question.end),
        "moves": "right-down" if question.method == "rdsolve" else "all",
    }
    return open_run(kind_named(LAB_KIND), str(question.as_lists()), options)


def _size(text: str) -> Cell:
    match = re.fullmatch(r"\s*([0-9]{1,3})\s*(?:[x,]\s*([0-9]{1,3})\s*)?", text)
    size = (int(match[1]), int(match[2] or match[1])) if match else (0, 0)
    if not all(1 <= side <= _LONGEST_SIDE for side in size):
        span = f"from 1 to {_LONGEST_SIDE}"
        raise BadInput(f"A grid's size is like 5 or 3x4, {span}, not {quoted(text.strip())}.")
    return size


def _as_lists(scene: Scene, text: str) -> list[list[Any]]:
    """In the student's own symbols where they can be told apart, since their code expects them."""
    if scene.texts:
        return [
            [int(symbol) if symbol.isdecimal() else symbol for symbol in row] for row in scene.texts
        ]
    lines = [line for line in text.splitlines() if line.strip()]
    for rows in ([list(line) for line in lines], [re.findall(r"\w+", line) for line in lines]):
        if [len(row) for row in rows] == [scene.cols] * scene.rows:
            is_numbers = all(symbol.isdecimal() for row in rows for symbol in row)
            return [[int(symbol) if is_numbers else symbol for symbol in row] for row in rows]
    walls = set(scene.walls)
    return [["#" if (r, c) in walls else "." for c in range(scene.cols)] for r in range(scene.rows)]
