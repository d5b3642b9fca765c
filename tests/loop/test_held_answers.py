import re

import pytest

from tests.support.people import ok
from tests.support.waiting import eventually

DELICATE = "O estacionamento custa R$ 20. Seu pagamento de R$ 1.800 cai sexta"


@pytest.fixture
def held(gestor, hospital, doctor, colleague):
    request_id = doctor.asks("quanto custa o estacionamento?")
    colleague.asks("quanto custa o estacionamento?")
    answer = gestor.answers(request_id, DELICATE)
    assert answer["result"] == "review"
    (review,) = gestor.reviews(hospital["id"])
    return review


def test_doubtful_words_reach_nobody_while_they_wait(gestor, hospital, doctor, colleague, held):
    assert (held["value"], held["question"]) == (DELICATE, "quanto custa o estacionamento?")
    assert held["concerns"]
    assert gestor.request(held["help_request_id"])["status"] == "open"
    assert gestor.facts(hospital["id"]) == {}
    for person in (doctor, colleague):
        person.hears("conferida")
        assert "R$" not in str(person.history())


def test_a_held_answer_can_be_edited(gestor, hospital, doctor, colleague, held):
    gestor.decides(held["id"], value="O estacionamento custa R$ 20")

    assert gestor.facts(hospital["id"])["estacionamento"]["value"] == "O estacionamento custa R$ 20"
    for person in (doctor, colleague):
        person.hears("r$ 20")
        assert not re.search(r"\b1\.800", str(person.history()))  # a time may end in 21.800
    assert gestor.request(held["help_request_id"])["answers"][0]["result"] == "learned"


def test_a_held_answer_can_be_kept_as_it_is(gestor, hospital, doctor, held):
    gestor.decides(held["id"])

    assert gestor.facts(hospital["id"])["estacionamento"]["value"] == DELICATE
    doctor.hears("1.800")


def test_a_held_answer_can_go_to_the_asker_alone(gestor, hospital, doctor, colleague, held):
    gestor.decides(held["id"], asker_only=True)

    doctor.hears("1.800")
    request = gestor.request(held["help_request_id"])
    assert (request["status"], request["waiting"]) == ("open", 1)
    assert "R$" not in str(colleague.history())
    assert gestor.facts(hospital["id"]) == {}


def test_a_rejected_answer_leaves_the_question_open(gestor, doctor, held):
    gestor.decides(held["id"], "reject")

    eventually(lambda: gestor.request(held["help_request_id"])["answers"][0]["result"] == "nothing")
    assert gestor.request(held["help_request_id"])["status"] == "open"
    assert "R$" not in str(doctor.history())


def test_editing_the_answer_itself_withdraws_its_review(gestor, hospital, doctor, held):
    (answer,) = gestor.request(held["help_request_id"])["answers"]

    assert gestor.corrects(answer, "Custa R$ 20")["result"] == "learned"

    assert gestor.reviews(hospital["id"]) == []


def test_the_askers_story_and_name_stay_with_them(gestor, hospital, doctor, colleague):
    gestor.teaches(
        doctor, "tô grávida, tem elevador?", "Oi Dra. Marisa, tem sim, ao lado da recepção"
    )

    reply = colleague.says("tem elevador?")

    assert reply["outcome"] == "answered"
    seen = str([reply, gestor.facts(hospital["id"])])
    assert "ao lado da recepção" in seen
    assert "grávida" not in seen
    assert "Marisa" not in seen


def test_a_doctors_own_affair_is_answered_to_them_and_never_learned(gestor, hospital, doctor):
    answer = gestor.answers(doctor.asks("meu pagamento não caiu"), "Seu pagamento cai sexta")

    doctor.hears("cai sexta")
    assert (answer["result"], gestor.facts(hospital["id"])) == ("nothing", {})


def test_gossip_is_held_even_with_no_hospital_to_keep_it_for(stack, gestor, stranger):
    text = "Cai sexta. A Cleide do financeiro tá afastada por depressão"
    answer = gestor.answers(stranger.asks("meu pagamento não caiu"), text)
    assert "Cleide" not in str(stranger.history())

    (review_id,) = answer["review_ids"]
    assert ok(stack.http.get(f"/api/v1/reviews/{review_id}"))["hospital_id"] is None
    gestor.decides(review_id, value="Cai sexta")

    stranger.hears("cai sexta")
    assert "Cleide" not in str(stranger.history())
