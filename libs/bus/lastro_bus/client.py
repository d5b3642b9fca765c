"""One process's connection to NATS: asking, signalling and listening.

FastStream holds the connection, and runs the subscribers to events: their concurrency,
acknowledgement and shutdown. The rest is ours, on NATS's own client, for these reasons:

- It drops the requests that are queued when it stops. An event would come again; a request won't.
- Its caller cannot tell a slow replica from a dead one (see `replies`).
- It binds a subscription to a consumer that then must not be lost (see `stream.Consumer`).
- It has no outbox, no inbox and no dead letters.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from typing import Any

import nats.errors
from faststream import AckPolicy
from faststream.nats import NatsBroker
from faststream.nats.message import NatsMessage
from nats.aio.client import Client
from nats.aio.msg import Msg
from nats.aio.subscription import Subscription

from lastro_bus.replies import Replies
from lastro_bus.settings import BusSettings
from lastro_bus.stream import MAX_IN_FLIGHT, Consumer
from lastro_bus.transactions import expect_no_transaction
from lastro_contracts.base import MAX_MESSAGE_BYTES, ItemT, Model, Page, Paging
from lastro_contracts.envelope import ReplyT, Request, Signal
from lastro_contracts.operations import ServiceRequest
from lastro_contracts.problems import REFUSALS, Internal, Problem, TooLarge, Unavailable

log = logging.getLogger(__name__)

REFUSAL_HEADER = "Lastro-Refusal"
IDEMPOTENCY_HEADER = "Lastro-Idempotency-Key"
NATS_FAILURES = (nats.errors.Error, TimeoutError, OSError)

_DRAIN_SECONDS = 10


def encode(message: Model) -> bytes:
    """NATS drops a connection for good over a message near its limit, so ours is far below."""
    payload = message.model_dump_json().encode()
    if len(payload) > MAX_MESSAGE_BYTES:
        raise TooLarge(f"A mensagem passa do limite de {MAX_MESSAGE_BYTES // 1024} KiB.")
    return payload


async def _wrap(message: Msg) -> NatsMessage:
    """FastStream's own parser takes a consumer's delivery subject to need no acknowledgement."""
    return NatsMessage(raw_message=message, body=message.data)


async def _undecoded(message: Any) -> Any:
    return message


class Bus:
    def __init__(self, name: str, settings: BusSettings) -> None:
        self.on_reconnect: list[Callable[[], None]] = []
        self._timeout = settings.request_timeout
        self._broker = NatsBroker(
            settings.nats_url.get_secret_value().split(","),
            name=name,
            max_reconnect_attempts=-1,
            reconnect_time_wait=0.25,  # type: ignore[arg-type]
            ping_interval=5,
            error_cb=self._log_error,
            disconnected_cb=self._disconnected,
            reconnected_cb=self._reconnected,
            graceful_timeout=_DRAIN_SECONDS,
            logger=None,
            apply_types=False,
            serializer=None,
        )
        self._listeners: list[tuple[str, str, Callable[[Msg], Awaitable[None]]]] = []
        self._subscriptions: list[Subscription] = []
        self._replies = Replies()
        self._running: set[asyncio.Task[None]] = set()
        self._last_error = ""

    @property
    def nats(self) -> Client:
        return self._broker.connection

    def listen(
        self,
        subject: str,
        handle: Callable[[Msg], Awaitable[None]],
        *,
        queue: str = "",
        workers: int = 1,
    ) -> None:
        """Subscribe, from `start` on. Listeners that share a `queue` share the messages."""
        turns = asyncio.Semaphore(workers)

        async def run(message: Msg) -> None:
            try:
                await handle(message)
            except Exception:
                log.exception("listener.failed", extra={"subject": subject})
            finally:
                turns.release()

        async def dispatch(message: Msg) -> None:
            await turns.acquire()
            task = asyncio.create_task(run(message))
            self._running.add(task)
            task.add_done_callback(self._running.discard)

        self._listeners.append((subject, queue, dispatch))

    def consume(self, consumer: Consumer, handle: Callable[[NatsMessage], Awaitable[None]]) -> None:
        """Take a consumer's events, from `start` on. `handle` acknowledges each."""

        @self._broker.subscriber(
            consumer.deliver_subject,
            queue=consumer.service,
            max_workers=MAX_IN_FLIGHT,
            ack_policy=AckPolicy.MANUAL,
            no_reply=True,
            parser=_wrap,
            decoder=_undecoded,
        )
        async def deliver(message: NatsMessage) -> None:
            try:
                await handle(message)
            except Exception:
                log.exception("listener.failed", extra={"subject": consumer.deliver_subject})

    def overhear(self, subject: str, notice: Callable[[Msg], Awaitable[None]]) -> None:
        """A cheaper `listen`, for a callback that never waits and that may miss a message."""
        self._listeners.append((subject, "", notice))

    async def connect(self) -> None:
        try:
            async with asyncio.timeout(30):
                await self._replies.subscribe(await self._broker.connect())
        except NATS_FAILURES as error:
            raise Unavailable(f"cannot reach NATS: {self._last_error or error!r}") from error

    async def start(self) -> None:
        await self._broker.start()
        for subject, queue, callback in self._listeners:
            self._subscriptions.append(await self.nats.subscribe(subject, queue, callback))
        # nats-py's first PING can overtake the subscriptions that are still in its buffer.
        await self.nats.flush()
        await self.nats.flush()

    async def stop(self) -> None:
        """Take no more messages, finish those already taken, and disconnect."""
        try:
            async with asyncio.timeout(_DRAIN_SECONDS):
                await self._drain()
                await self._broker.stop()
        except NATS_FAILURES as error:
            log.warning("bus.drain_failed", extra={"error": repr(error)})
            await self.nats.close()

    async def _drain(self) -> None:
        if not self.nats.is_connected:
            raise nats.errors.ConnectionClosedError
        # `drain` alone loses requests: its PING overtakes its UNSUB, so it stops listening while
        # NATS still routes to us. nats-py has no public way to send the UNSUB ahead.
        for each in self._subscriptions:
            await self.nats._send_unsubscribe(each._id)
        await self.nats.flush()
        draining = (each.drain() for each in self._subscriptions)  # type: ignore[no-untyped-call]
        await asyncio.gather(*draining)
        await asyncio.gather(*self._running)
        await self.nats.flush()

    async def ask(
        self,
        request: Request[ReplyT],
        *,
        idempotency_key: str | None = None,
        timeout: float | None = None,
    ) -> ReplyT:
        """Return the reply, or raise the `Refusal` that the service raised."""
        expect_no_transaction(request.topic_name)
        subject = request.subject()
        if isinstance(request, ServiceRequest):
            subject = request.subject_of(request.service)
        # In hex, because a header cannot hold every character that a key can.
        headers = {IDEMPOTENCY_HEADER: idempotency_key.encode().hex()} if idempotency_key else None
        try:
            payload, seconds = encode(request), timeout or self._timeout
            reply = await self._replies.request(self.nats, subject, payload, headers, seconds)
        except NATS_FAILURES as error:
            raise Unavailable(
                "Um serviço do Lastro está fora do ar. Tente de novo em instantes.",
                details={"request": request.topic_name, "cause": type(error).__name__},
            ) from error
        if kind := (reply.headers or {}).get(REFUSAL_HEADER):
            problem = Problem.model_validate_json(reply.data)
            raise REFUSALS.get(kind, Internal)(**dict(problem))
        return request.reply_model().model_validate_json(reply.data)

    async def ask_all(self, page_at: Callable[[Paging], Request[Page[ItemT]]]) -> list[ItemT]:
        """Every item of a paged list."""
        page = await self.ask(page_at(Paging(limit=1_000)))
        items = list(page.items)
        while page.next:
            page = await self.ask(page_at(Paging(limit=1_000, cursor=page.next)))
            items += page.items
        return items

    async def signal(self, signal: Signal) -> None:
        try:
            await self.nats.publish(signal.subject(), encode(signal))
        except NATS_FAILURES as error:
            log.warning("signal.lost", extra={"signal": signal.topic_name, "error": repr(error)})

    async def _disconnected(self) -> None:
        self._replies.abandon()

    async def _reconnected(self) -> None:
        self._last_error = ""
        log.info("nats.reconnected")
        for callback in self.on_reconnect:
            callback()

    async def _log_error(self, error: Exception) -> None:
        # While NATS is down, the same error comes four times a second.
        if repr(error) != self._last_error:
            self._last_error = repr(error)
            log.warning("nats.error", extra={"error": self._last_error})
