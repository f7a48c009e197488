"""Which of a project's files a program can come to import. Only those are studied and recorded,
so that a file which merely lies beside it changes nothing about its run."""

import ast
import posixpath
import sys
from collections.abc import Callable, Collection, Iterator
from pathlib import PurePosixPath

from solvers.programs.runtime.source import DoesNotLoad, read_source

_IMPORTERS = ("import_module", "__import__")
_ANY = "*"  # a module whose name is worked out as the program runs


def reached_from(
    main: str, files: Collection[str], read: Callable[[str], str], is_test: bool = False
) -> list[str]:
    """Without `main` itself. All names are relative to the project's folder, with `/`."""
    reached = [main]
    if is_test:
        above = (str(folder / "conftest.py") for folder in PurePosixPath(main).parents)
        reached += [name for name in above if name in files and name != main]
    for file in reached:
        folder = posixpath.dirname(file)
        found = [*_packages_above(file, files)]
        for home, module in _imports(read(file), folder):
            found += _files_of(module, [home] if home is not None else [folder, ""], files)
        reached += [name for name in dict.fromkeys(found) if name not in reached]
    return reached[1:]


def _packages_above(file: str, files: Collection[str]) -> Iterator[str]:
    for folder in PurePosixPath(file).parents[:-1]:
        if (name := f"{folder}/__init__.py") in files:
            yield name


def _imports(text: str, folder: str) -> Iterator[tuple[str | None, str]]:
    """Each dotted name that may be a module, after its folder if the import is relative."""
    try:
        tree = read_source(text).tree
    except DoesNotLoad:
        return
    for node in ast.walk(tree):
        match node:
            case ast.Import(names):
                yield from ((None, each.name) for each in names)
            case ast.ImportFrom(module, names, level):
                home = posixpath.join(folder, *[".."] * (level - 1)) if level else None
                yield home, module or ""
                yield from ((home, f"{module or ''}.{each.name}".lstrip(".")) for each in names)
            case ast.Call(ast.Name(name) | ast.Attribute(attr=name), [given, *_]) if (
                name in _IMPORTERS
            ):
                yield None, str(given.value) if isinstance(given, ast.Constant) else _ANY


def _files_of(module: str, homes: list[str], files: Collection[str]) -> list[str]:
    """In its usual places, or else wherever a change to `sys.path` could lead."""
    if module == _ANY:
        return sorted(files)
    path = module.replace(".", "/")
    ends = f"{path}.py", f"{path}/__init__.py".lstrip("/")
    usual = [posixpath.normpath(posixpath.join(home, end)) for home in homes for end in ends]
    found = [name for name in usual if name in files]
    if found or len(homes) == 1 or module.partition(".")[0] in sys.stdlib_module_names:
        return found
    return sorted(name for name in files if name.endswith((f"/{ends[0]}", f"/{ends[1]}")))
