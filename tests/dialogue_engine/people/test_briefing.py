from tests.support.people import ok


def test_arrival_comes_first_and_nothing_held_or_personal_is_shown(stack, hospital, doctor, gestor):
    gestor.puts(hospital["id"], "chegada", "Apresente-se na recepção do térreo.")
    gestor.teaches(doctor, "tem café?", "Tem máquina na copa. Está quebrada no momento.")
    held = gestor.answers(doctor.asks("tem vestiário?"), "Tem. O Dr. Paulo foi demitido por furto.")
    assert held["result"] == "review"
    gestor.answers(doctor.asks("meu pagamento não caiu"), "O seu pix de R$ 4.321 sai amanhã.")

    briefing = ok(stack.http.get(f"/api/v1/hospitals/{hospital['id']}/briefing"))

    assert [it["attribute"] for it in briefing["sources"]] == ["chegada", "cafe", "wifi"]
    assert all(it["value"] in briefing["text"] for it in briefing["sources"])
    assert "Paulo" not in briefing["text"] and "4.321" not in briefing["text"]
    assert doctor.says("Primeira vez lá, o que preciso saber?")["text"] == briefing["text"]


def test_it_waits_to_hear_which_hospital(stranger, hospital):
    assert stranger.says("me fala tudo desse hospital")["outcome"] == "clarify"
    assert "o que você precisa saber" in stranger.says(hospital["name"])["text"]


def test_the_hospital_may_be_named(stranger, hospital):
    reply = stranger.says(f"me fala tudo sobre o {hospital['name']}")
    assert "o que você precisa saber" in reply["text"]


def test_with_nothing_stored_the_gestor_is_asked(stranger, gestor):
    reply = stranger.says("nunca fui lá, alguma dica?", hospital_id=gestor.adds_hospital()["id"])
    assert (reply["outcome"], len(reply["help_request_ids"])) == ("escalated", 1)


def test_with_whatsapp_off_the_gestor_is_told_that_nothing_was_sent(stack, person, hospital):
    path = f"/api/v1/doctors/{person.listed().doctor_id}/briefing"
    refusal = ok(stack.http.post(path, json={"hospital_id": hospital["id"]}), 503)
    assert "Nada foi enviado" in refusal["message"]
