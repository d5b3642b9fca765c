"""OpenTelemetry spans over OTLP/HTTP. Imported only when tracing is on."""

from collections.abc import Iterator
from contextlib import contextmanager

from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter
from opentelemetry.sdk.resources import Resource
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import BatchSpanProcessor
from opentelemetry.trace import StatusCode
from opentelemetry.trace.propagation.tracecontext import TraceContextTextMapPropagator

_W3C = TraceContextTextMapPropagator()


class Tracing:
    """Its provider is not the global one, so that no library adds spans with URLs or text."""

    def __init__(self, service: str, endpoint: str) -> None:
        self._provider = TracerProvider(resource=Resource.create({"service.name": service}))
        exporter = OTLPSpanExporter(f"{endpoint.rstrip('/')}/v1/traces", timeout=3)
        self._provider.add_span_processor(BatchSpanProcessor(exporter))
        self._tracer = self._provider.get_tracer("lastro")

    @contextmanager
    def span(self, name: str, correlation_id: str, parent: str | None) -> Iterator[str | None]:
        """Yields the `traceparent` for the messages sent within it."""
        with self._tracer.start_as_current_span(
            name,
            context=_W3C.extract({"traceparent": parent or ""}),
            attributes={"lastro.correlation_id": correlation_id},
            record_exception=False,  # an exception's message may quote people
            set_status_on_exception=False,
        ) as span:
            carrier: dict[str, str] = {}
            _W3C.inject(carrier)
            try:
                yield carrier.get("traceparent")
            except Exception as error:
                span.set_status(StatusCode.ERROR, type(error).__name__)
                raise

    def close(self) -> None:
        self._provider.shutdown()
