"""What the conversation so far adds to a message: the hospital, and what waits for a reply."""

from datetime import datetime, timedelta
from uuid import UUID

from lastro_contracts.base import Model
from lastro_contracts.knowledge import FactKey, Hospital
from lastro_contracts.questions import Question

_WAITING_LIFETIME = timedelta(hours=1)


class Asked(Question):
    """A question, with the words that it came in."""

    message: str
    """As the gestor reads it."""
    quoted: str
    """As it is quoted back to the doctor."""
    known: str | None = None
    """What is stored on its topic, for the gestor to see."""
    urgent: bool = False
    for_briefing: bool = False
    """It asks for everything at once."""


class Offer(Model):
    hospital: Hospital
    questions: list[Asked]
    facts: list[FactKey]


class Unplaced(Model):
    """A message that seemed to name a hospital that is not on record."""

    text: str
    hospital_id: UUID
    """The one in context, which it is about if the word was no name after all."""


class Memory(Model):
    at: datetime | None = None
    hospital_id: UUID | None = None
    last_question: str | None = None
    answered: tuple[Asked, ...] = ()
    """What the last reply answered, which the doctor may say it did not."""
    given: tuple[FactKey, ...] = ()
    """And with what, which is not worth offering next."""
    offer: Offer | None = None
    listed: bool = False
    """The last reply was across hospitals."""
    pending: tuple[Asked, ...] = ()
    """Waiting to hear which hospital they are about."""
    offered: tuple[UUID, ...] = ()
    """The hospitals that were listed to choose from."""
    attempts: int = 0
    """How many times in a row the doctor was asked which hospital."""
    not_found: bool = False
    """They have been told that a name is not on record."""
    passed_over: UUID | None = None
    """The hospital in context when they were asked, which is not the one that they meant."""
    unplaced: Unplaced | None = None

    def as_of(self, now: datetime, hospital_lifetime: timedelta) -> "Memory":
        age = now - (self.at or now)
        if age > hospital_lifetime:
            return Memory()
        if age > _WAITING_LIFETIME:
            return Memory(hospital_id=self.hospital_id, answered=self.answered, offer=self.offer)
        return self
