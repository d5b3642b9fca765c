from tests.operations.test_erasure import places_with
from tests.support.contacts import Person
from tests.support.people import invented_word, ok


def test_a_doctor_is_erased_with_their_name_and_phone(stack, hospital, colleague, gestor):
    surname = invented_word()
    person = Person(stack, name=f"Quitéria {surname}")
    listed = {"name": person.name, "phone": person.phone, "hospital_ids": [hospital["id"]]}
    ok(stack.http.post("/api/v1/doctors", json=listed, headers={"Idempotency-Key": surname}), 201)
    [shared] = person.says("tem estacionamento?")["help_request_ids"]
    colleague.asks("tem estacionamento?")
    person.gestor("messages", 201, text=f"Já vejo, {surname}.")
    gestor.answers(shared, f"Vou ver com a Marta e aviso, {surname}")
    marks = (surname, person.phone[3:], person.id)
    assert {word for _, word in places_with(stack, *marks)} == set(marks)

    ok(stack.http.delete(f"/api/v1/admin/people/{person.id}"))

    assert places_with(stack, *marks) == set()
    assert "Marta" in gestor.request(shared)["answers"][0]["text"]
    assert "cadastrados" in person.says("tem wifi?")["text"]
