import asyncio
from contextlib import AsyncExitStack

import pytest

from lastro_database.connections import create_pool
from lastro_database.migrations import Migration, migrate
from lastro_database.pool import allow_idling, is_outage, open_pool
from lastro_database.urls import ConnectionSettingsError
from tests.support.middlemen import pgbouncer, wire_to
from tests.support.servers import sql

STOCK = Migration("shop", "0001.sql", "CREATE TABLE stock (n int)")


@pytest.fixture
async def opened():
    async with AsyncExitStack() as stack:

        async def opened(url, schema="shop", **limits):
            pool = await open_pool(url, schema, 2, **limits)
            stack.callback(pool.terminate)
            return pool

        yield opened


async def outage(statement):
    with pytest.raises(Exception, match="closed") as failure:
        await asyncio.wait_for(statement, 20)
    return is_outage(failure.value)


async def test_a_server_that_goes_silent_is_an_outage_and_the_pool_recovers(url, opened):
    async with wire_to(url) as wire:
        pool = await opened(wire.url, silence_seconds=1)
        wire.cut()
        assert await outage(pool.fetchval("SELECT 1"))

        wire.mend()
        assert await pool.fetchval("SELECT 1") == 1


async def test_a_connection_that_did_not_survive_a_failover_is_given_up(url, opened):
    async with wire_to(url) as wire:
        pool = await opened(wire.url, silence_seconds=1)
        backend = await pool.fetchval("SELECT pg_backend_pid()")
        wire.cut()
        wire.mend()
        sql(url, f"SELECT pg_terminate_backend({backend})")

        assert await outage(pool.fetchval("SELECT 1"))


async def test_a_slow_statement_is_left_to_finish(url, opened):
    pool = await opened(url, silence_seconds=1)

    assert await pool.fetchval("SELECT 1 FROM pg_sleep(2)") == 1


async def test_a_replica_that_vanishes_loses_its_locks(url, opened):
    lock = "SELECT true FROM pg_advisory_xact_lock(1)"
    vanished = await opened(url, idle_transaction_seconds=0.5)
    survivor = await opened(url)
    await (await vanished.acquire()).execute(f"BEGIN; {lock}")

    assert await survivor.fetchval(lock, timeout=20)


async def test_one_transaction_can_ask_to_idle_for_longer(url, opened):
    limit = "SHOW idle_in_transaction_session_timeout"
    async with (await opened(url)).acquire() as db:
        async with db.transaction():
            await allow_idling(db, 120)
            assert await db.fetchval(limit) == "2min"
        assert await db.fetchval(limit) == "30s"


async def test_behind_a_session_pooler_each_service_keeps_its_own_tables(url, opened):
    with pgbouncer(url, pool_mode="session") as pooled:
        for schema in ("shop", "depot"):
            pool = await opened(pooled, schema, silence_seconds=1)
            await migrate(pool, schema, [STOCK])
        await pool.execute("SELECT pg_sleep(1)")  # long enough for the watchdog to look

    schemas = sql(url, "SELECT schemaname FROM pg_tables WHERE tablename = 'stock' ORDER BY 1")
    assert schemas.split() == ["depot", "shop"]


@pytest.mark.parametrize("spread", [{}, {"server_round_robin": 1, "min_pool_size": 3}])
async def test_a_pooler_that_shares_sessions_is_refused_for_our_tables_only(url, opened, spread):
    with pgbouncer(url, pool_mode="transaction", **spread) as pooled:
        reader = await create_pool(
            pooled, application_name="test", max_size=3, statement_cache_size=0
        )
        reads = (reader.fetchval("SELECT $1::int FROM pg_sleep(0.1)", n) for n in range(3))
        assert await asyncio.gather(*reads) == [0, 1, 2]
        await reader.close()

        with pytest.raises(ConnectionSettingsError, match="pool_mode = session"):
            await opened(pooled)
