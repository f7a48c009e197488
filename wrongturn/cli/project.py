"""Which files around a program on the disk are recorded with it."""

import os
from collections.abc import Iterator
from functools import cache
from itertools import islice
from pathlib import Path

from solvers.errors import BadInput
from solvers.programs.runtime.project import reached_from
from webapp.encoding import decode

_MOST_FOLDERS = 5000  # nearest first, since a program may lie in a home folder
_NOT_OWN = ("__pycache__", "__MACOSX", "node_modules", "site-packages", "dist-packages")


def followed_files(main: Path, follow: list[str] | None, is_test: bool) -> dict[str, str]:
    """The text of each, by its path. `main` is among them if its own calls are recorded."""
    root = _root_of(main, is_test)
    named = None if follow is None else {file for name in follow for file in _files(name, main)}
    paths = {Path(os.path.relpath(path, root)).as_posix(): path for path in named or ()}
    paths |= {path.relative_to(root).as_posix(): path for path in (main, *_python_below(root))}

    @cache
    def read(name: str) -> str:
        try:
            return decode(paths[name].read_bytes())
        except (OSError, BadInput):  # the program will meet that itself, if it imports the file
            return "\0"

    start = main.relative_to(root).as_posix()
    names = [start, *reached_from(start, paths, read, is_test)]
    if named is not None:
        names = [name for name in dict.fromkeys([*names, *sorted(paths)]) if paths[name] in named]
    return {str(paths[name]): read(name) for name in names if read(name) != "\0"}


def _root_of(main: Path, is_test: bool) -> Path:
    """Tests are run from the project's folder, and may lie below it. So may a package's files."""
    if is_test and main.is_relative_to(Path.cwd().resolve()):
        return Path.cwd().resolve()
    root = main.parent
    while (root / "__init__.py").exists() and root != root.parent:
        root = root.parent
    return root


def _files(name: str, main: Path) -> list[Path]:
    """A name is looked for from the working folder, and then from the program's."""
    for path in (Path(name).resolve(), (main.parent / name).resolve()):
        if path.exists():
            return list(_python_below(path)) if path.is_dir() else [path]
    raise BadInput(f"--follow names {name}, but there is no such file.")


def _python_below(root: Path) -> Iterator[Path]:
    folders = [root]
    for folder in islice(folders, _MOST_FOLDERS):
        _, inner, files = next(os.walk(folder), ("", list[str](), list[str]()))
        if "pyvenv.cfg" not in files or folder == root:
            yield from (folder / name for name in files if name.endswith(".py"))
            own = (folder / name for name in inner if name[0] != "." and name not in _NOT_OWN)
            folders += sorted(path for path in own if not path.is_symlink())
