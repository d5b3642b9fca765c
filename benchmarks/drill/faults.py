"""What goes wrong. The recovery clock runs inside each fault's block.

Most faults are over by then. The rest are those that Lastro must get over while they last.
"""

import asyncio
import random
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, ExitStack, asynccontextmanager
from functools import partial

import nats
from nats.js.api import StreamInfo

from benchmarks.drill.audit import has_open_transaction
from benchmarks.drill.cluster import Cluster
from lastro_bus.client import NATS_FAILURES
from lastro_bus.stream import COPIES, STREAM
from lastro_contracts.answers import AnswerReceived
from lastro_database.pool import IDLE_TRANSACTION_SECONDS
from lastro_deploy.embedded.binaries import nats_server, version_of
from lastro_deploy.processes import Child

Fault = Callable[[], AbstractAsyncContextManager[None]]

_DOWN_SECONDS = 1
_FROZEN_SECONDS = 15
_PATIENCE_SECONDS = 60


class BrokenPromise(Exception):
    """What a fault checks for itself did not hold."""


def plan(cluster: Cluster, chance: random.Random, *, short: bool) -> list[tuple[str, Fault]]:
    faults: list[tuple[str, Fault]] = [
        ("restart NATS", partial(_restart, cluster, *cluster.nats)),
        ("restart PostgreSQL", partial(_restart, cluster, cluster.postgres)),
        ("poison message", partial(_poison, cluster)),
        ("delete JetStream's store", partial(_lose_stream, cluster)),
    ]
    if len(cluster.nats) > 1:
        faults.append(("SIGKILL a NATS node, left down", partial(_lose_leader, cluster)))
    one_of_each = [chance.choice(replicas) for replicas in cluster.replicas.values()]
    if short:
        faults.append(("SIGKILL one replica of each", partial(_kill, cluster, *one_of_each)))
    else:
        faults += [(f"SIGKILL {one.name}", partial(_kill, cluster, one)) for one in one_of_each]
        faults += [
            (f"SIGKILL every {service}", partial(_kill, cluster, *replicas))
            for service, replicas in cluster.replicas.items()
        ]
        faults += [
            ("SIGKILL NATS", partial(_kill, cluster, *cluster.nats)),
            ("freeze PostgreSQL", partial(_freeze_database, cluster)),
            ("freeze a replica that holds locks", partial(_freeze_with_locks, cluster)),
        ]
    chance.shuffle(faults)
    return faults


async def rolling_restart(cluster: Cluster) -> None:
    """One replica of each service at a time, a gateway being taken out of rotation first."""
    for number, port in enumerate(cluster.ports):
        cluster.in_rotation.discard(port)
        leaving = [replicas[number] for replicas in cluster.replicas.values()]
        starts = [cluster.times_started(replica) for replica in leaving]
        for replica in leaving:
            await cluster.stop(replica)
            await cluster.start(replica)
        for replica, before in zip(leaving, starts, strict=True):
            await cluster.wait_serving(replica, before + 1)
        await cluster.wait_listening(port)
        cluster.in_rotation.add(port)


@asynccontextmanager
async def _kill(cluster: Cluster, *children: Child) -> AsyncIterator[None]:
    await cluster.kill(*children)
    await asyncio.sleep(_DOWN_SECONDS)
    await cluster.start(*children)
    yield


@asynccontextmanager
async def _restart(cluster: Cluster, *servers: Child) -> AsyncIterator[None]:
    for server in servers:
        await cluster.stop(server)
    await asyncio.sleep(_DOWN_SECONDS)
    await cluster.start(*servers)
    yield


@asynccontextmanager
async def _lose_stream(cluster: Cluster) -> AsyncIterator[None]:
    await cluster.kill(*cluster.nats)
    cluster.delete_stream_store()
    await cluster.start(*cluster.nats)
    yield


@asynccontextmanager
async def _poison(cluster: Cluster) -> AsyncIterator[None]:
    await _whole_stream(cluster)
    async with await nats.connect(cluster.nats_urls) as client:
        await client.jetstream().publish(AnswerReceived.subject(), b'{"answer": "poison"}')
    yield


@asynccontextmanager
async def _freeze_database(cluster: Cluster) -> AsyncIterator[None]:
    with cluster.frozen(cluster.postgres):
        await asyncio.sleep(_FROZEN_SECONDS)
    yield


@asynccontextmanager
async def _freeze_with_locks(cluster: Cluster) -> AsyncIterator[None]:
    """The clock starts once PostgreSQL should have ended its transaction. It is still frozen."""
    is_idling = partial(has_open_transaction, cluster.postgres.url, "lastro-knowledge")
    with ExitStack() as freeze:
        for _ in range(_PATIENCE_SECONDS * 5):
            freeze.enter_context(cluster.frozen(cluster.replicas["knowledge-store"][0]))
            await asyncio.sleep(0.6)
            if await is_idling(0.5):
                break
            freeze.close()
            await asyncio.sleep(0.3)
        else:
            raise BrokenPromise("the replica was never caught inside a transaction")
        await asyncio.sleep(IDLE_TRANSACTION_SECONDS)
        if await is_idling(10):
            raise BrokenPromise("a frozen replica kept its locks")
        if version_of(nats_server()) < (2, 10):
            freeze.close()  # NATS 2.9.10 never drops a client that it is sending messages to
        yield


@asynccontextmanager
async def _lose_leader(cluster: Cluster) -> AsyncIterator[None]:
    before = await _whole_stream(cluster)
    [leader] = (n for n in cluster.nats if before.cluster and n.name == before.cluster.leader)
    await cluster.kill(leader)
    yield
    await cluster.start(leader)
    if (await _whole_stream(cluster)).config.description != before.config.description:
        raise BrokenPromise("the stream was lost with one node")


async def _whole_stream(cluster: Cluster) -> StreamInfo:
    """Wait until every copy of the stream is up to date."""
    found: object = None
    async with await nats.connect(cluster.nats_urls) as client:
        for _ in range(_PATIENCE_SECONDS):
            try:
                info = found = await client.jetstream(timeout=1).stream_info(STREAM)
                followers = (info.cluster.replicas if info.cluster else None) or []
                if 1 + sum(bool(f.current) for f in followers) == min(COPIES, len(cluster.nats)):
                    return info
            except NATS_FAILURES as error:
                found = error
            await asyncio.sleep(1)
    raise BrokenPromise(f"the stream lacks copies: {found!r}")
