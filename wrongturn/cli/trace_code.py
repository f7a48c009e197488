"""`wrongturn trace code`: every step of a Python file, as JSON Lines."""

import json
import os
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import TextIO

from solvers.engine.records import TRACE_VERSION
from wrongturn.cli.arguments import Commands
from wrongturn.cli.program import add_program, program_from


def register(kinds: Commands) -> None:
    parser = add_program(kinds, "code", "run a Python file, and print every step")
    parser.add_argument("--variables", action="store_true", help="add each call's variables")
    parser.set_defaults(run=trace_code)


def trace_code(arguments: Namespace) -> int:
    # Imported here, so that the other commands start without the recorder.
    from solvers.programs.recording.events import Step
    from solvers.programs.recording.records import Records
    from solvers.programs.recording.rewriting.compiled import compiled_of
    from solvers.programs.session import record_steps

    with program_from(arguments) as program, _private_stdout() as out:
        compiled = compiled_of(program)
        records = Records(compiled, arguments.variables)
        header = {
            "version": TRACE_VERSION,
            "puzzle": "code",
            "file": arguments.file,
            "call": arguments.call or None,
            "code": compiled.files.all[0].source.lines,
            "test": program.test or None,
            "files": {file.name: file.source.lines for file in compiled.files.all[1:]},
        }
        unwritten = [json.dumps(header) + "\n"]  # until it is sure that there is such a test

        # Most steps are a bare line, and it pays to spell each just once.
        bare = cache(lambda line: json.dumps({"kind": "line", **records.place(line)}) + "\n")

        def line_of(step: Step) -> str:
            record = records.record(step)
            return bare(step[0]) if len(record) == 3 else json.dumps(record) + "\n"

        def send(steps: list[Step]) -> None:
            out.writelines([*unwritten, *map(line_of, steps)])
            unwritten.clear()

        record_steps(program, send)
    return 0


@contextmanager
def _private_stdout() -> Iterator[TextIO]:
    """What a child process writes, as for `os.system("clear")`, goes to standard error."""
    stdout = sys.stdout
    if sys.stdout is not sys.__stdout__:
        yield stdout
        return
    stdout.flush()
    with open(os.dup(1), "w", encoding="utf-8") as out:
        os.dup2(2, 1)
        try:
            yield out
        finally:
            stdout.flush()
            os.dup2(out.fileno(), 1)
