"""Looks in a recording for the classic mistakes, with no solution to compare with.

A false accusation is worse than silence, so each hint needs both a pattern in the text and the
steps that show its harm.
"""

from solvers.programs.hints.edges import NegativeIndex
from solvers.programs.hints.endless import MissedBaseCase, NoProgress
from solvers.programs.hints.marks import MarkNotUndone
from solvers.programs.hints.memos import MemoChanged, MemoKey
from solvers.programs.hints.nothing import MissingReturn
from solvers.programs.hints.paths import PathNotUndone
from solvers.programs.hints.repeats import RepeatedWork
from solvers.programs.hints.results import DroppedResult
from solvers.programs.hints.sharing import SameObject, SharedDefault
from solvers.programs.hints.watcher import StudiedRun
from solvers.programs.recording.events import Hint, Output, Row, steps_of
from solvers.programs.recording.replay import Replay

_BATCH = 1000  # steps, after which the replay ends if no one is still watching
# The likelier cause comes first.
_WATCHERS = (
    *(NegativeIndex, NoProgress, MissedBaseCase, DroppedResult, MissingReturn, SharedDefault),
    *(MemoKey, MemoChanged, PathNotUndone, MarkNotUndone, SameObject, RepeatedWork),
)
_CAUSES = (("dropped-result", "missing-return"), ("memo-changed", "same-object"))


def find_hints(run: StudiedRun) -> tuple[Hint, ...]:
    """At most one of each kind."""
    replay = Replay(run.compiled)
    watchers = [watcher for kind in _WATCHERS if (watcher := kind(run, replay)).is_needed()]
    for start in range(0, len(run.rows), _BATCH):
        watching = [watcher for watcher in watchers if watcher.events and not watcher.hint]
        for line, event in steps_of(run.rows[start : start + _BATCH]) if watching else ():
            running = replay.stack[-1] if replay.stack else None
            call = replay.advance((line, event))
            for watcher in watching:
                if type(event) in watcher.events and not watcher.hint:
                    watcher.see(line, event, call, running)
    found: dict[str, Hint] = {}
    for watcher in watchers:
        if hint := watcher.hint or watcher.conclusion():
            found.setdefault(hint.problem, hint)
    for cause, effect in _CAUSES:
        if cause in found:
            found.pop(effect, None)
    return tuple(_on_its_line(hint, run.rows) for hint in found.values())


def _on_its_line(hint: Hint, rows: list[Row]) -> Hint:
    """Moves a hint to the nearest step that runs its line, or makes a call from there."""
    for distance in range(max(hint.step, len(rows)) + 1):
        for step in (hint.step + distance, hint.step - distance):
            for line, event in steps_of(rows[step - 1 : step]) if step > 0 else ():
                is_run = line == hint.line and not isinstance(event, Output)
                if is_run or getattr(event, "caller_line", None) == hint.line:
                    return hint._replace(step=step)
    return hint
