"""Everything that runs only while Slack is configured."""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from functools import partial

import aiohttp

from lastro_bus.background import in_background, repeat
from lastro_bus.store import Store
from lastro_slack_bridge import chores
from lastro_slack_bridge.bridge import Bridge
from lastro_slack_bridge.chores import Chore
from lastro_slack_bridge.inbound import catch_up, clicks, relay, repository
from lastro_slack_bridge.outbound import backlog, digest, queue, sender, threads
from lastro_slack_bridge.settings import SlackSettings
from lastro_slack_bridge.slack.api import SlackApi
from lastro_slack_bridge.slack.socket_mode import SOCKET, Listener

_BACKLOG = Chore("backlog", backlog.post_backlog, poll_seconds=1)
_CHORES = (
    _BACKLOG,
    Chore("posts", sender.send_next, queue.head),
    Chore("replies", relay.relay_next, repository.next_reply),
    Chore("clicks", clicks.act_on_next, repository.next_click),
    Chore("catch-up", catch_up.read_next_thread, threads.next_to_check, poll_seconds=0.5),
    Chore("digest", digest.gather_terms, poll_seconds=1),
)


@asynccontextmanager
async def linked(settings: SlackSettings, store: Store) -> AsyncIterator[None]:
    async with store.reading() as work:
        await chores.enrol(work.db, [SOCKET, *(chore.name for chore in _CHORES)])
        await chores.hasten(work.db, _BACKLOG.name)
        await threads.check_all_now(work.db)
    timeout = aiohttp.ClientTimeout(total=settings.slack_timeout_seconds)
    # A kept connection that Slack has just closed would make a post's fate unknown for nothing.
    connector = aiohttp.TCPConnector(force_close=True)
    async with aiohttp.ClientSession(timeout=timeout, connector=connector) as session:
        bridge = Bridge(store, SlackApi(settings, session), settings)
        loops = [repeat(chore.name, 0, partial(chore.attend, bridge)) for chore in _CHORES]
        async with AsyncExitStack() as stack:
            stack.push_async_callback(chores.hand_back, bridge)
            if settings.slack_app_token:
                listener = Listener(bridge, settings.slack_app_token.get_secret_value().strip())
                stack.push_async_callback(listener.close)
                loops.append(repeat(SOCKET, 0, listener.attend))
            async with in_background(loops):
                yield
