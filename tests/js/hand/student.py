"""A program's calls and returns as a student would type them, from Python's own profiler."""

import json
import sys


def moves(source, call, name):
    typed, names = [], {}
    exec(source, names)

    def note(frame, event, value):
        code = frame.f_code
        if code.co_name == name and event == "call":
            arguments = (frame.f_locals[each] for each in code.co_varnames[: code.co_argcount])
            typed.append(f"{name}({','.join(map(repr, arguments))})")
        elif code.co_name == name and event == "return":
            typed.append(repr(value))

    sys.setprofile(note)
    eval(call, names)
    sys.setprofile(None)
    return typed[1:]  # the first call is given


if __name__ == "__main__":
    print(json.dumps({key: moves(*each) for key, each in json.load(sys.stdin).items()}))
