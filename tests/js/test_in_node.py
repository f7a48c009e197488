"""Runs each *.test.js with `node --test`, so that one command runs every test."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

HERE = Path(__file__).parent


@pytest.mark.parametrize(
    "name", sorted(path.relative_to(HERE).as_posix() for path in HERE.rglob("*.test.js"))
)
def test_in_node(name):
    done = subprocess.run(
        ["node", "--test", HERE / name],
        capture_output=True,
        encoding="utf-8",
        env=os.environ | {"WRONGTURN_PYTHON": sys.executable},
    )
    assert done.returncode == 0, done.stdout + done.stderr
