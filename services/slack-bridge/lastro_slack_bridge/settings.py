"""The slack-bridge's settings, and what a half-done set-up lacks."""

import re

from pydantic import Field, SecretStr

from lastro_bus.settings import ServiceSettings

_CHANNEL_ID = re.compile(r"[A-Z][A-Z0-9_]+")


class SlackSettings(ServiceSettings):
    slack_bot_token: SecretStr | None = None
    slack_channel: str = ""
    """The channel's id, such as C0123456789."""
    slack_app_token: SecretStr | None = None
    slack_signing_secret: SecretStr | None = None
    """The gateway checks signatures with it. Here it only says that events come over HTTP."""
    slack_api_url: str = "https://slack.com/api/"
    slack_teachers: str = ""
    """The member ids of those who may teach, separated by commas. Empty lets anyone."""
    slack_digest_seconds: float = Field(default=3_600, gt=0)
    slack_catch_up_seconds: float = Field(default=300, gt=0)
    slack_pace_seconds: float = Field(default=1, gt=0)
    """The pause between two posts, and the first delay after a failure."""
    slack_timeout_seconds: float = Field(default=10, gt=0)

    @property
    def is_configured(self) -> bool:
        return bool(self.slack_bot_token and _CHANNEL_ID.fullmatch(self.slack_channel))

    def may_teach(self, user: str) -> bool:
        teachers = self.slack_teachers.replace(",", " ").split()
        return not teachers or user in teachers

    def oversight(self) -> str | None:
        """What a half-done set-up lacks. It stops nothing, since Lastro works without Slack."""
        can_hear = self.slack_app_token or self.slack_signing_secret
        if not (can_hear or self.slack_bot_token or self.slack_channel):
            return None
        if not self.slack_bot_token:
            return "Slack is off: LASTRO_SLACK_BOT_TOKEN is not set."
        if not self.is_configured:
            return (
                "Slack is off: LASTRO_SLACK_CHANNEL must be the channel's id, "
                "such as C0123456789, rather than its name."
            )
        if not can_hear:
            return (
                "Slack's replies arrive late and its buttons do nothing: "
                "set LASTRO_SLACK_APP_TOKEN or LASTRO_SLACK_SIGNING_SECRET."
            )
        return None
