"""Times every handler for Prometheus and, when an endpoint is set, traces it for OpenTelemetry.

Names come from the contracts and from route templates, never from what people sent.
"""

import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import TYPE_CHECKING

from prometheus_client import Histogram, disable_created_metrics

from lastro_contracts.envelope import Caller, Message, on_behalf_of
from lastro_contracts.problems import Refusal, Rejected

if TYPE_CHECKING:
    from lastro_bus.tracing import Tracing

disable_created_metrics()  # type: ignore[no-untyped-call]

_SECONDS = Histogram(
    "lastro_handler_seconds",
    "Time to handle an HTTP request, a request between services, or an event.",
    ["kind", "name", "outcome"],
    buckets=(0.001, 0.0025, 0.005, 0.01, 0.025, 0.1, 0.25, 1, 2.5, 10),
)

_tracing: "Tracing | None" = None


@contextmanager
def exporting_traces(service: str, endpoint: str | None) -> Iterator[None]:
    global _tracing
    if endpoint is None:
        yield
        return
    try:
        from lastro_bus.tracing import Tracing
    except ModuleNotFoundError as error:
        raise Rejected("LASTRO_OTEL_ENDPOINT needs Lastro's `otel` extra installed") from error
    _tracing = tracing = Tracing(service, endpoint)
    try:
        yield
    finally:
        _tracing = None
        tracing.close()


@contextmanager
def observed(
    kind: str, name: str, caller: Caller, correlation_id: str, traceparent: str | None
) -> Iterator[None]:
    """Run a handler on a caller's behalf."""
    started, outcome = time.perf_counter(), "error"
    span = _tracing.span(name, correlation_id, traceparent) if _tracing else nullcontext()
    try:
        with span as own_traceparent, on_behalf_of(caller, correlation_id, own_traceparent):
            yield
        outcome = "ok"
    except Refusal as refusal:
        outcome = type(refusal).__name__
        raise
    finally:
        _SECONDS.labels(kind, name, outcome).observe(time.perf_counter() - started)


def handling(kind: str, message: Message) -> AbstractContextManager[None]:
    meta = message.meta
    return observed(kind, message.topic_name, meta.caller, meta.correlation_id, meta.traceparent)
