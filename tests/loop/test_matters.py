from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.people import Doctor, Gestor, invented_word, ok
from tests.support.waiting import eventually

SCANNER = "Tem tomógrafo 24h, mas só faz exame sem contraste"


@pytest.fixture
def elsewhere(stack, gestor):
    return Doctor(stack.http, gestor.adds_hospital()["id"])


@pytest.fixture
def offer(gestor, doctor, colleague):
    gestor.teaches(doctor, "tem tomografia?", SCANNER)
    return colleague.says("o tomógrafo aguenta paciente de 180 kg sem contraste?")


def stats(stack):
    return ok(stack.http.get("/api/v1/stats"))


def test_any_matter_comes_back_whole_with_its_hospital_date_and_source(
    gestor, hospital, doctor, colleague
):
    said = "Paga dia 20 do mês seguinte, se cair em fds vai pro próximo dia útil"
    gestor.teaches(doctor, "que dia cai o pagamento?", said)

    reply = colleague.says("qual a data do repasse")

    assert reply["outcome"] == "answered"
    assert reply["text"].startswith(
        f"{hospital['name']}, sobre “que dia cai o pagamento?”:\n{said}"
    )
    assert "(Fonte: gestora, " in reply["text"]
    fact = gestor.facts(hospital["id"])[reply["sources"][0]["attribute"]]
    assert (fact["label"], fact["value"]) == ("dia do pagamento", said)


def test_day_and_night_are_different_facts(gestor, hospital, doctor, colleague):
    gestor.teaches(doctor, "quanto paga o diurno?", "R$ 1.200")
    gestor.teaches(doctor, "quanto paga o noturno?", "R$ 1.400")

    assert "1.200" in colleague.says("qual o valor do plantão de dia?")["text"]
    assert "1.400" in colleague.says("e à noite?")["text"]
    assert len(gestor.facts(hospital["id"])) == 2


def test_a_related_answer_is_offered_under_its_question(offer):
    assert (offer["outcome"], offer["help_request_ids"]) == ("clarify", [])
    assert [source["kind"] for source in offer["sources"]] == ["fact"]
    assert f"“tem tomografia?”:\n{SCANNER}" in offer["text"]


def test_no_to_an_offer_goes_to_the_gestor_at_once(stack, gestor, colleague, offer):
    before = stats(stack)["offers"]

    reply = colleague.says("não")

    assert reply["outcome"] == "escalated"
    request = gestor.request(*reply["help_request_ids"])
    assert "180 kg" in request["question"]
    assert request["candidates"][0]["value"] == SCANNER
    assert stats(stack)["offers"]["declined"] == before["declined"] + 1


def test_yes_to_an_offer_troubles_nobody(stack, colleague, offer):
    before = stats(stack)["offers"]

    reply = colleague.says("isso, obrigada")

    assert (reply["outcome"], reply["help_request_ids"]) == ("answered", [])
    assert stats(stack)["offers"]["accepted"] == before["accepted"] + 1


def test_not_what_i_asked_reaches_the_gestor_and_counts_against_precision(
    stack, gestor, hospital, doctor, colleague
):
    gestor.teaches(doctor, "tem wifi?", "tem sim")
    colleague.says("tem internet?")
    before = stats(stack)["precision"]

    request_id = colleague.asks("não era isso")

    eventually(lambda: stats(stack)["precision"] < before)
    request = gestor.request(request_id)
    assert (request["status"], request["question"]) == ("open", "tem internet?")
    assert hospital["id"] in {each["hospital_id"] for each in stats(stack)["repeated"]}


def test_a_link_answers_and_teaches_the_wording_everywhere_until_it_is_retracted(
    stack, gestor, hospital, doctor, colleague, elsewhere
):
    slang = f"quando pinga o {invented_word().lower()}?"
    fact = gestor.teaches(doctor, "que dia cai o pagamento?", "Todo dia 20")
    gestor.teaches(elsewhere, "qual o dia do pagamento?", "Todo dia 5")
    request_id = colleague.asks(slang)
    path = f"/api/v1/help-requests/{request_id}/link"
    ok(stack.http.post(path, json={"hospital_id": hospital["id"], "attribute": "wifi"}), 404)

    body = {"hospital_id": hospital["id"], "attribute": fact["attribute"]}
    answer = gestor.settled(ok(stack.http.post(path, json=body), 202))

    colleague.hears("dia 20")
    reply = elsewhere.says(slang)
    assert (reply["outcome"], reply["sources"][0]["value"]) == ("answered", "Todo dia 5")
    gestor.retracts(answer)
    assert gestor.request(request_id)["status"] == "open"
    assert elsewhere.says(slang)["outcome"] != "answered"


def test_another_hospitals_answer_can_be_reused(stack, gestor, doctor, colleague, elsewhere):
    said = f"Usa o sistema {invented_word()}"
    gestor.puts(elsewhere.hospital_id, "prontuario", said)
    request_id = doctor.asks("qual o sistema de prontuário?")
    (candidate,) = (it for it in gestor.request(request_id)["candidates"] if it["value"] == said)

    body = {key: candidate[key] for key in ("hospital_id", "attribute")}
    gestor.settled(ok(stack.http.post(f"/api/v1/help-requests/{request_id}/link", json=body), 202))

    assert colleague.says("qual o sistema de prontuário?")["sources"][0]["value"] == said


