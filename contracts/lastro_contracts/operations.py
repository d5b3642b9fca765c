"""What an operator asks of the services themselves."""

from typing import Annotated, Generic

from pydantic import AwareDatetime, Field

from lastro_contracts.base import Done, Model, Page, Paging
from lastro_contracts.envelope import ReplyT, Request

CORE_SERVICES = ("dialogue-engine", "extractor", "knowledge-store", "query-interpreter")
BRIDGES = ("slack-bridge", "whatsapp-bridge")
"""Each runs only while its channel is on."""
SERVICES = (*CORE_SERVICES, *BRIDGES)
"""All that may run behind the gateway."""


class ServiceRequest(Request[ReplyT], Generic[ReplyT]):
    """Every service answers it, each on a subject that ends in its name."""

    service: str

    @classmethod
    def subject_of(cls, service: str) -> str:
        return f"{cls.subject()}.{service}"


class Health(Model):
    service: str


class CheckHealth(ServiceRequest[Health]):
    """Answered only when the service can reach its database."""

    topic_name = "service.health"


class ServiceStatus(Model):
    service: str
    up: bool = True
    problems: list[str] = Field(default_factory=list)
    """What an operator should look at; empty when all is well."""
    outbox_pending: int = 0
    outbox_age_seconds: float = 0
    """Of the oldest event that is not yet in the stream."""
    consumer_lag: dict[str, int] = Field(default_factory=dict)
    """How many events of each type are not yet handled."""
    dead_letters: int = 0


class InspectService(ServiceRequest[ServiceStatus]):
    topic_name = "service.inspect"


class DeadLetter(Model):
    id: int
    service: str
    subject: str
    payload: str
    """Its first 16 KiB, as text."""
    error: str
    attempts: int
    failed_at: AwareDatetime


class ListDeadLetters(ServiceRequest[Page[DeadLetter]]):
    topic_name = "dead_letter.list"
    paging: Paging = Paging()


class ResolveDeadLetter(ServiceRequest[Done]):
    topic_name = "dead_letter.resolve"
    id: Annotated[int, Field(ge=0, lt=2**63)]
    replay: bool
    """Handle the event again, rather than discard it."""


class MetricFamily(Model):
    name: str
    type: str
    help: str
    samples: list[tuple[str, dict[str, str], float]]


class ReplicaMetrics(Model):
    service: str
    replica: str
    families: list[MetricFamily]


class ReportMetrics(Request[ReplicaMetrics]):
    """Every replica of every service replies, so that the gateway is the only scrape target."""

    topic_name = "service.metrics"
