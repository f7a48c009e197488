"""Mazes whose walls fill whole cells. Where two symbols could be the wall, the board decides."""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import chain
from math import prod

from solvers.common.reading import cells
from solvers.common.reading.blanks import describe_symbols
from solvers.common.reading.cells import MISSING, Rows, cells_where
from solvers.common.reading.coordinates import X_DOWN, find_ends, given_ends, readings
from solvers.common.reading.prose import Facts
from solvers.grid import Cell
from solvers.kind import Remark, Settings
from solvers.maze.forms.legend import Legend, legends
from solvers.maze.forms.plan import Plan, border, implied_start

_EXPECTED = "a wall, floor, start or goal. If it is the wall, say so with the wall option"


def block_plan(rows: Rows, facts: Facts, settings: Settings, is_map: bool, key: str) -> Plan:
    """`key` is the wall that a comment names. Refuses ragged rows and unknown symbols."""
    choices = legends(Counter(it for it in chain(*rows) if it != MISSING), settings, is_map)
    plans = {"".join(legend.walls) or "none": _plan(rows, legend) for legend in choices}
    fitting = {wall: plan for wall, plan in plans.items() if readings(plan.cells, facts)}
    best = next(iter((fitting or plans).values()))
    if len(fitting) > 1:
        given = list(given_ends(rows, settings).values())
        best = fitting.get(key) or _likeliest(list(fitting.values()), facts, given)
    # Only now, so that the editor shows a mistake among the right walls.
    _check(rows, choices[list(plans.values()).index(best)], facts, settings)
    for wall, plan in fitting.items():
        if plan is not best:
            text = f"Two readings fit: {best.how}, as here, or {plan.how}."
            offer = "Read it without walls" if wall == "none" else f"Read {wall} as the wall"
            best.remarks.append(Remark(text, offer, {"wall": wall}))
    return best


def _check(rows: Rows, legend: Legend, facts: Facts, settings: Settings) -> None:
    unknown = [*legend.unknown, MISSING]
    # A symbol is guessed to be a start or a goal only if the file does not put that elsewhere.
    stated = {cell for it in readings(rows, facts) for cell in it.cells}
    for role, symbol in legend.guesses.items():
        is_stated = facts.start if role == "start" else facts.goals
        if is_stated and stated.isdisjoint(cells_where(rows, [symbol])):
            unknown.append(symbol)
    shown = _shown(rows, legend, unknown)
    with cells.showing(shown, lambda: find_ends(cells.padded(shown), [], [], facts, settings)):
        cells.check_rectangle(rows)
        cells.refuse_unknown(rows, unknown, _EXPECTED)


def _shown(rows: Rows, legend: Legend, unknown: Sequence[str] = ()) -> Rows:
    usual = dict.fromkeys(legend.walls, "#") | dict.fromkeys(legend.goals, "E")
    usual |= dict.fromkeys(legend.starts, "S") | {it: it for it in unknown}
    return [[usual.get(symbol, "") for symbol in row] for row in rows]


def _plan(rows: Rows, legend: Legend) -> Plan:
    """A cell that a short row lacks is like the last one that it has."""
    height, width = cells.size_of(rows)
    shown = [row + (row[-1:] or [""]) * (width - len(row)) for row in _shown(rows, legend)]
    exits = [(r, c) for r, c in border(height, width) if shown[r][c] != "#"]
    how = describe_symbols(legend.walls, "wall") if legend.walls else "no walls"
    marks = cells_where(rows, legend.starts), cells_where(rows, legend.goals)
    return Plan(shown, *marks, exits, how, list(legend.remarks))


def _likeliest(plans: Sequence[Plan], facts: Facts, given: list[Cell]) -> Plan:
    """The first kind of evidence that tells the plans apart; failing all, the convention."""
    plans = [it for it in plans if X_DOWN not in readings(it.cells, facts)[0].how] or plans
    is_marked = bool(plans[0].starts or plans[0].goals or facts.positions)
    has_ends = is_marked or any(map(plans[0].is_open, given))
    tests: list[Callable[[Plan], bool]] = [
        lambda plan: _is_framed(plan, has_ends) and (plan is plans[0] or _is_maze(plan, facts)),
        lambda plan: len(given) == 2 and all(map(plan.is_open, given)),
        lambda plan: not is_marked and all(map(plan.is_open, plan.corners)),
        lambda plan: prod(plan.size) >= 16 and not given and _connects(plan, facts),
    ]
    return next((plan for test in tests for plan in plans if test(plan)), plans[0])


def _is_framed(plan: Plan, is_marked: bool) -> bool:
    """Walled in, but for a few openings."""
    if min(plan.size) < 3 or any(plan.is_open((r, c)) for r in (0, -1) for c in (0, -1)):
        return False
    is_tight = len(plan.exits) <= max(2, sum(plan.size) // 4)
    return is_tight and (is_marked or min(plan.size) > 4 or len(plan.exits) == 2)


def _is_maze(plan: Plan, facts: Facts) -> bool:
    """An open field with a few obstacles also looks framed, if it is read the wrong way round."""
    walls = sum(row.count("#") for row in plan.cells)
    is_roomy = 4 * walls <= 3 * prod(plan.size) and min(plan.size) > 4
    return (is_roomy or bool(plan.starts)) and _connects(plan, facts)


def _connects(plan: Plan, facts: Facts) -> bool:
    ends = readings(plan.cells, facts)[0]
    start, goals = next(iter(plan.starts), ends.start), plan.goals or ends.goals
    if start is None:
        start, goals, _ = implied_start(plan, goals)
    reached = plan.flood(start, plan.is_open) - {start}
    return not reached.isdisjoint(goals or plan.exits)
