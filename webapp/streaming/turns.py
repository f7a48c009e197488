"""The scheduler under its earlier names."""

from webapp.streaming.scheduler import Scheduler, time_slice


class Turns(Scheduler):
    take = Scheduler.time_slice


turn = time_slice
