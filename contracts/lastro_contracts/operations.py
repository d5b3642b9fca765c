"""Requests that every service answers about itself, each on a subject ending in its name."""

from typing import Generic

from pydantic import Field

from lastro_contracts.base import Model
from lastro_contracts.envelope import ReplyT, Request

SERVICES = ("dialogue-engine", "extractor", "knowledge-store", "slack-bridge")
"""The services behind the gateway."""


class ServiceRequest(Request[ReplyT], Generic[ReplyT]):
    service: str

    @classmethod
    def subject_of(cls, service: str) -> str:
        return f"{cls.subject()}.{service}"


class Health(Model):
    service: str
    warnings: list[str] = Field(default_factory=list)
    """What an operator should mend, though the service still serves."""


class CheckHealth(ServiceRequest[Health]):
    """Answered only when the service can reach its database."""

    topic_name = "service.health"
