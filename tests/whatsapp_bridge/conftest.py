from contextlib import contextmanager
from dataclasses import dataclass

import pytest
from anyio.from_thread import start_blocking_portal

from lastro_whatsapp_bridge.settings import WhatsAppSettings
from lastro_whatsapp_bridge.wiring import build
from tests.slack_bridge.conftest import as_env
from tests.support.fake_slack import FakeSlack
from tests.support.fake_whatsapp import DAY, FakeWhatsApp, Phone
from tests.support.people import Gestor, ok
from tests.support.servers import sql
from tests.support.stack import Stack
from tests.support.waiting import eventually

QUICK = {
    "whatsapp_quiet_seconds": 0.4,
    "whatsapp_retry_seconds": 0.05,
    "whatsapp_timeout_seconds": 2,
    "whatsapp_media_megabytes": 1,
}
PASSWORD = "girassol2041"
WIFI = "qual a senha do wifi?"


@dataclass
class World:
    """A whole Lastro, with its WhatsApp and its Slack."""

    stack: Stack
    meta: FakeWhatsApp
    slack: FakeSlack | None = None

    @property
    def gestor(self):
        return Gestor(self.stack.http)

    def hospital(self):
        """Whose wifi's password is known."""
        hospital = self.gestor.adds_hospital()
        self.gestor.puts(hospital["id"], "wifi", f"Tem wifi, a senha é {PASSWORD}")
        return hospital

    def doctor(self, *hospitals, **traits) -> Phone:
        phone = self.meta.phone(**traits)
        ids = [it["id"] for it in hospitals or [self.hospital()]]
        listed = {"name": phone.name, "phone": phone.number, "hospital_ids": ids}
        ok(self.stack.http.post("/api/v1/doctors", json=listed), 201)
        return phone

    def conversation_of(self, phone):
        """It fails if they have more than one."""
        theirs = f"phone = '{phone.number}' OR user_id = '{phone.user_id}'"
        [found] = self.sql(f"SELECT conversation_id FROM whatsapp.contacts WHERE {theirs}").split()
        return found

    def inbox(self, phone, path=""):
        return f"/api/v1/inbox/{self.conversation_of(phone)}{path}"

    def transcript(self, phone):
        return ok(self.stack.http.get(self.inbox(phone, "/messages")))["items"]

    def said_by(self, phone):
        return [it["text"] for it in self.transcript(phone) if it["author"] == "user"]

    def writes_to(self, phone, text):
        body = {"text": text, "author": "gestora"}
        assert self.stack.http.post(self.inbox(phone, "/messages"), json=body).is_success

    def delivery(self, phone, state):
        """Wait until the gestor sees their last message in this state."""

        def reached():
            shown = self.transcript(phone)[-1]["delivery"]
            assert shown and shown["state"] == state
            return shown

        return eventually(reached)

    def a_day_passes(self, phone, *, unnoticed=False):
        phone.wrote_at -= DAY + 60
        if not unnoticed:
            self.sql(
                "UPDATE whatsapp.contacts SET wrote_at = wrote_at - interval '25 hours' "
                f"WHERE phone = '{phone.number}'"
            )

    def waits_until_idle(self, phone):
        """All that they wrote has been handled, and all that can be sent has been."""
        busy = f"""
            SELECT count(*) FROM whatsapp.contacts WHERE (due_at NOTNULL OR holder NOTNULL)
                AND conversation_id = '{self.conversation_of(phone)}'
        """
        eventually(lambda: self.sql(busy) == "0")

    def warnings(self):
        services = ok(self.stack.http.get("/api/v1/admin/status"))["services"]
        [ours] = (each for each in services if each["service"] == "whatsapp-bridge")
        return " ".join(ours["problems"])

    def sql(self, statement):
        return sql(self.stack.database_url, statement)

    @contextmanager
    def bridge(self, **settings):
        """One more replica, in a thread."""
        servers = {"nats_url": self.stack.nats_url, "database_url": self.stack.database_url}
        given = self.meta.settings | QUICK | servers | settings
        del given["whatsapp_verify_token"]  # The gateway's
        service = build(WhatsAppSettings(**given))
        with (
            start_blocking_portal() as portal,
            portal.wrap_async_context_manager(service.running()),
        ):
            yield


@pytest.fixture(scope="package")
def shared_world(tmp_path_factory):
    with FakeWhatsApp() as meta, FakeSlack() as slack:
        env = as_env(meta.settings | QUICK | slack.settings | {"slack_pace_seconds": 0.02})
        with Stack(tmp_path_factory.mktemp("whatsapp"), env=env) as stack:
            meta.webhook_urls = [f"{stack.url}/whatsapp/events"]
            yield World(stack, meta, slack)


@pytest.fixture
def world(shared_world):
    shared_world.meta.violations.clear()
    yield shared_world
    assert shared_world.meta.violations == []
