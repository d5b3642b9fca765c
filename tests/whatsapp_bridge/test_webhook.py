import json
from uuid import uuid4

import pytest

from tests.support.fake_whatsapp import TUNNEL, VERIFY_TOKEN, notification, signed
from tests.whatsapp_bridge.conftest import PASSWORD, WIFI

PATH = "/whatsapp/events"


def test_the_address_is_verified_with_our_token_alone(world):
    def verify(token):
        query = {"hub.mode": "subscribe", "hub.verify_token": token, "hub.challenge": "1158"}
        return world.stack.http.get(PATH, params=query, headers={"Host": TUNNEL})

    assert (verify(VERIFY_TOKEN).status_code, verify(VERIFY_TOKEN).text) == (200, "1158")
    assert verify("não é").status_code == verify("").status_code == 403


def test_only_the_very_bytes_that_were_signed_are_taken(world):
    phone = world.doctor()
    document = notification(phone.value(phone.text(f"olá 😀 \ud83d\x00 {WIFI}")))
    body = json.dumps(document).encode()

    def post(content, headers):
        return world.stack.http.post(PATH, content=content, headers=headers).status_code

    assert post(body, {}) == post(body, signed(body, "outro")) == 401
    assert post(body + b" ", signed(body)) == 401
    assert post(b"[1", signed(b"[1")) == 400
    assert world.sql(f"SELECT 1 FROM whatsapp.contacts WHERE phone = '{phone.number}'") == ""
    assert post(body, signed(body)) == 200
    phone.sees(PASSWORD)


def test_a_batch_of_three_megabytes_is_taken_and_another_numbers_is_left(world):
    phone = world.doctor()
    others = [phone.status({"id": f"wamid.{n}{'x' * 2_700}"}, "read") for n in range(999)]

    world.meta.deliver(phone.value(phone.text("para outro número")), phone_id="999")
    world.meta.deliver(*others, phone.value(phone.text(WIFI)))

    phone.sees(PASSWORD)
    assert world.said_by(phone) == [WIFI]


@pytest.mark.parametrize("method", ["GET", "POST"])
def test_with_the_channel_off_the_route_names_its_setting(stack, method):
    response = stack.http.request(method, PATH)

    assert response.status_code == 404
    assert "LASTRO_WHATSAPP_" in response.text


def test_with_the_channel_off_a_file_is_missing_and_no_service_is_down(stack):
    response = stack.http.get(f"/api/v1/inbox/ana/attachments/{uuid4()}")

    assert (response.status_code, response.json()["code"]) == (404, "NOT_FOUND")
