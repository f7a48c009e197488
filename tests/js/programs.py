"""Prints recorded programs for the Node tests. See runs.js."""

import json
import sys

from solvers.engine.windows import windows
from solvers.programs.classics import CLASSICS
from solvers.programs.session import describe_program
from tests.solvers.programs.recording import SAMPLES, Recorded, collection


def made(wanted):
    wanted = {"source": wanted} if isinstance(wanted, str) else wanted
    source, call = wanted.get("source") or SAMPLES.get(wanted.get("sample")), wanted.get("call", "")
    if "classic" in wanted:
        versions = CLASSICS[wanted["classic"]].versions
        version = versions[wanted.get("version", next(iter(versions)))]
        source, call = version.source, call or version.call
    recorded = Recorded(source, call)
    return {
        "description": json.loads(describe_program(recorded.program)),
        "windows": list(map(json.loads, windows(recorded.steps))),
        "records": recorded.records,
    }


if __name__ == "__main__":
    asked = json.load(sys.stdin)
    asked = collection(asked) if isinstance(asked, str) else asked
    print(json.dumps({name: made(wanted) for name, wanted in asked.items()}))
