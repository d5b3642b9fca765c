"""A service: its handlers, and the process that runs them."""

import asyncio
import logging
import signal
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine, Iterator
from contextlib import AbstractAsyncContextManager, AsyncExitStack, asynccontextmanager
from functools import partial
from typing import Any, NamedTuple, TypeVar

from lastro_bus.background import in_background, repeat
from lastro_bus.client import Bus
from lastro_bus.dead_letters import list_dead_letters, resolve_dead_letter
from lastro_bus.housekeeping import Check, Housekeeping, beat
from lastro_bus.inbox import Inbox
from lastro_bus.metrics import report_metrics
from lastro_bus.outbox import Outbox
from lastro_bus.responder import Responder
from lastro_bus.settings import ServiceSettings
from lastro_bus.store import Store
from lastro_bus.stream import Consumer, ensure_consumers, ensure_stream, once_elected
from lastro_bus.telemetry import exporting_traces
from lastro_bus.work import Handler, Work, begun
from lastro_contracts.base import Model
from lastro_contracts.envelope import Event, Request
from lastro_contracts.erasure import EraseTraces, PersonErased, Traces
from lastro_contracts.operations import (
    CheckHealth,
    InspectService,
    ListDeadLetters,
    ResolveDeadLetter,
    ServiceRequest,
)
from lastro_database.migrations import migrate, migrations_of
from lastro_database.pool import open_pool

log = logging.getLogger(__name__)

RequestT = TypeVar("RequestT", bound=Request[Any])
EventT = TypeVar("EventT", bound=Event)
Job = Callable[[Work], Awaitable[None]]
Companion = Callable[[Store], AbstractAsyncContextManager[None]]

_REQUEST_WORKERS = 64


class _Answering(NamedTuple):
    handler: Handler[Any, Model]
    writes: bool
    workers: int = _REQUEST_WORKERS


