"""Doctors' questions, and the stored answers that bear on them. Served by the knowledge-store."""

from typing import Literal
from uuid import UUID

from pydantic import Field

from lastro_contracts.base import Model
from lastro_contracts.envelope import Request
from lastro_contracts.knowledge import Fact, Hospital

Courtesy = Literal["thanks", "farewell", "greeting", "acknowledgement"]


class Question(Model):
    """One thing that a doctor wants."""

    text: str
    """In the doctor's words, with the story that leads to it. It stands alone."""
    topic: str | None = None
    key: str | None = None
    """Equal for two wordings of one question. Null for the doctor's own affair."""
    asks: bool = True
    """False for a statement, which only a person can deal with."""

    @property
    def personal(self) -> bool:
        return self.key is None


class DoctorMessage(Model):
    questions: list[Question] = Field(default_factory=list)
    courtesy: Courtesy | None = None
    """Set when the message is nothing but that."""
    names_only: bool = False
    """It only points at a hospital, as in "e no Santa Inês?"."""
    across_hospitals: bool = False
    """It asks which hospitals have something."""
    lacking: bool = False
    """Across hospitals: which do not have it."""


class Match(Model):
    """What is stored for one question."""

    sure: list[Fact] = Field(default_factory=list)
    """The answer, followed by any notice on its topic."""
    related: list[Fact] = Field(default_factory=list)
    """Worth offering when nothing is sure, the likeliest first."""
    on_the_topic: str | None = None
    """When nothing is sure, the closest thing that is stored on the question's topic."""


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
    message: DoctorMessage = DoctorMessage()
    matches: list[Match] = Field(default_factory=list)
    """One for each of the message's questions, if there is a `hospital`."""


class GetBriefing(Request[Briefing]):
    topic_name = "hospital.briefing"
    text: str = ""
    hospital_id: UUID | None = None
    """The hospital in context. It also settles an ambiguous mention that it fits."""
    expects_name: bool = False
    """The text answers "which hospital?", so a bare part of a name is enough."""
    among: list[UUID] = Field(default_factory=list)
    """The choices that were offered, in their order."""
    previous: str | None = None
    """The last question asked, which a follow-up continues."""


class Lookup(Model):
    hospital_id: UUID
    question: str


class Matches(Model):
    items: list[Match]
    """One for each lookup."""


class FindAnswers(Request[Matches]):
    topic_name = "fact.find"
    lookups: list[Lookup] = Field(max_length=200)
    breadth: Literal["sure", "offers", "hospital", "agency"] = "offers"
    """What `related` holds: nothing; what a doctor may be offered; the hospital's closest answers,
    however far; or its closest and then other hospitals'. The last two leave passwords out."""


class FindHospitalsWith(Request[Match]):
    """Its reply's `sure` has one fact for each hospital, with passwords left out."""

    topic_name = "fact.find_across"
    question: str
    lacking: bool = False
    limit: int
