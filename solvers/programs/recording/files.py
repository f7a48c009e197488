"""The files that a run follows, laid end to end as one listing.

A line of a step, a function or a hint is a line of that listing, so it names its file too, and
little else needs to know that there are several. Python's own frames keep each file's numbers.
"""

import os
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from solvers.programs.runtime.program import Program
from solvers.programs.runtime.source import DoesNotLoad, Source, read_source


@dataclass(frozen=True)
class File:
    index: int  # also the number of the object that holds its globals
    path: str  # as its code has it
    name: str  # from the program's folder, with `/`
    source: Source
    offset: int  # the lines of the listing before it


@dataclass(frozen=True)
class Files:
    """The main file comes first."""

    all: tuple[File, ...]
    remarks: tuple[str, ...]

    def __iter__(self) -> Iterator[File]:
        return iter(self.all)

    @cached_property
    def by_path(self) -> dict[str, File]:
        return {file.path: file for file in self}

    @cached_property
    def lines(self) -> list[str]:
        return [line for file in self for line in file.source.lines]

    @cached_property
    def _offsets(self) -> list[int]:
        return [file.offset for file in self]

    def at(self, line: int) -> File:
        """Line 0, on which a typed call stands, belongs to the main file."""
        return self.all[max(bisect_left(self._offsets, line) - 1, 0)]

    def place(self, line: int) -> str:
        """To follow the word "line": `12`, or among several files `12 of maze.py`."""
        file = self.at(line)
        return f"{line - file.offset} of {file.name}" if len(self.all) > 1 else str(line)


def files_of(program: Program) -> Files:
    """Raises DoesNotLoad for the main file. Any other is left to Python, which may not need it."""
    files, remarks, offset = list[File](), list[str](), 0
    for path, text in {program.file: program.source, **(program.modules or {})}.items():
        name = _name_of(path, program)
        try:
            source = read_source(text)
        except DoesNotLoad as error:
            if not files:
                raise
            remarks.append(f"{name} is not recorded. {error}")
            continue
        remarks += [f"{name}: {each}" if files else each for each in source.remarks]
        files.append(File(len(files), path, name, source, offset))
        offset += len(source.lines)
    return Files(tuple(files), tuple(remarks))


def _name_of(path: str, program: Program) -> str:
    if not program.is_on_disk:
        return path
    return Path(os.path.relpath(path, Path(program.file).parent)).as_posix()
