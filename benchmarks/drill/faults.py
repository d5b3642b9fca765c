"""What goes wrong. Each fault returns when its cause is over, which starts the recovery clock."""

import asyncio
import random
from collections.abc import Awaitable, Callable
from functools import partial

import nats

from benchmarks.drill.cluster import Cluster
from lastro_contracts.answers import AnswerReceived
from lastro_deploy.processes import Child

Fault = Callable[[], Awaitable[None]]

_DOWN_SECONDS = 1


def plan(cluster: Cluster, chance: random.Random, *, short: bool) -> list[tuple[str, Fault]]:
    faults: list[tuple[str, Fault]] = [
        ("restart NATS", partial(_restart, cluster, cluster.nats)),
        ("restart PostgreSQL", partial(_restart, cluster, cluster.postgres)),
        ("poison message", partial(_poison, cluster)),
        ("delete JetStream's store", partial(_lose_stream, cluster)),
    ]
    one_of_each = [chance.choice(replicas) for replicas in cluster.replicas.values()]
    if short:
        faults.append(("SIGKILL one replica of each", partial(_kill, cluster, *one_of_each)))
    else:
        faults += [(f"SIGKILL {one.name}", partial(_kill, cluster, one)) for one in one_of_each]
        faults += [
            (f"SIGKILL every {service}", partial(_kill, cluster, *replicas))
            for service, replicas in cluster.replicas.items()
        ]
        faults.append(("SIGKILL NATS", partial(_kill, cluster, cluster.nats)))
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


async def _kill(cluster: Cluster, *children: Child) -> None:
    await cluster.kill(*children)
    await asyncio.sleep(_DOWN_SECONDS)
    await cluster.start(*children)


async def _restart(cluster: Cluster, server: Child) -> None:
    await cluster.stop(server)
    await asyncio.sleep(_DOWN_SECONDS)
    await cluster.start(server)


async def _lose_stream(cluster: Cluster) -> None:
    await cluster.kill(cluster.nats)
    cluster.delete_stream_store()
    await cluster.start(cluster.nats)


async def _poison(cluster: Cluster) -> None:
    async with await nats.connect(cluster.nats.url) as client:
        await client.jetstream().publish(AnswerReceived.subject(), b'{"answer": "poison"}')
