"""Hears chosen functions begin and end: by sys.monitoring from Python 3.12, else sys.settrace."""

import dis
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from types import CodeType, FrameType
from typing import Any, Protocol


class Calls(Protocol):
    def began(self, frame: FrameType) -> None: ...
    def returned(self, frame: FrameType, value: Any) -> None: ...
    def raised(self, frame: FrameType) -> None: ...


if sys.version_info >= (3, 12):
    _TOOL = 4  # one of the two ids that Python reserves for no purpose

    @contextmanager
    def listening(codes: Sequence[CodeType], calls: Calls) -> Iterator[None]:
        """Events are asked of these functions alone, so the others run at full speed."""
        monitoring, events = sys.monitoring, sys.monitoring.events
        callbacks = _callbacks(calls)
        monitoring.use_tool_id(_TOOL, "wrongturn")
        try:
            for event, callback in callbacks.items():
                monitoring.register_callback(_TOOL, event, callback)
            for code in codes:
                monitoring.set_local_events(_TOOL, code, sum(callbacks) - events.PY_UNWIND)
            monitoring.set_events(_TOOL, events.PY_UNWIND)  # cannot be asked of one function
            yield
        finally:
            monitoring.set_events(_TOOL, 0)
            for code in codes:
                monitoring.set_local_events(_TOOL, code, 0)
            for event in callbacks:
                monitoring.register_callback(_TOOL, event, None)
            monitoring.free_tool_id(_TOOL)

    def _callbacks(calls: Calls) -> dict[int, Callable[..., None]]:
        events, frame = sys.monitoring.events, sys._getframe

        def began(code: CodeType, offset: int) -> None:
            calls.began(frame(1))

        def returned(code: CodeType, offset: int, value: Any) -> None:
            calls.returned(frame(1), value)

        def raised(code: CodeType, offset: int, error: BaseException) -> None:
            calls.raised(frame(1))

        return {
            events.PY_START: began,
            events.PY_RESUME: began,
            events.PY_RETURN: returned,
            events.PY_YIELD: returned,
            events.PY_UNWIND: raised,
        }

else:
    _LEAVING = (dis.opmap["RETURN_VALUE"], dis.opmap["YIELD_VALUE"])

    @contextmanager
    def listening(codes: Sequence[CodeType], calls: Calls) -> Iterator[None]:
        chosen = {id(code) for code in codes}

        def on_call(frame: FrameType, event: str, _: Any) -> Callable[..., Any] | None:
            if id(frame.f_code) not in chosen:
                return None
            frame.f_trace_lines = False
            calls.began(frame)
            return on_leaving

        def on_leaving(frame: FrameType, event: str, value: Any) -> Callable[..., Any]:
            # An exception, too, is reported as a return of None. The instruction tells which.
            if event == "return" and frame.f_code.co_code[frame.f_lasti] in _LEAVING:
                calls.returned(frame, value)
            elif event == "return":
                calls.raised(frame)
            return on_leaving

        before = sys.gettrace()
        sys.settrace(on_call)
        try:
            yield
        finally:
            sys.settrace(before)
