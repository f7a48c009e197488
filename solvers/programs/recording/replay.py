"""Rebuilds calls and data from steps, as the page does."""

from dataclasses import dataclass, field
from typing import Any

from solvers.programs.recording.events import (
    Hit,
    Raise,
    Resume,
    Return,
    Step,
    Value,
    Visit,
    Yield,
)
from solvers.programs.recording.rewriting.compiled import Compiled
from solvers.programs.recording.spelling import Thing, whole_text
from solvers.programs.recording.studying.scopes import Function


@dataclass(eq=False, slots=True)
class Call:
    function: Function
    visit: Visit | Hit
    number: int
    step: int
    parent: "Call | None"
    variables: dict[str, Value]
    children: list["Call"] = field(default_factory=list)
    end_step: int = 0
    error: str | None = None


class Replay:
    def __init__(self, compiled: Compiled) -> None:
        self._functions, self.files = compiled.functions, compiled.files
        self.step = self._line = 0
        self.things = {file.index: Thing("scope", "", {}) for file in self.files}
        self.changed: dict[int, int] = {}  # the last step that changed each
        self.stack: list[Call] = []
        self.calls: list[Call] = []
        self._large: set[Value] = set()

    def advance(self, step: Step) -> Call | None:
        """Takes one step. Returns the call that it belongs to, or None at the top level."""
        self._line, event = step
        self.step += 1
        for change in getattr(event, "changes", ()):
            self.apply(change)
        if type(event) is Visit or type(event) is Hit:
            self._begin(event)
        elif type(event) is Resume:
            self.stack.append(self.calls[event.call])
        call = self.stack[-1] if self.stack else None
        if call and type(event) in (Return, Raise, Hit, Yield):
            self.stack.pop()
            if type(event) is not Yield:
                call.end_step = self.step
                call.error = event.error if type(event) is Raise else None
        return call

    def _begin(self, event: Visit | Hit) -> None:
        parent = self.stack[-1] if self.stack else None
        function, variables = self._functions[event.row], dict(event.arguments)
        call = Call(function, event, len(self.calls), self.step, parent, variables)
        if isinstance(event, Visit) and event.scope:
            self.things[event.scope] = Thing("scope", "", variables)
        if parent:
            parent.children.append(call)
        self.calls.append(call)
        self.stack.append(call)

    def apply(self, change: tuple[Any, ...]) -> None:
        action, target = change[:2]
        self.changed[target] = self.step
        if action == "new":
            shape, name, items = change[2:]
            is_sequence = shape in ("list", "tuple", "text")
            self.things[target] = Thing(shape, name, list(items) if is_sequence else dict(items))
        elif action == "set":
            self.items_of(target)[change[2]] = change[3]
        elif action == "delete":
            self.items_of(target).pop(change[2], None)
        elif action == "splice":
            start, removed, values = change[2:]
            self.things[target].items[start : start + removed] = values

    def items_of(self, target: int | None) -> Any:
        return self.stack[-1].variables if target is None else self.things[target].items

    @property
    def globals(self) -> Any:
        """Those of the file that the last step was in."""
        return self.things[self.files.at(self._line).index].items

    def variables(self, call: Call | None) -> dict[str, Value]:
        """A call's own variables and those that it closes over; for None, the globals."""
        if call is None:
            return dict(self.globals)
        found = dict(call.variables)
        for name, home in call.function.closure.items() if type(call.visit) is Visit else ():
            scope = self.things[call.visit.outer[home]].items  # type: ignore[union-attr]
            if name in scope:
                found[name] = scope[name]
        return found

    def text(self, value: Value) -> str:
        return whole_text(value, self.things, self._large)
