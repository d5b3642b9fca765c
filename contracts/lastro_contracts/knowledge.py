"""Hospitals, their attributes, and what is known about them. Served by the knowledge-store."""

from datetime import date
from enum import StrEnum
from typing import Annotated, Literal
from uuid import UUID

from pydantic import AwareDatetime, Field, StringConstraints

from lastro_contracts.base import Done, Model, Name, Ordinal, Page, Paging, Text
from lastro_contracts.envelope import Event, Request

FREE_TOPIC_PREFIX = "outro:"
"""Starts the `attribute` of a fact that answers a question outside the attributes."""


class Origin(StrEnum):
    GESTOR = "gestor"
    MEDICO = "medico"
    SISTEMA = "sistema"


class HospitalDraft(Model):
    name: Name
    aliases: list[Name] = Field(default_factory=list, max_length=50)


class Hospital(Model):
    id: UUID
    name: str
    aliases: list[str]


class CreateHospital(Request[Hospital]):
    topic_name = "hospital.create"
    hospital: HospitalDraft


class HospitalChange(Model):
    name: Name | None = None
    aliases: list[Name] | None = Field(default=None, max_length=50)


class ChangeHospital(Request[Hospital]):
    topic_name = "hospital.change"
    hospital_id: UUID
    change: HospitalChange


class GetHospital(Request[Hospital]):
    topic_name = "hospital.get"
    hospital_id: UUID


class HospitalFilter(Paging):
    q: Name | None = None
    """Part of a name or alias; accents and small typos do not matter."""


class ListHospitals(Request[Page[Hospital]]):
    topic_name = "hospital.list"
    filter: HospitalFilter


class AttributeDraft(Model):
    name: Annotated[str, StringConstraints(pattern=r"^[a-z][a-z0-9_]{1,49}$")]
    label: Name | None = None
    """How a sentence names it, such as "ar-condicionado". Made from the name if left out."""
    examples: list[Name] = Field(default_factory=list, max_length=100)
    """Questions that doctors ask about it."""
    keywords: list[Name] = Field(default_factory=list, max_length=100)
    """Other names for the same thing."""
    yes_no: bool = True
    """Whether a hospital either has it or not; false for a time or a person."""
    lifetime_days: int | None = Field(default=None, ge=1, le=3_650)
    """How long a fact about it is trusted before it is called stale; 180 if left out."""


class Attribute(Model):
    name: str
    label: str
    examples: list[str] = Field(default_factory=list)
    keywords: list[str] = Field(default_factory=list)
    yes_no: bool = True
    lifetime_days: int | None = None
    builtin: bool = False


class SaveAttribute(Request[Attribute]):
    topic_name = "attribute.save"
    attribute: AttributeDraft
    replace: bool = False
    """Change an attribute that exists, rather than add one."""


class ListAttributes(Request[Page[Attribute]]):
    topic_name = "attribute.list"
    paging: Paging = Paging(limit=1_000)


class Fact(Model):
    hospital_id: UUID
    hospital_name: str
    attribute: str
    value: str
    available: bool | None
    """Null when it is not a yes/no matter."""
    source: Origin
    author: str | None
    confidence: float
    version: int
    updated_at: AwareDatetime
    """When it was last said or confirmed."""
    stale: bool = False
    """Older than its attribute's lifetime."""
    questions: list[str] = Field(default_factory=list)
    """The doctors' questions that its live claims answered."""
    answer_ids: list[UUID] = Field(default_factory=list)
    """The gestores' answers that its live claims came from."""


class FactVersion(Model):
    version: int
    value: str | None
    """Null for a version in which the fact was gone."""
    available: bool | None
    source: Origin | None
    author: str | None
    confidence: float | None
    cause: str
    answer_id: UUID | None
    updated_at: AwareDatetime


class FactDraft(Model):
    value: Text
    available: bool | None = None
    source: Origin = Origin.GESTOR
    author: Name | None = None


class FactOutcome(Fact):
    """The fact as it stands after a write."""

    review_id: UUID | None = None
    """Set when the value conflicts with a gestor's, and so waits for review."""


class FactState(Model):
    fact: Fact | None
    """The current fact, or null if none is left."""


