"""Steps as the JSON objects of `wrongturn trace code`. docs/recording.md fixes this format."""

from typing import Any

from solvers.programs.recording.events import (
    End,
    Event,
    Hit,
    Line,
    Output,
    Raise,
    Resume,
    Return,
    Step,
    Value,
    Visit,
    Yield,
)
from solvers.programs.recording.replay import Call, Replay
from solvers.programs.recording.rewriting.compiled import Compiled
from solvers.programs.recording.spelling import short_text

_OTHER_STREAMS = {"err": "stderr", "in": "input"}
_LONG_VALUE, _ROOM_FOR_LONG_VALUES, _SHORTENED = 10_000, 30_000_000, 200  # characters
_REMARK = f"There were too many long values, so later values are cut to {_SHORTENED} characters."


class Records:
    """Variables are rebuilt from the recorded changes, so they are what the page would show."""

    def __init__(self, compiled: Compiled, has_variables: bool) -> None:
        self._replay, self._has_variables = Replay(compiled), has_variables
        self._room = _ROOM_FOR_LONG_VALUES

    def record(self, step: Step) -> dict[str, Any]:
        line, event = step
        call = self._replay.advance(step)
        place = self.place(line)
        record = {"kind": type(event).__name__.lower(), "line": place["line"]}
        record |= self._fields(event, call) | place
        for change in getattr(event, "changes", ()):
            if change[0] == "keep":
                record["answer"] = self._text(change[2])
            elif change[0] == "skip":
                record.setdefault("skipped", []).extend(map(self._text, change[3]))
        if self._has_variables and isinstance(event, Visit | Line | Return | Raise):
            record["variables"] = self._texts(self._replay.variables(call))
        return record

    def place(self, line: int) -> dict[str, Any]:
        file = self._replay.files.at(line)
        return {"line": line - file.offset, "file": file.name}

    def _texts(self, values: dict[str, Any]) -> dict[str, str]:
        return {name: self._text(value) for name, value in values.items()}

    def _text(self, value: Value) -> str:
        """A function that returns a growing list would write the square of its length."""
        if self._room < 0 and not isinstance(value, str):
            return short_text(value, self._replay.things, _SHORTENED)
        text = self._replay.text(value)
        self._room -= len(text) if len(text) > _LONG_VALUE else 0
        return text

    def _fields(self, event: Event, call: Call | None) -> dict[str, Any]:
        text, function = self._text, call and call.function.name
        match event:
            case Line():
                return {"undoes": event.undoes} if event.undoes else {}
            case Visit() | Resume():
                return {"function": function}
            case Return():
                claims = {"success": event.success, "memo": event.memo and True}
                made = {name: claim for name, claim in claims.items() if claim is not None}
                return {"function": function, "value": text(event.value), **made}
            case Yield() | Hit():
                return {"function": function, "value": text(event.value)}
            case Raise():
                return {"function": function, "error": event.error, "message": event.message}
            case Output(printed, "out"):
                return {"text": printed}
            case Output(other, stream):
                return {"text": "", _OTHER_STREAMS[stream]: other}
            case End():
                return {
                    "status": event.status,
                    "error": event.error,
                    "hints": [hint._asdict() | self.place(hint.line) for hint in event.hints],
                    "reason": event.reason,
                    "value": None if event.value is None else text(event.value),
                    "remarks": [*event.remarks, *([_REMARK] if self._room < 0 else [])],
                    **dict(zip(("expected", "got"), event.compared or (), strict=False)),
                }
