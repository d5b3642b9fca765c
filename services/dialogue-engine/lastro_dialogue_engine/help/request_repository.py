"""Help requests.

Locks are taken in one order: the request, then its answers, then conversations by id.
"""

from uuid import UUID

from lastro_contracts.envelope import current_correlation_id
from lastro_contracts.help import HelpFilter, HelpRequest, HelpStatus
from lastro_contracts.knowledge import Fact
from lastro_contracts.problems import NotFound
from lastro_database.paging import position
from lastro_database.pool import Connection, Record
from lastro_dialogue_engine.conversations.people import NAME, doctor_of
from lastro_dialogue_engine.help.records import Question, StoredRequest

# A request shows its latest answers only, so that it always fits in one message.
_PUBLIC_COLUMNS = """
    r.*, r.merge_key IS NULL AS personal,
        (SELECT count(*) FROM waiters
         WHERE help_request_id = r.id AND served_by IS NULL) AS waiting,
        (SELECT coalesce(jsonb_agg(latest ORDER BY created_at), '[]') FROM (
            SELECT * FROM answers WHERE help_request_id = r.id ORDER BY created_at DESC LIMIT 30
        ) latest) AS answers
"""
_ASKERS = f"""
    ARRAY(
        SELECT jsonb_build_object(
            'conversation_id', c.id, 'name', {NAME}, 'phone', c.phone, 'doctor_id', d.id
        )
        FROM waiters w JOIN conversations c ON c.id = w.conversation_id {doctor_of()}
        WHERE w.help_request_id = r.id ORDER BY w.position LIMIT 20
    ) AS askers
"""
# The urgent ones first. It is the expression of the index help_requests_in_queue_order.
_QUEUE_ORDER = "(position + CASE WHEN urgent AND status = 'open' THEN 0 ELSE 1000000000000 END)"


def _missing(request_id: UUID) -> NotFound:
    return NotFound(
        "Este pedido de ajuda não existe.",
        code="HELP_REQUEST_NOT_FOUND",
        details={"help_request_id": str(request_id)},
    )


async def view(db: Connection, request_id: UUID) -> HelpRequest:
    """Without its askers, so that it may go in an event."""
    return HelpRequest.model_validate(dict(await _row(db, request_id, _PUBLIC_COLUMNS)))


async def public_row(db: Connection, request_id: UUID) -> Record:
    return await _row(db, request_id, f"{_PUBLIC_COLUMNS}, {_ASKERS}")


async def _row(db: Connection, request_id: UUID, columns: str) -> Record:
    row = await db.fetchrow(f"SELECT {columns} FROM help_requests r WHERE id = $1", request_id)
    if row is None:
        raise _missing(request_id)
    return row


async def search(db: Connection, wanted: HelpFilter) -> list[Record]:
    # Only the conditions in use, so that each combination gets a plan with its own index.
    given = wanted.model_dump(include={"status", "hospital_id", "kind"}, exclude_none=True)
    conditions = "".join(f" AND {column} = ${n}" for n, column in enumerate(given, start=3))
    past, order, start = ("<", "DESC", 2**63 - 1) if wanted.newest_first else (">", "ASC", 0)
    place = "position" if wanted.newest_first else _QUEUE_ORDER
    return await db.fetch(
        f"""
        SELECT {_PUBLIC_COLUMNS}, {_ASKERS}, {place} AS place FROM help_requests r
        WHERE {place} {past} $1{conditions} ORDER BY place {order} LIMIT $2
        """,
        position(wanted) or start,
        wanted.limit + 1,
        *given.values(),
    )


async def find(db: Connection, request_id: UUID) -> StoredRequest | None:
    row = await db.fetchrow("SELECT * FROM help_requests WHERE id = $1", request_id)
    return StoredRequest.model_validate(dict(row)) if row else None


async def find_and_lock(db: Connection, request_id: UUID) -> StoredRequest | None:
    row = await db.fetchrow(
        "SELECT * FROM help_requests WHERE id = $1 FOR NO KEY UPDATE", request_id
    )
    return StoredRequest.model_validate(dict(row)) if row else None


async def lock(db: Connection, request_id: UUID) -> StoredRequest:
    if request := await find_and_lock(db, request_id):
        return request
    raise _missing(request_id)


async def open_at(db: Connection, hospital_ids: list[UUID] | None) -> list[StoredRequest]:
    """The open requests that a fact about these hospitals, or about all, might answer."""
    rows = await db.fetch(
        """
        SELECT * FROM help_requests
        WHERE status = 'open' AND hospital_id IS NOT NULL AND merge_key IS NOT NULL
          AND ($1::uuid[] IS NULL OR hospital_id = ANY($1))
        ORDER BY position
        """,
        hospital_ids,
    )
    return [StoredRequest.model_validate(dict(row)) for row in rows]


async def open_or_join(db: Connection, question: Question) -> tuple[UUID, bool]:
    """The id of the one open request for this question, and whether it is new."""
    row = await db.fetchrow(
        """
        INSERT INTO help_requests (kind, merge_key, question, gist, hospital_id, hospital_name,
                                   attribute, topic, understanding, known, urgent, correlation_id)
        SELECT kind, merge_key, question, gist, hospital_id, hospital_name,
               attribute, topic, understanding, known, urgent, $2
        FROM jsonb_populate_record(NULL::help_requests, $1)
        ON CONFLICT (kind, md5(merge_key)) WHERE status = 'open'
        DO UPDATE SET demand = help_requests.demand + 1
        RETURNING id, demand = 1
        """,
        question,
        current_correlation_id(),
    )
    assert row is not None
    return row[0], row[1]


async def close(
    db: Connection, request_id: UUID, status: HelpStatus, by: UUID | None, fact: Fact | None = None
) -> None:
    await db.execute(
        """
        UPDATE help_requests
        SET status = $2, closed_at = coalesce(closed_at, now()), closed_by_answer = $3,
            answered_as = coalesce($4, answered_as)
        WHERE id = $1
        """,
        request_id,
        status,
        by,
        fact and f"{fact.hospital_id}/{fact.attribute}",
    )


async def reopen(db: Connection, request: StoredRequest) -> UUID:
    """Return the request that its waiters now wait on: a newer twin, if one is open."""
    twin: UUID | None = await db.fetchval(
        """
        SELECT id FROM help_requests
        WHERE kind = $1 AND md5(merge_key) = md5($2) AND status = 'open' FOR NO KEY UPDATE
        """,
        request.kind,
        request.merge_key,
    )
    if twin is None:
        await db.execute(
            """
            UPDATE help_requests
            SET status = 'open', closed_at = NULL, closed_by_answer = NULL, reminded_at = now()
            WHERE id = $1
            """,
            request.id,
        )
        return request.id
    await db.execute(
        """
        INSERT INTO waiters (help_request_id, conversation_id, question, gist)
        SELECT $2, conversation_id, question, gist FROM waiters
        WHERE help_request_id = $1 AND served_by IS NULL ORDER BY position
        ON CONFLICT DO NOTHING
        """,
        request.id,
        twin,
    )
    return twin
