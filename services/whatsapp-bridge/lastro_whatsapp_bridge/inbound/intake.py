"""Stores what Meta sends. Only that precedes the acknowledgement."""

import hashlib
import logging

from lastro_bus.work import Work
from lastro_contracts.base import Done
from lastro_contracts.whatsapp import Contact, FindContact, ReceiveWhatsAppUpdates
from lastro_database.pool import Connection
from lastro_whatsapp_bridge import contacts, media
from lastro_whatsapp_bridge.inbound.payloads import Json, Status, contents_of, sender_of, sent_at
from lastro_whatsapp_bridge.outbound.outcomes import take_status
from lastro_whatsapp_bridge.settings import WhatsAppSettings

log = logging.getLogger(__name__)


async def receive(settings: WhatsAppSettings, work: Work, request: ReceiveWhatsAppUpdates) -> Done:
    await contacts.lock_identities(work.db)
    for value in request.values:
        # One app may serve several numbers, and its webhook hears them all.
        ours = settings.whatsapp_phone_id
        if ours and value.get("metadata", {}).get("phone_number_id", ours) != ours:
            log.warning("whatsapp.other_number")
            continue
        for message in value.get("messages") or ():
            await _store(work.db, message, value.get("contacts") or [])
        for status in value.get("statuses") or ():
            await take_status(settings, work, Status.model_validate(status))
    return Done()


async def _store(db: Connection, message: Json, senders: list[Json]) -> None:
    sender = sender_of(message, senders)
    if sender is None or not message.get("id"):
        # It is acknowledged all the same: a retry would be no more readable.
        log.warning("whatsapp.message_unreadable", extra={"fields": sorted(message)})
        return
    digest = hashlib.sha256(message["id"].encode()).digest()
    first = "INSERT INTO seen (digest) VALUES ($1) ON CONFLICT DO NOTHING RETURNING true"
    if not await db.fetchval(first, digest) or not (contents := contents_of(message)):
        return
    person, at = await contacts.identify(db, sender), sent_at(message)
    await contacts.open_window(db, person, at)
    for content in contents:
        if file := content.attachment:
            await media.expect(db, person, file.id, content.media_id, content.mime_type)
        await db.execute(
            "INSERT INTO incoming (conversation_id, sent_at, content) VALUES ($1, $2, $3)",
            person,
            at,
            content,
        )


async def find_contact(settings: WhatsAppSettings, work: Work, request: FindContact) -> Contact:
    await contacts.lock_identities(work.db)
    person = await contacts.with_phone(work.db, request.phone) or await contacts.identify(
        work.db, contacts.Sender(digits=request.phone.removeprefix("+"))
    )
    must_be_listed = not settings.whatsapp_answer_strangers
    return Contact(conversation_id=person, phone=request.phone, must_be_listed=must_be_listed)
