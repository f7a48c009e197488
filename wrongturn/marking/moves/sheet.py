"""The marks of a class's moves: as a table, as JSON and as a spreadsheet."""

import json
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field

from wrongturn.cli.output import OutputFile
from wrongturn.marking.tables import as_csv, one_line, print_indented, sheet_at

_COLUMNS = ("student", "points", "out_of", "file", "tried", "notes")
_HARDEST_LISTED = 5


@dataclass(frozen=True)
class Answer:
    part: str
    number: int  # within its part
    key: str  # its name in a hand-in
    prompt: str
    answer: str
    right: bool
    given: str | None  # at the first try
    shown: bool

    @property
    def was_tried(self) -> bool:
        return self.right or self.shown or self.given is not None


@dataclass
class Row:
    student: str
    file: str
    notes: list[str] = field(default_factory=list)
    answers: list[Answer] = field(default_factory=list)

    @property
    def points(self) -> int:
        return sum(each.right for each in self.answers)

    @property
    def cells(self) -> list[object]:
        tried = sum(each.was_tried for each in self.answers)
        return [self.student, self.points, len(self.answers), self.file, tried, self.notes]


def as_json(rows: Sequence[Row]) -> str:
    entries = [
        dict(zip(_COLUMNS, row.cells, strict=True))
        | {"wrong": [asdict(each) for each in row.answers if each.was_tried and not each.right]}
        for row in rows
    ]
    return json.dumps(entries)


def sheet_output(name: str) -> OutputFile:
    return sheet_at(name, _COLUMNS)


def write_csv(sheet: OutputFile, rows: Sequence[Row]) -> None:
    sheet.write(as_csv([_COLUMNS, *([*row.cells[:-1], " ".join(row.notes)] for row in rows)]))


def print_rows(rows: Sequence[Row]) -> None:
    width = max(len(one_line(name)) for name in ["STUDENT", *(row.student for row in rows)])
    print(f"{'STUDENT':<{width}}  {'POINTS':<7}  FILE")
    for row in rows:
        points = f"{row.points}/{len(row.answers)}"
        print(f"{one_line(row.student):<{width}}  {points:<7}  {one_line(row.file)}")
        for note in row.notes:
            print_indented(note)
    _print_hardest([each for row in rows for each in row.answers if each.was_tried])


def _print_hardest(answers: Sequence[Answer]) -> None:
    """Where each student has their own input, a move is known by its number."""
    by_move = defaultdict[tuple[str, int], list[Answer]](list)
    for each in answers:
        by_move[each.part, each.number].append(each)
    missed = Counter((each.part, each.number) for each in answers if not each.right)
    print("\nThe moves most often got wrong:" if missed else "\nNo move was got wrong.")
    for (part, number), count in missed.most_common(_HARDEST_LISTED):
        tried = by_move[part, number]
        wrong = Counter((each.prompt, each.answer, each.given) for each in tried if not each.right)
        [((prompt, answer, given), times)] = wrong.most_common(1)
        instead = "asked to be shown" if given is None else f"gave {given[:80]}"
        print(f"  {count} of {len(tried)}: {part and f'{part}, '}move {number}")
        print_indented(f"{prompt} Right: {answer}. {times} {instead}.")
