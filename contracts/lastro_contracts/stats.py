"""How well the assistant is learning. Served by the dialogue-engine."""

from datetime import date
from uuid import UUID

from pydantic import Field

from lastro_contracts.base import Model
from lastro_contracts.envelope import Request


class Metrics(Model):
    """The four success metrics. A share is null while there is nothing to divide by."""

    answered_without_gestor: float | None
    """The share of doctors' questions fully answered from stored facts."""
    facts_per_week: float
    extraction_rate: float | None
    """The share of gestores' answers that taught something."""
    precision: float | None
    """The share of learned facts that were not corrected later, nor objected to by a doctor."""


TARGETS = Metrics(
    answered_without_gestor=0.5, facts_per_week=10, extraction_rate=0.7, precision=0.95
)


class Week(Metrics):
    week: date
    """The Monday that starts it."""
    questions: int
    median_seconds_to_answer: float | None


class Gap(Model):
    """A question that is still open, and how often it was asked."""

    help_request_id: UUID
    kind: str
    question: str
    hospital_name: str | None
    demand: int


class Offers(Model):
    """Related answers that were offered to doctors. Some get no reply."""

    made: int = 0
    accepted: int = 0
    declined: int = 0


class RepeatedMatter(Model):
    """Something that reached a gestor more than once."""

    question: str
    hospital_id: UUID
    hospital_name: str
    times: int


class Stats(Metrics):
    """The metrics cover all time, except `facts_per_week`, which covers the last seven days."""

    targets: Metrics = TARGETS
    questions: int
    answers: int
    current_facts: int
    open_requests: int
    median_seconds_to_answer: float | None
    weeks: list[Week]
    gaps: list[Gap]
    offers: Offers
    repeated: list[RepeatedMatter]


class StatsFilter(Model):
    weeks: int = Field(default=12, ge=1, le=104)


class GetStats(Request[Stats]):
    topic_name = "stats.get"
    filter: StatsFilter = StatsFilter()
