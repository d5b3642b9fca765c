"""One thing that one person said about one matter at one hospital."""

from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum
from uuid import UUID, uuid4

from lastro_contracts.knowledge import Origin


class Act(StrEnum):
    TELL = "tell"
    """Adds to the fact, corrects it or replaces it, as `combining` decides."""
    SET = "set"
    """Replaces all that was said before it."""
    CONFIRM = "confirm"
    """Dates the fact anew, for as long as other claims give it this value."""
    ERASE = "erase"
    """A tombstone: nothing said before it counts, whenever that arrives."""
    NOTICE = "notice"
    LIFT = "lift"
    CARRY = "carry"
    """What format 1 made of the claims before it. It counts for as long as they all do."""


class Status(StrEnum):
    LIVE = "live"
    REJECTED = "rejected"
    WITHDRAWN = "withdrawn"
    """Its answer was edited or retracted."""
    UNDONE = "undone"
    LAPSED = "lapsed"


@dataclass(frozen=True, kw_only=True)
class Claim:
    id: UUID = field(default_factory=uuid4)
    hospital_id: UUID
    attribute: str
    act: Act
    value: str = ""
    available: bool | None = None
    source: Origin = Origin.GESTOR
    author: str | None = None
    confidence: float = 1
    said_at: datetime
    approved_at: datetime | None = None
    valid_from: datetime | None = None
    scheduled: bool = False
    """Its `valid_from` is still to come."""
    valid_until: datetime | None = None
    agency_wide: bool = False
    question: str | None = None
    matter: str | None = None
    """The key of the question. None if the value stands alone."""
    help_request_id: UUID | None = None
    answer_id: UUID | None = None
    revision: int | None = None
    document_id: UUID | None = None
    document: str | None = None
    """The manual or chat that it quotes, as doctors read its name."""
    page: int | None = None
    passage: str | None = None
    """A digest of the document's own words."""
    status: Status = Status.LIVE

    @property
    def counts_from(self) -> datetime:
        """A gestor who approves a claim says it anew, with the current fact in sight."""
        return self.approved_at or self.said_at

    @property
    def has_authority(self) -> bool:
        return self.source is Origin.GESTOR or self.approved_at is not None
