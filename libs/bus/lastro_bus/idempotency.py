"""A request that is repeated with the same key gets its first reply and has no second effect."""

import hashlib
from typing import Any

from lastro_contracts.envelope import Request
from lastro_contracts.problems import Conflict
from lastro_database.pool import Connection


async def claim(db: Connection, key: str, request: Request[Any]) -> bytes | None:
    """Take the key for this transaction, or return the reply stored under it.

    A concurrent repeat waits on the row's lock, and then finds the first one's reply.
    """
    client = request.meta.caller.client
    content = request.topic_name + request.model_dump_json(exclude={"meta"})
    fingerprint = hashlib.sha256(content.encode()).hexdigest()
    row = await db.fetchrow(
        """
        INSERT INTO idempotency (client, key, fingerprint) VALUES ($1, $2, $3)
        ON CONFLICT (client, key) DO UPDATE SET key = excluded.key
        RETURNING fingerprint, reply
        """,
        client,
        key,
        fingerprint,
    )
    assert row is not None
    if row["fingerprint"] != fingerprint:
        raise Conflict(
            "Esta Idempotency-Key já foi usada com outro pedido.",
            code="IDEMPOTENCY_KEY_REUSED",
            suggestions=["Use uma chave nova para cada pedido diferente."],
        )
    return row["reply"].encode() if row["reply"] is not None else None


async def remember(db: Connection, key: str, request: Request[Any], reply: bytes) -> None:
    await db.execute(
        "UPDATE idempotency SET reply = $3 WHERE client = $1 AND key = $2",
        request.meta.caller.client,
        key,
        reply.decode(),
    )
