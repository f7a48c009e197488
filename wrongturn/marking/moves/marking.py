"""Gives every file of a class its row. A move that is right at the first try is a point."""

import os
from argparse import Namespace
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from solvers.errors import BadInput
from webapp.handed import Item, on_disk
from webapp.interpreters import Interpreters, find_deno
from wrongturn.marking.moves.hand_in import HandIn, Part, read_hand_in
from wrongturn.marking.moves.replaying import Replayer
from wrongturn.marking.moves.sheet import Answer, Row, as_json, print_rows, sheet_output, write_csv
from wrongturn.marking.moves.task import Piece, Task, task_named


def mark(arguments: Namespace) -> None:
    if not find_deno():
        raise BadInput("Moves are replayed under Deno, which has no wheel for this computer.")
    task, sheet = task_named(arguments.task), arguments.csv and sheet_output(arguments.csv)
    teachers = {os.path.realpath(name) for name in (arguments.task, arguments.csv) if name}
    files = [file for path in arguments.files for file in _files_at(path)]
    with closing(Interpreters(own_python=False)) as interpreters:
        batch = _Batch(task, Replayer(interpreters))
        rows = [batch.add(file) for file in files if os.path.realpath(file.path) not in teachers]
        batch.replay()
    namesakes = Counter(row.student.casefold() for row in rows)
    for row in rows:
        if (count := namesakes[row.student.casefold()]) > 1:
            row.notes.append(f"{count} files have this student's name.")
    if arguments.json:
        print(as_json(rows))
    else:
        print_rows(rows)
    if sheet:
        write_csv(sheet, rows)


def _files_at(path: str) -> Iterator[Item]:
    if not os.path.exists(path):
        raise BadInput(f"There is no file or folder {path}.")
    yield from _files_in(on_disk(path))


def _files_in(entry: Item) -> Iterator[Item]:
    """An archive that cannot be read is a file too, and gets its row."""
    if not entry.inside or (not entry.entries and entry.fault):
        yield entry
    for each in entry.entries:
        yield from _files_in(each)


def _not_asked(count: int, piece: Piece) -> str:
    step = piece.run.view.get("step") if "quiz" in piece.run.view else None
    cause = f" The task's link has step={step}, so its questions begin there." if step else ""
    return f"{piece.name or 'The task'} does not ask for {count} of its answers.{cause}"


class _Batch:
    """Students who had the same run are marked together, so that it is made only once."""

    def __init__(self, task: Task, replayer: Replayer) -> None:
        self._task, self._replayer = task, replayer
        self._pieces: dict[tuple[str, str], Piece] = {}
        self._waiting = defaultdict[tuple[str, str], list[tuple[Row, Part | None]]](list)
        for piece in task.pieces(""):  # a faulty task is refused even for an empty folder
            self._pieces[piece.name, replayer.settled(piece.run)] = piece

    def add(self, file: Item) -> Row:
        row, hand_in = Row(Path(file.name).name.partition(".")[0] or file.name, file.path), None
        try:
            hand_in = read_hand_in(file)
            row.student = hand_in.student or row.student
            if reason := self._task.why_not_of(hand_in):
                raise BadInput(reason)
        except BadInput as error:
            row.notes.append(str(error))
            hand_in = None
        for piece in self._task.pieces(hand_in.student if hand_in else ""):
            key = piece.name, self._replayer.settled(piece.run)
            self._pieces[key] = piece
            part = self._part(piece, key[1], hand_in, row) if hand_in else None
            self._waiting[key].append((row, part))
        return row

    def _part(self, piece: Piece, identity: str, hand_in: HandIn, row: Row) -> Part | None:
        if not (part := self._task.part_for(piece, hand_in)):
            return None
        try:
            if self._replayer.identity(part.link) == identity:
                return part
            cause = f"another program or input ({part.link.kind.title})"
        except BadInput:
            cause = "a run that cannot be read"
        row.notes.append(f"{piece.name or 'This'} is of another task: it was done on {cause}.")
        return None

    def replay(self) -> None:
        for key, piece in self._pieces.items():
            waiting = self._waiting[key]
            done = self._replayer.replay(piece, [part.moves if part else [] for _, part in waiting])
            asked = {question["key"] for question in done.questions}
            for (row, part), marks in zip(waiting, done.marks, strict=True):
                if others := sum(move["at"] not in asked for move in (part.moves if part else ())):
                    row.notes.append(_not_asked(others, piece))
                row.answers += [
                    Answer(piece.name, number, **question, **mark)
                    for number, (question, mark) in enumerate(
                        zip(done.questions, marks, strict=True), 1
                    )
                ]
