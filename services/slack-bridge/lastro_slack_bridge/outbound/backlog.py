"""Makes sure that whatever waits for a gestor has a post in today's channel."""

from lastro_contracts.answers import HelpKind
from lastro_slack_bridge.bridge import Bridge
from lastro_slack_bridge.help_queue import open_requests
from lastro_slack_bridge.outbound import queue
from lastro_slack_bridge.outbound.records import PostKind


async def post_backlog(bridge: Bridge) -> float:
    """The stream keeps events for a week, and the bridge may have been away for longer."""
    # First, so that a wrong token or channel is reported before any question needs them.
    await bridge.api.check_access()
    asked = await open_requests(bridge.store.bus, HelpKind.HOSPITAL)
    async with bridge.store.reading() as work:
        await queue.bring_open_posts_to(work.db, bridge.channel)
        await queue.put_missing(work.db, PostKind.REQUEST, [request.id for request in asked])
    await bridge.api.check_thread_access()  # last, since posting does not need it
    return bridge.settings.slack_catch_up_seconds
