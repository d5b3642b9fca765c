"""What every message carries, and the three kinds of message."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from datetime import UTC, datetime
from enum import StrEnum
from functools import cache
from typing import ClassVar, Generic, TypeVar, cast
from uuid import UUID, uuid4

from pydantic import AwareDatetime, Field

from lastro_contracts.base import Model


class Scope(StrEnum):
    CHAT = "chat"
    GESTOR = "gestor"
    QUERY = "query"
    ADMIN = "admin"


class Caller(Model):
    """The API client on whose behalf a message was sent."""

    client: str
    scopes: frozenset[Scope] = frozenset()

    def may(self, scope: Scope) -> bool:
        return scope in self.scopes or Scope.ADMIN in self.scopes


SYSTEM = Caller(client="lastro", scopes=frozenset({Scope.ADMIN}))

_origin: ContextVar[tuple[str, Caller, str | None] | None] = ContextVar("origin", default=None)


@contextmanager
def on_behalf_of(
    caller: Caller, correlation_id: str, traceparent: str | None = None
) -> Iterator[None]:
    """Messages built inside the block inherit this caller and correlation id."""
    token = _origin.set((correlation_id, caller, traceparent))
    try:
        yield
    finally:
        _origin.reset(token)


def current_correlation_id() -> str | None:
    origin = _origin.get()
    return origin[0] if origin else None


def current_traceparent() -> str | None:
    origin = _origin.get()
    return origin[2] if origin else None


class Meta(Model):
    id: UUID
    at: AwareDatetime
    correlation_id: str
    caller: Caller
    traceparent: str | None = None
    """W3C Trace Context, while tracing is on."""

    @classmethod
    def new(cls) -> "Meta":
        message_id = uuid4()
        correlation_id, caller, traceparent = _origin.get() or (str(message_id), SYSTEM, None)
        return cls(
            id=message_id,
            at=datetime.now(UTC),
            correlation_id=correlation_id,
            caller=caller,
            traceparent=traceparent,
        )


class Message(Model):
    space: ClassVar[str]
    topic_name: ClassVar[str]
    """The message's public name, such as `fact.learned`."""

    meta: Meta = Field(default_factory=Meta.new)

    @classmethod
    def subject(cls) -> str:
        return f"{cls.space}.{cls.topic_name}"


ReplyT = TypeVar("ReplyT", bound=Model)


class Request(Message, Generic[ReplyT]):
    """A question to one service, answered with a `ReplyT` or a `Problem`."""

    space = "lastro.ask.v1"

    @classmethod
    @cache
    def reply_model(cls) -> type[ReplyT]:
        for base in cls.__mro__:
            if issubclass(base, Request) and (args := base.__pydantic_generic_metadata__["args"]):
                return cast(type[ReplyT], args[0])
        raise TypeError(f"{cls.__name__} does not name its reply")


class Event(Message):
    """Something that happened. Stored with its cause, and delivered at least once."""

    space = "lastro.event.v1"


class Signal(Message):
    """A hint that something changed. It may be lost, so listeners also poll."""

    space = "lastro.signal.v1"
