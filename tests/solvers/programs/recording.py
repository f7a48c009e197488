"""Runs a program under the recorder, and under plain Python with an independent sys.settrace."""

import ast
import collections
import contextlib
import dis
import inspect
import io
import json
import random
import sys
import types
from functools import cached_property
from pathlib import Path

from solvers.programs.recording.events import End, Hit, Line, Output, Raise, Return, Visit
from solvers.programs.recording.records import Records
from solvers.programs.recording.replay import Replay
from solvers.programs.recording.rewriting.compiled import compiled_of
from solvers.programs.recording.spelling import text_of
from solvers.programs.session import Limits, Program, describe_program, record_steps

HERE = Path(__file__).parent
NO_FUNCTIONS = ("<listcomp>", "<setcomp>", "<dictcomp>", "<genexpr>", "__annotate__")


def collection(name):
    """The programs of one file in texts/, each after a line `### its name`."""
    parts = ("\n" + (HERE / "texts" / f"{name}.txt").read_text()).split("\n### ")[1:]
    return dict(part.split("\n", 1) for part in parts)


SAMPLES = collection("samples")


class Recorded:
    def __init__(self, source, call="", limits=None, **fields):
        self.program, self.steps = Program(source, call, **fields), []
        self.outcome = record_steps(self.program, self.steps.extend, limits or Limits())
        self.compiled = compiled_of(self.program)
        self.end = self.steps[-1][1]
        assert type(self.end) is End and self.outcome.steps == len(self.steps)

    def of(self, kind):
        return [event for _, event in self.steps if type(event) is kind]

    def changes(self, action):
        every = (change for _, event in self.steps for change in getattr(event, "changes", ()))
        return [change[1:] for change in every if change[0] == action]

    @property
    def output(self):
        return "".join(event.text for event in self.of(Output) if event.stream == "out")

    @property
    def backtracks(self):
        failed = [event for event in self.of(Return) if event.success is False]
        return len(failed), len([event for event in self.of(Line) if event.undoes])

    @property
    def hits(self):
        return len(self.of(Hit)) + len([event for event in self.of(Return) if event.memo])

    @cached_property
    def described(self):
        return json.loads(describe_program(self.program))["program"]

    def function(self, name):
        return next(each for each in self.described["functions"] if each["name"] == name)

    @cached_property
    def records(self):
        records = Records(self.compiled, True)
        return [records.record(step) for step in self.steps]

    def moments(self):
        """The variables at every call and every end of one, rebuilt from the changes."""
        replay, moments = Replay(self.compiled), []
        for step in self.steps:
            call, kind = replay.advance(step), type(step[1])
            if kind in (Visit, Return, Raise) and step[1][0] != "GeneratorExit":
                variables = replay.variables(call)
                if kind is Return:
                    variables["returned"] = step[1].value
                seen = {}
                shapes = {n: rebuilt(variables[n], replay.things, seen) for n in sorted(variables)}
                name = "<lambda>" if type(call.function.node) is ast.Lambda else call.function.name
                moments.append((kind.__name__, name, shapes))
        return moments


# Both sides turn data into the same nested form, in which a shared object shows as shared.


def rebuilt(value, things, seen):
    if isinstance(value, str) and value.startswith("frozenset("):
        return observed(eval(value), dict(seen))
    if isinstance(value, str):
        return value if is_literal(value) else "other"
    if isinstance(value, tuple):
        return "tuple", [rebuilt(item, things, seen) for item in value]
    thing = things[value]
    if thing.shape in ("text", "class"):
        return text_of(thing, things) if thing.shape == "text" else "other"
    if thing.shape == "tuple":
        return rebuilt(tuple(thing.items), things, seen)
    if value in seen:
        return "again", seen[value]
    seen[value] = len(seen)
    if thing.shape == "set":
        return "set", sorted(repr(rebuilt(item, things, dict(seen))) for item in thing.items)
    if thing.shape == "list":
        return "list", [rebuilt(item, things, seen) for item in thing.items]
    if thing.shape == "object":
        return thing.type, {k: rebuilt(thing.items[k], things, seen) for k in sorted(thing.items)}
    return "dict", [[rebuilt(part, things, seen) for part in pair] for pair in thing.items.items()]


