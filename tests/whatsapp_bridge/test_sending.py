"""Sending through Meta's errors and limits, and through our own crashes."""

import os
import signal

import pytest

from tests.support.fake_whatsapp import TOKEN, Fault, notification
from tests.support.fake_whatsapp_api import shown
from tests.support.waiting import eventually
from tests.whatsapp_bridge.conftest import PASSWORD, WIFI


def test_passing_errors_are_retried_and_the_order_is_kept(world):
    phone = world.doctor()
    phone.says("bom dia")
    phone.faults = [Fault(130429), Fault(2), Fault(131056)]

    for note in ("um", "dois", "três"):
        world.writes_to(phone, note)

    phone.sees("três")
    assert phone.texts[1:] == ["um", "dois", "três"]


def test_a_burst_to_one_person_stays_within_their_rate(world):
    phone = world.doctor()
    phone.reports_delivery = False
    phone.says("bom dia")

    for number in range(55):
        world.writes_to(phone, f"aviso {number}")

    phone.sees("aviso 40")
    assert phone.texts[1:42] == [f"aviso {number}" for number in range(41)]
    assert len(phone.attempts) < 55


def test_a_bad_token_is_reported_and_holds_messages_until_it_is_put_right(world):
    phone, world.meta.token = world.doctor(), "outro"
    try:
        phone.writes(WIFI)
        eventually(lambda: "LASTRO_WHATSAPP_TOKEN is wrong" in world.warnings())
        assert "conta do WhatsApp" in world.delivery(phone, "pending")["reason"]
        assert world.stack.is_ready()
    finally:
        world.meta.token = TOKEN

    phone.sees(PASSWORD)
    eventually(lambda: "LASTRO_WHATSAPP_TOKEN" not in world.warnings())
    assert TOKEN not in world.stack.logs() and phone.wa_id not in world.stack.logs()


@pytest.mark.parametrize("has_status", [True, False])
def test_a_send_with_no_reply_is_repeated_only_if_no_status_tells_of_it(world, has_status):
    phone = world.doctor()
    phone.faults = [Fault()]

    reply = phone.says(WIFI)
    if has_status:
        world.meta.deliver(phone.status(reply, "delivered"))

    world.delivery(phone, "delivered")
    world.waits_until_idle(phone)
    assert len(phone.received) == (1 if has_status else 2)


def test_a_refused_invitation_is_shown_and_the_message_goes_when_they_write(world):
    phone = world.doctor()
    phone.says("bom dia")
    world.a_day_passes(phone)
    phone.faults = [Fault(132001)]

    world.writes_to(phone, "Seu plantão mudou")

    assert "recusou o convite" in world.delivery(phone, "undelivered")["reason"]
    assert "LASTRO_WHATSAPP_TEMPLATE" in world.warnings()
    assert shown(phone.says("oi")) == "Seu plantão mudou"


def test_what_was_acknowledged_outlives_a_crash_and_what_was_not_comes_again(world):
    stored, refused = world.doctor(), world.doctor()
    late = refused.value(refused.text(WIFI))

    with world.stack.frozen("dialogue-engine"):
        stored.writes(WIFI)
        eventually(lambda: world.sql("SELECT 1 FROM whatsapp.incoming WHERE turn NOTNULL"))
        os.kill(world.stack.pid_of("whatsapp-bridge"), signal.SIGKILL)
        assert world.meta.offer(notification(late)) == [503]
    eventually(lambda: world.meta.offer(notification(late)) == [200])

    for phone in (stored, refused):
        phone.sees(PASSWORD)
        world.waits_until_idle(phone)
        assert (world.said_by(phone), len(phone.received)) == ([WIFI], 1)
