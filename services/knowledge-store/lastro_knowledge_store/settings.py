"""The knowledge-store's settings."""

from pydantic import Field

from lastro_bus.settings import ServiceSettings


class KnowledgeSettings(ServiceSettings):
    lapse_check_seconds: float = Field(default=1, gt=0)
    """How often claims that were true only until a certain time are looked at."""
