"""The JetStream stream that carries every event. It is transport: the outboxes can refill it."""

import json
from base64 import b64decode
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import timedelta
from typing import Any
from uuid import uuid4

from nats.aio.client import Client
from nats.js import api
from nats.js.errors import APIError, BadRequestError, NotFoundError

from lastro_contracts.envelope import Event

STREAM = "LASTRO_EVENTS"
ALL_EVENTS = f"{Event.space}.>"
RETENTION = timedelta(days=7)
ACK_WAIT_SECONDS = 5
MAX_IN_FLIGHT = 64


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


async def ensure_stream(client: Client) -> StreamState:
    """Create the stream if it is missing. It is never updated, so an operator's tuning stays."""
    jetstream = client.jetstream(timeout=3)
    try:
        info = await jetstream.stream_info(STREAM)
    except NotFoundError:
        config = api.StreamConfig(
            name=STREAM,
            description=uuid4().hex,
            subjects=[ALL_EVENTS],
            max_age=RETENTION.total_seconds(),
        )
        try:
            info = await jetstream.add_stream(config)
        except BadRequestError:  # another process created it first
            info = await jetstream.stream_info(STREAM)
    return StreamState(info.config.description or "", info.state.first_seq, info.state.last_seq)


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
    reply = json.loads((await client.request(f"$JS.API.CONSUMER.NAMES.{STREAM}", b"", 3)).data)
    if error := reply.get("error"):
        raise _api_error(error)
    for consumer in consumers:
        if consumer.name not in (reply["consumers"] or ()):
            await client.jetstream(timeout=3).add_consumer(STREAM, consumer.config)


async def longest_backlog(client: Client) -> int:
    """How many events wait for the consumer that is furthest behind, among those running."""
    consumers = await client.jetstream(timeout=3).consumers_info(STREAM)
    return max((each.num_pending or 0 for each in consumers if each.push_bound), default=0)


async def read_after(client: Client, sequence: int, subject: str) -> StoredEvent | None:
    """The next stored event on a subject. The reader sets the pace, and no consumer is left."""
    query = json.dumps({"seq": sequence + 1, "next_by_subj": subject}).encode()
    reply = json.loads((await client.request(f"$JS.API.STREAM.MSG.GET.{STREAM}", query, 3)).data)
    if error := reply.get("error"):
        if error["code"] == 404:
            return None
        raise _api_error(error)
    stored = reply["message"]
    return StoredEvent(stored["seq"], stored["subject"], b64decode(stored.get("data", "")))


def _api_error(error: dict[str, Any]) -> APIError:
    return APIError(error["code"], error.get("description"), error.get("err_code"))
