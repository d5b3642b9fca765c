"""The gateway's settings."""

from pathlib import Path

from pydantic import Field, SecretStr

from lastro_bus.settings import BusSettings


class GatewaySettings(BusSettings):
    host: str = "127.0.0.1"
    port: int = Field(default=8000, ge=1, le=65_535)
    keys_file: Path | None = None
    rate_limit: float | None = Field(default=None, ge=0)
    """Requests a second per caller; 0 is off. Unset, keys get 100 and a local caller no limit."""
    query_idle_seconds: float = Field(default=60, gt=0)
    """How long the query socket waits for a frame before it closes."""
    slack_signing_secret: SecretStr | None = None
    whatsapp_app_secret: SecretStr | None = None
    whatsapp_verify_token: SecretStr | None = None
