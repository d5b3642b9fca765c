"""Sending a source to the gateway in chunks."""

import time
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, Self

from lastro_cli.client import Client, Refused
from lastro_contracts.lexicon import (
    InflectionRow,
    LexiconSource,
    RelationRow,
    SenseRow,
    SourceDraft,
)
from lastro_dictionaries.source import Row

_CHUNK_BYTES = 200_000  # a body may have 256 KiB, and no row has 30
_LISTS = {SenseRow: b"senses", RelationRow: b"relations", InflectionRow: b"inflections"}
_ATTEMPTS = 8


def chunks(rows: Iterable[Row]) -> Iterator[bytes]:
    """Each is the JSON of a `Chunk`."""
    lists: dict[bytes, list[bytes]] = {}
    size = 0
    for row in rows:
        encoded = row.__pydantic_serializer__.to_json(row)
        lists.setdefault(_LISTS[type(row)], []).append(encoded)
        size += len(encoded) + 1
        if size > _CHUNK_BYTES:
            yield _joined(lists)
            lists, size = {}, 0
    if lists:
        yield _joined(lists)


def _joined(lists: dict[bytes, list[bytes]]) -> bytes:
    fields = (b'"%s":[%s]' % (name, b",".join(rows)) for name, rows in lists.items())
    return b"{%s}" % b",".join(fields)


class Upload:
    """One import. Nobody sees any of it until `activate`."""

    def __init__(self, client: Client, import_id: str) -> None:
        self._client = client
        self._path = f"/api/v1/lexicon/imports/{import_id}"
        self.chunks = 0

    @classmethod
    def begin(cls, client: Client, source: SourceDraft) -> Self:
        body = source.model_dump(mode="json")
        return cls(client, _patiently(client, "POST", "/api/v1/lexicon/imports", json=body)["id"])

    def send(self, rows: Iterable[Row], on_chunk: Callable[[], None] = lambda: None) -> None:
        """The next chunk is read while the last is stored. One at a time leaves room for talk."""
        with ThreadPoolExecutor(1) as sender:
            sending: Future[Any] | None = None
            for chunk in chunks(rows):
                if sending:
                    sending.result()
                sending = sender.submit(self._put, self.chunks, chunk)
                self.chunks += 1
                on_chunk()
            if sending:
                sending.result()

    def activate(self) -> LexiconSource:
        body = {"chunks": self.chunks}
        reply = _patiently(self._client, "POST", f"{self._path}/activate", json=body)
        return LexiconSource.model_validate(reply)

    def abandon(self) -> None:
        self._client.request("DELETE", self._path, timeout=5)

    def _put(self, number: int, chunk: bytes) -> None:
        headers = {"Content-Type": "application/json"}
        path = f"{self._path}/chunks/{number}"
        _patiently(self._client, "PUT", path, content=chunk, headers=headers)


def _patiently(client: Client, method: str, path: str, **options: Any) -> Any:
    """Wait out the rate limit and brief outages. Every step of an import is safe to repeat."""
    for _ in range(_ATTEMPTS - 1):
        try:
            return client.json(method, path, **options)
        except Refused as refusal:
            if refusal.status not in (429, 503):
                raise
            time.sleep(refusal.problem.details.get("retry_after", 1))
    return client.json(method, path, **options)
