"""Logs every call of one run, so that the judge can look for where it goes wrong."""

import inspect
import sys
from collections import Counter
from collections.abc import Generator, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from types import FrameType
from typing import Any

from solvers.programs.checking.messages import Answer, LoggedCall
from solvers.programs.checking.submission.loading import Submission
from solvers.programs.checking.values.writing import Unwritable, described, written

_MOST_CALLS = 10_000
_ROOM = 400_000  # characters of arguments, after which only a run's first calls are written down


def answer_of(value: Any, printed: str, before: list[str], arguments: list[Any]) -> Answer:
    after = list(map(described, arguments))
    changed = None if after == before else after
    return Answer(value=described(value), error=None, printed=printed, changed=changed)


@dataclass
class _OpenCall:
    index: int
    printed_from: int
    arguments: list[Any] = field(default_factory=list)
    before: list[str] = field(default_factory=list)
    value: Any = None
    yielded: list[Any] = field(default_factory=list)


class Watch:
    """`names` are those of a fresh copy of the program, whose calls go to `log`."""

    def __init__(self, submission: Submission) -> None:
        self.log: list[LoggedCall] = []
        self._submission, self._is_on, self._room = submission, False, _ROOM
        self._counts = Counter[str]()
        # By frame, not on a stack, since a generator's call stays open while others run.
        self._open: dict[FrameType, _OpenCall] = {}
        hooks = {"@Return": self._returned, "@Yield": self._yielded, "@begin": self._begin}
        self.names = submission.fresh(hooks | {"@YieldFrom": self._yielded_from})
        self._is_on, self._first_turn = True, submission.attempts + 1

    def _begin(
        self, defaults: Iterable[tuple[str, str]], is_bound: bool, last_line: int
    ) -> "Watch":
        if not self._is_on or (len(self.log) >= _MOST_CALLS and self._open):
            return self
        frame = sys._getframe(1)
        code, caller = frame.f_code, self._caller_of(frame)
        is_in_file = code.co_filename == self._submission.program.file
        counted = code.co_name if is_in_file else f"{code.co_filename}:{code.co_name}"
        call = LoggedCall(
            name=code.co_qualname,
            file="" if is_in_file else code.co_filename,
            number=self._counts[counted],
            caller=caller,
            turn=self._submission.attempts - self._first_turn,
            callee=code.co_name,
            arguments=None,
            answer=None,
            has_returned=False,
            is_generator=bool(code.co_flags & inspect.CO_GENERATOR),
            line=0,
            lines=(code.co_firstlineno, last_line),
        )
        self._counts[counted] += 1
        self._open[frame] = _OpenCall(len(self.log), self._submission.screen.tell())
        self.log.append(call)
        if self._room > 0 or caller is None:
            self._unseen(self._write_arguments, frame, dict(defaults), is_bound)
        return self

    def __enter__(self) -> None:
        pass

    def __exit__(self, error: type[BaseException] | None, *_: object) -> None:
        if (call := self._open.pop(sys._getframe(1), None)) and not error:
            self.log[call.index]["has_returned"] = True
            self._unseen(self._write_answer, call)

    def _unseen(self, write: Any, *arguments: Any) -> None:
        """Writing a value down may run the student's code, such as a class. That is no call."""
        self._is_on, left = False, self._submission.budget.left
        with suppress(Unwritable, RecursionError):
            write(*arguments)
        self._is_on, self._submission.budget.left = True, left

    def _write_arguments(self, frame: FrameType, defaults: dict[str, str], is_bound: bool) -> None:
        call, code = self._open[frame], frame.f_code
        parameters, rest, more, values = inspect.getargvalues(frame)
        by_place = parameters[is_bound : code.co_argcount]
        arguments = [*(values[name] for name in by_place), *(values[rest] if rest else ())]
        texts = list(map(written, arguments))
        while 0 < len(texts) <= len(by_place) and texts[-1] == defaults.get(
            by_place[len(texts) - 1]
        ):
            texts.pop()
        call.arguments = arguments[: len(texts)]
        by_name = {name: values[name] for name in parameters[code.co_argcount :]}
        for name, value in (by_name | (values[more] if more else {})).items():
            if (text := written(value)) != defaults.get(name):
                texts.append(f"{name}={text}")
                call.arguments.append(value)
        call.before = list(map(described, call.arguments))
        self._room -= sum(map(len, texts)) + 100
        logged, receiver = self.log[call.index], values[parameters[0]] if is_bound else None
        if is_bound and not inspect.isclass(receiver):
            logged["callee"] = f"{written(receiver)}.{code.co_name}"
        elif "<locals>" not in code.co_qualname:
            logged["callee"] = code.co_qualname
        logged["arguments"] = texts

    def _write_answer(self, call: _OpenCall) -> None:
        logged = self.log[call.index]
        value = call.yielded if logged["is_generator"] else call.value
        if logged["arguments"] is not None and not isinstance(value, Iterator):
            printed = self._submission.screen.getvalue()[call.printed_from :]
            logged["answer"] = answer = answer_of(value, printed, call.before, call.arguments)
            self._room -= len(answer["value"]) + len(printed)

    def _caller_of(self, frame: FrameType) -> int | None:
        above = frame.f_back
        while above and above not in self._open:
            above = above.f_back
        return self._open[above].index if above else None

    def _returned(self, value: Any) -> Any:
        frame = sys._getframe(1)
        if call := self._open.get(frame):
            call.value, self.log[call.index]["line"] = value, frame.f_lineno
        return value

    def _yielded(self, value: Any) -> Any:
        if call := self._open.get(sys._getframe(1)):
            call.yielded.append(value)
        return value

    def _yielded_from(self, values: Iterable[Any]) -> Generator[Any, None, Any]:
        call = self._open.get(sys._getframe(1))
        return _noting(iter(values), call.yielded if call else [])


def _noting(values: Iterator[Any], notes: list[Any]) -> Generator[Any, None, Any]:
    while True:
        try:
            notes.append(next(values))
        except StopIteration as stop:
            return stop.value
        yield notes[-1]
