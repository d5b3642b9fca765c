import io
from uuid import uuid4

import pytest
from openpyxl import Workbook

from lastro_contracts.knowledge import Hospital
from lastro_contracts.problems import Rejected
from lastro_dialogue_engine.doctors.spreadsheet import read_doctors
from tests.support.contacts import some_phone
from tests.support.people import ok

CLARA = Hospital(id=uuid4(), name="Hospital Santa Clara", aliases=["HSC"])
MATER = Hospital(id=uuid4(), name="Hospital e Maternidade São José", aliases=[])


def test_with_one_hospital_nobody_asks_which(person, hospital):
    assert "ipe2024" in person.listed(hospital).says("tem wifi?")["text"]


def test_with_several_they_are_the_choices_and_typing_works(person, hospital, gestor):
    other = gestor.adds_hospital()
    reply = person.listed(hospital, other).says("tem wifi?")

    choices = {choice["label"]: choice["text"] for choice in reply["choices"]}
    assert choices.keys() == {hospital["name"], other["name"]}
    assert "ipe2024" in person.says(choices[hospital["name"]])["text"]


def test_an_offer_can_be_declined_by_its_choice(person, doctor, hospital, gestor):
    gestor.teaches(doctor, "quanto paga o plantão diurno?", "R$ 1.200.")
    offer = person.listed(hospital).says("quanto paga o plantão noturno?")

    assert [choice["kind"] for choice in offer["choices"]] == ["yes", "no"]
    assert person.says(offer["choices"][1]["text"])["outcome"] == "escalated"


@pytest.mark.parametrize(
    ("name", "text", "result"),
    [
        ("Lia Porto", "tem sim porto", "review"),
        ("Lia Porto", "Oi, Dra. Lia! Tem, no subsolo", "learned"),
        ("Lia Prado", "tem, do lado do porto", "learned"),
    ],
)
def test_an_askers_name_is_not_passed_on_though_it_is_an_ordinary_word(
    person, hospital, gestor, name, text, result
):
    person.name = name
    person.listed(hospital).says("tem estacionamento?")
    waiting = ok(gestor.http.get("/api/v1/help-requests", params={"hospital_id": hospital["id"]}))

    assert gestor.answers(waiting["items"][0]["id"], text)["result"] == result


def test_a_phone_is_listed_once_however_it_is_spelled(stack, person):
    person.listed()
    eight_digits = f"(31) {person.phone[6:10]}-{person.phone[10:]}"

    def add(**body):
        return stack.http.post("/api/v1/doctors", json={"name": "Outro", **body})

    assert ok(add(phone=eight_digits), 409)["code"] == "DOCTOR_EXISTS"
    assert "DDD" in ok(add(phone="98888-7777"), 422)["message"]
    assert add(phone=some_phone(), hospital_ids=[str(uuid4())]).status_code == 404
    found = ok(stack.http.get("/api/v1/doctors", params={"q": eight_digits}))["items"]
    assert [it["name"] for it in found] == [person.name]


def test_a_spreadsheet_adds_and_changes_and_lets_a_waiting_stranger_in(stack, person, hospital):
    person.says("tem wifi?")

    def send(*rows):
        file = "\r\n".join(["Nome;Celular;Hospitais", *rows]).encode("cp1252")
        report = ok(stack.http.post("/api/v1/doctors/import", content=file))
        return [report[count] for count in ("added", "changed", "unchanged", "refused")]

    assert send(f"João;{person.phone};{hospital['name']}", "Sem DDD;98888-7777;") == [1, 0, 0, 1]
    assert send(f"João;{person.phone};") == [0, 0, 1, 0]
    assert send(f"João Paz;{person.phone};") == [0, 1, 0, 0]
    person.hears("ipe2024")
    assert person.entry()["name"] == "João Paz"


def test_rows_in_doubt_are_left_out_with_the_cause():
    lines = [
        "Médicos de março",
        "CRM;Nome do(a) Médico(a);Telefone;WhatsApp (com DDD);Hospital(is)",
        "1;Ana;3133334444;31 98888-0001;santa clara, Hospital e Maternidade Sao Jose",
        "2;Rui;;31 98888-0002;HSC",
        "2;RUI;;+55 31 8888-0002;Hospital e Maternidade São José",
        "3;Lia;;31 98888-0002;",
        "4;Ivo;;5,53199E+12;",
        "5;Eva;;31 98888-0005;HSC / Santa Luzia",
        "6;;;31 98888-0006;",
    ]
    drafts, problems = read_doctors("\n".join(lines).encode(), [CLARA, MATER])

    both = {CLARA.id, MATER.id}
    assert [(it.phone, set(it.hospital_ids)) for it in drafts] == [
        ("+5531988880001", both),
        ("+5531988880002", both),
    ]
    causes = {6: "já apareceu", 7: "5,53199E+12", 8: "“Santa Luzia”", 9: "Falta o nome"}
    assert [it.line for it in problems] == list(causes)
    assert all(causes[it.line] in it.message for it in problems)


def test_a_workbook_is_read_with_its_phones_as_numbers():
    book, file = Workbook(), io.BytesIO()
    for row in ([], ["Médico", "Celular", "Unidade"], ["Ana", 31988880001.0, "HSC"], ["Rui", 1]):
        book.active.append(row)
    book.save(file)

    [ana], [problem] = read_doctors(file.getvalue(), [CLARA])

    assert (ana.phone, ana.hospital_ids, problem.line) == ("+5531988880001", [CLARA.id], 4)


@pytest.mark.parametrize("file", [b"", b"Ana;31988880001", b"PK\x03\x04...", b"%PDF-1.7\x00\x01"])
def test_a_file_that_is_no_list_is_refused(file):
    with pytest.raises(Rejected):
        read_doctors(file, [])