def test_an_agency_wide_rule_holds_unless_a_hospital_says_otherwise(
    stack, gestor, hospital, doctor, elsewhere
):
    question = "tem seguro de responsabilidade civil?"
    fact = gestor.teaches(doctor, question, "Em todos os hospitais tem, pago pela empresa")
    try:
        assert "pago pela empresa" in elsewhere.says(question)["text"]
        gestor.puts(elsewhere.hospital_id, "seguro", "Aqui não tem")
        assert "Aqui não tem" in elsewhere.says(question)["text"]
    finally:  # the stack is shared
        ok(stack.http.delete(f"/api/v1/hospitals/{hospital['id']}/facts/{fact['attribute']}"))


@pytest.mark.parametrize(
    ("question", "first", "second", "value"),
    [
        ("qual o sistema?", "é MV", "e a senha pega no TI", "é MV\ne a senha pega no TI"),
        ("onde fica o repouso?", "No 3º andar", "*2º", "No 2º andar"),
    ],
)
def test_a_second_message_adds_to_the_first_or_corrects_it(
    gestor, hospital, doctor, question, first, second, value
):
    request_id = doctor.asks(question)
    gestor.answers(request_id, first)

    gestor.answers(request_id, second)

    assert [fact["value"] for fact in gestor.facts(hospital["id"]).values()] == [value]
    assert value in doctor.late_messages()[-1]["text"]


def test_an_answer_that_omits_what_was_asked_leaves_the_request_open(gestor, doctor):
    request_id = doctor.asks("quanto custa o estacionamento?")

    gestor.answers(request_id, "Tem, fica no subsolo")
    assert gestor.request(request_id)["status"] == "open"

    gestor.answers(request_id, "R$ 20")
    assert gestor.request(request_id)["status"] == "answered"


def test_when_two_gestores_answer_at_once_the_doctors_last_word_stands(stack, gestor):
    for _ in range(5):
        doctor = Doctor(stack.http, gestor.adds_hospital()["id"])
        request_id = doctor.asks("quanto custa o estacionamento?")
        both = [(Gestor(stack.http, name), f"R$ {price}") for name, price in (("a", 20), ("b", 30))]
        with ThreadPoolExecutor(2) as pool:
            list(pool.map(lambda it, to=request_id: it[0].answers(to, it[1]), both))

        (fact,) = gestor.facts(doctor.hospital_id).values()
        assert fact["value"] in ("R$ 20", "R$ 30")
        eventually(lambda d=doctor, f=fact: f["value"] in d.late_messages()[-1]["text"])


def test_a_cancelled_request_can_be_reopened(stack, gestor, doctor):
    path = f"/api/v1/help-requests/{doctor.asks('tem wifi?')}"
    ok(stack.http.post(f"{path}/cancel"))

    request = ok(stack.http.post(f"{path}/reopen"))

    assert request["status"] == "open"
    assert doctor.hears("reabriu")["help_request_ids"] == [request["id"]]


@pytest.mark.parametrize(
    ("question", "said"),
    [
        ("se a balsa parar e eu me atrasar, desconta?", "Atraso por balsa não desconta"),
        ("pediram pra passar paciente na frente, e aí?", "Vale a classificação de risco"),
        ("como fica o plantão na semana do rodeio?", "O movimento triplica no rodeio"),
    ],
)
def test_the_same_words_are_answered_at_once(gestor, doctor, colleague, question, said):
    gestor.teaches(doctor, question, said)

    reply = colleague.says(question)

    assert (reply["outcome"], said in reply["text"]) == ("answered", True)


@pytest.mark.parametrize(
    ("question", "objection"),
    [
        ("colocam médico extra no rodeio?", "rodeio não é hospital"),
        ("qtas horas lançam no cnes?", "não era isso"),
        ("no São Benedito paga mais?", "não é hospital, é a festa da cidade"),
    ],
)
def test_a_word_taken_for_a_hospital_is_learned_once_the_doctor_objects(
    gestor, hospital, doctor, colleague, question, objection
):
    assert "“não é hospital”" in doctor.says(question)["text"]

    request = gestor.request(doctor.asks(objection))
    assert (request["hospital_id"], request["question"]) == (hospital["id"], question)
    gestor.answers(request["id"], "Sim, são 2 a mais")

    reply = colleague.says(question)
    assert (reply["outcome"], "2 a mais" in reply["text"]) == ("answered", True)


def test_a_stored_wording_shows_that_a_word_names_no_hospital(stack, hospital, colleague):
    question = "no São Benedito paga mais?"
    assert "Não encontrei" in Doctor(stack.http, hospital["id"]).says(question)["text"]
    fact = {"question": question, "value": "Paga 50% a mais nos dois dias da festa"}
    ok(stack.http.post(f"/api/v1/hospitals/{hospital['id']}/facts", json=fact), 201)

    assert "50% a mais" in colleague.says(question)["text"]
    assert "Não encontrei" in colleague.says("no São Gonçalo paga mais?")["text"]
