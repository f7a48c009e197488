"""Programs as runs. The server records the classics, which are ours, and never a user's code."""

import base64
import json
import zlib

from solvers.programs.kind import OWN_PROGRAM
from webapp.links import Link


def program_link(source: str, call: str = "", input: str = "") -> Link:
    """The link of a program that each reader's browser runs."""
    return Link(OWN_PROGRAM, fragment=fragment_of(source=source, call=call, input=input))


def fragment_of(**fields: str) -> str:
    """static/js/features/code/work.js reads this."""
    work = {name: text for name, text in fields.items() if text or name == "source"}
    packed = zlib.compress(json.dumps(work, separators=(",", ":")).encode())
    return "v1." + base64.urlsafe_b64encode(packed).decode().rstrip("=")
