"""A gestor's answer on its way from words to knowledge.

gestor.answered → answer.received → answer.analysed → answer.settled
"""

from enum import StrEnum
from uuid import UUID

from pydantic import AwareDatetime, Field

from lastro_contracts.base import Model, Name, Text
from lastro_contracts.envelope import Event
from lastro_contracts.knowledge import Fact

MIN_CONFIDENCE = 0.7
"""A statement below this waits for review instead of being stored."""


class HelpKind(StrEnum):
    HOSPITAL = "hospital"
    TERM = "term"
    CATALOG_TERM = "catalog_term"


class AnswerKind(StrEnum):
    """How an answer treats the question that was asked. It may still state other facts."""

    FACTUAL = "factual"
    OPINION = "opinion"
    GUESS = "guess"
    DEFERRAL = "deferral"
    """A promise to find out, such as "vou ver". The request stays open."""
    ONE_OFF = "one_off"
    """True of one day or one shift only."""
    PERSONAL = "personal"
    """Meant for one person: it goes to the first asker alone."""
    CHATTER = "chatter"
    """No answer at all, such as colleagues talking to each other. The request stays open."""
    OTHER = "other"
    """An answer that teaches nothing for another reason, such as "ligue na recepção"."""
    RETRACTED = "retracted"
    UNREADABLE = "unreadable"
    """Every attempt to read it failed."""


class AnswerResult(StrEnum):
    PENDING = "pending"
    LEARNED = "learned"
    REVIEW = "review"
    NOTHING = "nothing"
    FAILED = "failed"


class GestorAnswered(Event):
    """An answer given, edited or deleted outside the REST API."""

    topic_name = "gestor.answered"
    help_request_id: UUID
    answer_id: UUID
    revision: int = Field(default=1, ge=1)
    text: Text | None
    """Null retracts the answer."""
    author: Name
    said_at: AwareDatetime


class AnswerRevision(Model):
    """One revision of an answer, with the question that it answers."""

    id: UUID
    revision: int
    text: str | None
    """Null when the answer was retracted."""
    author: str
    said_at: AwareDatetime
    help_request_id: UUID
    kind: HelpKind
    question: str
    hospital_id: UUID | None = None
    hospital_name: str | None = None
    attribute: str | None = None
    """The attribute asked about, if the question was understood as one."""
    topic: str | None = None
    """What was asked outside the attributes: `outro:…` for a hospital, or else the term.

    Null for a personal matter, whose answer is never kept as knowledge.
    """


class AnswerReceived(Event):
    topic_name = "answer.received"
    answer: AnswerRevision


class Statement(Model):
    """A fact as a reader found it in an answer."""

    attribute: str
    """A known attribute, or the answer's `topic`."""
    value: str
    """Stands alone: "Estacionamento pago", never "Sim"."""
    available: bool | None
    confidence: float = Field(ge=0, le=1)
    valid_until: AwareDatetime | None = None
    """When it stops being true, if the gestor said so."""


class Analysis(Model):
    kind: AnswerKind
    statements: list[Statement] = Field(default_factory=list)
    relay: str = ""
    """The gestor's words less the remarks meant for the team: all that a doctor may read."""
    remainder: str = ""
    """The part of `relay` that says something the statements do not."""
    reader: str
    """Who read it, such as `local` or `claude`."""


class AnswerAnalysed(Event):
    topic_name = "answer.analysed"
    answer: AnswerRevision
    analysis: Analysis


class AnswerSettled(Event):
    """The effects of one revision are stored. A review's verdict settles it again."""

    topic_name = "answer.settled"
    help_request_id: UUID
    answer_id: UUID
    revision: int
    settlement: int = 1
    """Counts the settlements of this revision, so that a late one can be told from the last."""
    result: AnswerResult
    kind: AnswerKind
    relay: str = ""
    remainder: str = ""
    facts: list[Fact] = Field(default_factory=list)
    """The current facts that this revision backs."""
    learned: list[str] = Field(default_factory=list)
    """What it taught, in words for the gestor."""
    review_ids: list[UUID] = Field(default_factory=list)
    """Its statements that still wait for review."""
    reason: str | None = None
    """Why nothing was learned, in words for the gestor."""
