"""The project's .venv, made and kept up to date with nothing but Python.

It still loads on an older Python, so that it can say which one is needed.
"""

from __future__ import annotations

import hashlib
import importlib.util
import os
import shutil
import signal
import subprocess
import sys
import venv
from collections.abc import Callable
from pathlib import Path
from typing import NoReturn

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"

_OLDEST_PYTHON = (3, 11)
_UV = "uv>=0.9,<1"
_INTERRUPTED = 130


def program(name: str, folder: Path = VENV) -> Path:
    """Where a virtual environment keeps one of its commands."""
    return folder / "Scripts" / f"{name}.exe" if os.name == "nt" else folder / "bin" / name


def install(dev: bool) -> None:
    """Install the project in .venv, unless nothing that matters has changed since last time."""
    make_venv()
    stamps = [VENV / "installed-app", VENV / "installed-dev"][: 1 + dev]
    is_whole = program("wrongturn").exists() and (ROOT / "static" / "vendor").is_dir()
    if not (is_whole and all(map(is_fresh, stamps))):
        say("Installing wrongturn in .venv; this takes a minute, once.")
        wanted = ("--editable", ".[dev]" if dev else ".")
        if not (dev and _install_with_uv(*wanted)):
            pip(*wanted)
        for stamp in stamps:
            mark_fresh(stamp)


def make_venv() -> None:
    require_python()
    if program("python").exists():
        return
    say("Making .venv.")
    # Debian and Ubuntu ship ensurepip in a package of its own.
    if not importlib.util.find_spec("ensurepip"):
        package = "python{}.{}-venv".format(*sys.version_info)
        fail(f"This Python lacks ensurepip. On Debian or Ubuntu: sudo apt-get install {package}")
    try:
        venv.create(VENV, clear=True, symlinks=os.name != "nt", with_pip=True)
    except BaseException:  # Ctrl-C too: half a pip cannot be mended next time
        shutil.rmtree(VENV, ignore_errors=True)
        raise


def pip(*arguments: str) -> None:
    python = program("python")
    if subprocess.run([python, "-c", "import pip"], capture_output=True).returncode:
        step(python, "-m", "ensurepip")  # a .venv made by uv has no pip
    # Python compiles what it imports, which is a small part of what is installed.
    flags = ["--quiet", "--disable-pip-version-check", "--no-compile"]
    step(python, "-m", "pip", "install", *flags, *arguments)


def _install_with_uv(*arguments: str) -> bool:
    """Several times as fast as pip for the tests' packages. If it fails, pip can say why."""

    def run(*command: str | Path) -> subprocess.CompletedProcess[bytes]:
        return subprocess.run([program("python"), "-m", *command], cwd=ROOT, capture_output=True)

    if b".index-url" in run("pip", "config", "list").stdout:  # a mirror, which uv would not use
        return False
    run("pip", "install", _UV)
    return not run("uv", "pip", "install", "--python", program("python"), *arguments).returncode


def is_fresh(stamp: Path) -> bool:
    return stamp.exists() and stamp.read_text() == _fingerprint()


def mark_fresh(stamp: Path) -> None:
    stamp.write_text(_fingerprint())


def _fingerprint() -> str:
    """Of what is to be installed, and where: an editable install does not survive a move."""
    wanted = [(ROOT / name).read_bytes() for name in ("pyproject.toml", "package-lock.json")]
    return hashlib.sha256(b"".join([os.fsencode(ROOT), *wanted])).hexdigest()


def require_python() -> None:
    if sys.version_info < _OLDEST_PYTHON:
        fail(f"wrongturn needs Python 3.11 or newer, and this is {sys.version.split()[0]}.")


def step(*command: str | Path) -> None:
    """One step of the set-up. Its output shows only if it fails, and so not after Ctrl-C."""
    done = subprocess.run(
        command,
        cwd=ROOT,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    )
    if done.returncode:
        sys.stderr.buffer.write(done.stdout)
        fail(f"This failed, for the reason above: {' '.join(map(str, command))}")


def hand_over(*command: str | Path) -> NoReturn:
    """Become the command, so that Ctrl-C and the exit status are its own."""
    if os.name != "nt":
        os.execv(command[0], command)
    # Windows has no true exec. The command gets Ctrl-C too, so only wait for it to end.
    signal.signal(signal.SIGINT, lambda _signal, _frame: None)
    sys.exit(subprocess.run(command).returncode)


def quiet_on_interrupt(main: Callable[[], None]) -> None:
    try:
        main()
    except KeyboardInterrupt:
        sys.exit(_INTERRUPTED)


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def fail(message: str) -> NoReturn:
    say(message)
    sys.exit(2)  # not 1, which `wrongturn solve` uses for "no solution"
