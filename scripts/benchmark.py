"""`.venv/bin/python scripts/benchmark.py [solvers] [page] [load]` prints speed and memory."""

import argparse
import os
import platform

from benchmarks import load, page, solvers

_PARTS = {"solvers": solvers.measure, "page": page.measure, "load": load.measure}

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("parts", nargs="*", help="any of: " + ", ".join(_PARTS))
chosen = parser.parse_args().parts or list(_PARTS)
if unknown := set(chosen) - set(_PARTS):
    parser.error(f"unknown part {min(unknown)}")

print(f"{platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}\n")
print("| what | measured | target | |\n|---|---|---|---|")
for part in chosen:
    for row in _PARTS[part]():
        print(row, flush=True)
