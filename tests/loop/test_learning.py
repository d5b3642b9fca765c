from tests.support.people import ok
from tests.support.waiting import eventually


def test_a_question_is_asked_of_the_gestor_only_once(stack, gestor, hospital, stranger, colleague):
    first = stranger.says(f"{hospital['name']} tem estacionamento?")
    assert first["outcome"] == "escalated"
    assert "gestor" in first["text"]

    answer = gestor.answers(first["help_request_ids"][0], "Sim, tem estacionamento gratuito")
    assert answer["result"] == "learned"
    assert {source["kind"] for source in stranger.hears("gratuito")["sources"]} == {
        "fact",
        "gestor",
    }

    second = colleague.says("Esse hospital tem onde estacionar?")
    assert (second["outcome"], second["help_request_ids"]) == ("answered", [])
    assert "gratuito" in second["text"]
    assert [(s["kind"], s["hospital_id"], s["attribute"]) for s in second["sources"]] == [
        ("fact", hospital["id"], "estacionamento")
    ]
    requests = ok(stack.http.get("/api/v1/help-requests", params={"hospital_id": hospital["id"]}))
    assert [request["status"] for request in requests["items"]] == ["answered"]
    eventually(lambda: "fact.learned" in stack.logs() and "fact.used" in stack.logs())


def test_a_fact_answers_only_what_it_covers(gestor, hospital, doctor, colleague):
    gestor.puts(hospital["id"], "refeicao", "Tem refeitório no térreo", available=True)

    request_id = doctor.asks("quanto custa o almoço?")
    assert gestor.request(request_id)["known"] == "Tem refeitório no térreo"

    gestor.answers(request_id, "R$ 25")
    later = colleague.says("qual o preço do almoço?")
    assert later["outcome"] == "answered"
    assert "25" in later["text"]


def test_two_questions_in_one_are_answered_and_asked_apart(gestor, hospital, doctor):
    gestor.puts(hospital["id"], "wifi", "Tem wifi aberto", available=True)

    reply = doctor.says("tem wifi e lugar pra dormir")

    assert reply["outcome"] == "partial"
    assert [source["attribute"] for source in reply["sources"]] == ["wifi"]
    assert [gestor.request(id_)["attribute"] for id_ in reply["help_request_ids"]] == ["descanso"]


def test_a_follow_up_is_about_the_last_thing_asked(gestor, hospital, doctor, colleague):
    gestor.puts(hospital["id"], "estacionamento", "Tem estacionamento", available=True)
    doctor.says("tem estacionamento?")

    request_id = doctor.asks("é pago?")
    assert "estacionamento" in gestor.request(request_id)["question"].lower()
    gestor.answers(request_id, "sim")

    assert "é pago?”:\nsim" in colleague.says("o estacionamento é pago?")["text"]


def test_an_answer_outside_the_attributes_is_reused_at_that_hospital_only(
    gestor, doctor, colleague, stranger
):
    gestor.answers(doctor.asks("tem tomografia?"), "tem sim, funciona 24h")

    again = colleague.says("oi, lá tem tomografia")
    elsewhere = stranger.says("tem tomografia?", hospital_id=gestor.adds_hospital()["id"])

    assert again["outcome"] == "answered"
    assert "24h" in again["text"]
    assert elsewhere["outcome"] == "escalated"


def test_an_attribute_added_at_run_time_is_learned(stack, gestor, hospital, doctor, colleague):
    examples = ["tem bicicletário?", "onde guardo a bicicleta?", "posso ir de bike?"]
    body = {"name": "bicicletario", "label": "bicicletário", "examples": examples}
    ok(stack.http.post("/api/v1/attributes", json=body), 201)

    gestor.answers(doctor.asks("tem bicicletario la"), "tem, com 20 vagas")

    assert "20 vagas" in gestor.facts(hospital["id"])["bicicletario"]["value"]
    assert colleague.says("tem bicicletário?")["outcome"] == "answered"


def test_a_keyword_in_another_sense_gets_no_fact(gestor, hospital, doctor):
    gestor.puts(hospital["id"], "estacionamento", "Tem estacionamento", available=True)

    reply = doctor.says("o carro de parada fica em qual sala?")

    assert (reply["outcome"], reply["sources"]) == ("escalated", [])


def test_greetings_and_thanks_trouble_nobody(doctor):
    for text in ("bom dia!", "obrigada"):
        reply = doctor.says(text)
        assert (reply["outcome"], reply["help_request_ids"]) == ("social", [])


def test_stats_follow_questions_answers_and_corrections(stack, gestor, doctor, colleague):
    before = ok(stack.http.get("/api/v1/stats"))

    answer = gestor.answers(doctor.asks("tem wifi?"), "tem sim")
    colleague.says("tem wifi?")
    learned = ok(stack.http.get("/api/v1/stats"))
    gestor.retracts(answer)
    corrected = ok(stack.http.get("/api/v1/stats"))

    assert learned["questions"] == before["questions"] + 2
    assert learned["answers"] == before["answers"] + 1
    assert learned["facts_per_week"] == before["facts_per_week"] + 1
    assert 0 < learned["answered_without_gestor"] < 1
    assert corrected["precision"] < learned["precision"]
    assert learned["weeks"][-1]["questions"] >= 2


def test_the_prompt_context_shows_a_bare_answer_with_its_question(stack, gestor, hospital, doctor):
    gestor.answers(doctor.asks("tem sala de xadrez?"), "tem sim")

    block = stack.http.get(f"/api/v1/hospitals/{hospital['id']}/prompt-context").json()["text"]

    assert block.endswith("- Outro: tem sim (pergunta: tem sala de xadrez?)")
