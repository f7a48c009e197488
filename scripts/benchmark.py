"""`.venv/bin/python scripts/benchmark.py [PART...]` prints speed and memory."""

import argparse
import os
import platform
from importlib import import_module
from pathlib import Path

# A part is a module of benchmarks/ with a function `measure`, which yields rows.
_FILES = sorted(Path(__file__).with_name("benchmarks").glob("*.py"))
_PARTS = [file.stem for file in _FILES if "\ndef measure(" in file.read_text(encoding="utf-8")]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help="any of: " + ", ".join(_PARTS))
    chosen = parser.parse_args().parts or _PARTS
    if unknown := set(chosen) - set(_PARTS):
        parser.error(f"unknown part {min(unknown)}")

    print(f"{platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}\n")
    print("| what | measured | target | |\n|---|---|---|---|")
    for part in chosen:
        for row in import_module(f"benchmarks.{part}").measure():
            print(row, flush=True)


if __name__ == "__main__":
    main()
