"""Hospitals, their attributes, and what is known about them. Served by the knowledge-store."""

from datetime import date
from enum import StrEnum
from typing import Annotated
from uuid import UUID

from pydantic import AwareDatetime, Field, StringConstraints, computed_field

from lastro_contracts.base import Done, Model, Name, Ordinal, Page, Paging, Text
from lastro_contracts.envelope import Event, Request

FREE_TOPIC_PREFIX = "outro:"
"""Starts the `attribute` of a fact that answers a question outside the attributes."""

DEFAULT_LIFETIME_DAYS = 180

AttributeName = Annotated[str, StringConstraints(pattern=r"^[a-z][a-z0-9_]{1,49}$")]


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
    unless_similar: bool = False
    """Refuse a name or alias that may be another hospital's."""


class HospitalChange(Model):
    name: Name | None = None
    aliases: list[Name] | None = Field(default=None, max_length=50)


class ChangeHospital(Request[Hospital]):
    topic_name = "hospital.change"
    hospital_id: UUID
    change: HospitalChange
    unless_similar: bool = False


class MergeHospital(Request[Hospital]):
    topic_name = "hospital.merge"
    hospital_id: UUID
    into: UUID
    author: Name | None = None


class RemoveHospital(Request[Done]):
    topic_name = "hospital.remove"
    hospital_id: UUID


class GetHospital(Request[Hospital]):
    topic_name = "hospital.get"
    hospital_id: UUID


class HospitalFilter(Paging):
    q: Name | None = None
    """Part of a name or alias; accents and small typos do not matter."""


class ListHospitals(Request[Page[Hospital]]):
    topic_name = "hospital.list"
    filter: HospitalFilter


class HospitalAdded(Event):
    topic_name = "hospital.added"
    hospital: Hospital


class HospitalRenamed(Event):
    """Its name or its aliases changed."""

    topic_name = "hospital.renamed"
    hospital: Hospital


class MovedFact(Model):
    """A fact as it was called, and as it is called where it went."""

    attribute: str
    version: int
    new_attribute: str
    new_version: int | None
    """The version there that says the same. Null if the two disagreed, and a review decides."""


class HospitalMerged(Event):
    """Two records were one hospital. The id that is gone still stands for `into` in requests."""

    topic_name = "hospital.merged"
    hospital_id: UUID
    into: Hospital
    facts: list[MovedFact] = Field(default_factory=list)


class HospitalRemoved(Event):
    """It is gone, with all that was known about it. Its agency-wide facts have moved."""

    topic_name = "hospital.removed"
    hospital_id: UUID
    name: str


class FactsMoved(Event):
    """They say what they did, under other names or at another hospital."""

    topic_name = "fact.moved"
    hospital_id: UUID
    new_hospital_id: UUID
    facts: list[MovedFact]


class AttributeDraft(Model):
    name: AttributeName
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

    @computed_field  # type: ignore[prop-decorator]
    @property
    def effective_lifetime_days(self) -> int:
        """`lifetime_days`, or the default if none was set."""
        return self.lifetime_days or DEFAULT_LIFETIME_DAYS


class SaveAttribute(Request[Attribute]):
    topic_name = "attribute.save"
    attribute: AttributeDraft
    replace: bool = False
    """Change an attribute that exists, rather than add one."""


class AttributeRenaming(Model):
    name: AttributeName | None = None
    label: Name | None = None
    """The old one stays among its keywords."""


class RenameAttribute(Request[Attribute]):
    topic_name = "attribute.rename"
    name: Name
    renaming: AttributeRenaming


class MergeAttribute(Request[Attribute]):
    topic_name = "attribute.merge"
    name: Name
    into: Name
    """Another attribute, or a shipped topic."""
    author: Name | None = None


class RemoveAttribute(Request[Done]):
    """Its facts stay, as answers outside the attributes."""

    topic_name = "attribute.remove"
    name: Name


class AttributeChanged(Event):
    topic_name = "attribute.changed"
    name: str
    new_name: str | None
    """The same, unless it was renamed or merged. Null if it was removed."""


class TopicName(Model):
    name: str
    label: str


class ListTopics(Request[Page[TopicName]]):
    """The topics that are shipped, and those that gestores added as attributes."""

    topic_name = "topic.list"


class ListAttributes(Request[Page[Attribute]]):
    topic_name = "attribute.list"
    paging: Paging = Paging(limit=1_000)


