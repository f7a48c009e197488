"""What each presenter last said, and the followers who wait for more.

A room's name is a hash of the presenter's secret, so any server process can check who may
steer, even one that has just restarted. The presenter's browser repeats its state every few
seconds and followers send their votes again, so nothing needs to be stored for good.
"""

import base64
import hashlib
import json
import threading
import time
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from werkzeug.exceptions import ServiceUnavailable, TooManyRequests

from webapp.rooms.poll import Poll

MOST_ROOMS = 500
MOST_ROOMS_PER_CLIENT = 20
MOST_STREAMS = 400  # each holds a thread; followers beyond this poll
_FORGOTTEN_SECONDS = 150  # a hidden tab may repeat itself only once a minute
_KEEP_ALIVE_SECONDS = 10  # also how soon a follower that has gone is noticed
_STREAM_BYTES = 500_000  # what the server may hold for a stalled reader; the page connects again
_STREAM_SECONDS = 600


def name_of(secret: str) -> str:
    return base64.b32encode(hashlib.sha256(secret.encode()).digest()).decode().lower()[:10]


@dataclass
class Room:
    client: str
    state: dict[str, Any]
    began: float  # when the state began to hold
    heard: float
    changed: threading.Condition = field(default_factory=threading.Condition)
    poll: Poll = field(default_factory=Poll)

    @property
    def is_forgotten(self) -> bool:
        return time.monotonic() >= self.heard + _FORGOTTEN_SECONDS

    def report(self) -> str:
        """The state, with the seconds for which it has held: a late follower catches up by them."""
        age = round(time.monotonic() - self.began, 3)
        return json.dumps(self.state | {"age": age, "poll": self.poll.token})

    def reports(self) -> Iterator[str]:
        """An event stream of each new state. It ends in time, since its reader may be stalled."""
        sent, until, bytes_left = None, time.monotonic() + _STREAM_SECONDS, _STREAM_BYTES
        while bytes_left > 0 and time.monotonic() < until and not self.is_forgotten:
            with self.changed:
                if self.state is sent:
                    self.changed.wait(_KEEP_ALIVE_SECONDS)
                is_new, sent = self.state is not sent, self.state
                message = f"data: {self.report()}\n\n" if is_new else "event: alive\ndata: 1\n\n"
            bytes_left -= len(message)
            yield message


class Rooms:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._rooms: dict[str, Room] = {}
        self.streams = threading.BoundedSemaphore(MOST_STREAMS)

    def get(self, name: str) -> Room | None:
        room = self._rooms.get(name)
        return room if room and not room.is_forgotten else None

    def steer(self, name: str, client: str, state: dict[str, Any], age: float) -> None:
        now = time.monotonic()
        with self._lock:
            if name not in self._rooms:
                self._make_room_for(client)
                opened = Room(client, state, now - age, now)
                opened.poll.ask(state["question"])
                self._rooms[name] = opened
            room = self._rooms[name]
        with room.changed:
            room.heard = now
            if state["serial"] > room.state["serial"]:  # neither a repeat nor overtaken
                room.poll.ask(state["question"])
                room.state, room.began = state, now - age
                room.changed.notify_all()

    def _make_room_for(self, client: str) -> None:
        rooms = self._rooms = {n: room for n, room in self._rooms.items() if not room.is_forgotten}
        if sum(room.client == client for room in rooms.values()) >= MOST_ROOMS_PER_CLIENT:
            raise TooManyRequests("Your address has too many rooms open.", retry_after=10)
        if len(rooms) >= MOST_ROOMS:
            raise ServiceUnavailable("The server has too many rooms open.", retry_after=10)
