"""Reads a lesson file. docs/lessons.md fixes the format: each version opens in every release."""

import tomllib
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from solvers.common.varying import MOST_CELLS, MOST_STEPS, can_vary
from solvers.engine.runs import kind_named, open_run
from solvers.errors import BadInput, quoted
from solvers.programs.classics import CLASSICS
from solvers.programs.kind import ProgramKind
from webapp.lessons.lesson import At, FaultyLesson, Lesson, Question, Stop
from webapp.lessons.table import TomlTable
from webapp.links import LONGEST_LINK, Link, check_length, link_at, read_link
from webapp.programs import program_link, version_of, work_of

_LATEST_STEP = 20_000  # in a puzzle; the page loads that far unasked
_EVENTS = ("visit", "succeed", "backtrack", "put", "note", "found", "end")
_PROGRAM_EVENTS = ("visit", "return", "raise", "hit", "line", "output", "end")

VERSION = 2
ASKS = ("return", "where", "resume", "next", "pick", "value", "backjump", "call", "change", "print")
BY_HAND = ("hand", "trust", "cuts")
PANES = ("code", "stack", "tree", "why", "solutions", "data", "output", "cost")
SWITCHES = ("levels", "merge", "repeats")

_LONGEST_PROGRAM = LONGEST_LINK // 2  # so that a room can pass it on
_MOST_MOVES, _MOST_VARIED = 100, 10
_DEEPEST = 20
_MOST_DIGITS = 100
_TOO_DEEP = f"Its lists or tables are nested more than {_DEEPEST} deep."
_TOO_LONG = f"It holds a number of more than {_MOST_DIGITS} digits."


def read_lesson(name: str, source: str) -> Lesson:
    """Raises FaultyLesson."""
    values = _parsed(source)
    _check_version(values.get("version"))
    table = TomlTable(values, "version", "title", "summary", "learned", "next", "runs", "stops")
    title, summary = table.text("title"), table.text("summary", "")
    stops = _stops(table.get("stops", list), table.get("runs", dict))
    learned = table.texts("learned", [stop.title for stop in stops])
    return Lesson(
        name, title, summary, stops, learned, table.text("next", ""), source, values["version"]
    )


def _parsed(source: str) -> dict[str, Any]:
    try:
        values = tomllib.loads(source)
    except tomllib.TOMLDecodeError as error:
        raise FaultyLesson(f"This is not valid TOML: {error}.") from error
    except RecursionError:
        raise FaultyLesson(_TOO_DEEP) from None
    except ValueError:  # Python refuses to read thousands of digits
        raise FaultyLesson(_TOO_LONG) from None
    _check_sizes(values)
    return values


def _check_sizes(value: object, depth: int = 0) -> None:
    """Whatever passes can be printed in a message."""
    if depth > _DEEPEST:
        raise FaultyLesson(_TOO_DEEP)
    if isinstance(value, int) and abs(value) >= 10**_MOST_DIGITS:
        raise FaultyLesson(_TOO_LONG)
    if isinstance(value, dict | list):
        for part in value.values() if isinstance(value, dict) else value:
            _check_sizes(part, depth + 1)


def _check_version(version: object) -> None:
    if type(version) is not int or version < 1:
        raise FaultyLesson(f"The file must begin with the line: version = {VERSION}")
    if version > VERSION:
        raise FaultyLesson(f"Version {version} needs a newer wrongturn; this one reads {VERSION}.")


@contextmanager
def _within(place: str) -> Iterator[None]:
    """Adds the place to the message of any fault found inside."""
    try:
        yield
    except (FaultyLesson, BadInput) as error:
        raise FaultyLesson(f"{place}: {error}") from error


def _runs(tables: Mapping[str, Any]) -> dict[str, Link]:
    runs = {}
    for name, values in tables.items():
        with _within(f"Run {quoted(name)}"):
            runs[name] = _run(values)
    return runs


def _run(values: object) -> Link:
    kind = values.get("kind") if isinstance(values, dict) else None
    if isinstance(values, dict) and "link" in values:
        return _linked(TomlTable(values, "link", "vary"))
    if kind == "code":
        return _own_program(TomlTable(values, "kind", "source", "call", "input", "vary"))
    if isinstance(kind, str) and kind.startswith("classics/"):
        return _classic(TomlTable(values, "kind", "options", "vary"))
    return _puzzle(TomlTable(values, "kind", "board", "options", "vary"))


def _linked(table: TomlTable) -> Link:
    link = replace(link_at(table.text("link")), versus={}, view={}, settings={})
    if isinstance(link.kind, ProgramKind):
        work_of(link)
    else:
        open_run(link.kind, link.board, link.options)
    return link


def _varied(tables: Mapping[str, Any], runs: Mapping[str, Link]) -> list[str]:
    """The names of the runs that give each student their own input."""
    names = [name for name, values in tables.items() if values.get("vary", False) is not False]
    if len(names) > _MOST_VARIED:
        raise FaultyLesson(f"At most {_MOST_VARIED} runs may vary.")
    for name in names:
        link = runs[name]
        with _within(f"Run {quoted(name)}"):
            if tables[name]["vary"] is not True:
                raise FaultyLesson("vary must be true or false, with no quotes.")
            is_program = isinstance(link.kind, ProgramKind)
            if not (is_program or can_vary(open_run(link.kind, link.board, link.options))):
                raise FaultyLesson(
                    f"A puzzle can vary only if it has a board or a map, of at most {MOST_CELLS} "
                    f"cells, and ends within {MOST_STEPS:,} steps."
                )
    return names


