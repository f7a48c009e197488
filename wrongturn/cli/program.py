"""`FILE.py [options] [-- ARGUMENT...]`, for the commands that run a Python file."""

import argparse
import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import chdir, contextmanager
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from solvers.errors import BadInput
from webapp.encoding import decode
from wrongturn.cli.arguments import Commands, read_file

if TYPE_CHECKING:
    from solvers.programs.session import Program

_RIGHTS = "The file runs with your own rights, as it would under python."
_FOLLOW = "record the calls of only these files, not of all in the program's folder"


def add_program(commands: Commands, name: str, about: str) -> argparse.ArgumentParser:
    parser = commands.add_parser(name, help=about, description=f"{about.capitalize()}. {_RIGHTS}")
    parser.epilog = "What follows -- is the program's own command line."
    parser.add_argument("file", metavar="FILE.py")
    what = parser.add_mutually_exclusive_group()
    what.add_argument("--call", default="", metavar="EXPR", help="import the file, then run this")
    what.add_argument("--test", default="", metavar="NAME", help="run this one of its tests")
    parser.add_argument("--follow", nargs="+", action="extend", metavar="FILE", help=_FOLLOW)
    parser.add_argument("--input", metavar="FILE", help="the answers to input(), one a line")
    parser.set_defaults(runs_program=True)
    return parser


def restart_with_fixed_hashes() -> None:
    """A set of strings has another order in each Python, unless that is started with a seed."""
    if os.environ.get("PYTHONHASHSEED") != "0":
        command, fixed = [sys.executable, *sys.orig_argv[1:]], {**os.environ, "PYTHONHASHSEED": "0"}
        if sys.platform == "win32":  # where exec would not keep the terminal waiting
            raise SystemExit(subprocess.call(command, env=fixed))
        os.execve(sys.executable, command, fixed)


@contextmanager
def program_from(arguments: argparse.Namespace) -> Iterator["Program"]:
    """Record it inside this block, which also reports a file that Python cannot read."""
    from solvers.programs.runtime.source import DoesNotLoad
    from solvers.programs.session import Program
    from wrongturn.cli.project import followed_files

    source = decode(read_file(arguments.file))
    answers = decode(read_file(arguments.input)).splitlines() if arguments.input else []
    ask = None if arguments.input else _ask_on_terminal
    path, test = Path(arguments.file).resolve(), arguments.test.rpartition(".py::")[2]
    modules = followed_files(path, arguments.follow, bool(test))
    follows_main = modules.pop(str(path), None) is not None or arguments.follow is None
    program = Program(source, arguments.call, answers=answers, ask=ask, file=str(path), test=test)
    if test:
        _find_pytest()
    try:
        with chdir(Path.cwd()):  # comes back here, if the program goes elsewhere
            yield replace(
                program, arguments=arguments.own, modules=modules, follows_main=follows_main
            )
    except DoesNotLoad as error:
        raise BadInput(f"{arguments.file}: {error}") from None


def split_at_dashes(words: list[str]) -> tuple[list[str], list[str]]:
    """Our words, and those after `--` for the program that we run."""
    runs_program = words[0] == "show" or words[1:2] == ["code"]
    at = words.index("--") if runs_program and "--" in words else len(words)
    return words[:at], words[at + 1 :]


def _find_pytest() -> None:
    """The user's own, unless there is none or it is too old: then the one that the page uses."""
    from importlib.metadata import distributions

    from webapp.folders import folder

    if not any(int(each.version.split(".")[0]) >= 8 for each in distributions(name="pytest")):
        sys.path.insert(0, str(folder("static") / "vendor" / "python-packages" / "pytest.zip"))


def _ask_on_terminal(prompt: str) -> str | None:
    """On the real streams, since the recorder has taken the usual ones."""
    if sys.__stdin__ is None:
        return None
    if sys.__stdin__.isatty():
        print(prompt, end="", file=sys.__stderr__, flush=True)
    line = sys.__stdin__.readline()
    return line.rstrip("\r\n") if line else None
