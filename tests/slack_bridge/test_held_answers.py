"""Answers that wait for review, and stored answers that are reused with a click."""

import re
from uuid import uuid4

import pytest

from lastro_contracts.help import HelpReminded, HelpRequest
from lastro_contracts.knowledge import Review, ReviewReason, ReviewStatus
from lastro_slack_bridge.outbound import review_views
from tests.slack_bridge.test_buttons_and_digests import publish
from tests.support.fake_slack import buttons, shown
from tests.support.people import Doctor, ok
from tests.support.waiting import eventually

QUESTION = "quanto custa o estacionamento?"
DELICATE = "O estacionamento custa R$ 20. Seu pagamento de R$ 1.800 cai sexta"


def held(world):
    case = world.asks(QUESTION)
    case.replies(DELICATE)
    return case, case.sees("Posso guardar")


def labels(message):
    return [button["text"]["text"] for button in buttons(message)]


def test_a_held_answer_is_shown_whole_and_kept_once(world):
    case, post = held(world)
    (review,) = world.gestor.reviews(case.hospital["id"])
    assert all(words in shown(post) for words in (DELICATE, QUESTION, review["explanation"]))
    assert QUESTION not in world.sql("SELECT review FROM slack.reviews")

    for label in ("Guardar", "Guardar", "Recusar"):
        world.slack.clicks(post, label)

    case.sees("já foi encerrada")
    assert not buttons(case.sees("Aprovado"))
    assert case.facts()["estacionamento"]["value"] == DELICATE
    assert labels(case.sees("Aprendi")) == ["Desfazer"]
    assert len(case.thread("Posso guardar")) == 1


def test_a_held_answer_and_its_question_are_edited_in_a_form(either):
    case, post = held(either)
    form = either.slack.opens_form(post, "Editar")

    either.slack.submits(form, text="Custa R$ 20", question="qual o preço do estacionamento?")

    case.doctor.hears("r$ 20")
    assert not re.search(r"\b1\.800", str(case.doctor.history()))  # a time may end in 21.800
    (fact,) = case.facts().values()
    assert (fact["value"], fact["question"]) == ("Custa R$ 20", "qual o preço do estacionamento?")


def test_a_held_answer_goes_to_the_asker_alone(world):
    case, post = held(world)

    world.slack.clicks(post, "Só para quem perguntou")

    case.doctor.hears("1.800")
    assert case.facts() == {}


def test_a_form_that_cannot_be_used_says_why_and_loses_no_words(world):
    case, post = held(world)
    world.slack.clicks(post, "Editar", seconds_ago=4)
    case.sees("Clique em Editar de novo")

    form = world.slack.opens_form(post, "Editar")
    world.slack.clicks(post, "Recusar")
    case.sees("Recusado")
    world.slack.submits(form, text="Custa R$ 21")

    assert "já foi encerrada" in shown(case.sees("Custa R$ 21"))
    assert case.facts() == {}


def test_a_held_answers_post_goes_with_the_doctor_who_is_erased(world):
    case, post = held(world)

    ok(world.stack.http.delete(f"/api/v1/admin/people/{case.doctor.id}"))

    eventually(lambda: "apagada" in shown(world.slack.api.messages[post["ts"]]))


def test_a_reminder_says_that_an_answer_waits_though_the_request_is_closed(world):
    case = world.asks(QUESTION)
    case.replies("Custa R$ 20")
    case.sees("Aprendi")
    case.replies("A Cleide da portaria tá afastada por depressão")
    eventually(lambda: case.request()["answers"][-1]["result"] == "review")
    request = HelpRequest.model_validate(case.request())
    assert request.status == "answered"

    publish(world, HelpReminded(request=request, reminder=1))

    assert "aguarda revisão" in shown(case.sees("Lembrete"))


def test_a_stored_answer_is_reused_with_one_click_and_undone_with_another(world):
    hospital = world.gestor.adds_hospital()
    world.gestor.puts(hospital["id"], "estacionamento", "Gratuito no subsolo")
    doctor = Doctor(world.stack.http, hospital["id"])
    assert doctor.says("tem estacionamento pra moto?")["outcome"] == "clarify"
    (request_id,) = doctor.says("não")["help_request_ids"]
    post = world.slack.sees(hospital["name"])
    assert "Neste hospital" in shown(post)

    world.slack.clicks(post, "Usar esta")
    world.slack.clicks(post, "Usar esta")

    world.slack.sees("já foi respondida", post)
    outcome = world.slack.sees("Aprendi", post)
    assert len(world.gestor.request(request_id)["answers"]) == 1
    world.slack.clicks(outcome, "Desfazer")
    eventually(lambda: world.gestor.request(request_id)["status"] == "open")


def test_marks_around_a_password_are_kept_and_pointed_out(world):
    case = world.asks("qual a senha do wifi?")

    case.replies("A senha é _med2024_")

    case.sees("Mantive os * e _")
    case.doctor.hears("_med2024_")


def review_of(reason, **fields):
    known = {"reason": reason, "attribute": "wifi", "value": "Tem", "question": "tem wifi?"}
    blank = dict.fromkeys(("hospital_name", "current_value", "answer_id"))
    return Review.model_construct(id=uuid4(), **{"status": "pending"} | known | blank | fields)


@pytest.mark.parametrize("reason", sorted(set(ReviewReason) - {ReviewReason.PROPOSED}))
@pytest.mark.parametrize("status", ReviewStatus)
def test_every_review_shows_its_text_and_has_buttons_until_it_closes(reason, status):
    message = {"blocks": review_views.message(review_of(reason, status=status), None).blocks}

    assert "Tem" in shown(message)
    assert bool(buttons(message)) is (status is ReviewStatus.PENDING)


def test_a_dispute_with_no_new_text_says_that_it_removes_the_fact():
    review = review_of(ReviewReason.DISPUTED, value="", status=ReviewStatus.PENDING)
    message = {"blocks": review_views.message(review, None).blocks}

    assert "é removida" in shown(message)
    assert labels(message) == ["Remover a informação", "Editar", "Manter como está"]


def test_a_text_longer_than_a_section_is_still_shown_whole():
    review = review_of(ReviewReason.HELD, value="ab" * 2_500 + "fim", status=ReviewStatus.PENDING)
    message = {"blocks": review_views.message(review, "1.0").blocks}

    assert review.value in shown(message).replace("\n", "")
