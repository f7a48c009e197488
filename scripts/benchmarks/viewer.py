"""A stand-in for a browser: the same requests over one kept connection to loopback."""

import asyncio
import gzip
import html
import json
import re
import time
from collections.abc import AsyncIterator
from typing import Any


class Refused(Exception):
    """The server answered with an error."""


async def _chunks(reader: asyncio.StreamReader, head: str) -> bytes:
    chunks = []
    while "transfer-encoding: chunked" in head:
        size = int(await reader.readline(), 16)
        chunks.append((await reader.readexactly(size + 2))[:size])
        if not size:
            break
    return b"".join(chunks)


class Viewer:
    def __init__(self, port: int, address: str = "127.0.0.1") -> None:
        """`address` is the loopback address to come from: the server tells clients apart by it."""
        self._port, self._address = port, address
        self._connection: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None
        self.stream = ""

    async def send(
        self, method: str, path: str, body: Any = None, **headers: str
    ) -> asyncio.StreamReader:
        if self._connection is None or self._connection[0].at_eof():
            local = (self._address, 0)
            self._connection = await asyncio.open_connection(
                "127.0.0.1", self._port, local_addr=local, limit=2**20
            )
        data = b"" if body is None else json.dumps(body).encode()
        headers |= {
            "Host": "127.0.0.1",
            "Accept-Encoding": "gzip",
            "Content-Type": "application/json",
        }
        lines = [
            f"{method} {path} HTTP/1.1",
            *map(": ".join, headers.items()),
            f"Content-Length: {len(data)}",
        ]
        self._connection[1].write("\r\n".join([*lines, "", ""]).encode() + data)
        return self._connection[0]

    async def download(self, path: str) -> None:
        """Fetch a large file, and keep none of it."""
        reader = await self.send("GET", path)
        head = (await reader.readuntil(b"\r\n\r\n")).decode().lower()
        left = int(head.split("content-length: ")[1].split()[0])
        while left and (data := await reader.read(min(left, 2**20))):
            left -= len(data)
        if left or head.split()[1] != "200":
            raise Refused(head.split()[1])

    async def request(self, method: str, path: str, body: Any = None, **headers: str) -> bytes:
        reader = await self.send(method, path, body, **headers)
        head = (await reader.readuntil(b"\r\n\r\n")).decode().lower()
        length = re.search(r"content-length: (\d+)", head)
        data = await reader.readexactly(int(length[1])) if length else await _chunks(reader, head)
        if int(head.split()[1]) >= 400:
            raise Refused(head.split()[1])
        return data

    async def open(self, link: str) -> float:
        """Fetch a page and its first window. Gives the milliseconds that this took."""
        began = time.perf_counter()
        page = gzip.decompress(await self.request("GET", link)).decode()
        self.stream = html.unescape(page.split('data-stream="')[1].split('"')[0])
        await self.request("GET", self.stream + "0")
        return 1000 * (time.perf_counter() - began)

    async def load(self, windows: int) -> None:
        """Fetch the windows that follow the first."""
        for index in range(1, windows):
            await self.request("GET", f"{self.stream}{index}")

    async def load_all(self) -> None:
        """Fetch every window. Like the page, ask again when the server says that it is busy."""
        index = 1
        while True:
            try:
                await self.request("GET", f"{self.stream}{index}")
                index += 1
            except Refused as refusal:
                if refusal.args == ("404",):
                    return
                if refusal.args != ("503",):
                    raise
                await asyncio.sleep(1)

    async def follow(self, room: str) -> AsyncIterator[int]:
        """Each step that the presenter announces."""
        reader = await self.send("GET", f"/rooms/{room}/stream")
        if b" 200 " not in (status := await reader.readline()):
            raise Refused(status.decode())
        while line := await reader.readline():
            if line.startswith(b"data: {"):
                yield json.loads(line[len("data: ") :])["step"]

    def close(self) -> None:
        if self._connection:
            self._connection[1].close()
