"""One object where the program seems to expect several."""

import ast
from collections import Counter
from typing import Any

from solvers.programs.hints.bearing import handed
from solvers.programs.hints.watcher import StudiedRun, Watcher, is_call_of, is_outermost
from solvers.programs.recording.events import Hint, Line, Return, Value, Visit
from solvers.programs.recording.replay import Call, Replay
from solvers.programs.recording.studying.evidence import name_of
from solvers.programs.recording.studying.scopes import Function
from solvers.programs.runtime.syntax import defaults_of, names_in

_CHANGEABLE = ("list", "dict", "set")


class SameObject(Watcher):
    """One list is stored many times, in results or as rows, and then changed."""

    events = (Line, Visit, Return)

    def __init__(self, run: StudiedRun, replay: Replay) -> None:
        super().__init__(run, replay)
        self._stored: dict[tuple[int, int], tuple[int, int]] = {}  # the first line and step
        self._holders: dict[int, list[int]] = {}
        self._changed: dict[tuple[int, int], tuple[int, int, str | None, str | None]] = {}

    def is_needed(self) -> bool:
        """Whether any object is put into a container twice."""
        stored: list[Any] = []
        for row in self.run.rows:
            for change in row[-1] if type(row[-1]) is tuple else ():
                if change[0] == "splice" or (change[0] == "new" and change[2] == "list"):
                    stored += change[-1]
                elif change[0] == "new" and change[2] == "dict":
                    stored += dict(change[-1]).values()
                elif change[0] == "set" and change[1]:
                    stored.append(change[-1])
        objects = [value for value in stored if type(value) is int]
        return len(objects) > len(set(objects))

    def see(self, line: int, event: Any, call: Call | None, running: Call | None) -> None:
        line = event.caller_line if type(event) is Visit else line
        for action, target, *rest in event.changes:
            if action in ("set", "splice", "delete") and target:
                self._note_change(line, target, running)
            if action == "new" and rest[0] == "dict":
                self._note_stores(line, target, [value for _, value in rest[-1]])
            elif action in ("new", "splice", "set") and self._shape(target) == "list":
                self._note_stores(line, target, rest[-1:] if action == "set" else rest[-1])

    def _shape(self, value: Value | None) -> str:
        thing = self.replay.things.get(value) if isinstance(value, int) else None
        return thing.shape if thing else ""

    def _parts(self, value: Value) -> list[int]:
        """The object itself, and its rows, which a shallow copy shares."""
        if not isinstance(value, int) or self._shape(value) not in _CHANGEABLE:
            return []
        items = self.replay.things[value].items
        is_table = type(items) is list and all(self._shape(row) == "list" for row in items)
        return [value, *dict.fromkeys(items)] if is_table else [value]

    def _note_stores(self, line: int, holder: int, values: Any) -> None:
        for value in values:
            for part in self._parts(value) if type(value) is int else ():
                if (holder, part) not in self._stored:
                    self._stored[holder, part] = line, self.replay.step
                    self._holders.setdefault(part, []).append(holder)

    def _note_change(self, line: int, target: int, call: Call | None) -> None:
        for holder in self._holders.pop(target, ()):
            names = self.name_of(holder, call), self.name_of(target, call)
            self._changed[holder, target] = line, self.replay.step, *names

    def conclusion(self) -> Hint | None:
        counts: dict[int, Counter[int]] = {}
        for (holder, part), (line, step, holder_name, name) in self._changed.items():
            items = self.replay.things[holder].items
            values = list(items.values() if isinstance(items, dict) else items)
            if holder not in counts:
                counts[holder] = Counter(each for value in values for each in self._parts(value))
            count = counts[holder][part]
            if count > 1 and 2 * count > len(values) and holder != part:
                stored_on, thing = self._stored[holder, part][0], self.replay.things[part]
                where = f"line {self.place(stored_on)}" if stored_on else "the call"
                subject = f"the same {thing.type}" + (f", {name}," if name else "")
                holder_name = holder_name or f"What {where} builds"
                verb = "ends up as" if self.run.is_whole else "becomes"
                message = (
                    f"{holder_name} holds {subject} {count:,} times, not copies of it. So when "
                    f"line {self.place(line)} changes it, they all change: "
                    f"each {verb} {self.text(part)}."
                )
                return Hint("same-object", stored_on or line, step, message)
        return None


class SharedDefault(Watcher):
    """A default argument carries data from one outer call into the next."""

    events = (Visit,)

    def __init__(self, run: StudiedRun, replay: Replay) -> None:
        super().__init__(run, replay)
        self._defaults = {
            function: [name for name in empty_defaults(function) if not _is_meant(name, function)]
            for function in run.compiled.functions
        }

    def is_needed(self) -> bool:
        return any(self._defaults.values())

    def see(self, line: int, event: Any, call: Call | None, running: Call | None) -> None:
        for name in self._defaults[call.function] if call else ():
            assert call
            value = call.variables[name]
            is_filled = isinstance(value, int) and self.replay.things[value].items
            if is_filled and is_outermost(call) and self._is_left_out(name, call):
                message = (
                    f"{self.label(call)} begins with {name} = {self.text(value)}, left there by an "
                    f"earlier call. The default on line {self.place(line)} is made once, "
                    "not for each call."
                )
                self.hint = Hint("shared-default", line, self.replay.step, message)

    def _is_left_out(self, name: str, call: Call) -> bool:
        caller = call.parent.function if call.parent else self.run.compiled.top
        statements = self.run.compiled.statements
        first = call.visit.caller_line
        last = max((each.last_line for each in statements if each.line == first), default=first)
        calls = [
            node
            for node in caller.nodes
            if isinstance(node, ast.Call) and is_call_of(node, call.function.name)
            if first <= node.lineno <= last
        ]
        is_spread = any(isinstance(each, ast.Starred) for node in calls for each in node.args)
        return (
            bool(calls)
            and not is_spread
            and all(name not in handed(c, call.function) for c in calls)
        )


def empty_defaults(function: Function) -> list[str]:
    assert not isinstance(function.node, ast.Module)
    empty = ("[]", "{}", "set()", "list()", "dict()", "deque()")
    return [
        name for name, value in defaults_of(function.node).items() if ast.unparse(value) in empty
    ]


def _is_meant(name: str, function: Function) -> bool:
    """A table whose entries are returned is a memo, and what is cleared starts afresh."""
    for node in function.nodes:
        match node:
            case ast.Return(ast.Subscript(table)) | ast.Attribute(table, "clear"):
                if name_of(table) == name:
                    return True
    return name in names_in(*function.memo_reads)
