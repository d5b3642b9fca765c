"""Keeping facts true: objections to them, and the reviews in which a gestor settles those."""

from uuid import UUID

from lastro_contracts.base import Name, Ordinal
from lastro_contracts.envelope import Event, Request
from lastro_contracts.knowledge import Fact, FactKey, Review


class StaleFactUsed(FactKey, Event):
    """A doctor was given a fact past its lifetime, so a gestor should confirm it."""

    topic_name = "fact.stale_used"
    version: int


class FactDisputed(FactKey, Event):
    """A doctor said that a fact is wrong."""

    topic_name = "fact.disputed"
    version: int
    remark: str
    """The doctor's words."""
    review_id: UUID
    """The id of the review that it opens."""


class FactMisapplied(FactKey, Event):
    """A doctor who was given a fact said that it was not what they had asked."""

    topic_name = "fact.misapplied"
    version: int


class ConfirmFact(FactKey, Request[Fact]):
    """Say that a version still holds, which starts its lifetime again."""

    topic_name = "fact.confirm"
    version: Ordinal
    author: Name | None = None


class ReviewOpened(Event):
    topic_name = "review.opened"
    review: Review


class ReviewClosed(Event):
    """Approved, rejected, or withdrawn because what it was about has changed."""

    topic_name = "review.closed"
    review: Review
