"""What Slack sends over HTTP, on its way from the gateway to the slack-bridge."""

from typing import Any

from lastro_contracts.base import Done
from lastro_contracts.envelope import Request


class ReceiveSlackPayload(Request[Done]):
    """Answered once the payload is stored, so that the gateway may acknowledge it."""

    topic_name = "slack.receive"
    payload: dict[str, Any]
    """An event or an interaction, as Slack sent it. Its signature has been checked."""
