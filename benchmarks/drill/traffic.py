"""Doctors and gestores who behave as the API asks: they retry a 503 with the same key."""

import asyncio
import random
import time
from collections import Counter
from dataclasses import dataclass, field
from typing import Any

from benchmarks.client import Connection, Reply
from benchmarks.drill.cluster import Cluster

_HANG_SECONDS = 30
_EXCHANGES = (
    ("tem estacionamento?", "tem, custa R$ {}"),
    ("tem wifi?", "tem, a rede é REDE{}"),
    ("tem vestiário?", "tem, fica na sala {}"),
    ("tem café?", "tem, fica na sala {}"),
    ("tem sala de descanso?", "tem, é o quarto {}"),
)


def stated(number: int) -> int:
    """At most four digits: a longer one may be a doctor's registration, and is held for review."""
    return number % 9_999 + 1


@dataclass
class Ledger:
    """What the callers saw."""

    acknowledged: dict[str, int] = field(default_factory=dict)
    """Each answer's id, with the number that it states."""
    failures: Counter[str] = field(default_factory=Counter)
    slowest_seconds: float = 0
    false_unknowns: int = 0


class Caller:
    def __init__(self, cluster: Cluster, ledger: Ledger) -> None:
        self._cluster, self._ledger = cluster, ledger
        self._connections = {port: Connection(port) for port in cluster.ports}

    async def try_once(self, path: str, body: Any = None, key: str | None = None) -> Reply | None:
        """None after a failure that the API allows."""
        connection = self._connections[random.choice(sorted(self._cluster.in_rotation))]
        started = time.monotonic()
        try:
            async with asyncio.timeout(_HANG_SECONDS):
                reply = await (connection.post(path, body, key) if body else connection.get(path))
        except TimeoutError:
            failure = "hang"
        except (OSError, EOFError):
            failure = "gateway gone"
        else:
            failure = f"HTTP {reply.status}" if reply.status >= 500 else ""
        self._ledger.slowest_seconds = max(self._ledger.slowest_seconds, time.monotonic() - started)
        if not failure:
            return reply
        self._ledger.failures[failure] += 1
        return None

    async def call(self, path: str, body: Any = None, key: str | None = None) -> Any:
        while (reply := await self.try_once(path, body, key)) is None:
            await asyncio.sleep(0.2)
        return reply.json()

    async def add_hospital(self, name: str) -> str:
        hospital = await self.call("/api/v1/hospitals", {"name": f"Hospital {name}"}, name)
        return str(hospital["id"])

    async def ask_and_answer(self, number: int) -> str:
        """Each number has its own doctor and its own fact. Returns the help request's id."""
        question, answer = _EXCHANGES[number % len(_EXCHANGES)]
        hospital_id = await self.add_hospital(f"Ensaio {number // len(_EXCHANGES)}")
        asked = {"text": question, "hospital_id": hospital_id}
        reply = await self.call(f"/api/v1/conversations/d{number}/messages", asked, f"q{number}")
        [request_id] = reply["help_request_ids"]
        await self.answer(request_id, answer, number)
        return str(request_id)

    async def answer(self, request_id: str, wording: str, number: int) -> None:
        said = {"text": wording.format(stated(number)), "author": "gestora"}
        stored = await self.call(f"/api/v1/help-requests/{request_id}/answers", said, f"a{number}")
        self._ledger.acknowledged[stored["id"]] = stated(number)

    async def is_told_known_fact(self, hospital_id: str) -> bool:
        asked = {"text": "tem wifi?", "hospital_id": hospital_id}
        reply = await self.try_once(f"/api/v1/conversations/p{id(self)}/messages", asked)
        if reply and reply.json()["outcome"] != "answered":
            self._ledger.false_unknowns += 1
        return reply is not None

    async def wait_until_settled(self, request_id: str) -> None:
        while (await self.call(f"/api/v1/help-requests/{request_id}"))["status"] == "open":
            await asyncio.sleep(0.1)

    def close(self) -> None:
        for connection in self._connections.values():
            connection.close()
