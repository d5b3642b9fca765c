"""The knowledge-store's settings."""

from pydantic import Field

from lastro_bus.settings import ServiceSettings


class KnowledgeSettings(ServiceSettings):
    lapse_check_seconds: float = Field(default=1, gt=0)
    """How often claims that were true only until a certain time are looked at."""
    notice_check_days: float = Field(default=7, gt=0)
    """How long a notice with no end date is told before a gestor is asked whether it holds."""
