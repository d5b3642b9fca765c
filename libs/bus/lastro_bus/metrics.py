"""Each process reports its own metrics over the bus, and any process can gather them all."""

import asyncio
import os
import socket

from nats.aio.msg import Msg
from prometheus_client import REGISTRY

from lastro_bus.client import Bus, encode
from lastro_contracts.operations import MetricFamily, ReplicaMetrics, ReportMetrics

_GATHER_SECONDS = 0.5


def own_metrics(service: str) -> ReplicaMetrics:
    families = [
        MetricFamily(
            name=family.name,
            type=family.type,
            help=family.documentation,
            samples=[(sample.name, sample.labels, sample.value) for sample in family.samples],
        )
        for family in REGISTRY.collect()
    ]
    replica = f"{socket.gethostname()}-{os.getpid()}"
    return ReplicaMetrics(service=service, replica=replica, families=families)


def report_metrics(bus: Bus, service: str) -> None:
    async def report(message: Msg) -> None:
        await message.respond(encode(own_metrics(service)))

    bus.listen(ReportMetrics.subject(), report)


async def gather_metrics(bus: Bus) -> list[ReplicaMetrics]:
    """Nobody knows how many replicas there are, so this takes those that reply in time."""
    reports = []

    async def collect(message: Msg) -> None:
        reports.append(ReplicaMetrics.model_validate_json(message.data))

    inbox = await bus.nats.subscribe(bus.nats.new_inbox(), cb=collect)
    try:
        await bus.nats.publish(ReportMetrics.subject(), encode(ReportMetrics()), inbox.subject)
        await asyncio.sleep(_GATHER_SECONDS)
    finally:
        await inbox.unsubscribe()
    return reports
