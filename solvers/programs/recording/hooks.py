"""Hears chosen functions begin and end: by sys.monitoring from Python 3.12, else sys.settrace."""

import dis
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from types import CodeType, FrameType
from typing import Any, Protocol


class Calls(Protocol):
    """sys.monitoring's own callbacks, since a layer in between costs a fifth of the speed.

    With no `frame` given, it is the caller's. The last two may be told of any function.
    """

    def began(self, code: CodeType, offset: int, frame: FrameType | None = None) -> None: ...
    def returned(self, code: CodeType, offset: int, value: Any) -> None: ...
    def thrown_into(self, code: CodeType, offset: int, error: object) -> None: ...
    def raised(self, code: CodeType, offset: int, error: object) -> None: ...


if sys.version_info >= (3, 12):
    _TOOL = 4  # one of the two ids that Python reserves for no purpose

    @contextmanager
    def listening(codes: Sequence[CodeType], calls: Calls) -> Iterator[None]:
        """Events are asked of these functions alone, so the others run at full speed."""
        monitoring, events = sys.monitoring, sys.monitoring.events
        of_chosen: dict[int, Callable[..., None]] = {
            events.PY_START: calls.began,
            events.PY_RESUME: calls.began,
            events.PY_RETURN: calls.returned,
            events.PY_YIELD: calls.returned,
        }
        # These cannot be asked of one function.
        of_all = {events.PY_THROW: calls.thrown_into, events.PY_UNWIND: calls.raised}
        monitoring.use_tool_id(_TOOL, "wrongturn")
        try:
            for event, callback in (of_chosen | of_all).items():
                monitoring.register_callback(_TOOL, event, callback)
            for code in codes:
                monitoring.set_local_events(_TOOL, code, sum(of_chosen))
            monitoring.set_events(_TOOL, sum(of_all))
            yield
        finally:
            monitoring.set_events(_TOOL, 0)
            for code in codes:
                monitoring.set_local_events(_TOOL, code, 0)
            for event in of_chosen | of_all:
                monitoring.register_callback(_TOOL, event, None)
            monitoring.free_tool_id(_TOOL)

else:
    _LEAVING = (dis.opmap["RETURN_VALUE"], dis.opmap["YIELD_VALUE"])

    @contextmanager
    def listening(codes: Sequence[CodeType], calls: Calls) -> Iterator[None]:
        chosen = {id(code) for code in codes}

        def on_call(frame: FrameType, event: str, _: Any) -> Callable[..., Any] | None:
            if id(frame.f_code) not in chosen:
                return None
            frame.f_trace_lines = False
            calls.began(frame.f_code, frame.f_lasti, frame)
            return on_leaving

        def on_leaving(frame: FrameType, event: str, value: Any) -> Callable[..., Any]:
            # An exception, too, is reported as a return of None. The instruction tells which.
            if event == "return":
                code, offset = frame.f_code, frame.f_lasti
                leave = calls.returned if code.co_code[offset] in _LEAVING else calls.raised
                leave(code, offset, value)
            return on_leaving

        before = sys.gettrace()
        sys.settrace(on_call)
        try:
            yield
        finally:
            sys.settrace(before)
