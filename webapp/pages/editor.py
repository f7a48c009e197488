"""The board editor's questions to the server, which alone reads and writes the text form.

Each answer has the text, the cells to draw, how the text was read, and what is wrong with it.
"""

import json
from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

from flask import Blueprint, abort, request

from solvers.common.generate import SEED, generate
from solvers.common.reading.drafts import draft_from, mistaken_draft
from solvers.common.reading.text import MAX_BYTES, decode
from solvers.editing import Draft, Editor
from solvers.engine.runs import open_run
from solvers.errors import BadInput
from solvers.kind import Kind, Option
from solvers.registry import KINDS
from webapp.links import LONGEST_LINK, Link
from webapp.streaming.scheduler import Scheduler, time_slice

blueprint = Blueprint("editor", __name__)

# Generating can take seconds, so it has a queue of its own and never holds up a run.
_generating = Scheduler(most_waiting=50)
_Answer = dict[str, Any]


@blueprint.app_template_global()
def editor_fields(kind: Kind) -> list[Option]:
    return [*kind.generator.options, SEED] if kind.generator else []


@blueprint.post("/<name>/editor/read")
def read(name: str) -> _Answer:
    """Text that was typed, or a file as its bytes."""
    kind, editor = _editable(name)
    options = request.form.to_dict()
    text = options.pop("board", "")
    if "file" in request.files:
        text = decode(request.files["file"].read(MAX_BYTES + 1))
    with time_slice():
        return _answer(kind, editor, text.replace("\r\n", "\n"), options)


@blueprint.post("/<name>/editor/write")
def write(name: str) -> _Answer:
    """Cells that were painted or typed into."""
    kind, editor = _editable(name)
    options = request.form.to_dict()
    with time_slice():
        try:
            data = json.loads(options.pop("draft", ""))
        except (ValueError, RecursionError):
            raise BadInput("The draft is not JSON.") from None
        return _answer(kind, editor, editor.write(draft_from(data)), options) | {"draft": None}


@blueprint.post("/<name>/editor/generate")
def make(name: str) -> _Answer:
    kind, editor = _editable(name)
    if kind.generator is None:
        abort(404)
    options = {key.removeprefix("new."): value for key, value in request.form.items()}
    with _generating.time_slice(request.remote_addr or "", urgent=True):
        made = generate(kind.generator, options)
    return _answer(kind, editor, made.board, made.options) | {"idea": made.idea}


@blueprint.errorhandler(BadInput)
def refuse(error: BadInput) -> tuple[str, int, dict[str, str]]:
    """For a request that gives no board at all. A board with a mistake gets a usual answer."""
    return str(error), 400, {"Content-Type": "text/plain; charset=utf-8"}


def _editable(name: str) -> tuple[Kind, Editor]:
    if name not in KINDS or (editor := KINDS[name].editor) is None:
        abort(404)
    return KINDS[name], editor


def _answer(kind: Kind, editor: Editor, text: str, options: Mapping[str, str]) -> _Answer:
    answer: _Answer = {"text": text, "options": options, "remarks": [], "mistake": None}
    try:
        run = open_run(kind, text, options)
        draft = editor.read(text, run.settings)
    except BadInput as error:
        mistake = {"text": str(error), "field": error.field, "cells": error.cells}
        return answer | {"mistake": mistake, "draft": _as_json(mistaken_draft(editor, error))}
    # A file of thousands of puzzles does not fit in a link, but the one in use does.
    if len(text) > LONGEST_LINK and len(Link(kind, text, options).query) > LONGEST_LINK:
        answer["shorter"] = editor.write(draft)
    remarks = [asdict(remark) for remark in run.search.remarks]
    return answer | {"remarks": remarks, "draft": _as_json(draft)}


def _as_json(draft: Draft | None) -> _Answer | None:
    return vars(draft) if draft else None
