"""Looks in a recording for the classic mistakes, with no solution to compare with.

A false accusation is worse than silence, so each hint needs both a pattern in the text and the
steps that show its harm.
"""

from solvers.programs.hints.edges import NegativeIndex
from solvers.programs.hints.endless import MissedBaseCase, NoProgress
from solvers.programs.hints.memos import MemoKey, RepeatedWork
from solvers.programs.hints.results import DroppedResult
from solvers.programs.hints.sharing import SameObject, SharedDefault
from solvers.programs.hints.undoing import MarkNotUndone, PathNotUndone
from solvers.programs.hints.watcher import StudiedRun
from solvers.programs.recording.events import Hint, steps_of
from solvers.programs.recording.replay import Replay

_BATCH = 1000  # steps, after which the replay ends if no one is still watching
# The likelier cause comes first.
_WATCHERS = (
    *(NegativeIndex, NoProgress, MissedBaseCase, DroppedResult, SharedDefault, MemoKey),
    *(PathNotUndone, MarkNotUndone, SameObject, RepeatedWork),
)


def find_hints(run: StudiedRun) -> tuple[Hint, ...]:
    """At most one of each kind."""
    replay = Replay(run.compiled.functions)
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
    return tuple(found.values())
