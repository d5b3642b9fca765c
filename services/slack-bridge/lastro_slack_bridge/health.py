"""Trouble with Slack is a warning, never an outage: the rest of Lastro works without it."""

from lastro_bus.work import Work
from lastro_slack_bridge import chores
from lastro_slack_bridge.outbound import queue
from lastro_slack_bridge.settings import SlackSettings


async def list_warnings(settings: SlackSettings, work: Work) -> list[str]:
    warnings = [oversight] if (oversight := settings.oversight()) else []
    if settings.is_configured:
        warnings += await chores.faults(work.db)
        warnings += [
            f"A message could not be posted to Slack ({refusal}), and will be tried again."
            for refusal in await queue.refusals(work.db)
        ]
    return warnings
