"""Connects the whatsapp-bridge's use cases to the bus."""

import logging
from datetime import timedelta
from functools import partial

from lastro_bus.service import Service
from lastro_bus.settings import ServiceSettings
from lastro_bus.work import Work
from lastro_contracts.conversations import MessageDelivered
from lastro_contracts.whatsapp import FindContact, ReadAttachment, ReceiveWhatsAppUpdates
from lastro_whatsapp_bridge import media, privacy
from lastro_whatsapp_bridge.attending import attending
from lastro_whatsapp_bridge.inbound import intake
from lastro_whatsapp_bridge.outbound import queue, sender
from lastro_whatsapp_bridge.settings import WhatsAppSettings

log = logging.getLogger(__name__)


def keeper(settings: ServiceSettings) -> Service:
    """What goes on even while the channel is off."""
    service = Service("whatsapp-bridge", package=__package__, schema="whatsapp", settings=settings)
    service.on_erasure(privacy.erase_traces)
    retention = timedelta(days=settings.conversation_retention_days)
    service.every(3_600, partial(privacy.forget_old, retention))
    return service


def build(settings: WhatsAppSettings) -> Service:
    service = keeper(settings)
    service.on_command(ReceiveWhatsAppUpdates, partial(intake.receive, settings), workers=2)
    service.on_command(FindContact, partial(intake.find_contact, settings))
    service.on_query(ReadAttachment, media.read_chunk)
    service.on_event(MessageDelivered, sender.note_late_message)
    service.on_warnings(partial(_warnings, settings))
    if oversight := settings.oversight():
        log.error("whatsapp.fault", extra={"fault": oversight})
    if settings.is_configured:
        service.alongside(partial(attending, settings))
    return service


async def _warnings(settings: WhatsAppSettings, work: Work) -> list[str]:
    return [it for it in (settings.oversight(), *await queue.warnings(work.db)) if it]


async def serve() -> None:
    await build(WhatsAppSettings()).run()
