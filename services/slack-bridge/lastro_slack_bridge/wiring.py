"""Connects the slack-bridge's use cases to the bus."""

import logging
from datetime import timedelta
from functools import partial

from lastro_bus.service import Service
from lastro_bus.settings import ServiceSettings
from lastro_contracts.answers import AnswerSettled
from lastro_contracts.help import HelpReminded, HelpRequested, HelpUpdated
from lastro_contracts.slack import ReceiveSlackPayload
from lastro_contracts.upkeep import ReviewClosed, ReviewOpened
from lastro_slack_bridge import privacy
from lastro_slack_bridge.health import list_warnings
from lastro_slack_bridge.inbound import intake
from lastro_slack_bridge.outbound import listeners
from lastro_slack_bridge.settings import SlackSettings

log = logging.getLogger(__name__)


def keeper(settings: ServiceSettings) -> Service:
    """What goes on even while the channel is off."""
    service = Service("slack-bridge", package=__package__, schema="slack", settings=settings)
    service.on_erasure(privacy.erase_traces)
    retention = timedelta(days=settings.conversation_retention_days)
    service.every(3_600, partial(privacy.forget_old, retention))
    return service


def build(settings: SlackSettings) -> Service:
    service = keeper(settings)
    service.on_command(ReceiveSlackPayload, partial(intake.receive, settings))
    service.on_warnings(partial(list_warnings, settings))

    service.on_event(HelpRequested, listeners.show_request)
    service.on_event(HelpUpdated, listeners.show_request)
    service.on_event(HelpReminded, listeners.remind)
    service.on_event(AnswerSettled, listeners.tell_outcome)
    service.on_event(ReviewOpened, listeners.show_review)
    service.on_event(ReviewClosed, listeners.show_review)

    if oversight := settings.oversight():
        log.error("slack.fault", extra={"fault": oversight})
    if settings.is_configured:
        # Only now, so that a Lastro without Slack does not carry its SDK in memory.
        from lastro_slack_bridge.slack.link import linked

        service.alongside(partial(linked, settings))
    return service


async def serve() -> None:
    await build(SlackSettings()).run()
