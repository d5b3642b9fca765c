"""One thing that one person said about one attribute of one hospital."""

from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum
from uuid import UUID, uuid4

from lastro_contracts.knowledge import Origin


class Act(StrEnum):
    TELL = "tell"
    """Adds to the fact, and replaces only what it contradicts."""
    SET = "set"
    """Replaces all that was said before it."""
    CONFIRM = "confirm"
    """Dates the fact anew, for as long as other claims give it this value."""
    ERASE = "erase"
    """A tombstone: nothing said before it counts, whenever that arrives."""


class Status(StrEnum):
    LIVE = "live"
    PENDING = "pending"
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
    valid_until: datetime | None = None
    question: str | None = None
    answer_id: UUID | None = None
    revision: int | None = None
    status: Status = Status.LIVE

    @property
    def counts_from(self) -> datetime:
        """A gestor who approves a claim says it anew, with the current fact in sight."""
        return self.approved_at or self.said_at

    @property
    def has_authority(self) -> bool:
        return self.source is Origin.GESTOR or self.approved_at is not None