class FactKey(Model):
    hospital_id: UUID
    attribute: Name


class PutFact(FactKey, Request[FactOutcome]):
    topic_name = "fact.put"
    fact: FactDraft


class DeleteFact(FactKey, Request[Done]):
    topic_name = "fact.delete"


class UndoFact(FactKey, Request[FactState]):
    topic_name = "fact.undo"
    version: Ordinal


class GetFactHistory(FactKey, Request[Page[FactVersion]]):
    topic_name = "fact.history"
    paging: Paging = Paging()


class FactFilter(Paging):
    attribute: Name | None = None
    available: bool | None = None


class ListFacts(Request[Page[Fact]]):
    """One hospital's current facts, or every hospital's, with passwords left out."""

    topic_name = "fact.list"
    hospital_id: UUID | None = None
    filter: FactFilter = FactFilter()


class PromptContext(Model):
    text: str


class GetPromptContext(Request[PromptContext]):
    topic_name = "hospital.prompt_context"
    hospital_id: UUID


class Briefing(Model):
    """All that one turn of a conversation needs from the knowledge-store."""

    mention: Literal["none", "known", "ambiguous", "unknown"]
    """Whether the text names a hospital, and whether exactly one on record fits."""
    mentioned_as: str | None = None
    """The words of the text that name it, exactly as written."""
    candidates: list[Hospital] = Field(default_factory=list)
    """The hospitals that an ambiguous or unknown mention may mean."""
    hospital: Hospital | None = None
    """The one named; or, if none is named, the request's `hospital_id`."""
    facts: list[Fact] = Field(default_factory=list)
    """The current facts of `hospital`."""
    attributes_version: int
    """Rises whenever an attribute is added or changed."""


class GetBriefing(Request[Briefing]):
    topic_name = "hospital.briefing"
    text: str = ""
    hospital_id: UUID | None = None
    """The hospital in context. It also settles an ambiguous mention that it fits."""
    expects_name: bool = False
    """The text answers "which hospital?", so a bare part of a name is enough."""
    among: list[UUID] = Field(default_factory=list)
    """The choices that were offered, which are preferred over other hospitals."""


class ReviewStatus(StrEnum):
    PENDING = "pending"
    APPROVED = "approved"
    REJECTED = "rejected"
    WITHDRAWN = "withdrawn"


class ReviewReason(StrEnum):
    LOW_CONFIDENCE = "low_confidence"
    CONFLICT = "conflict"
    """A doctor's or a system's value differs from a gestor's."""
    STALE = "stale"
    """Approving confirms the fact; rejecting removes it."""
    DISPUTED = "disputed"
    """A doctor says that the fact is wrong, in the words of `question`."""


class Review(Model):
    id: UUID
    status: ReviewStatus
    reason: ReviewReason
    hospital_id: UUID
    hospital_name: str
    attribute: str
    value: str
    available: bool | None
    current_value: str | None
    source: Origin
    author: str | None
    confidence: float
    question: str | None
    answer_id: UUID | None
    created_at: AwareDatetime


class ReviewFilter(Paging):
    status: ReviewStatus = ReviewStatus.PENDING
    hospital_id: UUID | None = None


class ListReviews(Request[Page[Review]]):
    topic_name = "review.list"
    filter: ReviewFilter = ReviewFilter()


class DecideReview(Request[Review]):
    topic_name = "review.decide"
    review_id: UUID
    approve: bool
    author: Name | None = None


class FactLearned(Event):
    """A fact has a new current version."""

    topic_name = "fact.learned"
    fact: Fact
    help_request_id: UUID | None = None
    """The request whose answer taught it, which `answer.settled` closes."""


class FactRemoved(FactKey, Event):
    topic_name = "fact.removed"
    version: int


class WeekOfLearning(Model):
    week: date
    """The Monday that starts it."""
    learned: int
    corrected: int
    """How many of that week's facts were later undone, retracted, deleted or contradicted."""


class LearningFigures(Model):
    current_facts: int
    learned: int
    corrected: int
    learned_last_7_days: int
    weeks: list[WeekOfLearning]


class GetLearningFigures(Request[LearningFigures]):
    topic_name = "knowledge.figures"
    weeks: int
