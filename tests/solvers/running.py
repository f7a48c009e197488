"""Short ways for a test to run a search."""

from solvers.engine.driver import Driver, tally
from solvers.engine.runs import open_run, trace
from solvers.events import Found
from solvers.registry import KINDS


def opened(kind, board=None, **options):
    given = {name.replace("_", "-"): str(value) for name, value in options.items()}
    return open_run(KINDS[kind], board, given)


def solve(kind, board=None, **options):
    """The tally of a run, as `wrongturn solve` would report it."""
    run = opened(kind, board, **options)
    return tally(run.search, run.limit)


def solutions(kind, board=None, **options):
    """Every solution in the order found, as tuples; a tally keeps only the first hundred."""
    run = opened(kind, board, **options)
    driver = Driver(run.search, run.limit)
    return [event.solution or driver.route() for _, event in driver if type(event) is Found]


def visits(kind, board=None, **options):
    """The cell of each call, in the order of the calls."""
    events = trace(kind, board, **options)
    return [frozen(event["cell"]) for event in events if event["kind"] == "visit"]


def frozen(value):
    return tuple(map(frozen, value)) if isinstance(value, list) else value


def verdict(is_solvable):
    return "solved" if is_solvable else "unsolvable"
