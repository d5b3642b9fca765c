"""The bridge's own messages, as its use cases see them."""

from enum import StrEnum
from typing import Any
from uuid import UUID

from lastro_contracts.base import Model


class PostKind(StrEnum):
    REQUEST = "request"
    REMINDER = "reminder"
    OUTCOME = "outcome"
    REVIEW = "review"
    DIGEST = "digest"
    NOTICE = "notice"


class Post(Model):
    id: UUID
    kind: PostKind
    subject: UUID
    variant: str
    data: dict[str, Any]
    channel: str | None
    thread_ts: str | None
    ts: str | None
    touches: int
    in_doubt: bool
    refusals: int
    shown: str | None
    is_deleted: bool = False
    """Someone deleted the message at `ts`. Only the head of the queue is told."""


class Outcome(Model):
    """What a gestor is told of one settlement of an answer."""

    revision: int
    settlement: int
    learned: list[str]
    reason: str | None
    is_retraction: bool


class KnownAnswer(Model):
    id: UUID
    help_request_id: UUID
    channel: str | None
    thread_ts: str | None
    revision: int
    settlement: int


class Term(Model):
    """A line of a digest."""

    help_request_id: UUID
    number: int
    term: str
