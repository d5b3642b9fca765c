from uuid import uuid4

import pytest

from tests.support.people import invented_word


@pytest.fixture
def twins(gestor):
    alias = invented_word()
    pair = [gestor.adds_hospital(aliases=[alias]) for _ in range(2)]
    for number, hospital in enumerate(pair):
        gestor.puts(hospital["id"], "wifi", f"Tem wifi na rede R{number}", available=True)
    return alias, pair


def test_the_pending_question_is_answered_once_the_hospital_is_named(gestor, hospital, stranger):
    gestor.puts(hospital["id"], "wifi", "Tem wifi aberto", available=True)

    assert stranger.says("tem wifi?")["outcome"] == "clarify"
    reply = stranger.says(hospital["name"].removeprefix("Hospital ").lower())

    assert (reply["outcome"], reply["state"]["hospital_id"]) == ("answered", hospital["id"])
    assert gestor.request(stranger.asks("e tem café lá?"))["hospital_id"] == hospital["id"]


def test_a_name_that_fits_two_gets_a_choice_and_never_a_guess(twins, stranger):
    alias, pair = twins

    question = stranger.says(f"o {alias} tem wifi?")
    assert (question["outcome"], question["sources"]) == ("clarify", [])
    second = max(pair, key=lambda hospital: question["text"].index(hospital["name"]))

    assert stranger.says("o segundo")["sources"][0]["hospital_id"] == second["id"]


def test_the_same_question_can_be_put_about_another_hospital(twins, stranger):
    _, (first, second) = twins
    stranger.says(f"tem wifi no {first['name']}?")

    assert "R1" in stranger.says(f"e no {second['name']}?")["text"]


def test_an_unknown_name_is_not_answered_for_the_hospital_in_context(twins, stranger):
    stranger.says(f"tem wifi no {twins[1][0]['name']}?")

    reply = stranger.says(f"e o Hospital {invented_word()} tem wifi?")

    assert (reply["outcome"], reply["sources"]) == ("clarify", [])
    assert stranger.says("tem wifi?")["outcome"] == "clarify"


def test_a_hospital_that_is_not_on_record_ends_with_a_person(gestor, stranger):
    name = f"Hospital {invented_word()}"
    stranger.says("tem wifi?")
    assert stranger.says(name)["outcome"] == "clarify"

    question = gestor.request(stranger.asks(name))["question"]

    assert "wifi" in question
    assert name in question


def test_a_personal_matter_needs_no_hospital(gestor, stranger):
    assert gestor.request(stranger.asks("qdo cai meu pagamento"))["hospital_id"] is None


def test_a_question_across_hospitals_lists_those_that_have_it(gestor, stranger):
    with_it, without = gestor.adds_hospital(), gestor.adds_hospital()
    gestor.puts(with_it["id"], "vestiario", "Tem vestiário, senha: k9z7q", available=True)
    gestor.puts(without["id"], "vestiario", "Não tem vestiário", available=False)

    reply = stranger.says("Quais hospitais têm vestiário?")

    assert with_it["name"] in reply["text"]
    assert without["name"] not in reply["text"]
    assert "k9z7q" not in str(reply)


def test_an_unknown_hospital_id_is_refused_and_stores_nothing(stack, stranger):
    response = stack.http.post(stranger.path, json={"text": "oi", "hospital_id": str(uuid4())})

    assert response.status_code == 404
    assert stack.http.get(stranger.path).status_code == 404


@pytest.mark.parametrize("matter", ["preciso cancelar meu plantão", "meu carro quebrou"])
def test_a_personal_matter_in_place_of_the_name_is_not_lost(gestor, hospital, stranger, matter):
    stranger.says("tem wifi?")

    assert gestor.request(stranger.asks(matter))["question"] == matter
    assert gestor.request(stranger.asks(hospital["name"]))["attribute"] == "wifi"


def test_correcting_the_hospital_puts_the_question_again(twins, stranger):
    _, (first, second) = twins
    stranger.says(f"tem wifi no {first['name']}?")

    assert "R1" in stranger.says(f"não, eu quis dizer no {second['name']}")["text"]


def test_a_list_can_be_followed_by_another_or_by_a_name(gestor, twins, stranger):
    _, (first, _) = twins
    stranger.says("quais hospitais têm café?")
    assert stranger.says("e wifi?")["outcome"] == "answered"

    nobody = stranger.says("qual hospital tem aquário?")

    assert nobody["text"].startswith("Sobre “qual hospital tem aquário?”,")
    assert "aquário" in gestor.request(stranger.asks(first["name"]))["question"]


def test_a_personal_matter_beside_the_name_is_not_lost(gestor, hospital, stranger):
    stranger.says("tem wifi?")

    reply = stranger.says(f"{hospital['name']}, meu carro quebrou")

    assert [gestor.request(each)["personal"] for each in reply["help_request_ids"]] == [False, True]


@pytest.mark.parametrize("again", ["é esse mesmo", "não sei o nome completo"])
def test_hospital_id_never_answers_for_a_name_that_is_not_on_record(
    gestor, hospital, doctor, again
):
    gestor.puts(hospital["id"], "vestiario", "Tem vestiário")
    name = f"Hospital {invented_word()}"

    reply = doctor.says(f"Tem vestiário no {name}?")
    assert (reply["outcome"], reply["sources"]) == ("clarify", [])
    assert reply["text"].startswith("Não encontrei")

    request = gestor.request(doctor.asks(again))
    assert (request["hospital_id"], request["personal"]) == (None, True)
    assert name in request["question"]


def test_a_slip_in_the_name_is_put_right(twins, stranger):
    _, (first, second) = twins
    stranger.says(f"tem wifi no {first['name']}?")

    assert "R1" in stranger.says(f"ops, no {second['name']}")["text"]


def test_a_question_is_quoted_as_it_was_written(gestor, stranger):
    house = gestor.adds_hospital(f"Maternidade {invented_word()}")
    question = f"Tem café na {house['name']}?"

    gestor.answers(stranger.asks(question), "tem sim")

    assert stranger.late_messages()[-1]["text"].startswith(f"Sobre “{question}”")
    assert gestor.facts(house["id"])["cafe"]["question"] == "Tem café no hospital?"


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("Tem estacionamento no {}?", "Sim, é gratuito"),
        ("Qual o prontuário que o {} usa?", "Tasy"),
        ("No {} precisa levar jaleco?", "Acho que sim"),
    ],
)
def test_a_question_that_names_the_hospital_is_quoted_once(
    gestor, stranger, colleague, question, answer
):
    name = invented_word()
    gestor.adds_hospital(f"Hospital {name}")
    question = question.format(name)
    request_id = stranger.asks(question)
    assert colleague.asks(question) == request_id

    gestor.answers(request_id, answer)

    for asker in (stranger, colleague):
        text = asker.hears(answer.lower())["text"]
        assert text.startswith(f"Sobre “{question}”")
        assert text.count("?") == 1


def test_whoever_asked_in_other_words_is_shown_the_question_answered(gestor, stranger, colleague):
    name = invented_word()
    gestor.adds_hospital(f"Hospital {name}")
    request_id = stranger.asks(f"Tem estacionamento no {name}?")
    assert colleague.asks(f"O {name} tem onde estacionar?") == request_id

    gestor.answers(request_id, "Sim, é gratuito")

    assert "“Tem estacionamento no hospital?”" in colleague.hears("gratuito")["text"]
