"""A step off the edge wraps round to the far side."""

import ast
from collections.abc import Iterator
from typing import Any

from solvers.programs.hints.watcher import StudiedRun, Watcher, owner_of
from solvers.programs.recording.events import Hint, Line, Value, Visit
from solvers.programs.recording.replay import Call, Replay
from solvers.programs.recording.spelling import text_of
from solvers.programs.recording.studying.scopes import Function
from solvers.programs.runtime.syntax import names_in


class NegativeIndex(Watcher):
    """A variable that was on the board goes below 0, and the program carries on from there.

    A mere look over the edge may meet a wall that was put there for it, and `xs[-1]` and
    `ring[i - 1]` mean what they say.
    """

    events = (Visit, Line)

    def __init__(self, run: StudiedRun, replay: Replay) -> None:
        super().__init__(run, replay)
        self._indexes = {function: _index_names(function) for function in run.compiled.functions}
        self._was_inside: set[tuple[Function, str]] = set()
        self._looked: dict[Call, tuple[Value, Hint]] = {}

    def is_needed(self) -> bool:
        return self.run.has_wrapped and bool(self.recursive) and any(self._indexes.values())

    def see(self, line: int, event: Any, call: Call | None, running: Call | None) -> None:
        owner = owner_of(running)
        if not (running and owner and owner.function.cycle):
            return
        for name in self._indexes[running.function] if event.reads or event.changes else ():
            value = running.variables.get(name)
            if not isinstance(value, str) or not value.lstrip("-").isdigit():
                continue
            if value[0] != "-":
                self._was_inside.add((running.function, name))
            elif (running.function, name) in self._was_inside:
                at = event.caller_line if type(event) is Visit else line
                self._look(at, event, name, int(value), owner)
        if type(event) is Visit and call and call.function.cycle and owner in self._looked:
            value, hint = self._looked[owner]
            if _is_given(value, owner) or _is_given(value, call):
                self.hint = hint

    def _look(self, line: int, event: Any, name: str, index: int, owner: Call) -> None:
        for size, key, is_written in self._uses(event):
            if key == index + size:
                message = (
                    f"In {self.label(owner)}, {name} is {index}, which is off the edge. Python "
                    f"counts it from the other end, so line {self.place(line)} uses index "
                    f"{key} instead."
                )
                hint = Hint("negative-index", line, self.replay.step, message)
                self._looked.setdefault(owner, (str(index), hint))
                if is_written:
                    self.hint = self._looked[owner][1]

    def _uses(self, event: Any) -> Iterator[tuple[int, Any, bool]]:
        """The length of each sequence that a step indexes, the index, and whether it writes."""
        for target, key, *more in event.reads:
            if items := self._items(target):
                yield len(items), key, False
                if more and key < len(items):
                    yield len(self._items(items[key])), more[0], False
        for action, target, *rest in event.changes:
            if action == "set" and target and (items := self._items(target)):
                yield len(items), rest[0], True

    def _items(self, value: Value) -> Any:
        if isinstance(value, int):
            thing = self.replay.things.get(value)
            if thing and thing.shape == "text":
                return self._items(text_of(thing, self.replay.things))
            return thing.items if thing and isinstance(thing.items, list) else ()
        if isinstance(value, str):
            return ast.literal_eval(value) if value[0] in "'\"" else ()
        return value


def _is_given(value: Value, call: Call) -> bool:
    given = (argument for _, argument in call.visit.arguments)
    return any(each == value or (isinstance(each, tuple) and value in each) for each in given)


def _index_names(function: Function) -> list[str]:
    """Variables that are an index all by themselves. With `%`, wrapping round is meant."""
    subscripts = (node.slice for node in function.nodes if isinstance(node, ast.Subscript))
    remainders = [n for n in function.nodes if isinstance(n, ast.BinOp) and type(n.op) is ast.Mod]
    names = {index.id for index in subscripts if isinstance(index, ast.Name)}
    return sorted(names - names_in(*remainders))
