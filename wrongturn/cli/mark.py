"""`wrongturn mark`: mark the files that students save with Hand in."""

from argparse import Namespace

from wrongturn.cli.arguments import Commands

_ABOUT = (
    "Make each student's moves again on your task. A move that is right at the first try is a "
    "point. See docs/by-hand.md."
)


def register(commands: Commands) -> None:
    parser = commands.add_parser("mark", help="mark runs done by hand", description=_ABOUT)
    add = parser.add_argument
    add("files", nargs="+", metavar="FOLDER", help="a folder or zip of hand-ins, or one file")
    add("--task", required=True, metavar="LINK|LESSON.toml", help="what you set")
    add("--csv", metavar="OUT", help="write a spreadsheet, with a row for each file")
    add("--json", action="store_true", help="print one JSON list")
    parser.set_defaults(run=mark)


def mark(arguments: Namespace) -> int:
    from wrongturn.marking.moves import marking  # late, so that no other command waits for it

    marking.mark(arguments)
    return 0
