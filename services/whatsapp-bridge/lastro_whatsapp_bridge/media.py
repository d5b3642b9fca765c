"""Voice notes, images and documents: fetched from Meta, and kept for the gestor."""

import asyncio
import logging
from datetime import timedelta
from uuid import UUID

from lastro_bus.work import Work
from lastro_contracts.problems import Conflict, NotFound
from lastro_contracts.whatsapp import AttachmentChunk, ReadAttachment
from lastro_database.pool import Connection
from lastro_whatsapp_bridge.bridge import Bridge
from lastro_whatsapp_bridge.cloud_api import FileTooLarge
from lastro_whatsapp_bridge.failures import Refused, delay_after
from lastro_whatsapp_bridge.wording import say

log = logging.getLogger(__name__)

_CHUNK_BYTES = 256 * 1024
_LONGEST_DOWNLOAD_SECONDS = 120
_IDLE_SECONDS = 0.5
_KEPT_BY_META = timedelta(days=7)
_LARGEST_FILES_A_DAY = 10
"""For each person, since anyone can write to the number and fill the database."""


async def expect(db: Connection, person: str, file_id: UUID, media_id: str, mime_type: str) -> None:
    await db.execute(
        "INSERT INTO media (id, conversation_id, media_id, mime_type) VALUES ($1, $2, $3, $4)",
        file_id,
        person,
        media_id,
        mime_type,
    )


async def download_next(bridge: Bridge) -> None:
    async with bridge.store.reading() as work:
        due = await work.db.fetchrow(
            """
            UPDATE media SET attempts = attempts + 1, due_at = now() + make_interval(secs => $1)
            WHERE id = (
                SELECT id FROM media WHERE due_at <= now() ORDER BY due_at LIMIT 1
                FOR UPDATE SKIP LOCKED
            ) RETURNING id, media_id, attempts, created_at < now() - $2::interval AS is_last_try, (
                SELECT coalesce(sum(octet_length(content)), 0) FROM media theirs
                WHERE conversation_id = media.conversation_id
                    AND created_at > now() - interval '1 day'
            ) AS bytes_today
            """,
            _LONGEST_DOWNLOAD_SECONDS,
            _KEPT_BY_META,
        )
    if due is None:
        await asyncio.sleep(_IDLE_SECONDS)
        return
    megabytes = bridge.settings.whatsapp_media_megabytes
    content = problem = delay = None
    daily = _LARGEST_FILES_A_DAY * megabytes
    room = min(megabytes << 20, (daily << 20) - due["bytes_today"])
    try:
        async with asyncio.timeout(_LONGEST_DOWNLOAD_SECONDS):
            content = await bridge.api.download(due["media_id"], room)
    except FileTooLarge:
        problem = say("media.too_large", megabytes=megabytes)
        if room < megabytes << 20:
            problem = say("media.too_many", megabytes=daily)
    except (Refused, TimeoutError) as error:
        log.warning("whatsapp.download_failed", extra={"error": repr(error)})
        if due["is_last_try"]:
            problem = say("media.lost")
        else:
            delay = delay_after(due["attempts"], bridge.settings.whatsapp_retry_seconds)
    async with bridge.store.reading() as work:
        await work.db.execute(
            """
            UPDATE media SET content = $2, problem = $3, due_at = now() + make_interval(secs => $4)
            WHERE id = $1 AND content IS NULL
            """,
            due["id"],
            content,
            problem,
            delay,
        )


async def read_chunk(work: Work, request: ReadAttachment) -> AttachmentChunk:
    row = await work.db.fetchrow(
        """
        SELECT mime_type, problem, octet_length(content) AS size,
               substring(content FROM $3::int + 1 FOR $4::int) AS content
        FROM media WHERE id = $1 AND conversation_id = $2
        """,
        request.attachment_id,
        request.conversation_id,
        request.offset,
        _CHUNK_BYTES,
    )
    if row is None:
        raise NotFound(say("media.missing"), code="ATTACHMENT_NOT_FOUND")
    if row["size"] is None:
        raise Conflict(row["problem"] or say("media.coming"), code="ATTACHMENT_UNAVAILABLE")
    return AttachmentChunk.model_validate(dict(row))
