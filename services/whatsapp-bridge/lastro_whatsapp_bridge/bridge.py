"""What the bridge's background work has at hand."""

from dataclasses import dataclass

from lastro_bus.store import Store
from lastro_whatsapp_bridge.cloud_api import CloudApi
from lastro_whatsapp_bridge.settings import WhatsAppSettings


@dataclass(frozen=True)
class Bridge:
    store: Store
    api: CloudApi
    settings: WhatsAppSettings
