"""The Python packages that a program in the page may import, each packed as one zip file.

solvers/programs/runtime/packages.py decides when one is needed.
"""

import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

from environment import fail

# The name by which it is imported: its wheels, with all that they need.
PACKAGES = {
    "pytest": "pytest==9.2.0 pluggy==1.7.0 iniconfig==2.3.1 packaging==26.4 pygments==2.21.1",
    "numpy": "numpy==2.6.0",
}
FOLDER = "python-packages"  # by this ending the recorder knows a library from the program
_FOR_PYODIDE = ("--python-version=3.14", "--platform=pyemscripten_2026_0_wasm32")


def write_packages(vendor: Path) -> None:
    (vendor / FOLDER).mkdir()
    for name, wheels in PACKAGES.items():
        with tempfile.TemporaryDirectory() as scratch:
            _download(wheels.split(), scratch)
            _join(sorted(Path(scratch).glob("*.whl")), vendor / FOLDER / f"{name}.zip")


def _download(wheels: list[str], folder: str) -> None:
    flags = ["--quiet", "--disable-pip-version-check", "--no-deps", "--only-binary=:all:"]
    command = [sys.executable, "-m", "pip", "download", *flags, *_FOR_PYODIDE, "--dest", folder]
    if subprocess.run([*command, *wheels], stdout=sys.stderr).returncode:
        fail(f"pip could not download {wheels[0]} for the page, for the reason above.")


def _join(wheels: list[Path], target: Path) -> None:
    """With their licences, and the same bytes for the same wheels."""
    with zipfile.ZipFile(target, "w") as joined:
        for wheel in wheels:
            with zipfile.ZipFile(wheel) as archive:
                for name in filter(_is_used, archive.namelist()):
                    joined.writestr(zipfile.ZipInfo(name), archive.read(name), zipfile.ZIP_DEFLATED)


def _is_used(name: str) -> bool:
    """Not a package's own tests, nor what only compilers and type checkers read. And of the
    hundreds of languages that Pygments can colour, pytest imports two."""
    if "/tests/" in name or name.endswith((".pyi", ".pxd", ".h", ".a")):
        return False
    folder, _, file = name.rpartition("/")
    needed = ("__init__.py", "_mapping.py", "python.py", "diff.py")
    return folder != "pygments/lexers" or file in needed
