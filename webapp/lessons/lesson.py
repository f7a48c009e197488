"""A lesson: a few stops in live runs, each with some words and perhaps a question."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from webapp.links import Link

# A step, or an event that the page looks for.
At = int | Mapping[str, object]


class FaultyLesson(ValueError):
    """Something that a lesson's author can mend. The message names the place and the cause."""


@dataclass(frozen=True)
class Question:
    """With `ask`, the run supplies the question and its answer; without, the author does."""

    ask: str = ""
    text: str = ""
    choices: Sequence[str] = ()
    answer: str = ""
    reason: str = ""
    moves: int = 0  # at most, where it is done by hand

    @property
    def is_by_hand(self) -> bool:
        return self.ask in ("hand", "trust", "cuts")


@dataclass(frozen=True)
class Stop:
    title: str
    run: Link
    at: At
    text: str
    questions: Sequence[Question] = ()
    after: str = ""  # shown once the questions are settled
    pane: str = ""
    show: Sequence[str] = ()  # the view's switches that it turns on
    fault: str = ""  # one that does not stop the lesson from opening
    varies: bool = False  # whether each student gets their own input

    def is_in(self, link: Link) -> bool:
        """Does this link show the run that the stop speaks of? No server sees a fragment."""
        return (
            replace(link, view=self.run.view, settings={}, fragment=self.run.fragment) == self.run
        )


@dataclass(frozen=True)
class Lesson:
    name: str  # its file's name, without .toml
    title: str
    summary: str
    stops: Sequence[Stop]
    learned: Sequence[str]
    next: str  # what to try afterwards
    source: str
    version: int

    @property
    def varies(self) -> bool:
        return any(stop.varies for stop in self.stops)

    def link(self, number: int) -> Link:
        """The address of a stop, counted from 1."""
        stop = self.stops[number - 1]
        step = str(stop.at) if isinstance(stop.at, int) else ""
        cost = "1" if stop.pane == "cost" else ""
        return stop.run.showing(lesson=f"{self.name}.{number}", step=step, cost=cost)

    @property
    def end_link(self) -> Link:
        """The summing up, which stands beside the last stop's run."""
        return self.link(len(self.stops)).showing(lesson=f"{self.name}.end")
