"""A running call, as the rewritten program talks to it. These methods run at every statement."""

import sys
from collections.abc import Awaitable, Generator, Iterable
from types import FrameType, GeneratorType, coroutine
from typing import TYPE_CHECKING, Any

from solvers.programs.recording.answers import is_answer, look_up
from solvers.programs.recording.events import (
    LINE,
    RAISE,
    RESUME,
    RETURN,
    YIELD,
    Changes,
    Reads,
    Value,
)
from solvers.programs.recording.files import File
from solvers.programs.recording.following.loops import CONTAINERS, items_left
from solvers.programs.recording.studying.evidence import FALSY
from solvers.programs.recording.studying.scopes import GLOBAL, LOCAL, Function
from solvers.programs.runtime.halts import Halt, message_of

if TYPE_CHECKING:
    from solvers.programs.recording.following.recorder import Recorder

_EMPTIABLE = (int, float, str, list, tuple, dict, set)
_UNBOUND = object()


class Frame:
    """The recorder sets only what differs from these defaults, since it makes very many."""

    recorder: "Recorder"
    function: Function
    caller: "Frame"
    owner: "Frame"  # the nearest call that is no helper's, which may be this one
    depth: int
    number: int
    at: int  # the statement that is running, or -1
    calls: int  # how many it has made, not counting helpers
    around: tuple[Any, ...] = ()  # the frames of the enclosing functions, innermost first
    scope = 0
    is_paused = False
    is_hidden = False  # a helper's call, once statements are left out
    choices: dict[tuple[int, Value], tuple[Any, int, int]] | None = None
    recalled: tuple[Value, Value, Any] | None = None
    result: tuple[int | None, Any, tuple[Value | None, ...]] = (None, None, ())
    error: BaseException | None = None
    loop: Any = None  # the iterator of its latest loop of recursive calls
    skipped: tuple[tuple[int, list[Any]], ...] = ()  # each line that left one, and the items left

    @property
    def line(self) -> int:
        return self.recorder.lines[self.at] or self.function.line

    @property
    def _file(self) -> File:
        return self.recorder.files.at(self.line)

    def ran(self, statement: int, parts: tuple[Any, ...] = ()) -> None:
        recorder = self.recorder
        log = recorder.log
        if recorder.changes or recorder.reads or parts or recorder.watched or log.thinned:
            recorder.report(statement, parts and recorder.parts(parts))
            return
        log.steps.append(recorder.bare_steps[statement])
        if len(log.steps) >= log.batch:
            log.pass_on()

    def assigned(self, statement: int, name: str, value: Any) -> None:
        """A statement has run that sets one local variable."""
        recorder = self.recorder
        if recorder.log.thinned:
            self.named(LOCAL, name, value)
        else:
            value = recorder.numbers[value] if type(value) is int else recorder.heap.value(value)
            recorder.changes.append(("set", None, name, value))
        recorder.report(statement, ())

    def returns(self, statement: int, value: Any, parts: tuple[Any, ...] = ()) -> Any:
        recorder = self.recorder
        log = recorder.log
        parts = parts and recorder.parts(parts)
        self.result = statement, value, parts
        if recorder.changes or recorder.reads or recorder.watched or log.thinned or log.halt:
            recorder.report(statement, parts)
        else:
            log.steps.append((LINE, recorder.lines[statement], statement, parts, 0, (), ()))
        return value

    def bind(self, statement: int, *values: Any) -> None:
        recorder = self.recorder
        for (home, name), value in zip(recorder.statements[statement].binds, values):  # noqa: B905
            if home == LOCAL and type(value) is int and not recorder.log.thinned:
                recorder.changes.append(("set", None, name, recorder.numbers[value]))
            else:
                self.named(home, name, value)

    def named(self, home: int, name: str, value: Any) -> Any:
        if home == LOCAL and not self.is_hidden:
            self.recorder.bind(self.scope or None, name, value is not _UNBOUND, value)
        elif home != LOCAL:
            target = self._file.index if home == GLOBAL else self.around[home].scope
            self.recorder.bind(target, name, value is not _UNBOUND, value)
        return value

    def unbind(self, statement: int) -> None:
        self.bind(statement, _UNBOUND)

    def reread(self, statement: int) -> None:
        self._read_names(statement, sys._getframe(1))
        self.ran(statement)

    def _read_names(self, statement: int, frame: FrameType) -> None:
        for home, name in self.recorder.statements[statement].binds:
            if name == "*":
                self.recorder.heap.compare(self.recorder.heap.scopes[self._file.index])
            else:
                names = frame.f_globals if home == GLOBAL else frame.f_locals
                self.named(home, name, names.get(name, _UNBOUND))

    def keeps(self, built: Any, value: Any = _UNBOUND) -> Any:
        """The call keeps what the way to it has built, as this value if one is given."""
        answer = built if value is _UNBOUND else value
        if is_answer(built, answer):
            self.recorder.keep(answer)
        return value

    def peek(self, path: str) -> Any:
        return look_up(sys._getframe(1), path, self.function)

    def loops(self, items: Any) -> Any:
        self.loop = iter(items) if type(items) in CONTAINERS else items
        return self.loop

    def cuts(self, line: int, value: Any = None) -> Any:
        """This line leaves a loop of recursive calls."""
        if left := items_left(self.loop):
            self.skipped += ((line, left),)
        self.loop = None
        return value

    def caught(self) -> None:
        """A handler or a `finally` begins. No program gets to catch its own halt."""
        if self._is_halted():
            raise GeneratorExit if self.is_paused else self.recorder.log.halt or Halt
        self.resume(None)  # an exception may have been thrown into a paused generator
        if self.at >= 0 and sys.exception():  # and a statement may have been left half done
            self._read_names(self.at, sys._getframe(1))

    def fails(self) -> None:
        error = sys.exception()
        is_abandoned = self.is_paused and isinstance(error, GeneratorExit)
        if not (is_abandoned or self._is_halted()):
            self.resume(None)
            if self.at >= 0:
                self._read_names(self.at, sys._getframe(1))
            self.error = error

    def _is_halted(self) -> bool:
        log, error = self.recorder.log, sys.exception()
        if isinstance(error, Halt) and not log.halt:
            log.stop(error)
        return bool(log.halt)

    def falls_off(self) -> None:
        self.result = None, None, ()

    def leave(self) -> None:
        recorder = self.recorder
        log = recorder.log
        if self.is_paused or log.halt:
            return
        recorder.top = self.caller
        if self.error:
            self._raise(self.error)
        elif not self.is_hidden:
            statement, result, parts = self.result
            value = recorder.numbers[result] if type(result) is int else recorder.heap.value(result)
            success = self._success(result, value) if self.function.failures else None
            memo = self._memo_hit(result) if self.recalled else None
            line = self.line if statement is None else recorder.lines[statement]
            reads: Reads = ()
            changes: Changes = ()
            if self.skipped:
                recorder.skip(self.skipped)
            if recorder.changes or recorder.reads or recorder.watched or log.thinned:
                reads, changes = recorder.pending()
            log.steps.append((RETURN, line, success, value, statement, parts, memo, reads, changes))
            if len(log.steps) >= log.batch:
                log.pass_on()
        del self.owner  # it may be this frame, which would then wait for the garbage collector

    def _raise(self, error: BaseException) -> None:
        recorder, self.error = self.recorder, None
        if self.is_hidden:
            return
        if recorder.raised[0] is not error:
            recorder.raised = error, len(recorder.log) + 1
        trace = error.__traceback__ if self.at >= 0 else None
        line = trace.tb_lineno + self._file.offset if trace else self.line
        recorder.log.add(
            (RAISE, line, type(error).__name__, message_of(error), *recorder.pending())
        )

    def _success(self, result: Any, value: Value) -> bool | None:
        failures = self.function.failures
        is_empty = type(result) in _EMPTIABLE and not result
        if value in failures or (is_empty and FALSY in failures):
            return False
        return None if is_empty or value == "-1" else True

    def memo(self, table: Any) -> "_Memo":
        return _Memo(self, table)

    def _memo_hit(self, result: Any) -> tuple[Value, Value, int] | None:
        """The call hands back what it found in a table, having worked nothing out."""
        assert self.recalled
        table, key, found = self.recalled
        source = self.recorder.stored_by.get((table, key), -1)
        is_hit = found is result and not self.calls and source != self.number
        return (table, key, source) if is_hit else None

    def pause(self, value: Any) -> Any:
        recorder = self.recorder
        if recorder.top is self:
            self.is_paused, recorder.top = True, self.caller
            if not self.is_hidden:
                recorder.log.add(
                    (YIELD, self.line, recorder.heap.value(value), *recorder.pending())
                )
        return value

    def resume(self, sent: Any) -> Any:
        recorder = self.recorder
        if self.is_paused:
            caller_line = recorder.top.line
            recorder.push(self)
            self.is_paused = False
            if not self.is_hidden:
                recorder.log.add((RESUME, self.line, self.number, caller_line, *recorder.pending()))
        return sent

    def yielding_from(self, source: Iterable[Any]) -> Generator[Any, Any, Any]:
        """What `yield from` does, with a pause and a resumption round each value."""
        inner: Any = source if isinstance(source, GeneratorType) else iter(source)
        advance, argument = next, inner
        while True:
            try:
                value = advance(argument)
            except StopIteration as stop:
                return stop.value
            try:
                sent = self.resume((yield self.pause(value)))
                advance, argument = (next, inner) if sent is None else (inner.send, sent)
            except GeneratorExit:
                getattr(inner, "close", tuple)()
                raise
            except BaseException as error:
                if not hasattr(inner, "throw") or self.recorder.log.halt:
                    raise
                advance, argument = inner.throw, self.resume(error)

    @coroutine
    def awaiting(self, source: Awaitable[Any]) -> Generator[Any, Any, Any]:
        async def wait() -> Any:
            return await source

        return (yield from self.yielding_from(wait().__await__()))


class _Memo:
    """Stands for a table whose entry the function may return."""

    def __init__(self, frame: Frame, table: Any) -> None:
        self._frame, self._table = frame, table

    def __getitem__(self, key: Any) -> Any:
        return self._note(key, self._frame.recorder.access.item(self._table, key))

    def get(self, key: Any, *default: Any) -> Any:
        value = self._frame.recorder.library.callee(self._table.get)(key, *default)
        return value if value is (default[0] if default else None) else self._note(key, value)

    def _note(self, key: Any, value: Any) -> Any:
        heap, is_index = self._frame.recorder.heap, type(self._table) is list and type(key) is int
        slot = key % len(self._table) if is_index else heap.key(key)
        self._frame.recalled = heap.value(self._table), slot, value
        return value
