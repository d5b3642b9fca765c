import asyncio

import asyncpg
import pytest

from lastro_database.migrations import Migration, MigrationError, migrate
from lastro_database.pool import open_pool

CREATE = Migration(
    "shop", "0001_create.sql", "CREATE TABLE stock (n int); INSERT INTO stock VALUES (1)"
)


@pytest.fixture
async def pool(url):
    pool = await open_pool(url, "shop", size=4)
    yield pool
    await pool.close()


async def test_replicas_that_start_together_apply_a_migration_once(pool):
    await asyncio.gather(*(migrate(pool, "shop", [CREATE]) for _ in range(4)))

    assert await pool.fetchval("SELECT count(*) FROM shop.stock") == 1


async def test_a_failed_upgrade_changes_nothing(pool):
    await migrate(pool, "shop", [CREATE])
    upgrade = [
        Migration("shop", "0002.sql", "DELETE FROM stock"),
        Migration("shop", "0003.sql", "NO"),
    ]

    with pytest.raises(asyncpg.PostgresSyntaxError):
        await migrate(pool, "shop", [CREATE, *upgrade])

    assert await pool.fetchval("SELECT count(*) FROM stock") == 1


async def test_an_edited_migration_is_refused_by_name(pool):
    await migrate(pool, "shop", [CREATE])

    with pytest.raises(MigrationError, match="0001_create"):
        await migrate(pool, "shop", [Migration("shop", CREATE.name, "SELECT 1")])
