"""The JetStream stream that carries every event. It is transport: the outboxes can refill it."""

import asyncio
import json
import time
from base64 import b64decode
from collections.abc import Awaitable, Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import timedelta
from typing import Any, TypeVar
from uuid import uuid4

from nats.aio.client import Client
from nats.errors import NoRespondersError
from nats.js import api
from nats.js.errors import APIError, BadRequestError, NotFoundError, ServiceUnavailableError

from lastro_contracts.envelope import Event

STREAM = "LASTRO_EVENTS"
ALL_EVENTS = f"{Event.space}.>"
RETENTION = timedelta(days=7)
ACK_WAIT_SECONDS = 5
MAX_IN_FLIGHT = 64
COPIES = 3

Json = dict[str, Any]
ResultT = TypeVar("ResultT")

_TOO_FEW_NODES = {
    10005,  # no suitable peers
    10023,  # insufficient resources
    10074,  # not a cluster
}
_UNSETTLED = {
    10008,  # temporarily unavailable
    10059,  # stream not found
    10065,  # subjects overlap: with its own, while two processes create or update it
    10118,  # stream offline
}
_ELECTION_SECONDS = 30


@dataclass(frozen=True)
class StreamState:
    epoch: str
    """Names this incarnation of the stream: it changes when the store is lost."""
    first: int
    last: int


@dataclass(frozen=True)
class StoredEvent:
    sequence: int
    subject: str
    payload: bytes


async def once_elected(step: Callable[[], Awaitable[ResultT]]) -> ResultT:
    """Wait out a cluster that is choosing its leaders, or still placing a new stream."""
    deadline = time.monotonic() + _ELECTION_SECONDS
    while True:
        try:
            return await step()
        except (APIError, TimeoutError) as error:
            is_unsettled = isinstance(error, TimeoutError) or error.err_code in _UNSETTLED
            if not is_unsettled or time.monotonic() > deadline:
                raise
        await asyncio.sleep(0.25)


async def ensure_stream(client: Client) -> StreamState:
    """Create the stream if it is missing, and keep three copies wherever there are three nodes.

    Nothing else is ever updated, so an operator's tuning stays.
    """
    try:
        info = await _call(client, "STREAM.INFO")
    except NotFoundError:
        info = await _create(client)
    config, state = info["config"], info["state"]
    if config["num_replicas"] == 1 and info.get("cluster", {}).get("name"):
        with _unless_too_few_nodes():
            await _call(client, "STREAM.UPDATE", config | {"num_replicas": COPIES})
    return StreamState(config.get("description", ""), state["first_seq"], state["last_seq"])


async def _create(client: Client) -> Json:
    config = {
        "name": STREAM,
        "description": uuid4().hex,
        "subjects": [ALL_EVENTS],
        "max_age": int(RETENTION.total_seconds()) * 10**9,
    }
    try:
        with _unless_too_few_nodes():
            return await _call(client, "STREAM.CREATE", config | {"num_replicas": COPIES})
        return await _call(client, "STREAM.CREATE", config)
    except BadRequestError:  # another process created it first
        return await _call(client, "STREAM.INFO")


@contextmanager
def _unless_too_few_nodes() -> Iterator[None]:
    try:
        yield
    except APIError as error:
        if error.err_code not in _TOO_FEW_NODES:
            raise


@dataclass(frozen=True)
class Consumer:
    """One service's durable interest in one event; NATS 2.9 filters on one subject only."""

    service: str
    event: type[Event]

    @property
    def name(self) -> str:
        return f"{self.service}_{self.event.topic_name.replace('.', '-')}"

    @property
    def deliver_subject(self) -> str:
        """Fixed, so that a subscription outlives the consumer being lost and made again."""
        return f"lastro.deliver.v1.{self.name}"

    @property
    def config(self) -> api.ConsumerConfig:
        return api.ConsumerConfig(
            durable_name=self.name,
            filter_subject=self.event.subject(),
            deliver_subject=self.deliver_subject,
            deliver_group=self.service,
            ack_wait=ACK_WAIT_SECONDS,
            max_ack_pending=MAX_IN_FLIGHT,
        )


async def ensure_consumers(client: Client, consumers: Iterable[Consumer]) -> None:
    """Create those that are missing. Like the stream, they are never updated."""
    reply = await _call(client, "CONSUMER.NAMES")
    for consumer in consumers:
        if consumer.name not in (reply["consumers"] or ()):
            await client.jetstream(timeout=3).add_consumer(STREAM, consumer.config)


async def longest_backlog(client: Client) -> int:
    """How many events wait for the consumer that is furthest behind, among those running."""
    consumers = await client.jetstream(timeout=3).consumers_info(STREAM)
    return max((each.num_pending or 0 for each in consumers if each.push_bound), default=0)


async def read_after(client: Client, sequence: int, subject: str) -> StoredEvent | None:
    """The next stored event on a subject. The reader sets the pace, and no consumer is left."""
    try:
        query = {"seq": sequence + 1, "next_by_subj": subject}
        stored = (await _call(client, "STREAM.MSG.GET", query))["message"]
    except NotFoundError:
        return None
    return StoredEvent(stored["seq"], stored["subject"], b64decode(stored.get("data", "")))


async def _call(client: Client, action: str, request: Json | None = None) -> Json:
    """JetStream's API as plain JSON: the client's classes drop the settings unknown to them."""
    payload = json.dumps(request).encode() if request else b""
    try:
        message = await client.request(f"$JS.API.{action}.{STREAM}", payload, 3)
    except NoRespondersError as error:
        raise ServiceUnavailableError from error
    reply: Json = json.loads(message.data)
    if "error" in reply:
        APIError.from_error(reply["error"])  # raises the class that fits
    return reply
