"""What a template needs to show one run."""

import base64
from collections.abc import Sequence
from dataclasses import dataclass

from markupsafe import Markup

from solvers.engine.runs import Run, options_of
from solvers.errors import BadInput
from solvers.options import settle
from solvers.programs.kind import ProgramKind
from webapp.links import Link
from webapp.programs import recorded_classic, version_of
from webapp.streaming.recordings import recordings
from webapp.streaming.routes import stream_url


@dataclass(frozen=True)
class Stage:
    run: Run | None  # None for a program
    description: Markup
    title: str = ""
    stream: str = ""
    windows: Sequence[str] = ()  # in place of a stream, for a page that stands alone


def script_json(text: str) -> Markup:
    """JSON that cannot close the script element that holds it."""
    return Markup(text.replace("<", "\\u003c"))


def stages_of(link: Link) -> list[Stage]:
    """One stage, or two side by side. Raises BadInput."""
    first = _stage(link, link)
    try:
        return [first, _stage(link.second, link)] if link.versus else [first]
    except BadInput as error:
        raise BadInput(f"In the second run: {error}", f"vs.{error.field}") from None


def _stage(link: Link, comparison: Link) -> Stage:
    if isinstance(link.kind, ProgramKind):
        return _program_stage(link, comparison)
    recording = recordings().open(link.kind, link.board, link.options)
    title = _title(recording.run, list(comparison.versus))
    return Stage(recording.run, script_json(recording.description), title, stream_url(link))


def _program_stage(link: Link, comparison: Link) -> Stage:
    """A classic's holds its whole run. One's own program's is empty, for the browser to fill."""
    version, [option] = version_of(link), link.kind.options
    title = option.choices[settle([option], link.options)[option.name]] if comparison.versus else ""
    if not version:
        return Stage(None, Markup(), title)
    run = recorded_classic(version)
    windows = [base64.b64encode(window).decode() for window in run.windows]
    return Stage(None, script_json(run.description), title, windows=windows)


def _title(run: Run, differing: Sequence[str]) -> str:
    return ", ".join(
        f"{option.label}: {option.choices.get(value, value or 'as usual')}"
        for option in options_of(run.kind)
        if option.name in differing
        for value in [run.settings[option.name]]
    )
