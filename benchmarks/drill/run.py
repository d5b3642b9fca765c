"""Runs the traffic, with the faults spread evenly through it."""

import asyncio
import json
import random
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path

from benchmarks.client import Connection
from benchmarks.drill import faults
from benchmarks.drill.audit import Audit, audit, count_pending
from benchmarks.drill.cluster import Cluster
from benchmarks.drill.traffic import Caller, Ledger
from benchmarks.drill.whatsapp import Phones, PhonesAudit
from lastro_deploy.ports import LOOPBACK, local_url
from tests.support.fake_whatsapp import FakeWhatsApp

_CALLERS = 8
_PHONES = 2
_PATIENCE_SECONDS = 180
_SETTINGS = {"channels": "slack", "whatsapp_quiet_seconds": "0.2"}


@dataclass(frozen=True)
class Recovery:
    fault: str
    serving_seconds: float
    """Until every service is ready and a known fact is answered."""
    learning_seconds: float
    """Until a new question has been asked, answered, learned and told."""


@dataclass(frozen=True)
class Report:
    ledger: Ledger
    audit: Audit
    whatsapp: PhonesAudit
    recoveries: list[Recovery]
    dropped_in_rolling_restart: Counter[str]


@dataclass
class _Drill:
    cluster: Cluster
    phones: Phones
    answers: int
    ledger: Ledger = field(default_factory=Ledger)
    numbers: Iterator[int] = field(default_factory=count)
    is_over: bool = False

    async def run(self, plan: list[tuple[str, faults.Fault]]) -> Report:
        known = await self._teach_one_fact()
        async with asyncio.TaskGroup() as traffic:
            for _ in range(_CALLERS):
                traffic.create_task(self._keep_answering())
            traffic.create_task(self._keep_asking(known))
            for _ in range(_PHONES):
                traffic.create_task(self._keep_writing())

            await faults.rolling_restart(self.cluster)
            dropped = self.ledger.failures.copy()
            recoveries = []
            for step, (name, fault) in enumerate(plan, start=1):
                await self._wait_for(self.answers * step // (len(plan) + 1))
                async with fault():
                    recoveries.append(await self._recovery(name, known))
            await self._wait_for(self.answers)
            self.is_over = True
        await self._drain()
        checked = await audit(self.cluster.postgres.url, self.ledger.acknowledged)
        return Report(
            self.ledger,
            checked,
            self.phones.audit(self.cluster.kills),
            recoveries,
            dropped,
        )

    async def _teach_one_fact(self) -> str:
        for port in self.cluster.ports:
            await self.cluster.wait_listening(port)
        with closing(Connection(self.cluster.ports[0])) as api:
            hospital = (await api.post("/api/v1/hospitals", {"name": "Hospital Sonda"})).json()
            path = f"/api/v1/hospitals/{hospital['id']}/facts/wifi"
            (await api.send("PUT", path, json.dumps({"value": "Tem wifi"}).encode())).json()
        return str(hospital["id"])

    async def _keep_answering(self) -> None:
        with closing(Caller(self.cluster, self.ledger)) as caller:
            while not self.is_over:
                request_id = await caller.ask_and_answer(number := next(self.numbers))
                if number % 4 == 0:  # so that the backlog stays a few answers deep, as in real use
                    await asyncio.wait_for(caller.wait_until_settled(request_id), _PATIENCE_SECONDS)

    async def _keep_asking(self, known: str) -> None:
        with closing(Caller(self.cluster, self.ledger)) as caller:
            while not self.is_over:
                await caller.is_told_known_fact(known)
                await asyncio.sleep(0.05)

    async def _keep_writing(self) -> None:
        with closing(Caller(self.cluster, self.ledger)) as caller:
            while not self.is_over:
                await self.phones.go_round(caller, next(self.numbers))

    async def _recovery(self, fault: str, known: str) -> Recovery:
        ended = time.monotonic()
        with closing(Caller(self.cluster, self.ledger)) as caller:
            async with asyncio.timeout(_PATIENCE_SECONDS):
                await caller.call("/health/ready")
                while not await caller.is_told_known_fact(known):
                    await asyncio.sleep(0.1)
                serving = time.monotonic() - ended
                await caller.wait_until_settled(await caller.ask_and_answer(next(self.numbers)))
        return Recovery(fault, serving, time.monotonic() - ended)

    async def _wait_for(self, acknowledged: int) -> None:
        while len(self.ledger.acknowledged) < acknowledged:
            await asyncio.sleep(0.1)

    async def _drain(self) -> None:
        """Whatever is still pending after this is counted as lost."""
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while await count_pending(self.cluster.postgres.url) and time.monotonic() < deadline:
            await asyncio.sleep(0.2)


async def run_drill(
    folder: Path,
    answers: int,
    seed: int,
    *,
    short: bool = False,
    nats_nodes: int = 1,
    only: str = "",
) -> Report:
    """`only` keeps the faults whose names hold it."""
    meta = FakeWhatsApp()
    async with meta.serving():
        cluster = Cluster(folder, nats_nodes, meta.settings | _SETTINGS)
        meta.webhook_urls = [f"{local_url(LOOPBACK, it)}/whatsapp/events" for it in cluster.ports]
        plan = faults.plan(cluster, random.Random(seed), short=short)
        async with cluster.running():
            drill = _Drill(cluster, Phones(meta, _PATIENCE_SECONDS), answers)
            return await drill.run([each for each in plan if only in each[0]])
