"""Programs as runs. The server records the classics, which are ours, and never a user's code."""

import base64
import json
import threading
import zlib
from dataclasses import dataclass, replace
from functools import cache

from solvers.errors import BadInput
from solvers.options import settle
from solvers.programs.kind import OWN_PROGRAM, ProgramKind, Version
from solvers.programs.session import Outcome, Program, describe_program, record
from webapp.links import Link
from webapp.streaming.compression import compress

_RECORDING = threading.Lock()  # the recorder takes over sys.stdout and the like
_LONGEST_WORK = 16_000_000


@dataclass(frozen=True)
class Recorded:
    description: str
    windows: list[bytes]  # compressed
    outcome: Outcome


def recorded(program: Program) -> Recorded:
    """Runs the program here, with this process's rights."""
    descriptions: list[str] = []
    windows: list[bytes] = []
    with _RECORDING:
        outcome = record(program, descriptions.append, lambda text: windows.append(compress(text)))
    if program.modules:  # only now is it known which of them took part
        descriptions[0] = describe_program(program, outcome.files_run)
    return Recorded(descriptions[0], windows, outcome)


@cache
def recorded_classic(version: Version) -> Recorded:
    return recorded(Program(version.source, version.call))


def version_of(link: Link) -> Version | None:
    """None for one's own program, which only the browser has. Raises BadInput."""
    assert isinstance(link.kind, ProgramKind)
    settings = settle(link.kind.options, link.options)
    return link.kind.versions.get(settings.get("version", ""))


def program_link(source: str, call: str = "", input: str = "") -> Link:
    """The link of a program that each reader's browser runs."""
    return Link(OWN_PROGRAM, fragment=fragment_of(source=source, call=call, input=input))


def version_works(link: Link) -> list[dict[str, str]]:
    """What a classic's editor starts from, for each of the link's runs."""
    versions = filter(None, map(version_of, link.runs))
    return [{"source": version.source, "call": version.call} for version in versions]


def work_of(link: Link) -> dict[str, str]:
    """What runs for a program's link, as running/links.js reads it. Raises BadInput."""
    [usual] = version_works(replace(link, versus={})) or [{}]
    if not link.fragment and usual:
        return usual
    try:
        packed = base64.urlsafe_b64decode(link.fragment.removeprefix("v1.").split("~")[0] + "==")
        fields = json.loads(zlib.decompressobj().decompress(packed, _LONGEST_WORK))
        work = {name: text for name, text in fields.items() if isinstance(text, str) and text}
        return work | {"source": work.get("source") or usual["source"]}
    except (ValueError, zlib.error, AttributeError, KeyError, RecursionError):
        raise BadInput("The program in this link cannot be read. Was it cut short?") from None


def fragment_of(**fields: str) -> str:
    """static/js/features/code/work.js reads this."""
    work = {name: text for name, text in fields.items() if text or name == "source"}
    packed = zlib.compress(json.dumps(work, separators=(",", ":")).encode())
    return "v1." + base64.urlsafe_b64encode(packed).decode().rstrip("=")
