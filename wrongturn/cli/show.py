"""`wrongturn show`: records a Python file with the user's own Python, and opens its page."""

import os
import shlex
import sys
import tempfile
import webbrowser
from argparse import Namespace
from pathlib import Path

from wrongturn.cli.arguments import Commands
from wrongturn.cli.output import page_output, writing
from wrongturn.cli.program import add_program, program_from
from wrongturn.cli.terminal import printable


def register(commands: Commands) -> None:
    parser = add_program(commands, "show", "run a Python file, and open its run in the browser")
    parser.add_argument("--no-browser", action="store_true", help="only print the page's path")
    parser.set_defaults(run=show)


def show(arguments: Namespace) -> int:
    page = program_page(arguments)
    prefix = f"wrongturn-{Path(arguments.file).stem}-"
    # It stays, since the browser reads it after we have ended.
    with writing("the page"):
        handle, name = tempfile.mkstemp(".html", prefix)
        os.close(handle)
    page_output(name).write(page.encode(errors="replace"))
    print(name, flush=True)
    if not arguments.no_browser and not webbrowser.open(Path(name).as_uri()):
        print("No browser was found. Open that file in one.", file=sys.stderr)
    return 0


def program_page(arguments: Namespace) -> str:
    # Late, so that the other commands do not wait for Flask.
    from solvers.programs.recording.studying.calls import suggested_calls
    from webapp.export.program import exported_program
    from webapp.programs import recorded

    with program_from(arguments) as program:
        run = recorded(program)
    print(printable(run.outcome.end.reason), file=sys.stderr)
    if not (program.call or program.test) and (calls := suggested_calls(program.source)):
        hint = f"Nothing in the file calls its functions. Try --call {shlex.quote(calls[0])}"
        print(printable(hint), file=sys.stderr)
    return exported_program(run, Path(arguments.file).name)
