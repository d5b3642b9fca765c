"""A gestor's answer on its way from words to knowledge.

gestor.answered → answer.received → answer.analysed → answer.settled
"""

from enum import StrEnum
from uuid import UUID

from pydantic import AwareDatetime, Field

from lastro_contracts.base import Model, Name, Text
from lastro_contracts.envelope import Event
from lastro_contracts.knowledge import Concern, Fact, FactKey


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
    """As it stands alone, in the first asker's words."""
    hospital_id: UUID | None = None
    hospital_name: str | None = None
    attribute: str | None = None
    """The topic asked about, if it is a known one."""
    topic: str | None = None
    """What was asked outside the attributes: `outro:…` for a hospital, or else the term.

    Both are null for a personal matter, whose answer is never kept as knowledge.
    """
    reuses: FactKey | None = None
    """The stored answer that the gestor linked, instead of writing one."""
    names_an_asker: bool = False
    """A word of the name of someone who asked would be left in what others read."""

    @property
    def is_personal(self) -> bool:
        return self.attribute is None and self.topic is None


class AnswerReceived(Event):
    topic_name = "answer.received"
    answer: AnswerRevision


class Effect(StrEnum):
    TELL = "tell"
    """It starts a fact, adds to it or corrects it."""
    NOTICE = "notice"
    """A passing trouble, such as "quebrado, sem previsão", told with the fact until lifted."""
    LIFT = "lift"
    """The trouble is over."""


class Statement(Model):
    """Words of an answer that are worth keeping."""

    attribute: str | None = None
    """The topic of a remark made beside the answer. Null for the answer to what was asked."""
    question: str | None = None
    """What was asked, as others may read it. Null for a remark."""
    value: str
    """The gestor's own words."""
    available: bool | None
    confidence: float = Field(default=1, ge=0, le=1)
    effect: Effect = Effect.TELL
    agency_wide: bool = False
    valid_from: AwareDatetime | None = None
    valid_until: AwareDatetime | None = None
    """When it stops being true, if the gestor said so."""


class Analysis(Model):
    kind: AnswerKind
    relay: str = ""
    """The answer less its greeting and the asker's name: what doctors would read."""
    concerns: list[Concern] | None = None
    """Why it has to wait for review, if it has to. Null if it was never screened."""
    statements: list[Statement] = Field(default_factory=list)
    omits_what_was_asked: bool = False
    reason: str | None = None
    """Why it defines no term, in words for the gestor."""
    reader: str
    """Who read it: `local`, `claude`, `none`, or `gestor` for a definition approved in review."""

    @property
    def is_approved(self) -> bool:
        return self.reader == "gestor"

    @property
    def settlement(self) -> int:
        """A definition that is approved was settled once already, when it was held."""
        return 2 if self.is_approved else 1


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
    """Words to pass on that are no fact, such as a guess. Empty while they wait for review."""
    facts: list[Fact] = Field(default_factory=list)
    """The current facts that this revision backs."""
    learned: list[str] = Field(default_factory=list)
    """What it taught, in words for the gestor."""
    omits_what_was_asked: bool = False
    still_answered: bool = False
    """It backs no fact, but what someone else said on the matter stands."""
    review_ids: list[UUID] = Field(default_factory=list)
    """The reviews that it waits for."""
    reason: str | None = None
    """Why nothing was learned, in words for the gestor."""
