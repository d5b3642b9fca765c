import pytest

from tests.support.people import ok
from tests.support.waiting import eventually


@pytest.fixture
def reviews(stack, hospital):
    def reviews(status="pending"):
        wanted = {"hospital_id": hospital["id"], "status": status}
        return ok(stack.http.get("/api/v1/reviews", params=wanted))["items"]

    return reviews


@pytest.fixture
def aged_facts(stack, gestor, hospital):
    gestor.puts(hospital["id"], "plantao_anterior", "Dra. Exemplo")
    gestor.puts(hospital["id"], "wifi", "Tem wifi", available=True)
    ago = "now() - interval '10 days'"
    ours = f"hospital_id = '{hospital['id']}'"
    aging = stack.cli(
        "db",
        "shell",
        stdin=f"UPDATE claims SET said_at = {ago} WHERE {ours};"
        f"UPDATE conhecimento_hospitais SET updated_at = {ago} WHERE {ours};",
    )
    assert aging.returncode == 0, aging.stderr


def decide(stack, review, verdict):
    return ok(stack.http.post(f"/api/v1/reviews/{review['id']}/{verdict}"))


def test_a_stale_fact_is_dated_and_confirmed_with_one_click(
    stack, gestor, hospital, doctor, colleague, reviews, aged_facts
):
    assert "informação de" not in doctor.says("tem wifi?")["text"]
    for person in (doctor, colleague):
        reply = person.says("quem eu vou render?")
        assert reply["outcome"] == "answered"
        assert "Dra. Exemplo (informação de " in reply["text"]

    (review,) = eventually(reviews)
    assert review["reason"] == "stale"
    decide(stack, review, "approve")

    fact = gestor.facts(hospital["id"])["plantao_anterior"]
    assert (fact["stale"], fact["version"]) == (False, 1)
    assert "informação de" not in doctor.says("quem eu vou render?")["text"]


def test_a_stale_fact_that_no_longer_holds_is_removed(stack, doctor, reviews, aged_facts):
    doctor.says("quem eu vou render?")

    decide(stack, eventually(reviews)[0], "reject")

    assert doctor.says("quem eu vou render?")["outcome"] == "escalated"


def test_confirming_a_fact_directly_withdraws_its_review(
    stack, hospital, doctor, reviews, aged_facts
):
    doctor.says("quem eu vou render?")
    eventually(reviews)
    path = f"/api/v1/hospitals/{hospital['id']}/facts/plantao_anterior/confirm"

    ok(stack.http.post(path, json={"version": 7}), 409)
    assert ok(stack.http.post(path, json={"version": 1}))["stale"] is False

    assert (reviews(), len(reviews("withdrawn"))) == ([], 1)


def test_a_doctors_objection_changes_nothing_until_a_gestor_agrees(
    stack, gestor, hospital, doctor, reviews
):
    gestor.puts(hospital["id"], "estacionamento", "Estacionamento gratuito")
    doctor.says("tem estacionamento?")

    assert doctor.says("cobraram 40 de mim, absurdo")["outcome"] == "escalated"

    (review,) = eventually(reviews)
    assert (review["reason"], review["source"]) == ("disputed", "medico")
    assert gestor.facts(hospital["id"])["estacionamento"]["value"] == "Estacionamento gratuito"
    decide(stack, review, "approve")
    assert gestor.facts(hospital["id"])["estacionamento"]["value"] == "Estacionamento custa R$ 40"


def test_an_objection_is_withdrawn_when_the_fact_changes(gestor, hospital, doctor, reviews):
    gestor.puts(hospital["id"], "wifi", "Tem wifi, senha antiga1")
    doctor.says("a senha do wifi tá errada")
    eventually(reviews)

    gestor.puts(hospital["id"], "wifi", "Tem wifi, senha nova2")

    assert reviews() == []
