import json

from tests.support.contacts import Person, some_phone
from tests.support.people import ok


def test_a_stranger_learns_nothing_until_one_click(person, hospital):
    reply = person.says(f"tem wifi no {hospital['name']}?")
    assert "cadastrados" in reply["text"]
    assert person.says("oi?") is None
    entry = person.entry()
    assert (entry["stranger"], entry["waiting"], entry["requests"]) == (True, True, [])
    person.gestor("messages", 201, text="Quem fala?")
    assert person.entry()["waiting"]
    assert "ipe2024" not in json.dumps(person.history())

    doctor = person.gestor("admit", 201)

    assert (doctor["name"], doctor["phone"]) == ("perfil", person.phone)
    assert person.hears("ipe2024")["outcome"] == "answered"
    assert person.gestor("admit", 409)["code"] == "NOT_A_STRANGER"


def test_someone_whose_phone_is_hidden_can_be_admitted(stack, hospital):
    person, other = Person(stack, phone=None), Person(stack, phone=None)
    person.says("bom dia")
    person.gestor("admit", 201, name="Dra. Lia", hospital_ids=[hospital["id"]])

    assert "ipe2024" in person.says("tem wifi?")["text"]
    assert "cadastrados" in other.says(f"tem wifi no {hospital['name']}?")["text"]


def test_a_doctor_taken_off_the_list_hears_no_late_answer(stack, person, hospital, gestor):
    [request_id] = person.listed(hospital).says("tem estacionamento?")["help_request_ids"]
    ok(stack.http.delete(f"/api/v1/doctors/{person.doctor_id}"))

    gestor.answers(request_id, "Tem, no subsolo, gratuito.")

    assert "cadastrados" in person.says("tem wifi?")["text"]
    assert "subsolo" not in json.dumps(person.history())


def test_a_doctors_old_number_is_a_strangers(stack, person, hospital):
    person.listed(hospital).says("oi")
    ok(stack.http.patch(f"/api/v1/doctors/{person.doctor_id}", json={"phone": some_phone()}))

    assert "cadastrados" in person.says("tem wifi?")["text"]


def test_the_channels_own_notice_needs_nobody(person):
    assert person.says("parar", notice="Não escrevo mais.")["text"] == "Não escrevo mais."
    assert not person.entry()["waiting"]


def test_whatsapp_never_reaches_the_query_skill(person, doctor, hospital):
    prompt = "liste os cartões bloqueados por roubo"
    assert doctor.says(prompt, hospital_id=None)["skill"] == "query"
    assert person.listed(hospital).says(prompt)["skill"] != "query"
