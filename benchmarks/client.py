"""The smallest HTTP client that will do: it shares the processor with what it measures."""

import asyncio
import json
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Reply:
    status: int
    body: bytes

    def json(self) -> Any:
        if self.status >= 300:
            raise RuntimeError(f"HTTP {self.status}: {self.body.decode()}")
        return json.loads(self.body)


class Connection:
    """One keep-alive connection to a loopback port, opened when it is needed."""

    def __init__(self, port: int) -> None:
        self._port = port
        self._streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    async def get(self, path: str) -> Reply:
        return await self.send("GET", path)

    async def post(self, path: str, body: Any, key: str | None = None) -> Reply:
        return await self.send("POST", path, json.dumps(body).encode(), key)

    async def send(
        self, method: str, path: str, body: bytes = b"", key: str | None = None
    ) -> Reply:
        head = (
            f"{method} {path} HTTP/1.1\r\nHost: 127.0.0.1\r\nContent-Type: application/json\r\n"
            f"Content-Length: {len(body)}\r\n"
        ) + (f"Idempotency-Key: {key}\r\n" if key else "")
        try:
            return await self._exchange(f"{head}\r\n".encode() + body)
        except BaseException:
            self.close()
            raise

    async def _exchange(self, request: bytes) -> Reply:
        if self._streams is None or self._streams[0].at_eof():
            self.close()
            self._streams = await asyncio.open_connection("127.0.0.1", self._port)
        reader, writer = self._streams
        writer.write(request)
        head = await reader.readuntil(b"\r\n\r\n")
        length = head.partition(b"content-length: ")[2].partition(b"\r")[0]
        return Reply(int(head[9:12]), await reader.readexactly(int(length)))

    def close(self) -> None:
        if self._streams:
            self._streams[1].close()
        self._streams = None
