"""A channel that is set up by halves, and one that is turned off."""

import pytest

from lastro_bus.roster import configured_services
from lastro_contracts.operations import CORE_SERVICES
from tests.operations.test_erasure import places_with
from tests.slack_bridge.conftest import as_env
from tests.support.fake_whatsapp import FakeWhatsApp
from tests.support.people import invented_word, ok
from tests.support.stack import Stack
from tests.support.waiting import eventually
from tests.whatsapp_bridge.conftest import PASSWORD, QUICK, WIFI, World


@pytest.mark.parametrize(
    ("env", "bridges"),
    [
        ({"LASTRO_WHATSAPP_TOKEN": "", "LASTRO_CHANNELS": ","}, ()),
        ({"LASTRO_WHATSAPP_PHONE_ID": "1"}, ("whatsapp-bridge",)),
        ({"LASTRO_SLACK_CHANNEL": "C1"}, ("slack-bridge",)),
        ({"LASTRO_CHANNELS": "whatsapp, slack"}, ("slack-bridge", "whatsapp-bridge")),
    ],
)
def test_any_of_its_settings_turns_a_channel_on(env, bridges):
    assert configured_services(env) == (*CORE_SERVICES, *bridges)


def test_a_wrong_token_then_no_template_then_off_and_erasure_still_reaches_it(tmp_path):
    with FakeWhatsApp() as meta:
        settings = meta.settings | QUICK | {"whatsapp_answer_strangers": True}
        del settings["whatsapp_template"]
        token, meta.token = meta.token, "outro"
        with Stack(tmp_path, env=as_env(settings)) as stack:
            world, phone = World(stack, meta), meta.phone(invented_word())
            meta.webhook_urls = [f"{stack.url}/whatsapp/events"]
            eventually(lambda: "LASTRO_WHATSAPP_TOKEN" in stack.cli("status").stdout)
            meta.token = token
            phone.writes(f"{world.hospital()['name']}: {WIFI}")
            phone.sees(PASSWORD)
            world.a_day_passes(phone)
            world.writes_to(phone, "Seu plantão mudou")
            assert "não há um modelo" in world.delivery(phone, "undelivered")["reason"]
            conversation = world.conversation_of(phone)

    with Stack(tmp_path) as stack:
        services = ok(stack.http.get("/api/v1/admin/status"))["services"]
        assert tuple(it["service"] for it in services) == CORE_SERVICES
        traces = (phone.name, phone.user_id, "Seu plantão mudou")
        assert ("whatsapp.contacts", phone.name) in places_with(stack, *traces)

        ok(stack.http.delete(f"/api/v1/admin/people/{conversation}"))

        assert places_with(stack, *traces) == set()
