"""A request that is repeated with the same key gets its first reply and has no second effect."""

import hashlib
from typing import Any

from lastro_contracts.envelope import Request
from lastro_contracts.problems import Conflict
from lastro_database.pool import Connection, Record


class Repeated(Exception):
    def __init__(self, reply: bytes) -> None:
        self.reply = reply


async def check(db: Connection, key: str, request: Request[Any]) -> None:
    """Raise `Repeated` before any work is done, if the key already has a reply."""
    row = await db.fetchrow(
        "SELECT fingerprint, reply FROM idempotency WHERE client = $1 AND key = $2",
        request.meta.caller.client,
        key,
    )
    if row:
        _require_unused(row, request)


async def claim(db: Connection, key: str, request: Request[Any]) -> None:
    """Take the key for this transaction, or raise `Repeated`.

    A concurrent repeat waits on the row's lock, and then finds the first one's reply.
    """
    [row] = await db.fetch(
        """
        INSERT INTO idempotency (client, key, fingerprint) VALUES ($1, $2, $3)
        ON CONFLICT (client, key) DO UPDATE SET key = excluded.key
        RETURNING fingerprint, reply
        """,
        request.meta.caller.client,
        key,
        _fingerprint(request),
    )
    _require_unused(row, request)


def _fingerprint(request: Request[Any]) -> str:
    content = request.topic_name + request.model_dump_json(exclude={"meta"})
    return hashlib.sha256(content.encode()).hexdigest()


def _require_unused(row: Record, request: Request[Any]) -> None:
    if row["fingerprint"] != _fingerprint(request):
        raise Conflict(
            "Esta Idempotency-Key já foi usada com outro pedido.",
            code="IDEMPOTENCY_KEY_REUSED",
            suggestions=["Use uma chave nova para cada pedido diferente."],
        )
    if row["reply"] is not None:
        raise Repeated(row["reply"].encode())


async def remember(db: Connection, key: str, request: Request[Any], reply: bytes) -> None:
    await db.execute(
        "UPDATE idempotency SET reply = $3 WHERE client = $1 AND key = $2",
        request.meta.caller.client,
        key,
        reply.decode(),
    )
