"""Faults that other WhatsApp integrations have had, each with the place where it was reported."""

import pytest

from tests.support.fake_whatsapp import Fault, notification
from tests.support.fake_whatsapp_api import options, shown
from tests.support.people import ok
from tests.support.waiting import eventually
from tests.whatsapp_bridge.conftest import PASSWORD, WIFI


def test_a_number_with_and_without_the_ninth_digit_is_one_person(world):
    """chatwoot/chatwoot#5840"""
    hospital = world.hospital()
    phone = world.doctor(hospital, old=True)
    [listed] = ok(world.stack.http.get("/api/v1/doctors", params={"q": phone.number[3:]}))["items"]
    path = f"/api/v1/doctors/{listed['id']}/briefing"
    assert world.stack.http.post(path, json={"hospital_id": hospital["id"]}).is_success
    assert eventually(lambda: phone.received)[0]["to"] == phone.number

    phone.writes(WIFI)
    eventually(lambda: len(phone.received) == 3)

    assert phone.received[-1]["to"] == f"+{phone.wa_id}" != phone.number
    assert [it["author"] for it in world.transcript(phone)] == ["assistant", "user", "assistant"]


def test_a_message_that_comes_again_gets_one_reply_from_two_replicas(world):
    """chatwoot/chatwoot#5433"""
    phone = world.doctor()
    again = notification(phone.value(phone.text(WIFI)))

    with world.bridge():
        assert world.meta.offer(*[again] * 6) == [200] * 6
        phone.sees(PASSWORD)
        assert world.meta.offer(again) == [200]
        world.waits_until_idle(phone)

    assert (world.said_by(phone), len(phone.received)) == ([WIFI], 1)


def test_a_new_senders_parallel_images_make_one_conversation(world):
    """chatwoot/chatwoot#14058"""
    phone = world.meta.phone()
    images = [phone.file("image", b"png", "image/png") for _ in range(6)]

    assert world.meta.offer(*(notification(phone.value(it)) for it in images)) == [200] * 6

    world.waits_until_idle(phone)
    assert sum(len(it["attachments"]) for it in world.transcript(phone)) == 6


def test_a_delivery_state_never_goes_back(world):
    """chatwoot/chatwoot#14529"""
    phone = world.doctor()
    phone.reports_delivery = False
    reply = phone.says(WIFI)
    world.delivery(phone, "sent")

    for status in ("read", "delivered", "sent"):
        world.meta.deliver(phone.status(reply, status))

    world.delivery(phone, "read")
    theirs = f"conversation_id = '{world.conversation_of(phone)}'"
    assert world.sql(f"SELECT state FROM whatsapp.outgoing WHERE {theirs}") == "read"


def test_a_sender_with_no_phone_is_answered_by_their_user_id(world):
    """chatwoot/chatwoot#15150"""
    phone = world.meta.phone(hidden=True)

    assert phone.says("bom dia")["recipient"] == phone.user_id

    admission = {"hospital_ids": [world.hospital()["id"]]}
    ok(world.stack.http.post(world.inbox(phone, "/admit"), json=admission), 201)
    phone.wa_id = phone.number[1:]  # it shows from now on
    phone.writes(WIFI)
    phone.sees(PASSWORD)
    assert world.said_by(phone) == ["bom dia", WIFI]


@pytest.mark.parametrize("fields", [None, ["wa_id"], ["wa_id", "user_id"]])
def test_a_contact_may_lack_any_field(world, fields):
    """david-lev/pywa#188"""
    phone = world.doctor()
    value = phone.value(phone.text(WIFI))
    del value["messages"][0]["from_user_id"]
    [contact] = value.pop("contacts")

    world.meta.deliver(value | ({"contacts": [{k: contact[k] for k in fields}]} if fields else {}))

    phone.sees(PASSWORD)


