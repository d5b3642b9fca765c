"""People on WhatsApp, as the bridge presents them to the dialogue-engine."""

import asyncio
import secrets
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from uuid import uuid4

from lastro_bus.client import Bus
from lastro_bus.settings import BusSettings
from lastro_contracts.envelope import on_behalf_of
from lastro_contracts.whatsapp import WHATSAPP, Contact, HearContact
from tests.support.people import invented_word, ok
from tests.support.waiting import TIMEOUT, eventually


def some_phone():
    return f"+553198{secrets.randbelow(10**7):07}"


@dataclass
class Person:
    stack: object
    phone: str | None = field(default_factory=some_phone)
    name: str = field(default_factory=lambda: f"Conceição {invented_word()}")
    id: str = field(default_factory=lambda: f"wa-{uuid4()}")

    @property
    def path(self):
        return f"/api/v1/inbox/{self.id}"

    def listed(self, *hospitals):
        body = {
            "name": self.name,
            "phone": self.phone,
            "hospital_ids": [h["id"] for h in hospitals],
        }
        self.doctor_id = ok(self.stack.http.post("/api/v1/doctors", json=body), 201)["id"]
        return self

    def says(self, text, **fields):
        """Return the reply, or None if there was none."""
        contact = Contact(conversation_id=self.id, name="perfil", phone=self.phone)
        with on_behalf_of(WHATSAPP, "test"):
            heard = self.ask(HearContact(contact=contact, text=text, **fields))
        message = self.history()[heard.seq - 1]
        return message if message["author"] == "assistant" else None

    def history(self):
        return ok(self.stack.http.get(f"{self.path}/messages"))["items"]

    def hears(self, words):
        return eventually(lambda: [m for m in self.history() if words in m["text"]])[-1]

    def entry(self):
        return ok(self.stack.http.get(self.path))

    def gestor(self, action, status=200, **body):
        body = {"author": "Marta", **body}
        return ok(self.stack.http.post(f"{self.path}/{action}", json=body), status)

    def ask(self, request):
        with ThreadPoolExecutor(1) as apart:  # a browser test has a loop of its own
            return apart.submit(asyncio.run, self._ask(request)).result()

    async def _ask(self, request):
        bus = Bus("test", BusSettings(nats_url=self.stack.nats_url))
        await bus.connect()
        try:
            return await bus.ask(request, timeout=TIMEOUT)
        finally:
            await bus.stop()
