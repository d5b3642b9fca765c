from contextlib import ExitStack

import nats
from nats.js.api import StreamConfig

from benchmarks.drill.nats_cluster import nats_nodes
from lastro_bus.client import NATS_FAILURES
from lastro_bus.inspection import inspect
from lastro_bus.stream import ALL_EVENTS, STREAM, ensure_stream
from lastro_bus.work import Work
from lastro_database.migrations import migrate, migrations_of
from lastro_database.pool import open_pool
from lastro_deploy.folders import DataFolder
from tests.support.servers import running
from tests.support.waiting import eventually_async


async def once_elected(call):
    async def attempt():
        try:
            return await call()
        except NATS_FAILURES as error:
            raise AssertionError from error

    return await eventually_async(attempt)


async def test_on_three_nodes_a_stream_gets_three_copies_and_keeps_its_tuning(tmp_path):
    nodes = nats_nodes(DataFolder(tmp_path), 3)
    with ExitStack() as servers:
        for node in nodes:
            servers.enter_context(running(node))
        async with await nats.connect(nodes[0].url) as client:
            jetstream = client.jetstream(timeout=1)
            old = StreamConfig(STREAM, "first", subjects=[ALL_EVENTS], max_msgs=12_345)
            await once_elected(lambda: jetstream.add_stream(old))

            async def with_three_copies():
                await ensure_stream(client)
                config = (await jetstream.stream_info(STREAM)).config
                return config.num_replicas == 3 and config

            upgraded = await once_elected(with_three_copies)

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
