"""Mazes whose walls fill whole cells. Where two symbols could be the wall, the board decides."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import chain

from solvers.common.reading import coordinates
from solvers.common.reading.blanks import describe_symbols
from solvers.common.reading.cells import Rows, cells_where, check_rectangle, refuse_unknown, showing
from solvers.common.reading.prose import Facts
from solvers.grid import Cell
from solvers.kind import Remark, Settings
from solvers.maze.forms.legend import Legend, legends
from solvers.maze.forms.plan import Plan, border, implied_start

_EXPECTED = "a wall, floor, start or goal. If it is the wall, say so with the wall option"


def block_plan(rows: Rows, facts: Facts, settings: Settings, is_map: bool) -> Plan:
    """Raises BadInput for rows that are ragged or hold a symbol with no meaning."""
    choices = legends(Counter(chain.from_iterable(rows)), settings, is_map)
    _check(rows, choices[0], facts, settings)
    plans = {"".join(legend.walls) or "none": _plan(rows, legend) for legend in choices}
    fitting = {wall: plan for wall, plan in plans.items() if _stated_ends(plan, facts)}
    if len(fitting) < 2:
        return next(iter((fitting or plans).values()))
    given = list(coordinates.given_ends(settings, (len(rows), len(rows[0]))).values())
    best = fitting.get(facts.wall or "") or _likeliest(list(fitting.values()), facts, given)
    offers = [
        Remark(
            f"Two readings fit: {best.how}, as here, or {plan.how}.",
            f"Read {wall} as the wall" if plan.walls else "Read it without walls",
            {"wall": wall},
        )
        for wall, plan in fitting.items()
        if plan is not best
    ]
    return replace(best, remarks=[*offers, *best.remarks])


def _check(rows: Rows, legend: Legend, facts: Facts, settings: Settings) -> None:
    size, unknown = (len(rows), max(map(len, rows))), list(legend.unknown)
    # A symbol is guessed to be a start or a goal only if the file does not put that elsewhere.
    stated = {cell for it in coordinates.readings(facts, size, lambda _: True) for cell in it.cells}
    for role, symbol in legend.guesses.items():
        is_stated = facts.start if role == "start" else facts.goals
        if is_stated and stated.isdisjoint(cells_where(rows, [symbol])):
            unknown.append(symbol)
    if unknown or len(set(map(len, rows))) > 1:
        usual = dict.fromkeys(legend.walls, "#") | dict.fromkeys(legend.goals, "E")
        usual |= ({legend.start: "S"} if legend.start else {}) | {it: it for it in unknown}
        shown = [[usual.get(symbol, "") for symbol in row] for row in rows]
        with showing(shown, lambda: coordinates.find_ends([], [], facts, size, settings)):
            check_rectangle(rows)
            refuse_unknown(rows, unknown, _EXPECTED)


def _stated_ends(plan: Plan, facts: Facts) -> list[coordinates.Ends]:
    return coordinates.readings(facts, plan.size, plan.is_open)


def _plan(rows: Rows, legend: Legend) -> Plan:
    height, width, walls = len(rows), len(rows[0]), set(legend.walls)
    return Plan(
        height,
        width,
        cells_where(rows, walls),
        (),
        cells_where(rows, [legend.start]) if legend.start else [],
        cells_where(rows, set(legend.goals)) if legend.goals else [],
        [(r, c) for r, c in border(height, width) if rows[r][c] not in walls],
        describe_symbols(legend.walls, "wall") if walls else "no walls",
        remarks=legend.remarks,
    )


def _likeliest(plans: Sequence[Plan], facts: Facts, given_ends: list[Cell]) -> Plan:
    """The first kind of evidence that tells the plans apart; failing all, the convention."""
    is_marked = bool(plans[0].starts or plans[0].goals or facts.start or facts.goals)
    has_ends = is_marked or any(map(plans[0].is_open, given_ends))
    tests: list[Callable[[Plan], bool]] = [
        lambda plan: _is_framed(plan, has_ends) and (plan is plans[0] or _is_maze(plan, facts)),
        lambda plan: len(given_ends) == 2 and all(map(plan.is_open, given_ends)),
        lambda plan: not is_marked and all(map(plan.is_open, plan.corners)),
        lambda plan: plan.rows * plan.cols >= 16 and not given_ends and _connects(plan, facts),
    ]
    return next((plan for test in tests for plan in plans if test(plan)), plans[0])


def _is_framed(plan: Plan, is_marked: bool) -> bool:
    """Walled in, but for a few openings."""
    corners = [(r, c) for r in (0, plan.rows - 1) for c in (0, plan.cols - 1)]
    if min(plan.rows, plan.cols) < 3 or any(map(plan.is_open, corners)):
        return False
    is_tight = len(plan.exits) <= max(2, (plan.rows + plan.cols) // 4)
    return is_tight and (is_marked or min(plan.rows, plan.cols) > 4 or len(plan.exits) == 2)


def _is_maze(plan: Plan, facts: Facts) -> bool:
    """An open field with a few obstacles also looks framed, if it is read the wrong way round."""
    area = plan.rows * plan.cols
    is_roomy = 4 * (area - len(plan.walls)) >= area and min(plan.rows, plan.cols) > 4
    return (is_roomy or bool(plan.starts)) and _connects(plan, facts)


def _connects(plan: Plan, facts: Facts) -> bool:
    ends = _stated_ends(plan, facts)[0]
    start, goals = next(iter(plan.starts), ends.start), plan.goals or ends.goals
    if len(plan.walls) == plan.rows * plan.cols:
        return False
    if start is None:
        start, goals, _ = implied_start(plan, goals)
    reached = plan.flood(start) - {start}
    return not reached.isdisjoint(goals or plan.exits)
