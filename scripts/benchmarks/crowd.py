"""What the scenes of the load benchmark share: many viewers, and what they cost the server."""

import asyncio
import os
from collections.abc import Callable, Coroutine
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from multiprocessing import get_context
from pathlib import Path
from typing import Any

from benchmarks.common import Served
from benchmarks.viewer import Viewer


def seat(server: Served, number: int) -> Viewer:
    return Viewer(server.port, f"127.0.{1 + number // 200}.{1 + number % 200}")


def own_link(number: int) -> str:
    """A different long run for each number."""
    side = 12 + number % 10
    start = f"{number // 10 % side},{number // 200 % side}"
    return f"/knight?size={side}&start={start}&order=plain&max-steps={2_000_000 + number}"


async def time_newcomers(
    server: Served, link: Callable[[int], str], busy: "asyncio.Future[Any]"
) -> list[float]:
    """One arrives every fifth of a second while the crowd is busy."""
    times: list[float] = []
    # In a process apart, or the times would include that of our own loop, which plays the crowd.
    with ProcessPoolExecutor(1, get_context("spawn")) as apart:
        while not busy.done():
            number = 1000 + len(times)
            visit = apart.submit(_visit, server, number, link(number))
            times.append(await asyncio.wrap_future(visit))
            await asyncio.sleep(0.2)
    return times


def _visit(server: Served, number: int, link: str) -> float:
    async def visit() -> float:
        with closing(seat(server, number)) as viewer:
            return await viewer.open(link)

    return asyncio.run(visit())


def together(jobs: list[Coroutine[Any, Any, None]]) -> "asyncio.Future[list[Any]]":
    return asyncio.gather(*jobs, return_exceptions=True)


def count_errors(outcomes: list[Any]) -> int:
    return sum(isinstance(outcome, Exception) for outcome in outcomes)


def peak_megabytes(server: Served) -> float:
    statuses = [(process / "status").read_text() for process in _processes(server)]
    return sum(int(status.split("VmHWM:")[1].split()[0]) for status in statuses) / 1000


def processor_seconds(server: Served) -> float:
    fields = [(each / "stat").read_text().rpartition(")")[2].split() for each in _processes(server)]
    return sum(int(each[11]) + int(each[12]) for each in fields) / os.sysconf("SC_CLK_TCK")


def _processes(server: Served) -> list[Path]:
    workers = Path(f"/proc/{server.pid}/task/{server.pid}/children").read_text().split()
    return [Path(f"/proc/{pid}") for pid in (server.pid, *workers)]
