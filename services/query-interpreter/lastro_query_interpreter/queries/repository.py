"""Stored queries."""

from datetime import timedelta
from typing import Any
from uuid import UUID

from lastro_contracts.envelope import Caller, Scope
from lastro_contracts.problems import NotFound
from lastro_contracts.queries import Interpretation, InterpretPrompt
from lastro_database.pool import Connection
from lastro_query_interpreter.plan import Plan
from lastro_query_interpreter.wording import say


async def store(
    db: Connection,
    request: InterpretPrompt,
    plan: Plan,
    interpretation: Interpretation,
    version: int,
) -> bool:
    """Store nothing, and say so, if it was read with a vocabulary that has since changed."""
    status = await db.execute(
        """
        INSERT INTO queries (id, client, conversation_id, plan, interpretation)
        SELECT $1, $2, $3, $4, $5 FROM vocabulary WHERE version = $6
        """,
        interpretation.query.id,
        request.meta.caller.client,
        request.conversation_id,
        plan,
        interpretation,
        version,
    )
    return status == "INSERT 0 1"


async def find_plan(db: Connection, query_id: UUID, caller: Caller) -> Plan | None:
    row = await _visible(db, query_id, caller)
    return Plan.model_validate(row["plan"]) if row else None


async def plan_of(db: Connection, query_id: UUID, caller: Caller) -> Plan:
    if plan := await find_plan(db, query_id, caller):
        return plan
    raise _not_found()


async def interpretation_of(db: Connection, query_id: UUID, caller: Caller) -> Interpretation:
    if row := await _visible(db, query_id, caller):
        return Interpretation.model_validate(row["interpretation"])
    raise _not_found()


async def share(db: Connection, query_id: UUID, caller: Caller) -> None:
    if not await _visible(db, query_id, caller):
        raise _not_found()
    await db.execute("UPDATE queries SET is_shared = true WHERE id = $1", query_id)


async def forget_older(db: Connection, age: timedelta) -> None:
    await db.execute("DELETE FROM queries WHERE created_at < now() - $1::interval", age)


async def erase(db: Connection, conversation_id: str) -> None:
    await db.execute("DELETE FROM queries WHERE conversation_id = $1", conversation_id)


async def _visible(db: Connection, query_id: UUID, caller: Caller) -> Any:
    return await db.fetchrow(
        """
        SELECT plan, interpretation FROM queries
        WHERE id = $1 AND (client = $2 OR $3 OR is_shared)
        """,
        query_id,
        caller.client,
        caller.may(Scope.ADMIN),
    )


def _not_found() -> NotFound:
    # Another client's query too: "forbidden" would confirm that it exists.
    return NotFound(say("query_not_found"), code="QUERY_NOT_FOUND")
