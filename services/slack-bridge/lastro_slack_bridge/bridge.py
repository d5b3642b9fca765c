"""What the bridge's background work has at hand once Slack is configured."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING
from uuid import UUID, uuid4

from lastro_bus.store import Store
from lastro_contracts.envelope import Caller, Scope
from lastro_slack_bridge.settings import SlackSettings

if TYPE_CHECKING:
    from lastro_slack_bridge.slack.api import SlackApi

CALLER = Caller(client="slack", scopes=frozenset({Scope.GESTOR}))


@dataclass(frozen=True)
class Bridge:
    store: Store
    api: "SlackApi"
    settings: SlackSettings
    replica: UUID = field(default_factory=uuid4)

    @property
    def channel(self) -> str:
        return self.settings.slack_channel


def author_of(user: str) -> str:
    """A member's name would cost another scope, and can change; the id does not."""
    return f"slack:{user}"