class Fact(Model):
    hospital_id: UUID
    hospital_name: str
    attribute: str
    """Its name at this hospital: a topic's, or that with a number, as in `estacionamento:2`."""
    label: str = ""
    """What it is about, in words."""
    question: str | None = None
    """The question that it answers, as others may read it. Null if it was set directly."""
    value: str
    """In the gestor's own words."""
    notice: str | None = None
    """The end of `value` that tells of a passing trouble, until a gestor lifts it."""
    valid_from: AwareDatetime | None = None
    """When a line of `value` that was announced for later takes the place of the rest."""
    agency_wide: bool = False
    """It also holds at every hospital that does not say otherwise."""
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
    """The questions that its live claims answered."""
    answer_ids: list[UUID] = Field(default_factory=list)
    """The gestores' answers that its live claims came from."""
    document: str | None = None
    """The manual or chat that it was taken from."""
    page: int | None = None


class Confirmed(Model):
    author: str | None
    at: AwareDatetime


class FactVersion(Model):
    version: int
    value: str | None
    """Null for a version in which the fact was gone."""
    available: bool | None
    source: Origin | None
    author: str | None
    """Who said it; or who undid, removed, lifted or merged."""
    approved_by: str | None = None
    confidence: float | None
    cause: str
    answer_id: UUID | None
    updated_at: AwareDatetime
    confirmations: list[Confirmed] = Field(default_factory=list)
    """The last times that someone said that this version still holds, newest first."""


class FactDraft(Model):
    value: Text
    available: bool | None = None
    source: Origin = Origin.GESTOR
    author: Name | None = None
    agency_wide: bool | None = None
    """If left out, it is true when the value says "em todos os hospitais"."""
    question: Text | None = None
    """The question that it answers, which doctors read. If left out, the fact keeps its own."""
    valid_from: AwareDatetime | date | None = None
    """Until then, the present value stands, and this one is told as still to come.

    If left out, it is read from a value that opens like "A partir de fevereiro é 8h".
    """
    version: Ordinal | None = None
    """The version that the writer saw, or 0 for no fact. If another stands, it is a conflict."""


class AnswerDraft(Model):
    question: Text
    value: Text
    author: Name | None = None
    agency_wide: bool | None = None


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


class AddAnswer(Request[Fact]):
    """Answer a question that nobody has asked at this hospital. It never replaces a fact."""

    topic_name = "fact.add"
    hospital_id: UUID
    answer: AnswerDraft


class DeleteFact(FactKey, Request[Done]):
    topic_name = "fact.delete"
    author: Name | None = None
    version: Ordinal | None = None


class UndoFact(FactKey, Request[FactState]):
    topic_name = "fact.undo"
    version: Ordinal
    author: Name | None = None


class UndoPreview(Model):
    possible: bool
    version: int
    """The current one."""
    value: str | None = None
    """What would stand afterwards. Null if there would be no fact."""


class PreviewUndo(FactKey, Request[UndoPreview]):
    topic_name = "fact.preview_undo"


class LiftNotice(FactKey, Request[FactState]):
    topic_name = "fact.lift_notice"
    author: Name | None = None


class CurrentFact(FactKey):
    version: int
    fact: Fact | None
    """Null if it is gone."""
    set_aside_version: int = 0
    """Versions up to this one were of another matter, which `fact.moved` has given a new name."""


class GetCurrentFacts(Request[Page[CurrentFact]]):
    """The page may be short of the keys, if it would not fit in a message."""

    topic_name = "fact.current"
    keys: list[FactKey] = Field(max_length=1_000)


class GetFactHistory(FactKey, Request[Page[FactVersion]]):
    topic_name = "fact.history"
    paging: Paging = Paging()


class FactFilter(Paging):
    attribute: Name | None = None
    available: bool | None = None
    agency_wide: bool | None = None


class ListFacts(Request[Page[Fact]]):
    """One hospital's current facts, or every hospital's, with passwords left out."""

    topic_name = "fact.list"
    hospital_id: UUID | None = None
    filter: FactFilter = FactFilter()


class Coverage(Model):
    hospital: Hospital
    facts: int
    reviews: int
    """Those that wait for a gestor."""
    updated_at: AwareDatetime | None
    """When one of its facts was last said or confirmed."""


class ListCoverage(Request[Page[Coverage]]):
    topic_name = "hospital.coverage"
    filter: HospitalFilter


class MissingAnswer(Model):
    question: str
    hospitals: int
    """How many other hospitals have an answer to it."""


class HospitalGaps(Model):
    hospital: Hospital
    facts: int
    missing: list[MissingAnswer]
    """What doctors asked at most hospitals comes first."""


class ListGaps(Request[Page[HospitalGaps]]):
    """For each hospital, what is answered elsewhere and would go to a gestor there."""

    topic_name = "hospital.gaps"
    hospital_id: UUID | None = None
    paging: Paging = Paging()


