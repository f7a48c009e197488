"""Prints real runs for the Node tests. See runs.js."""

import json
import sys

from solvers.engine.driver import Driver
from solvers.engine.runs import open_run
from solvers.engine.windows import describe_search, windows
from solvers.registry import KINDS


def presets():
    return [
        {
            "kind": name,
            "title": preset.title,
            "board": preset.board or None,
            "options": preset.options,
        }
        for name, kind in KINDS.items()
        for preset in kind.presets
    ]


def made(wanted, limit):
    options = {name: str(value) for name, value in wanted.get("options", {}).items()}
    options["max-steps"] = str(min(limit, int(options.get("max-steps", limit))))
    run = open_run(KINDS[wanted["kind"]], wanted.get("board"), options)
    return wanted | {
        "description": json.loads(describe_search(run.search)),
        "windows": list(map(json.loads, windows(Driver(run.search, run.limit)))),
        "records": list(run.records()),
    }


if __name__ == "__main__":
    wanted, limit = json.load(sys.stdin)
    print(json.dumps([made(each, limit) for each in wanted or presets()]))
