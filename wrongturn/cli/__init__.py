"""The `wrongturn` command. Each subcommand is a module with `register(commands)`."""

import errno
import os
import sys
from collections.abc import Sequence
from importlib.metadata import version

from solvers.errors import BadInput
from wrongturn.cli import check, export, mark, serve, show, site, solve, trace
from wrongturn.cli.arguments import Parser
from wrongturn.cli.program import restart_with_fixed_hashes, split_at_dashes
from wrongturn.cli.terminal import is_closed_pipe, printable

_COMMANDS = (serve, show, solve, trace, export, check, mark, site)
_BAD_INPUT, _INTERRUPTED, _PIPE_CLOSED = 2, 130, 141
_NO_ROOM = (errno.ENOSPC, errno.EFBIG, errno.EDQUOT, errno.EIO)


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    if not words or (words[0].startswith("-") and words[0] not in ("-h", "--help", "--version")):
        words.insert(0, "serve")
    # A console that cannot show a symbol of the board should still show the rest.
    if hasattr(sys.stdout, "reconfigure"):
        sys.stdout.reconfigure(errors="replace")
    try:
        words, own = split_at_dashes(words)
        arguments = _parser().parse_args(words)
        arguments.own = own
        if argv is None and getattr(arguments, "runs_program", False):
            restart_with_fixed_hashes()
        status: int = arguments.run(arguments)
        sys.stdout.flush()
    except BadInput as error:
        print(printable(f"wrongturn: {error}"), file=sys.stderr)
        return _BAD_INPUT
    except KeyboardInterrupt:
        return _INTERRUPTED
    except OSError as error:
        if not is_closed_pipe(error) and error.errno not in _NO_ROOM:
            raise
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or exit would try again
        if is_closed_pipe(error):
            return _PIPE_CLOSED
        print(f"wrongturn: Cannot write the output: {error.strerror}.", file=sys.stderr)
        return _BAD_INPUT
    return status


def _parser() -> Parser:
    parser = Parser(prog="wrongturn", description="Watch recursion and backtracking run.")
    parser.add_argument("--version", action="version", version=version("wrongturn"))
    commands = parser.add_subparsers(metavar="COMMAND", required=True)
    for command in _COMMANDS:
        command.register(commands)
    return parser