@pytest.mark.parametrize("unnoticed", [False, True], ids=["by our clock", "by error 131047"])
def test_after_a_day_one_template_on_one_line_invites_and_the_messages_follow(world, unnoticed):
    """dimagi/open-chat-studio#4277"""
    phone, notes = world.doctor(), ["Seu plantão mudou\n\n\t-      sábado", "Traga o crachá"]
    phone.says("bom dia")
    world.a_day_passes(phone, unnoticed=unnoticed)

    for note in notes:
        world.writes_to(phone, note)
        world.delivery(phone, "invited")
    assert [it["type"] for it in phone.received] == ["text", "template"]
    assert "Seu plantão mudou - sábado" in phone.texts[1]

    phone.sends(phone.message("button", {"payload": "ler", "text": "Ler a mensagem"}))

    world.delivery(phone, "delivered")
    assert phone.texts[2:] == notes


def test_a_message_that_fails_after_being_accepted_is_sent_again_or_shown_as_failed(world):
    """chatwoot/chatwoot#14120"""
    phone = world.doctor()
    phone.faults = [Fault(131000, by_webhook=True)]

    assert PASSWORD in shown(phone.says(WIFI))
    assert len({it["id"] for it in phone.attempts}) == 2

    phone.faults = [Fault(131026, by_webhook=True)]
    world.writes_to(phone, "Está aí?")
    assert "131026" in world.delivery(phone, "failed")["reason"]
    assert ok(world.stack.http.get(world.inbox(phone)))["undelivered"]


def test_a_first_message_that_cannot_be_read_is_asked_for_again(world):
    """chatwoot/chatwoot#14547"""
    phone = world.meta.phone()

    phone.sends(phone.message("unsupported", {}) | {"errors": [{"code": 131060}]})

    phone.sees("escrever de novo")
    assert len(world.said_by(phone)) == 1


def test_a_download_that_fails_is_tried_again(world):
    """chatwoot/chatwoot#15754"""
    phone, world.meta.failing_lookups = world.doctor(), 3

    phone.sends(phone.file("image", b"uma foto", "image/jpeg"))

    world.waits_until_idle(phone)
    [image] = world.transcript(phone)[0]["attachments"]
    path = world.inbox(phone, f"/attachments/{image['id']}")
    eventually(lambda: world.stack.http.get(path).content == b"uma foto")
    assert world.meta.failing_lookups == 0


def test_every_message_of_a_batch_is_handled_in_the_order_sent(world):
    """dimagi/open-chat-studio#3366"""
    hospital = world.hospital()
    hasty, *others = (world.doctor(hospital) for _ in range(3))
    burst = [hasty.text(WIFI), hasty.text("bom dia", ago=4), hasty.text("uma dúvida", ago=2)]

    world.meta.deliver(hasty.value(*burst), *(it.value(it.text(WIFI)) for it in others))

    assert all(it.sees(PASSWORD) for it in (hasty, *others))
    world.waits_until_idle(hasty)
    assert world.said_by(hasty) == [f"bom dia\numa dúvida\n{WIFI}"]
    assert len(hasty.received) == 1


def test_a_test_numbers_refusal_is_explained_once_and_holds_up_nobody(world):
    """david-lev/pywa#217"""
    refused, allowed = world.doctor(), world.doctor()
    refused.faults = [Fault(131030)] * 5

    refused.writes(WIFI)

    world.waits_until_idle(refused)
    world.delivery(refused, "failed")
    assert len(refused.attempts) == 1
    assert "five phones on its list" in world.warnings()
    assert PASSWORD in shown(allowed.says(WIFI))


def test_a_thumb_answers_a_yes_or_no_question_and_otherwise_says_nothing(world):
    """chatwoot/chatwoot#10411"""
    hospital = world.hospital()
    first, phone = world.doctor(hospital), world.doctor(hospital)
    first.says("pode levar cachorro no plantão?")
    [request_id] = world.transcript(first)[-1]["help_request_ids"]
    world.gestor.answers(request_id, "Não pode levar cachorro")
    answer = phone.says(WIFI)

    phone.reacts(answer, "👍")
    phone.reacts(answer, None)
    world.waits_until_idle(phone)
    assert (world.said_by(phone), len(phone.received)) == ([WIFI], 1)

    offer = phone.says("pode levar cachorro pequeno na caixa?")
    assert options(offer)
    phone.reacts(offer, "👎🏽")
    world.waits_until_idle(phone)
    assert world.transcript(phone)[-1]["outcome"] == "escalated"
