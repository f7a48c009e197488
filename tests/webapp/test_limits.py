"""The cache of runs stays within its budget, and clients take turns."""

import threading

import pytest
from werkzeug.exceptions import ServiceUnavailable, TooManyRequests

from solvers.registry import KINDS
from webapp.streaming import recordings, scheduler

QUEENS = KINDS["queens"]


def test_a_dropped_run_is_made_again_the_same(monkeypatch):
    monkeypatch.setattr(recordings, "_IDLE_SECONDS", -1)
    kept = recordings.Recordings(budget=300_000)
    first = kept.window(QUEENS, None, {"size": "8"}, 3)
    recording = kept.open(QUEENS, None, {"size": "8"})
    for size in range(9, 25):
        kept.window(QUEENS, None, {"size": str(size)}, 0)
        assert kept.weight <= 400_000
    assert kept.open(QUEENS, None, {"size": "8"}) is not recording
    assert kept.window(QUEENS, None, {"size": "8"}, 3) == first


def test_among_runs_in_use_the_oldest_keeps_its_work(monkeypatch):
    monkeypatch.setattr(recordings, "_IDLE_SECONDS", 1000)
    kept = recordings.Recordings(budget=1_000_000)
    oldest = kept.open(QUEENS, None, {"size": "30"})
    for limit in range(10, 15):
        kept.open(QUEENS, None, {"size": "30", "max-steps": str(limit)})
        assert kept.weight <= 1_000_000
    assert kept.open(QUEENS, None, {"size": "30"}) is oldest


def test_a_run_too_long_to_keep_drops_its_oldest_windows(monkeypatch):
    monkeypatch.setattr(recordings, "_WINDOWS_BUDGET", 10_000)
    kept = recordings.Recordings()
    first = kept.window(QUEENS, None, {"size": "9"}, 0)
    kept.window(QUEENS, None, {"size": "9"}, 7)
    assert 0 not in kept.open(QUEENS, None, {"size": "9"}).windows
    assert kept.window(QUEENS, None, {"size": "9"}, 0) == first


def test_a_run_goes_only_as_far_as_asked():
    kept = recordings.Recordings()
    kept.window(QUEENS, None, {"size": "30"}, 1)
    assert list(kept.open(QUEENS, None, {"size": "30"}).windows) == [0, 1]


def test_a_request_that_takes_too_long_is_told_to_come_back(monkeypatch):
    monkeypatch.setattr(recordings, "_PATIENCE_SECONDS", -1)
    with pytest.raises(ServiceUnavailable):
        recordings.Recordings().window(QUEENS, None, {}, 2)


class Line(scheduler.Scheduler):
    """Says when a request has joined, so that a test can queue them in a known order."""

    def __init__(self, most_waiting=10):
        super().__init__(most_waiting)
        self.joined, self.served, self.threads = threading.Semaphore(0), [], []

    def _join(self, waiter):
        super()._join(waiter)
        if not waiter.may_start.is_set():
            self.joined.release()
        return waiter

    def queue(self, name, client, urgent=False):
        def work():
            with self.time_slice(client, urgent):
                self.served.append(name)

        self.threads.append(threading.Thread(target=work))
        self.threads[-1].start()
        assert self.joined.acquire(timeout=10)

    def finish(self):
        for thread in self.threads:
            thread.join()
        return self.served


def test_a_flood_from_one_client_does_not_keep_another_waiting():
    line = Line()
    with line.time_slice("flood", urgent=True):
        line.queue("seek", "flood")
        line.queue("page", "flood", urgent=True)
        line.queue("other", "student")
    assert line.finish() == ["other", "page", "seek"]


def test_past_the_limits_the_answer_is_429_or_503(monkeypatch):
    monkeypatch.setattr(scheduler, "MOST_WAITING_PER_CLIENT", 2)
    line = Line(most_waiting=2)
    with line.time_slice("flood", urgent=True):
        line.queue("second", "flood")
        with pytest.raises(TooManyRequests), line.time_slice("flood", urgent=True):
            pass
        line.queue("other", "student")
        with pytest.raises(ServiceUnavailable), line.time_slice("late", urgent=True):
            pass
    assert line.finish() == ["other", "second"]