def _own_program(table: TomlTable) -> Link:
    table.text("source")  # must not be empty, but keeps its blank lines and so its line numbers
    link = program_link(
        table.get("source", str), table.text("call", ""), table.get("input", str, "")
    )
    if len(link.fragment) > _LONGEST_PROGRAM:
        raise FaultyLesson(f"Packed, the program takes more than {_LONGEST_PROGRAM:,} characters.")
    return link


def _classic(table: TomlTable) -> Link:
    kinds = {kind.name: kind for kind in CLASSICS.values()}
    link = read_link(kinds[table.one_of("kind", list(kinds))], _options(table))
    version_of(link)
    return link


def _options(table: TomlTable) -> dict[str, str]:
    return {name: str(value) for name, value in table.get("options", dict, {}).items()}


def _puzzle(table: TomlTable) -> Link:
    kind = kind_named(table.text("kind"))
    # Required, so that no lesson depends on a preset that a later release may change.
    board = table.get("board", str, None if kind.takes_board else "").strip("\n")
    options = _options(table)
    open_run(kind, board, options)
    link = read_link(kind, options | ({"board": board} if board else {}))
    check_length(link)
    return link


def _stops(tables: list[Any], of_runs: Mapping[str, Any]) -> list[Stop]:
    runs = _runs(of_runs)
    varied = _varied(of_runs, runs)
    if not runs or not tables:
        raise FaultyLesson("A lesson needs at least one run and one stop.")
    stops, run = [], next(iter(runs))
    for number, values in enumerate(tables, 1):
        with _within(f"Stop {number}"):
            table = TomlTable(
                values, "title", "run", "at", "text", "questions", "after", "pane", "show"
            )
            run = table.one_of("run", list(runs), run)
            stops.append(stop := replace(_stop(table, runs[run]), varies=run in varied))
            if stop.varies and isinstance(stop.at, int) and stop.at:
                raise FaultyLesson("Its run varies, and so do its steps: at must be 0 or an event.")
    return stops


def _stop(table: TomlTable, run: Link) -> Stop:
    questions = []
    for number, values in enumerate(table.get("questions", list, []), 1):
        with _within(f"Question {number}"):
            questions.append(_question(values))
    show = table.texts("show", [])
    if unknown := [name for name in show if name not in SWITCHES]:
        raise FaultyLesson(f"show may list {', '.join(SWITCHES)}, but not {quoted(unknown[0])}.")
    return Stop(
        title=table.text("title"),
        text=table.text("text"),
        after=table.text("after", ""),
        pane=table.one_of("pane", PANES, ""),
        show=show,
        questions=[replace(it, choices=list(dict.fromkeys(it.choices))) for it in questions],
        fault=_equal_choices(questions),
        run=run,
        at=_at(table.get("at", object), isinstance(run.kind, ProgramKind)),
    )


def _at(values: object, is_program: bool) -> At:
    """Only its form is checked. The page finds the step: see features/lesson/locate.js."""
    if type(values) is int:
        if values < 0 or (values > _LATEST_STEP and not is_program):
            raise FaultyLesson(f"at must be a step from 0 to {_LATEST_STEP:,}, not {values}.")
        return values
    if not isinstance(values, dict):
        raise FaultyLesson('at must be a step, or an event such as { event = "visit" }.')
    name, place = ("function", "line") if is_program else ("topic", "cell")
    table = TomlTable(values, "event", name, place, "nth")
    if (nth := table.get("nth", int, 1)) < 1:
        raise FaultyLesson("nth counts from 1.")
    if any(type(number) is not int for number in table.get("cell", list, [])):
        raise FaultyLesson("cell must be [row, col].")
    return {
        "event": table.one_of("event", _PROGRAM_EVENTS if is_program else _EVENTS),
        name: table.text(name, ""),
        place: table.get("line", int, 0) or table.get("cell", list, []) or None,
        "nth": nth,
    }


def _equal_choices(questions: list[Question]) -> str:
    for number, question in enumerate(questions, 1):
        for choice, count in Counter(question.choices).items():
            if count > 1:
                return (
                    f"Question {number}: choices repeats {quoted(choice)}; the copy is not shown."
                )
    return ""


def _question(values: object) -> Question:
    if isinstance(values, dict) and values.get("ask") in BY_HAND:
        table = TomlTable(values, "ask", *["moves"] * (values["ask"] != "cuts"))
        if not 1 <= (moves := table.get("moves", int, _MOST_MOVES)) <= _MOST_MOVES:
            raise FaultyLesson(f"moves must be from 1 to {_MOST_MOVES}.")
        return Question(table.text("ask"), moves=moves)
    if isinstance(values, dict) and "ask" in values:
        table = TomlTable(values, "ask", "text", "reason")
        ask = table.one_of("ask", ASKS + BY_HAND)
        return Question(ask, table.text("text", ""), reason=table.text("reason", ""))
    table = TomlTable(values, "text", "choices", "answer", "reason")
    choices = table.texts("choices")
    if len(choices) < 2:
        raise FaultyLesson("choices must list two or more texts.")
    answer = table.one_of("answer", choices)
    return Question("", table.text("text"), choices, answer, table.text("reason"))
