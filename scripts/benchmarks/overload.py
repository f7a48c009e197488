"""Scenes in which a class asks for more than the server can do at once."""

import asyncio
import gzip
import os
import re
import tempfile
from collections.abc import Awaitable, Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import TypeVar
from unittest.mock import patch
from urllib.parse import urlencode

from benchmarks.common import Row, Served, fresh_server, open_maze, p95
from benchmarks.crowd import (
    count_errors,
    peak_megabytes,
    processor_seconds,
    seat,
    time_newcomers,
    together,
)
from benchmarks.stall import stalled_window
from benchmarks.viewer import Refused, Viewer
from solvers.common.generate import generate
from solvers.registry import KINDS
from webapp.packing import pack

_LONGEST_SECONDS = 600
_CONNECTIONS = 6  # that a browser opens to one server
_Result = TypeVar("_Result")


def measure() -> Iterator[Row]:
    for scene in (own_mazes, opening_code, abandoned_exports, long_lesson, huge_board):
        yield from scene()
    yield from stalled_window()


def _play(scene: Callable[[Served], Awaitable[_Result]]) -> _Result:
    async def when_ready(server: Served) -> _Result:
        await Viewer(server.port).open("/queens")
        return await asyncio.wait_for(scene(server), _LONGEST_SECONDS)

    with fresh_server() as server:
        return asyncio.run(when_ready(server))


def _newcomer(number: int) -> str:
    return f"/queens?size=9&max-steps={100_000 + number}"


def own_mazes() -> list[Row]:
    """Each viewer loads the whole breadth-first run of a 201x201 maze of their own."""
    maker = KINDS["maze"].generator
    assert maker
    # Ten mazes, so that both crowds have the same work each. The limit makes each run its own.
    mazes = [pack(generate(maker, {"size": "201x201", "seed": str(n)}).board) for n in range(10)]

    async def cost_each(server: Served, count: int) -> tuple[float, int, float]:
        async def watch(number: int) -> None:
            viewer = seat(server, number)
            query = {"packed": mazes[number % 10], "method": "bfs", "max-steps": 10**6 + number}
            await viewer.open("/maze?" + urlencode(query))
            await viewer.load_all()

        before = processor_seconds(server)
        errors = count_errors(await together([watch(number) for number in range(count)]))
        return (processor_seconds(server) - before) / count, errors, peak_megabytes(server)

    few, few_errors, _ = _play(lambda server: cost_each(server, 10))
    many, errors, peak = _play(lambda server: cost_each(server, 100))
    return [
        Row("own 201x201 mazes: errors", few_errors + errors, "", most=0),
        Row("own 201x201 mazes: processor time for each of 10 viewers", few, "s"),
        Row("own 201x201 mazes: for each of 100, against that", many / few, "x", most=1.5),
        Row("own 201x201 mazes: peak memory with 100", peak, "MB", most=1000),
    ]


def opening_code() -> list[Row]:
    """300 viewers fetch /code and every file that it names, while 150 downloads stall."""

    async def scene(server: Served) -> list[Row]:
        async def open_code(number: int) -> None:
            page = gzip.decompress(await seat(server, number).request("GET", "/code")).decode()
            files = iter(dict.fromkeys(re.findall(r"/(?:static|code)/[\w/.-]+\.\w+", page)))

            async def fetch_files(connection: Viewer) -> None:
                for file in files:
                    await connection.download(file)
                connection.close()

            await asyncio.gather(*(fetch_files(seat(server, number)) for _ in range(_CONNECTIONS)))

        stalled = [seat(server, 400 + number) for number in range(150)]
        for viewer in stalled:
            await viewer.send("GET", "/static/any/vendor/pyodide/pyodide.asm.wasm")
        crowd = together([open_code(number) for number in range(300)])
        times = await time_newcomers(server, _newcomer, crowd)
        return [
            Row("300 open /code, 150 stall: errors", count_errors(await crowd), "", most=0),
            Row("300 open /code, 150 stall: a newcomer, p95", p95(times), "ms", most=250),
            Row("300 open /code, 150 stall: the slowest newcomer", max(times), "ms", most=2000),
            Row("300 open /code, 150 stall: peak memory", peak_megabytes(server), "MB", most=1000),
        ]

    return _play(scene)


def abandoned_exports() -> list[Row]:
    async def scene(server: Served) -> list[Row]:
        leavers = [seat(server, number) for number in range(2)]
        for size, viewer in enumerate(leavers, 20):
            await viewer.send("GET", f"/queens/export?size={size}&max-steps=20000000")
        await asyncio.sleep(2)
        others = together([_export(seat(server, number)) for number in range(2, 12)])
        errors = count_errors(await others)
        for viewer in leavers:
            viewer.close()
        before = processor_seconds(server)
        await asyncio.sleep(10)
        wasted = processor_seconds(server) - before
        return [
            Row("two endless exports: errors of ten others", errors, "", most=0),
            Row("two endless exports: processor time after their clients left", wasted, "s", 3),
        ]

    return _play(scene)


async def _export(viewer: Viewer) -> None:
    if len(await viewer.request("GET", "/queens/export?size=6")) < 10_000:
        raise Refused("no page")


def long_lesson() -> list[Row]:
    """Ten visitors at once open a lesson whose twenty stops lie far into its run."""
    stop = '[[stops]]\ntitle = "Far"\ntext = "Far."\nat = {{ event = "visit", nth = {} }}\n'
    lesson = 'version = 1\ntitle = "Long"\n[runs.only]\nkind = "queens"\noptions.size = "12"\n'
    lesson += "".join(stop.format(500 + number) for number in range(20))

    async def scene(server: Served) -> list[Row]:
        async def visit(number: int) -> None:
            await seat(server, number).request("GET", "/lessons/long/1")

        before = processor_seconds(server)
        Path(folder, "long.toml").write_text(lesson)
        errors = count_errors(await together([visit(number) for number in range(10)]))
        cost = processor_seconds(server) - before
        return [
            Row("ten open a long lesson: errors", errors, "", most=0),
            Row("ten open a long lesson: processor time", cost, "s", most=1),
        ]

    with tempfile.TemporaryDirectory() as folder, patch.dict(os.environ, WRONGTURN_LESSONS=folder):
        return _play(scene)


def huge_board() -> list[Row]:
    """One viewer sends five boards of nearly 2 MB, one after another."""
    packed = pack("\n\n".join([open_maze(30, 30)] * 2100))

    async def scene(server: Served) -> list[Row]:
        async def send() -> None:
            for number in range(1, 6):
                with suppress(Refused):  # a refusal costs as much
                    query = urlencode({"packed": packed, "puzzle": number})
                    await seat(server, 0).request("GET", f"/maze?{query}")

        times = await time_newcomers(server, _newcomer, together([send()]))
        return [Row("a 2 MB board is read: a newcomer, p95", p95(times), "ms", most=250)]

    return _play(scene)
