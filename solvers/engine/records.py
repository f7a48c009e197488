"""Steps as the JSON objects of `wrongturn trace`. docs/trace.md fixes this format."""

from typing import Any

from solvers.events import End, Event, Found, Note, Put, Return, Revise, Visit

TRACE_VERSION = 1
_REMOVAL = ("cell", "values", "rule", "by")


def record(line: int, event: Event) -> dict[str, Any]:
    kind, fields = _fields(event)
    return {"kind": kind, "line": line, **as_json(fields)}


def _fields(event: Event) -> tuple[str, dict[str, Any]]:
    match event:
        case Visit():
            return "visit", event._asdict() | {"arguments": dict(event.arguments)}
        case Return(success, value):
            return "succeed" if success else "backtrack", {"value": value}
        case Put(layer, cell, value):
            return "put", {"layer": layer, "cell": cell, "changes": [(cell, value)]}
        case Revise():
            why = [dict(zip(_REMOVAL, removal, strict=False)) for removal in event.why]
            return "put", event._asdict() | {"why": why}
        case Note():
            return "note", event._asdict()
        case Found():
            return "found", event._asdict()
        case End():
            return "end", event._asdict()


def as_json(value: Any) -> Any:
    """Tuples become lists, so that Python callers get just what JSON readers get."""
    if isinstance(value, tuple | list):
        return [as_json(item) for item in value]
    if isinstance(value, dict):
        return {key: as_json(item) for key, item in value.items()}
    return value
