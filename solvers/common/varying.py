"""Another board like a given one: turned, mirrored, or with some of its contents exchanged."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache
from itertools import islice
from random import Random

from solvers.editing import Draft
from solvers.engine.driver import Driver
from solvers.engine.runs import Run, open_run, options_of
from solvers.errors import BadInput
from solvers.events import End
from solvers.grid import Cell
from solvers.picture import Graph
from solvers.varying import USUAL_SPREAD, Extent, varied

MOST_STEPS, MOST_CELLS = 2000, 400


def can_vary(run: Run) -> bool:
    scene, editor = run.search.picture.scene, run.kind.editor
    is_small = scene.rows * scene.cols <= MOST_CELLS
    return bool(editor and editor.write and is_small and _extent_of(run))


def varied_run(run: Run, seed: str, spread: float = USUAL_SPREAD) -> Run:
    """The run itself, where it cannot vary."""
    editor = run.kind.editor
    if not (editor and editor.write and can_vary(run)):
        return run
    write = editor.write
    # What the editor writes needs no option to be read back.
    of_board = {option.name for option in options_of(run.kind) if option.of_board}
    options = {name: value for name, value in run.changed.items() if name not in of_board}

    @cache
    def extent_of(text: str) -> Extent | None:
        try:
            return _extent_of(open_run(run.kind, text, options).beyond_doubt())
        except BadInput:
            return None

    first = editor.read(run.board, run.settings)
    draft = varied(first, _changed, lambda each: extent_of(write(each)), seed, spread)
    return run if draft is first else open_run(run.kind, write(draft), options)


def _extent_of(run: Run) -> Extent | None:
    steps = list(islice(Driver(run.search, run.limit), MOST_STEPS))
    end = steps[-1][1]
    return Extent(end.status, len(steps)) if isinstance(end, End) else None


def _changed(draft: Draft | Graph, chance: Random) -> Draft | Graph:
    if isinstance(draft, Graph):
        return _with_nodes_exchanged(draft, chance)
    rows, cols = len(draft.cells), len(draft.cells[0])
    cells = [(row, col) for row in range(rows) for col in range(cols)]
    one, other = chance.choice(cells), chance.choice(cells)
    a, b = draft.cells[one[0]][one[1]], draft.cells[other[0]][other[1]]
    match chance.randrange(5):
        case 0:
            return _moved(draft, lambda row, col: (rows - 1 - row, col))
        case 1:
            return _moved(draft, lambda row, col: (row, cols - 1 - col))
        case 2 if rows == cols:
            return _moved(draft, lambda row, col: (col, row))
        case 3 if a.isalnum() and b.isalnum():  # every a becomes b, and every b becomes a
            texts = [[{a: b, b: a}.get(text, text) for text in row] for row in draft.cells]
            return replace(draft, cells=texts)
    on_border = {row in (0, rows - 1) or col in (0, cols - 1) for row, col in (one, other)}
    if {one, other} & {draft.start, *draft.goals} or len(
        on_border
    ) > 1:  # an outer wall stays whole
        return draft
    exchanged = _moved(draft, lambda *cell: {one: other, other: one}.get(cell, cell))
    return replace(draft, cells=exchanged.cells)


def _moved(draft: Draft, to: Callable[[int, int], Cell]) -> Draft:
    """`to` must be its own inverse, as a mirror is."""
    places = [[to(r, c) for c in range(len(row))] for r, row in enumerate(draft.cells)]
    return Draft(
        [[draft.cells[r][c] for r, c in row] for row in places],
        draft.start and to(*draft.start),
        [to(*goal) for goal in draft.goals],
        [(to(*a), to(*b)) for a, b in draft.fences],
    )


def _with_nodes_exchanged(graph: Graph, chance: Random) -> Graph:
    """The same map, with two of its nodes listed in each other's place."""
    order = list(range(len(graph.names)))
    a, b = chance.choice(order), chance.choice(order)
    order[a], order[b] = b, a
    return Graph(
        [graph.names[node] for node in order],
        [(order[one], order[other]) for one, other in graph.edges],
        [graph.positions[node] for node in order] if graph.positions else (),
    )
