"""A lecture hall against the real server, on loopback. Linux only; bounded in count and time."""

import asyncio
import gzip
import json
import time
from collections.abc import Iterator
from contextlib import suppress
from urllib.parse import urlencode

from benchmarks.common import Row, Served, fresh_server, open_maze, p95
from benchmarks.crowd import count_errors, own_link, peak_megabytes, seat, time_newcomers, together
from benchmarks.viewer import Refused, Viewer
from webapp.packing import pack

VIEWERS = 300
_AHEAD = 8  # windows that a page loads when it opens
_MILLION = 130  # windows in a million steps
_LONGEST_SECONDS = 360


def measure() -> Iterator[Row]:
    for scene in (_following, _own_boards, _misbehaving):
        with fresh_server() as server:
            yield from asyncio.run(asyncio.wait_for(scene(server), _LONGEST_SECONDS))


async def _following(server: Served) -> list[Row]:
    link, steps, presenter = "/queens?size=9", 40, Viewer(server.port)
    room = json.loads(gzip.decompress(await presenter.request("POST", "/rooms")))
    sent: dict[int, float] = {}
    delays: dict[int, list[float]] = {step: [] for step in range(steps + 1)}

    async def steer(step: int) -> None:
        state = {"serial": step + 1, "link": link, "step": step, "playing": False, "speed": 2}
        sent[step] = time.perf_counter()
        body = state | {"over": False, "milliseconds": 0}
        await presenter.request(
            "PUT", f"/rooms/{room['name']}", body, Authorization=f"Bearer {room['secret']}"
        )

    async def follow(viewer: Viewer) -> None:
        await viewer.open(f"{link}&room={room['name']}")
        await viewer.load(_AHEAD)
        async for step in viewer.follow(room["name"]):
            delays[step].append(1000 * (time.perf_counter() - sent[step]))
            if step == steps:
                return

    async def lecture() -> None:
        for step in range(1, steps + 1):
            await steer(step)
            await asyncio.sleep(0.3)

    await steer(0)
    followers = together([follow(seat(server, number)) for number in range(VIEWERS)])
    while len(delays[0]) < VIEWERS and not followers.done():
        await asyncio.sleep(0.1)
    newcomers = await time_newcomers(server, lambda _: link, asyncio.ensure_future(lecture()))
    errors = count_errors(await followers)
    # A follower who never heard a step counts as infinitely late for it.
    reach = [
        p95(delays[n] + [float("inf")] * (VIEWERS - len(delays[n]))) for n in range(1, steps + 1)
    ]
    return [
        Row("300 followers: errors", errors, "", most=0),
        Row("300 followers: the slowest of 40 steps reaches 95% in", max(reach), "ms", most=250),
        Row("300 followers: a newcomer's page and first events, p95", p95(newcomers), "ms", 100),
    ]


async def _own_boards(server: Served) -> list[Row]:
    async def watch(number: int) -> None:
        await asyncio.sleep(number / 30)  # the hall fills in ten seconds
        viewer = seat(server, number)
        await viewer.open(own_link(number))
        await viewer.load(_MILLION if number < 4 else _AHEAD)

    crowd = together([watch(number) for number in range(VIEWERS)])
    newcomers = await time_newcomers(server, own_link, crowd)
    return [
        Row(
            "300 boards, four seeking a million steps: errors",
            count_errors(await crowd),
            "",
            most=0,
        ),
        Row("300 boards: a newcomer's page and first events, p95", p95(newcomers), "ms", 250),
        Row("300 boards: the server's peak memory", peak_megabytes(server), "MB", most=1000),
    ]


async def _misbehaving(server: Served) -> list[Row]:
    """One client stalls on 200 large downloads, and asks for deep runs on large boards."""
    stalled = [Viewer(server.port) for _ in range(200)]
    for viewer in stalled:
        await viewer.send("GET", "/static/any/vendor/pyodide/pyodide.asm.wasm")
    board = pack(open_maze(200, 200))

    async def flood(lane: int) -> None:
        viewer = Viewer(server.port)
        for number in range(lane, 30, 15):
            with suppress(Refused):
                await viewer.open(
                    "/maze?" + urlencode({"packed": board, "max-steps": 10**6 + number})
                )
                await viewer.load(12)

    flooding = together([flood(lane) for lane in range(15)])
    newcomers = await time_newcomers(server, own_link, flooding)
    return [
        Row(
            "stalled readers and a flood: dropped requests",
            count_errors(await flooding),
            "",
            most=0,
        ),
        Row("stalled readers and a flood: a newcomer, p95", p95(newcomers), "ms", most=250),
        Row("stalled readers and a flood: peak memory", peak_megabytes(server), "MB", most=1000),
    ]
