import asyncio
from contextlib import ExitStack

import nats
import pytest
from nats.js.api import StreamConfig
from nats.js.errors import BadRequestError

from benchmarks.drill.nats_cluster import nats_nodes
from lastro_bus.inspection import inspect
from lastro_bus.stream import (
    ALL_EVENTS,
    STREAM,
    Consumer,
    ensure_consumers,
    ensure_stream,
    once_elected,
)
from lastro_bus.work import Work
from lastro_contracts.answers import AnswerReceived
from lastro_database.migrations import migrate, migrations_of
from lastro_database.pool import open_pool
from lastro_deploy.folders import DataFolder
from tests.support.servers import running
from tests.support.waiting import eventually_async


@pytest.fixture
def nodes(tmp_path):
    with ExitStack() as servers:
        yield [servers.enter_context(running(n)) for n in nats_nodes(DataFolder(tmp_path), 3)]


async def test_services_that_start_with_a_new_cluster_share_a_stream_of_three_copies(nodes):
    async def start(node):
        async with await nats.connect(node.url) as client:

            async def tend():
                await ensure_stream(client)
                await ensure_consumers(client, [Consumer("shop", AnswerReceived)])

            await once_elected(tend)
            return (await once_elected(lambda: client.jetstream().stream_info(STREAM))).config

    # Services go on tending it, since the first may ask before the leader knows of every node.
    async def all_agree():
        configs = await asyncio.gather(*map(start, nodes * 2))
        assert {(each.description, each.num_replicas) for each in configs} == {
            (configs[0].description, 3)
        }
        return True

    await eventually_async(all_agree)


async def test_a_clash_with_another_process_over_a_new_stream_is_waited_out():
    clashes = [BadRequestError(code=400, err_code=10065)]

    async def tend():
        if clashes:
            raise clashes.pop()
        return "tended"

    assert await once_elected(tend) == "tended"


async def test_a_stream_of_one_copy_gets_three_and_keeps_its_tuning(nodes):
    async with await nats.connect(nodes[0].url) as client:
        jetstream = client.jetstream(timeout=1)
        old = StreamConfig(STREAM, "first", subjects=[ALL_EVENTS], max_msgs=12_345)
        await once_elected(lambda: jetstream.add_stream(old))

        async def with_three_copies():
            await once_elected(lambda: ensure_stream(client))
            config = (await once_elected(lambda: jetstream.stream_info(STREAM))).config
            return config.num_replicas == 3 and config

        upgraded = await eventually_async(with_three_copies)

    assert (upgraded.description, upgraded.max_msgs) == ("first", 12_345)


async def test_old_events_that_refill_a_stream_are_not_a_stuck_outbox(backend, bus):
    pool = await open_pool(backend.database_url, "shop", 2)
    await migrate(pool, "shop", migrations_of("lastro_bus"))
    async with pool.acquire() as db:
        await db.execute(
            "INSERT INTO outbox (event_id, subject, payload, created_at, lost)"
            " VALUES (gen_random_uuid(), '', '', now() - interval '3 days', true)"
        )
        refilling = await inspect(Work(db, bus), "shop", [])
        await db.execute("UPDATE outbox SET lost = false")
        stuck = await inspect(Work(db, bus), "shop", [])
    await pool.close()

    assert (refilling.outbox_pending, refilling.problems) == (1, [])
    assert "unpublished" in stuck.problems[0]