def is_literal(text):
    return text in ("True", "False", "None", "inf", "nan") or text[0] in "'\"-0123456789"


def observed(value, seen):
    if type(value) in (int, float, str, bool, type(None)):
        return repr(value)
    is_named_tuple = isinstance(value, tuple) and hasattr(value, "_fields")
    if isinstance(value, tuple) and not is_named_tuple:
        return "tuple", [observed(item, seen) for item in value]
    if id(value) in seen:
        return "again", seen[id(value)]
    is_own = type(value).__module__ == "__main__" and not isinstance(value, BaseException)
    is_object = (is_own and not hasattr(value, "_name_")) or type(value) is types.SimpleNamespace
    if not (is_object or isinstance(value, list | dict | set | frozenset | collections.deque)):
        return "other"
    seen[id(value)] = len(seen)
    if isinstance(value, set | frozenset):
        return "set", sorted(repr(observed(item, dict(seen))) for item in value)
    if isinstance(value, list | collections.deque):
        return "list", [observed(item, seen) for item in value]
    if isinstance(value, dict):
        return "dict", [[observed(part, seen) for part in pair] for pair in value.items()]
    names = value._fields if is_named_tuple else getattr(value, "__slots__", None) or vars(value)
    fields = {name: getattr(value, name) for name in sorted(names) if hasattr(value, name)}
    return type(value).__name__, {name: observed(item, seen) for name, item in fields.items()}


class Plain:
    """What Python itself does with a program."""

    def __init__(self, source, answers=()):
        self.moments, self.error, self._begun, self._closing = [], None, set(), set()
        module, printed = types.ModuleType("__main__"), io.StringIO()
        code = compile(source, "plain.py", "exec")
        kept = sys.modules["__main__"], sys.stdin, sys.gettrace(), random.getstate()
        sys.modules["__main__"], sys.stdin = module, io.StringIO("".join(f"{a}\n" for a in answers))
        random.seed(0)
        try:
            with contextlib.redirect_stdout(printed):
                sys.settrace(self._on_call)
                exec(code, vars(module))
        except Exception as error:
            self.error = type(error).__name__
        finally:
            sys.settrace(kept[2])
            sys.modules["__main__"], sys.stdin = kept[:2]
            random.setstate(kept[3])
        self.output = printed.getvalue()

    def _on_call(self, frame, event, argument):
        code = frame.f_code
        is_function = code.co_flags & inspect.CO_OPTIMIZED and code.co_name not in NO_FUNCTIONS
        if code.co_filename != "plain.py" or not is_function:
            return None
        if frame.f_trace is None:  # else a generator goes on
            if operation(frame) == "RETURN_GENERATOR":  # closed before it ever ran
                return None
            self._note("Visit", frame)
        state = {"thrown": None}

        def on_event(frame, event, argument):
            if event != "return":
                state["thrown"] = argument[0] if event == "exception" else None
            elif operation(frame).startswith("RETURN_"):
                self._note("Return", frame, returned=argument)
            elif operation(frame) in ("YIELD_VALUE", "RESUME") and state["thrown"] in (
                None,
                StopIteration,
            ):
                pass
            elif GeneratorExit not in (state["thrown"], sys.exc_info()[0]):
                self._note("Raise", frame)
            return on_event

        return on_event

    def _note(self, kind, frame, **more):
        variables, seen = dict(frame.f_locals, **more), {}
        variables.pop("__class__", None)
        shapes = {name: observed(variables[name], seen) for name in sorted(variables)}
        self.moments.append((kind, frame.f_code.co_name, shapes))


def operation(frame):
    return dis.opname[frame.f_code.co_code[frame.f_lasti]]


def assert_same_as_python(source, answers=(), limits=None):
    plain, recorded = Plain(source, answers), Recorded(source, answers=answers, limits=limits)
    assert recorded.output == plain.output
    assert recorded.end.error == plain.error
    moments = recorded.moments()
    for ours, theirs in zip(moments, plain.moments, strict=False):
        assert ours == theirs
    assert len(moments) == len(plain.moments)
    return recorded
