"""The whatsapp-bridge's settings, and what a half-done set-up lacks."""

from pydantic import Field, SecretStr

from lastro_bus.settings import ServiceSettings


class WhatsAppSettings(ServiceSettings):
    whatsapp_token: SecretStr | None = None
    whatsapp_phone_id: str = ""
    whatsapp_app_secret: SecretStr | None = None
    """The gateway checks signatures with it. Here it only says that it was not forgotten."""
    whatsapp_api_url: str = "https://graph.facebook.com/v26.0"
    whatsapp_template: str = ""
    """An approved pt_BR template with one placeholder, which invites a doctor to write."""
    whatsapp_answer_strangers: bool = False
    whatsapp_quiet_seconds: float = Field(default=2.5, ge=0)
    """How long to wait for someone's next message, so that several get one reply."""
    whatsapp_retry_seconds: float = Field(default=1, gt=0)
    """The first delay after a failure."""
    whatsapp_timeout_seconds: float = Field(default=10, gt=0)
    whatsapp_media_megabytes: int = Field(default=16, ge=1, le=100)

    @property
    def is_configured(self) -> bool:
        return bool(self.whatsapp_token and self.whatsapp_phone_id)

    def oversight(self) -> str | None:
        needed = {
            "TOKEN": self.whatsapp_token,
            "PHONE_ID": self.whatsapp_phone_id,
            "APP_SECRET": self.whatsapp_app_secret,
        }
        missing = [f"LASTRO_WHATSAPP_{name}" for name, value in needed.items() if not value]
        return f"WhatsApp is half set up: set {' and '.join(missing)}." if missing else None
