"""`wrongturn serve`, which is also what `wrongturn` alone does."""

from argparse import Namespace

from solvers.options import whole_number
from webapp.cli.arguments import Commands


def register(commands: Commands) -> None:
    parser = commands.add_parser("serve", help="open the app in a browser (the default)")
    parser.add_argument("--host", default="127.0.0.1", help="0.0.0.0 lets a room join")
    parser.add_argument("--port", help="default: 8000, or the next free one")
    parser.add_argument("--no-browser", action="store_true", help="do not open a browser")
    parser.set_defaults(run=serve)


def serve(arguments: Namespace) -> int:
    from webapp import server  # late, so that the other commands do not wait for Flask

    port = None if arguments.port is None else whole_number("port", arguments.port, 0, 65535)
    server.serve(arguments.host, port, open_browser=not arguments.no_browser)
    return 0
