from datetime import date

import asyncpg
import pytest

from lastro_demo.cards import seed
from lastro_deploy.demo_settings import READER
from tests.support.servers import sql

DAY = date(2026, 3, 31)


async def test_the_demo_is_filled_once_a_day_with_dates_counted_from_it(new_database):
    url, table = new_database(), "SELECT 'credit.invoice'::regclass::oid"
    await seed(url, DAY, None)
    first = sql(url, table)

    await seed(url, DAY, None)
    assert sql(url, table) == first

    await seed(url, date(2027, 1, 1), None)
    assert sql(url, """SELECT min("dueDate") FROM credit.invoice WHERE status = 'OPEN'""") == (
        "2027-01-01"
    )


async def test_someone_elses_schema_is_never_replaced(new_database):
    sql(url := new_database(), "CREATE SCHEMA credit; CREATE TABLE credit.invoice AS SELECT 7")

    with pytest.raises(ValueError, match="credit"):
        await seed(url, DAY, None)
    assert sql(url, "TABLE credit.invoice") == "7"


async def test_the_demos_role_reads_the_card_tables_and_nothing_else(stack):
    db = await asyncpg.connect(stack.database_url)
    granted = await db.fetch(
        """
        SELECT DISTINCT table_schema, privilege_type FROM information_schema.table_privileges
        WHERE grantee = $1
        """,
        READER,
    )
    await db.close()
    query = stack.http.post("/api/v1/query/interpret", json={"prompt": "contas ativas"}).json()
    stack.http.post(f"/api/v1/query/{query['id']}/execute")
    readers = "SELECT DISTINCT usename FROM pg_stat_activity WHERE application_name LIKE '%reader'"

    assert {*map(tuple, granted)} == {
        ("card_account_authorization", "SELECT"),
        ("credit", "SELECT"),
    }
    assert sql(stack.database_url, readers) == READER
