"""A program's working folder, and the modules that it imports from there."""

import contextlib
import linecache
import os
import sys
import tempfile
from collections.abc import Callable, Iterator, Sequence
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from itertools import count
from pathlib import Path
from shutil import rmtree
from types import ModuleType
from typing import Any

from solvers.errors import BadInput, quoted
from solvers.programs.runtime.program import Program

# Runs a module's text, under its file's name, in that module's names.
RunModule = Callable[[str, str, dict[str, Any]], None]


class Folder:
    """Two programs may each have a `helper.py`, so each folder keeps its own `modules`."""

    def __init__(self, program: Program, run_module: RunModule | None) -> None:
        self._program, self._run_module = program, run_module
        self.modules: dict[str, ModuleType] = {}
        self._is_made = program.files is not None
        self._path = Path(program.file).parent if program.is_on_disk else None
        if self._is_made:
            self._path = self._made({**(program.files or {}), program.file: program.source})
        self.file = str((self._path or Path()) / program.file)
        self.prefix = os.path.join(self._path or "", "")  # of each path in the folder
        self._home = Path(self.file).parent
        self._packages = _packages_around(self._home, self._path if self._is_made else None)
        self.package = ".".join(self._packages) or None

    def remove(self) -> None:
        for place in filter(self._holds, list(sys.path_importer_cache)):
            del sys.path_importer_cache[place]  # Python's memory of which files lie there
        for file in filter(self._holds, list(linecache.cache)):
            del linecache.cache[file]  # the next program's folder may have the same name
        if self._path and self._is_made:
            rmtree(self._path, ignore_errors=True)

    @contextlib.contextmanager
    def in_place(self) -> Iterator[None]:
        with contextlib.ExitStack() as undo:
            texts = dict.fromkeys([self.file, self._program.file], self._program.source)
            # For tracebacks and inspect.getsource.
            for name, text in {**texts, **(self._program.modules or {})}.items():
                linecache.cache[name] = len(text), None, text.splitlines(keepends=True), name
                undo.callback(linecache.cache.pop, name, None)
            if self._path:
                self._enter(self._path, undo)
            yield

    def _enter(self, path: Path, undo: contextlib.ExitStack) -> None:
        if self._is_made:
            path.mkdir(exist_ok=True)  # the program may have deleted it
            undo.enter_context(contextlib.chdir(path))
        # As `python FILE` would have it, and then as `python -m` would.
        places = [self._home, path, *self._home.parents[len(self._packages) - 1 :][:1]]
        sys.path[:0] = map(str, dict.fromkeys(places if self._packages else places[:2]))
        if self._is_made and self._program.modules is not None and (path / "src").is_dir():
            sys.path.append(str(path / "src"))  # at home, such a project is installed
        if self._program.test and not self._is_made:
            sys.path.append(os.getcwd())
        if self._run_module:
            sys.meta_path.insert(sys.meta_path.index(PathFinder), self)
            undo.callback(sys.meta_path.remove, self)
        undo.callback(self._take_back_modules, set(sys.modules))
        sys.modules.update(self.modules)

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        """Python asks this at each import. A module of the folder is run by `run_module`."""
        spec = PathFinder.find_spec(name, path)
        if spec and self._path and self._run_module and isinstance(spec.loader, SourceFileLoader):
            file = os.path.abspath(spec.loader.path)
            if self._holds(file):
                shown = Path(file).relative_to(self._path).as_posix() if self._is_made else file
                spec.loader = _Loader(name, file, shown, self._run_module)
        return spec

    def _take_back_modules(self, before: set[str]) -> None:
        for name in sys.modules.keys() - before:
            about = getattr(sys.modules[name], "__dict__", {})
            if any(map(self._holds, [about.get("__file__") or "", *about.get("__path__", ())])):
                self.modules[name] = sys.modules[name]
        for name in self.modules.keys() - before:
            sys.modules.pop(name, None)

    def _holds(self, file: str) -> bool:
        is_below = bool(self._path) and f"{file}{os.sep}".startswith(
            os.path.join(self._path or "", "")
        )
        return (is_below and "-packages" not in file) or file in (self._program.modules or ())

    def _made(self, files: dict[str, str]) -> Path:
        self._path = folder = _empty_folder()
        for name, content in files.items():
            file = (folder / name).resolve()
            try:
                file.relative_to(folder)
                file.parent.mkdir(parents=True, exist_ok=True)
                # Bytes that are no text travel as lone surrogates.
                file.write_bytes(content.encode(errors="surrogateescape"))
            except (ValueError, OSError):
                self.remove()
                message = f"{quoted(name)} is no name for a file beside yours."
                raise BadInput(message, "files") from None
        return folder


class _Loader(SourceFileLoader):
    def __init__(self, name: str, path: str, shown: str, run_module: RunModule) -> None:
        super().__init__(name, path)
        self._shown, self._run_module = shown, run_module

    def exec_module(self, module: ModuleType) -> None:
        self._run_module(self.get_source(self.name) or "", self._shown, vars(module))


def _packages_around(folder: Path, root: Path | None) -> list[str]:
    """Their names, outermost first. A file in a package may import by `from . import`."""
    if folder == root or not (folder.name.isidentifier() and (folder / "__init__.py").exists()):
        return []
    return [*_packages_around(folder.parent, root), folder.name]


def _empty_folder() -> Path:
    """In a browser its name is always the same, since a program may print it."""
    if sys.platform != "emscripten":
        return Path(tempfile.mkdtemp(prefix="wrongturn-")).resolve()
    folder = next(path for n in count(1) if not (path := Path(f"/home/work{n}")).exists())
    folder.mkdir()
    return folder