class Service:
    """Register handlers, then `run`. Each service does so in its `wiring.py`."""

    def __init__(self, name: str, *, package: str, schema: str, settings: ServiceSettings) -> None:
        self.name = name
        self.schema = schema
        self.settings = settings
        self._packages = dict.fromkeys([__package__, package])
        self._requests: dict[type[Request[Any]], _Answering] = {}
        self._handlers: dict[type[Event], Handler[Any, None]] = {}
        self._give_ups: dict[type[Event], Handler[Any, None] | None] = {}
        self._jobs: list[tuple[float, Job, bool]] = []
        self._companions: list[Companion] = []
        self._care = care = Housekeeping(name, settings, self._handlers)
        self.on_query(CheckHealth, care.check_health)
        self.on_query(InspectService, care.inspect)
        self.on_query(ListDeadLetters, list_dead_letters)
        self.on_command(
            ResolveDeadLetter, partial(resolve_dead_letter, self._handlers), deferred=True
        )
        self.on_command(EraseTraces, care.erase)
        self.every(600, care.forget_old_deliveries)

    def on_query(self, request: type[RequestT], handler: Handler[RequestT, Model]) -> None:
        """Answer a request that changes nothing, outside any transaction."""
        self._requests[request] = _Answering(handler, writes=False)

    def on_command(
        self,
        request: type[RequestT],
        handler: Handler[RequestT, Model],
        *,
        deferred: bool = False,
        workers: int = _REQUEST_WORKERS,
    ) -> None:
        """Answer a request in one transaction, which also holds its idempotency record.

        `Work` explains `deferred`. Few `workers` keep a slow handler from taking every connection.
        """
        self._requests[request] = _Answering(handler if deferred else begun(handler), True, workers)

    def on_event(
        self,
        event: type[EventT],
        handler: Handler[EventT, None],
        *,
        give_up: Handler[EventT, None] | None = None,
        deferred: bool = False,
    ) -> None:
        """Handle each event once, in any order. `give_up` commits with its dead letter."""
        if event in self._handlers:
            raise ValueError(f"{self.name} already handles {event.topic_name}")
        self._handlers[event] = handler if deferred else begun(handler)
        self._give_ups[event] = give_up

    def every(self, seconds: float, job: Job, *, deferred: bool = False) -> None:
        """Run a job in its own transaction, on every replica: lock the rows that it acts on."""
        self._jobs.append((seconds, job, deferred))

    def on_warnings(self, check: Check) -> None:
        """Add what an operator should know of, such as a bad token, to the service's status."""
        self._care.checks.append(check)

    def on_erasure(self, erase: Handler[Traces, Traces | None]) -> None:
        """Remove a person from the service's own tables, and return any further traces found."""
        self._care.erasers.append(erase)

    def after_erasure(self, forget: Callable[[], None]) -> None:
        """Empty a cache, on every replica."""
        self._care.forgetters.append(forget)

    def alongside(self, companion: Companion) -> None:
        """Enter a context after migrating and before serving; leave it after draining."""
        self._companions.append(companion)

    async def run(self) -> None:
        """Serve until SIGTERM or SIGINT."""
        stop = asyncio.Event()
        async with self.running():
            for number in (signal.SIGTERM, signal.SIGINT):
                asyncio.get_running_loop().add_signal_handler(number, stop.set)
            await stop.wait()

    @asynccontextmanager
    async def running(self) -> AsyncIterator[Store]:
        settings = self.settings
        async with AsyncExitStack() as stack:
            stack.enter_context(exporting_traces(self.name, settings.otel_endpoint))
            store = await self._open(stack)
            for companion in self._companions:
                await stack.enter_async_context(companion(store))
            report_metrics(store.bus, self.name)
            await self._start(stack, store)
            log.info("service.started")
            yield store

    @asynccontextmanager
    async def dormant(self) -> AsyncIterator[None]:
        """In another service's process: it runs its jobs, and answers nothing but erasures."""
        self._requests = {EraseTraces: self._requests[EraseTraces]}
        async with AsyncExitStack() as stack:
            await self._start(stack, await self._open(stack))
            yield

    async def _open(self, stack: AsyncExitStack) -> Store:
        url = self.settings.database_url.get_secret_value()
        pool = await open_pool(url, self.schema, self.settings.database_pool_size)
        stack.callback(pool.terminate)
        await migrate(pool, self.schema, [m for p in self._packages for m in migrations_of(p)])
        bus = Bus(self.name, self.settings)
        await bus.connect()
        return Store(pool, bus, Outbox(pool, bus))

    async def _start(self, stack: AsyncExitStack, store: Store) -> None:
        self._subscribe(store)
        await once_elected(partial(self._tend_stream, store))
        await stack.enter_async_context(in_background(self._loops(store)))
        await store.bus.start()
        stack.push_async_callback(store.bus.stop)

    def _subscribe(self, store: Store) -> None:
        for request, (answer, writes, workers) in self._requests.items():
            subject = request.subject()
            if issubclass(request, ServiceRequest):
                subject = request.subject_of(self.name)
            store.bus.listen(
                subject,
                Responder(store, request, answer, writes),
                queue=self.name,
                workers=workers,
            )
        store.bus.overhear(PersonErased.subject(), self._care.empty_caches)
        turns = asyncio.Semaphore(self.settings.database_pool_size // 2)
        for event, handler in self._handlers.items():
            inbox = Inbox(store, self.settings, event, handler, self._give_ups[event], turns)
            store.bus.consume(Consumer(self.name, event), inbox)

    def _loops(self, store: Store) -> Iterator[Coroutine[Any, Any, None]]:
        yield repeat("outbox", 0, store.outbox.relay)
        yield repeat("refill", 1, store.outbox.refill)
        yield repeat("stream", 2, partial(self._tend_stream, store))
        if file := self.settings.heartbeat_file:
            yield repeat("heartbeat", 2, partial(beat, store, file))
        for seconds, job, deferred in self._jobs:
            name = getattr(job, "func", job).__name__
            yield repeat(name, seconds, partial(_run_job, store, job, deferred))

    async def _tend_stream(self, store: Store) -> None:
        """Make again whatever JetStream has lost: the stream, our consumers, our events."""
        stream = await ensure_stream(store.bus.nats)
        await ensure_consumers(store.bus.nats, [Consumer(self.name, e) for e in self._handlers])
        await store.outbox.follow(stream.epoch)


async def _run_job(store: Store, job: Job, deferred: bool) -> None:
    async with store.writing(deferred=deferred) as work:
        await job(work)
