"""Trouble with Slack is a warning, never an outage: the rest of Lastro works without it."""

from lastro_bus.work import Work
from lastro_contracts.operations import CheckHealth, Health
from lastro_slack_bridge import chores
from lastro_slack_bridge.outbound import queue
from lastro_slack_bridge.settings import SlackSettings


async def check_health(settings: SlackSettings, work: Work, request: CheckHealth) -> Health:
    await work.db.execute("SELECT 1", timeout=2)
    warnings = [oversight] if (oversight := settings.oversight()) else []
    if settings.is_configured:
        warnings += await chores.faults(work.db)
        warnings += [
            f"A message could not be posted to Slack ({refusal}), and will be tried again."
            for refusal in await queue.refusals(work.db)
        ]
    return Health(service=request.service, warnings=warnings)
