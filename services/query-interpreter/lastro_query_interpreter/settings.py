"""The query-interpreter's settings."""

from pathlib import Path

from pydantic import Field, SecretStr

from lastro_bus.settings import ServiceSettings


class QuerySettings(ServiceSettings):
    catalog: Path | None = None
    query_database_url: SecretStr | None = None
    """The database that the catalog describes, as a role that can only read."""
    query_timeout: float = Field(default=5, ge=0.001, le=3_600)
    """Seconds that a query may run. Keep it two seconds below `request_timeout`."""
    plan_retention_days: int = Field(default=90, ge=1, le=36_500)
    """How long stored queries and their audit records are kept."""
