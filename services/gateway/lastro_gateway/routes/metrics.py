"""Every service's metrics, as one Prometheus scrape target."""

import asyncio
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from fastapi import Request, Response
from fastapi.responses import PlainTextResponse
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, generate_latest
from prometheus_client.core import GaugeMetricFamily, Metric

from lastro_bus.client import Bus
from lastro_bus.metrics import gather_metrics, own_metrics
from lastro_contracts.envelope import Scope
from lastro_contracts.operations import ReplicaMetrics, ServiceStatus
from lastro_gateway.routes.admin import inspect_services
from lastro_gateway.routing import bus_of, protected_router

router = protected_router(Scope.ADMIN, "operations", prefix="")

_GAUGES = {
    "outbox_pending": "Events committed and not yet in the stream.",
    "outbox_age_seconds": "Age of the oldest of them.",
    "dead_letters": "Events that wait for an operator.",
}


@router.get("/metrics", response_class=PlainTextResponse)
async def get_metrics(request: Request) -> Response:
    """Every replica of every service, in Prometheus's text format."""
    bus = bus_of(request)
    reports, statuses = await asyncio.gather(_reports(bus), inspect_services(bus))
    text = generate_latest(_Scrape(reports, statuses))
    return Response(text, media_type=CONTENT_TYPE_PLAIN_0_0_4)


async def _reports(bus: Bus) -> list[ReplicaMetrics]:
    return await gather_metrics(bus) if bus.nats.is_connected else [own_metrics("gateway")]


@dataclass(frozen=True)
class _Scrape:
    reports: Sequence[ReplicaMetrics]
    statuses: Sequence[ServiceStatus]

    def collect(self) -> Iterable[Metric]:
        return [*self._by_replica(), *self._by_service()]

    def _by_replica(self) -> Iterable[Metric]:
        merged: dict[str, Metric] = {}
        for report in self.reports:
            whose = {"service": report.service, "replica": report.replica}
            for family in report.families:
                metric = merged.setdefault(
                    family.name, Metric(family.name, family.help, family.type)
                )
                for name, labels, value in family.samples:
                    metric.add_sample(name, labels | whose, value)
        return merged.values()

    def _by_service(self) -> Iterator[Metric]:
        up = GaugeMetricFamily("lastro_service_up", "Whether it can serve.", labels=["service"])
        lag = GaugeMetricFamily(
            "lastro_consumer_lag", "Events not yet handled.", labels=["service", "event"]
        )
        gauges = {
            field: GaugeMetricFamily(f"lastro_{field}", meaning, labels=["service"])
            for field, meaning in _GAUGES.items()
        }
        for status in self.statuses:
            up.add_metric([status.service], status.up)
            for event, waiting in status.consumer_lag.items():
                lag.add_metric([status.service, event], waiting)
            for field, gauge in gauges.items() if status.up else ():
                gauge.add_metric([status.service], getattr(status, field))
        yield from (up, lag, *gauges.values())
