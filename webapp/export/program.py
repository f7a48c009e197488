"""A program that has run on this computer, as one HTML file."""

from dataclasses import replace

from solvers.programs.kind import OWN_PROGRAM
from webapp.export.page import exported_page
from webapp.links import Link
from webapp.pages.stages import Stage, script_json
from webapp.programs import Recorded


def exported_program(run: Recorded, title: str) -> str:
    link = Link(replace(OWN_PROGRAM, title=title))
    return exported_page(link, [Stage(None, script_json(run.description))], [run.windows])
