"""Who ran which query."""

from collections.abc import Sequence
from datetime import timedelta

from lastro_bus.work import Work
from lastro_contracts.base import Page
from lastro_contracts.queries import Executed, ExecuteQuery, Execution, ListExecutions
from lastro_database.paging import page_of, position
from lastro_database.pool import Connection


async def record(
    db: Connection,
    request: ExecuteQuery,
    sql: str,
    sensitive_columns: Sequence[str],
    executed: Executed,
    seconds: float,
) -> None:
    await db.execute(
        """
        INSERT INTO executions (query_id, client, sql, looked_up, row_count, failure, milliseconds)
        VALUES ($1, $2, $3, $4, $5, $6, $7)
        """,
        request.query_id,
        request.meta.caller.client,
        sql,
        sensitive_columns,
        executed.grid.row_count if executed.grid else None,
        executed.refusal.code if executed.refusal else None,
        round(seconds * 1000),
    )


async def forget_old_executions(age: timedelta, work: Work) -> None:
    await work.db.execute("DELETE FROM executions WHERE executed_at < now() - $1::interval", age)


async def list_executions(work: Work, request: ListExecutions) -> Page[Execution]:
    rows = await work.db.fetch(
        """
        SELECT * FROM executions WHERE $1::bigint IS NULL OR position < $1
        ORDER BY position DESC LIMIT $2
        """,
        position(request.paging),
        request.paging.limit + 1,
    )
    return page_of(rows, request.paging, lambda row: Execution.model_validate(dict(row)))
