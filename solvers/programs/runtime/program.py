"""What to run, and within which limits."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from solvers.picture import Scene

USUAL_NAME = "your_code.py"  # of a program that was typed or pasted


@dataclass(frozen=True)
class Program:
    source: str
    # With none, the file runs as __main__. A function is given the imported file's names.
    call: str | Callable[[dict[str, Any]], Any] = ""
    title: str = ""  # what to call such a function
    # Functions that are never helpers, if not those that the call names.
    entries: Sequence[str] = ()
    answers: Sequence[str] = ()  # for input()
    ask: Callable[[str], str | None] | None = None  # when those run out; None ends the input
    arguments: Sequence[str] = ()  # of its command line
    # Given these, even none, it gets a working folder of its own that holds them and the file.
    files: Mapping[str, str] | None = None
    file: str = USUAL_NAME  # in that folder; or else an absolute path, where it really lies
    # The other files whose calls are recorded: their texts, by names like that of `file`.
    # None, unlike {}, is for a program that was stored before there were projects.
    modules: Mapping[str, str] | None = None
    follows_main: bool = True  # whether the file's own calls are recorded
    test: str = ""  # one of the file's tests, as pytest names it, to run in place of the file
    names: Mapping[str, Any] = field(default_factory=dict)  # seen where the file lacks them
    given: str = ""  # source that runs first, unseen: the classes that an exercise supplies
    practice_names: bool = False
    # True leaves out whatever does more than define things. Or the lines to leave out.
    skip_top_level: bool | tuple[int, ...] = False
    scene: Scene | None = None

    @property
    def python_files(self) -> dict[str, str]:
        """The texts of those in its working folder, its own too."""
        others = {name: text for name, text in (self.files or {}).items() if name.endswith(".py")}
        return {**others, self.file: self.source}

    @property
    def is_on_disk(self) -> bool:
        return Path(self.file).is_absolute()


@dataclass(frozen=True)
class Limits:
    """Work is counted, never timed, so every machine stops at the same step."""

    statements: int = 2_000_000  # after this many steps, only calls and changes of data are kept
    steps: int = 5_000_000
    counted: int = 20_000_000  # steps of one size for the Cost pane, which are not kept
    idle: int = 5_000_000  # statements in a row that make no step
    work: int = 200_000_000  # all the statements that make no step
    importing: int = 20_000_000  # calls and passes of loops before a typed call
    tested: int = 5_000_000  # calls and passes of loops of a test, while all are being run
    values: int = 12_000_000
    looked: int = 60_000_000  # items that are read to find what a library call changed
    printed: int = 20_000_000  # characters
    depth: int = 10_000
    hinted: int = 50_000  # the steps in which mistakes are looked for
    # Recursion through `sum` or `map` uses the browser's own stack, and to overflow that kills
    # Python. So the worker gives a function that looks how much is left.
    stack_has_room: Callable[[], bool] = lambda: True
