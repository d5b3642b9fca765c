"""What a doctor, a stranger and a gestor meet, from phone to Slack and back."""

import os
from random import Random

from tests.operations.test_erasure import places_with
from tests.support.fake_whatsapp_api import options, shown
from tests.support.people import invented_word, ok
from tests.support.waiting import eventually
from tests.whatsapp_bridge.conftest import PASSWORD, WIFI


def test_a_question_goes_to_slack_and_the_next_doctor_is_answered_at_once(world):
    slack, hospital = world.slack, world.hospital()
    first, second = world.doctor(hospital), world.doctor(hospital)

    first.says("tem estacionamento?")
    reply = slack.replies(slack.sees(hospital["name"]), "Tem sim, custa R$ 20")

    first.sees("R$ 20")
    world.delivery(first, "delivered")
    assert "R$ 20" in shown(second.says("tem onde estacionar?"))
    assert len(slack.posts(hospital["name"])) == 1

    slack.deliver(slack.edits(reply, "Tem sim, custa R$ 35"))

    assert first.sees("R$ 35") and second.sees("R$ 35")
    assert (len(first.received), len(second.received)) == (3, 2)


def test_a_stranger_learns_nothing_until_a_gestor_admits_them(world):
    hospital, phone = world.hospital(), world.meta.phone("Quem Será")

    phone.says(f"qual a senha do wifi do {hospital['name']}?")
    world.waits_until_idle(phone)

    assert PASSWORD not in str(phone.received)
    assert ok(world.stack.http.get(world.inbox(phone)))["stranger"]
    ok(world.stack.http.post(world.inbox(phone, "/admit"), json={}), 201)
    phone.sees(PASSWORD)


def test_a_choice_is_tapped_or_typed_and_an_old_one_picks_nothing(world):
    hospitals = [world.gestor.adds_hospital() for _ in range(2)]
    for hospital in hospitals:
        world.gestor.puts(hospital["id"], "wifi", f"Tem, a senha é {hospital['id'][:8]}")
    tapper, typist = world.doctor(*hospitals), world.doctor(*hospitals)

    question = tapper.says(WIFI)
    picked = next(it for it in hospitals if it["name"] in str(options(question)[1]))
    tapper.taps(question, 1)
    tapper.sees(picked["id"][:8])
    tapper.taps(question, 0)
    tapper.sees("mensagem anterior")

    typist.says(WIFI)
    assert hospitals[0]["id"][:8] in shown(typist.says(hospitals[0]["name"]))


def test_a_voice_note_reaches_the_gestor_and_a_file_too_large_says_so(world):
    # Seeded: in hex, so many random bytes may spell a number that another test looks for.
    phone, voice = world.doctor(), Random(1).randbytes(700_000)

    phone.sends(
        phone.file("audio", voice, "audio/ogg; codecs=opus", voice=True),
        phone.file("document", bytes(2 << 20), "application/pdf", filename="escala.pdf"),
    )
    world.waits_until_idle(phone)

    assert len(phone.received) == 1
    assert ok(world.stack.http.get(world.inbox(phone)))["waiting"]
    audio, document = (
        world.inbox(phone, f"/attachments/{it['id']}")
        for it in world.transcript(phone)[0]["attachments"]
    )
    eventually(lambda: world.stack.http.get(audio).content == voice)
    assert world.stack.http.get(audio).headers["content-type"] == "audio/ogg"
    eventually(lambda: "limite de 1 MB" in world.stack.http.get(document).text)


def test_parar_is_honoured_until_they_ask_something_again(world):
    phone = world.doctor()
    assert "não envio mais" in shown(phone.says("PARAR"))

    world.writes_to(phone, "Seu plantão mudou")
    assert "pediu para não receber" in world.delivery(phone, "undelivered")["reason"]
    phone.writes("ok, obrigada 🙏")
    world.waits_until_idle(phone)
    assert len(phone.attempts) == 1

    phone.writes(WIFI)
    phone.sees(PASSWORD)
    assert "Seu plantão mudou" in phone.texts[1]


def test_a_doctor_whose_conversation_expired_is_still_answered(world):
    phone = world.doctor()
    phone.says("bom dia")
    phone.says("obrigada")
    world.waits_until_idle(phone)
    expired = world.conversation_of(phone)
    world.sql(f"DELETE FROM dialogue.conversations WHERE id = '{expired}'")
    world.sql(f"DELETE FROM whatsapp.outgoing WHERE conversation_id = '{expired}'")

    assert PASSWORD in shown(phone.says(WIFI))


def test_an_erased_doctor_is_in_no_table_nor_are_their_files(world):
    name, word, picture = invented_word(), invented_word().lower(), os.urandom(64)
    phone, other = world.doctor(name=name, old=True), world.doctor()
    other.says(WIFI)
    phone.says(f"tem {word} lá?")
    phone.sends(phone.file("image", picture, "image/png", caption=f"meu {word}"))
    world.waits_until_idle(phone)
    world.a_day_passes(phone)
    world.writes_to(phone, f"Já vi o seu {word}")
    world.delivery(phone, "invited")
    conversation = world.conversation_of(phone)
    traces = [name, word, picture.hex(), phone.user_id, phone.number[-8:], phone.received[0]["id"]]
    eventually(lambda: {it for _, it in places_with(world.stack, *traces)} == {*traces})

    ok(world.stack.http.delete(f"/api/v1/admin/people/{conversation}"))

    assert places_with(world.stack, *traces) == set()
    assert PASSWORD in shown(other.says(WIFI))
    assert PASSWORD not in shown(phone.says(WIFI))
