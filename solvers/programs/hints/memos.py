"""A memo whose key leaves something out, or whose answers are changed."""

from collections import Counter
from itertools import islice
from typing import Any

from solvers.programs.hints.sharing import empty_defaults
from solvers.programs.hints.watcher import StudiedRun, Watcher, sources_of
from solvers.programs.recording.events import Hint, Hit, Line, Return, Value, Visit
from solvers.programs.recording.replay import Call, Replay
from solvers.programs.recording.studying.scopes import Function
from solvers.programs.runtime.syntax import names_in

_TEXT_COMPARED = 500  # characters of an argument
_MOST_ITEMS = 200  # of an answer, and of each collection in it


class MemoKey(Watcher):
    """A stored answer is reused for a call whose other arguments differ and matter."""

    events = (Visit, Return)

    def __init__(self, run: StudiedRun, replay: Replay) -> None:
        super().__init__(run, replay)
        self._left_out = {each: self._left_out_of_key(each) for each in self.recursive}
        self._texts: dict[Call, list[tuple[str, Value, str]]] = {}
        self._roots: dict[Call, Call] = {}

    def is_needed(self) -> bool:
        return any(self._left_out.values())

    def see(self, line: int, event: Any, call: Call | None, running: Call | None) -> None:
        if not call:
            return
        if type(event) is Visit:
            names, given = self._left_out.get(call.function, ()), call.variables
            self._texts[call] = [
                (name, given[name], self.text(given[name], _TEXT_COMPARED)) for name in names
            ]
            is_inner = call.parent and call.parent.function.cycle
            self._roots[call] = self._roots[call.parent] if call.parent and is_inner else call
        elif event.memo and event.memo[2] >= 0:
            source = self.replay.calls[event.memo[2]]
            if source.function is call.function:
                self._compare(line, event, call, source)

    def _compare(self, line: int, event: Any, call: Call, source: Call) -> None:
        for (name, value, now), (_, old, then) in zip(
            self._texts[call], self._texts[source], strict=True
        ):
            if value != old and now != then:
                problem, where = "memo-key", ""
                is_later = self._roots[call] is not self._roots[source]
                table = self.name_of(event.memo[0], call)
                if is_later and table in empty_defaults(call.function):
                    problem = "shared-default"
                    where = f" {table} is a default, made once and kept from the earlier call."
                message = (
                    f"{self.label(call)} returns {self.text(event.value)} from the memo. That was "
                    f"stored when {name} was {then[:40]}, but now it is {now[:40]}: the key does "
                    f"not tell the two apart.{where}"
                )
                self.hint = Hint(problem, line, self.replay.step, message)
                return

    def _left_out_of_key(self, function: Function) -> list[str]:
        """Parameters that bear on the answer, and that no key of the memo is made from."""
        if not function.memo_reads:
            return []
        keyed = sources_of(names_in(*function.memo_reads), function)
        left_out = (name for name in function.parameters if name not in keyed)
        return [name for name in left_out if self.run.bearing.matters(name, function)]


class MemoChanged(Watcher):
    """A call is answered from a memo with something else than the first call returned.

    An entry that its own call is still filling, as in copying a graph, is no answer yet.
    """

    events = (Visit, Line, Return, Hit)

    def __init__(self, run: StudiedRun, replay: Replay) -> None:
        super().__init__(run, replay)
        self._keeping = {each for each in run.compiled.functions if _may_keep_answers(each)}
        self._answers: dict[Call, tuple[str, dict[int, Counter[Value]]]] = {}
        self._changes: dict[int, list[tuple[int, int]]] = {}  # the step and line of each
        nodes = (node for function in self.recursive for node in function.nodes)
        self._recursive_lines = {getattr(node, "lineno", 0) for node in nodes}
        self._first_sizes: dict[int, int] = {}
        self._given: set[Value] = set()

    def is_needed(self) -> bool:
        return bool(self._keeping)

    def see(self, line: int, event: Any, call: Call | None, running: Call | None) -> None:
        at = getattr(event, "caller_line", line)
        for action, target, *_ in event.changes:
            if action != "new" and target in self._changes:
                self._changes[target].append((self.replay.step, at))
        if type(event) in (Visit, Line) or not call or call.function not in self._keeping:
            return
        source = event.source if type(event) is Hit else event.memo[2] if event.memo else None
        if source is None and (parts := self._parts(event.value)):
            self._answers[call] = self.text(event.value), {n: self._contents(n) for n in parts}
            self._given.add(event.value)
            for part in parts:
                self._changes.setdefault(part, [])
                self._first_sizes.setdefault(part, len(self.replay.things[part].items))
        elif source is not None and source >= 0 and self.replay.calls[source] in self._answers:
            self._compare(call, self.replay.calls[source], event.value)

    def _parts(self, value: Value) -> list[int]:
        """The collections that an answer is made of, to two levels."""
        inner = value if isinstance(value, tuple) else self._contents(value)
        return [part for part in (value, *inner) if type(part) is int and self._is_collection(part)]

    def _is_collection(self, value: Value) -> bool:
        shapes = "list", "set", "dict", "tuple"
        return isinstance(value, int) and self.replay.things[value].shape in shapes

    def _contents(self, value: Any) -> Counter[Value]:
        """In no order, since to sort an answer does it no harm."""
        items = self.replay.things[value].items if self._is_collection(value) else ()
        return Counter(islice(items.items() if type(items) is dict else items, _MOST_ITEMS))

    def _compare(self, call: Call, source: Call, value: Value) -> None:
        text, parts = self._answers[source]
        for part, contents in parts.items():
            later = [change for change in self._changes[part] if change[0] > source.end_step]
            now = self._contents(part) if later else contents
            # Entries that are linked into each other, as folders are, make a tree on purpose.
            added = {each[-1] if each and type(each) is tuple else each for each in now - contents}
            if now != contents and added.isdisjoint(self._given):
                step, line = later[0]
                if self._first_sizes[part] == 0 and line not in self._recursive_lines:
                    continue  # it was handed out empty, for its caller to fill
                message = (
                    f"{self.label(source)} returned {text}, which the memo keeps. "
                    f"Line {self.place(line)} changes that very {self.replay.things[part].type}, "
                    "not a copy, so at step "
                    f"{self.replay.step:,} the memo answers {self.text(value)}."
                )
                self.hint = Hint("memo-changed", line, step, message)
                return


def _may_keep_answers(function: Function) -> bool:
    is_decorated = getattr(function.node, "decorator_list", ())
    return bool(function.memo_reads or (function.cycle and is_decorated))