class PromptContext(Model):
    text: str


class GetPromptContext(Request[PromptContext]):
    topic_name = "hospital.prompt_context"
    hospital_id: UUID


class ReviewStatus(StrEnum):
    PENDING = "pending"
    APPROVED = "approved"
    REJECTED = "rejected"
    WITHDRAWN = "withdrawn"


class ReviewReason(StrEnum):
    HELD = "held"
    """An answer that is not plainly fit for others, for its `concerns`."""
    SCREENED = "screened"
    """The same, for a fact that was stored before answers were screened."""
    LOW_CONFIDENCE = "low_confidence"
    """An answer that may add to the fact or may replace it."""
    CONFLICT = "conflict"
    """A doctor's or a system's value differs from a gestor's."""
    MERGED = "merged"
    """Two hospitals or attributes that were merged said different things."""
    STALE = "stale"
    """Approving confirms the fact; rejecting removes it."""
    NOTICE = "notice"
    """Approving keeps the fact's notice; rejecting lifts it."""
    DISPUTED = "disputed"
    """A doctor says that the fact is wrong, in the words of `question`."""
    PROPOSED = "proposed"
    """Taken from a manual or a chat. With no hospital, it is for the whole agency."""


class Concern(StrEnum):
    ADDRESSED = "addressed"
    """It speaks to or of one doctor."""
    PERSON = "person"
    """It names or tells of someone else."""
    PRIVATE = "private"
    """Someone's health, family, money or conduct."""
    TEAM = "team"
    """It instructs the team, or is the agency's own business."""
    STRAYS = "strays"
    """Some of it may be about something else, or another hospital."""
    UNSURE = "unsure"
    """It may be unfinished, a question, a guess, an opinion, or not always true."""
    QUESTION = "question"
    """The question, which others would read too, may be personal."""
    INCOMPLETE = "incomplete"
    """A chat said more on it, later or in a voice note, than could be taken."""
    SCOPE = "scope"
    """It is proposed for the whole agency, and may be about one hospital."""


class Review(Model):
    id: UUID
    status: ReviewStatus
    reason: ReviewReason
    concerns: list[Concern] = Field(default_factory=list)
    explanation: str = ""
    """Why it waits, in words for the gestor."""
    hospital_id: UUID | None
    """Null, as `attribute` is, for an answer that would be passed on but never be a fact."""
    hospital_name: str | None
    attribute: str | None
    """Null too for what a document proposes, which gets one when it is approved."""
    term: str | None = None
    """Set when `value` is a definition of this term, and no fact."""
    label: str = ""
    value: str
    """Exactly what approving would store or pass on. Empty if approving would remove the fact."""
    available: bool | None
    current_value: str | None
    source: Origin
    author: str | None
    confidence: float
    question: str | None
    """What others would read with an answer; or the doctor's words, in a dispute."""
    answer_id: UUID | None
    help_request_id: UUID | None = None
    document_id: UUID | None = None
    document: str | None = None
    """The source that doctors would read."""
    page: int | None = None
    times_asked: int | None = None
    """In the chat that it was taken from."""
    replaces: UUID | None = None
    """Set when `current_value` is what the document's earlier edition said."""
    needs_attention: bool = False
    """A proposal with `concerns`, or one that would replace an answer from another source."""
    decided_by: str | None = None
    created_at: AwareDatetime


class ReviewFilter(Paging):
    status: ReviewStatus = ReviewStatus.PENDING
    hospital_id: UUID | None = None
    document_id: UUID | None = None
    proposed: bool | None = None
    """Only those that manuals and chats propose, or only the others."""


class ListReviews(Request[Page[Review]]):
    topic_name = "review.list"
    filter: ReviewFilter = ReviewFilter()


class GetReview(Request[Review]):
    topic_name = "review.get"
    review_id: UUID


class Approval(Model):
    author: Name | None = None
    value: Text | None = None
    """Takes the place of the text that the review shows."""
    question: Text | None = None
    """Takes the place of the question that others would read with an answer."""
    asker_only: bool = False
    """Send an answer to the doctor who asked first, and keep nothing."""


class DecideReview(Approval, Request[Review]):
    topic_name = "review.decide"
    review_id: UUID
    approve: bool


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
    """How many of that week's facts were later taken back, contradicted or objected to."""


class LearningFigures(Model):
    current_facts: int
    learned: int
    corrected: int
    learned_last_7_days: int
    weeks: list[WeekOfLearning]


class GetLearningFigures(Request[LearningFigures]):
    topic_name = "knowledge.figures"
    weeks: int
