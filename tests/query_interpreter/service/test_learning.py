"""Unknown terms and conversations, through the public API."""

import pytest

from tests.support.people import Doctor, Gestor, invented_word, ok
from tests.support.waiting import eventually


@pytest.fixture
def term():
    return invented_word().lower()


@pytest.fixture
def gestor(stack):
    return Gestor(stack.http)


def interpret(stack, prompt):
    return stack.http.post("/api/v1/query/interpret", json={"prompt": prompt})


def meaning(stack, term):
    reply = interpret(stack, f"cartões {term}").json()
    return [each["value"] for each in reply.get("filters", [])]


def request_about(stack, term):
    def opened():
        wanted = {"kind": "catalog_term", "status": "open", "limit": 1_000}
        items = ok(stack.http.get("/api/v1/help-requests", params=wanted))["items"]
        return [request for request in items if request["topic"] == term]

    assert term in ok(interpret(stack, f"cartões {term}"), 400)["message"]
    (request,) = eventually(opened)
    return request["id"]


def test_a_taught_term_works_until_it_is_undone(stack, gestor, term):
    request_id = request_about(stack, term)

    answer = gestor.answers(request_id, f"{term} são os cartões black")

    assert (answer["result"], gestor.request(request_id)["status"]) == ("learned", "answered")
    assert meaning(stack, term) == ["BLACK"]
    listed = ok(stack.http.get("/api/v1/catalog/terms"))["items"]
    assert [each["id"] for each in listed if each["term"] == term] == [answer["id"]]
    assert term in stack.http.get("/api/v1/catalog/sources").text

    ok(stack.http.delete(f"/api/v1/catalog/terms/{answer['id']}"))

    assert meaning(stack, term) == []
    ok(stack.http.delete(f"/api/v1/catalog/terms/{answer['id']}"), 404)
    assert term not in stack.http.get("/api/v1/catalog/sources").text
    eventually(lambda: gestor.request(request_id)["answers"][0]["result"] == "nothing")
    request = gestor.request(request_id)
    assert (request["status"], request["answers"][0]["learned"]) == ("answered", [])


def test_an_answer_that_is_no_condition_leaves_the_request_open_and_says_why(stack, gestor, term):
    request_id = request_about(stack, term)

    answer = gestor.answers(request_id, "são os cartões da diretoria")

    assert (answer["result"], gestor.request(request_id)["status"]) == ("nothing", "open")
    assert "diretoria" in answer["reason"]
    assert meaning(stack, term) == []


def test_a_term_with_the_teams_business_waits_for_review(stack, gestor, term):
    request_id = request_about(stack, term)

    answer = gestor.answers(request_id, "são os black. Nossa margem nesse contrato é 30%")

    assert (answer["result"], meaning(stack, term)) == ("review", [])
    waiting = ok(stack.http.get("/api/v1/reviews", params={"limit": 1_000}))["items"]
    (review,) = [each for each in waiting if each["term"] == term]
    gestor.decides(review["id"], value="são os black")
    eventually(lambda: gestor.request(request_id)["status"] == "answered")
    assert meaning(stack, term) == ["BLACK"]
    ok(stack.http.delete(f"/api/v1/catalog/terms/{answer['id']}"))
    eventually(lambda: gestor.request(request_id)["answers"][0]["result"] == "nothing")


def test_a_correction_changes_the_term_and_a_retraction_reopens_the_request(stack, gestor, term):
    request_id = request_about(stack, term)
    answer = gestor.answers(request_id, "são os black")

    gestor.corrects(answer, f"{term} são os cartões platinum")
    assert meaning(stack, term) == ["PLATINUM"]

    gestor.retracts(answer)
    assert gestor.request(request_id)["status"] == "open"
    assert meaning(stack, term) == []


def test_a_conversation_gets_rows_with_their_source_and_can_refine_them(stack):
    engineer = Doctor(stack.http)

    first = engineer.says("me arruma contas ativas")
    refined = engineer.says("agora só as do PicPay")

    (source,) = refined["sources"]
    query = ok(stack.http.get(f"/api/v1/query/{source['query_id']}"))
    assert (first["skill"], first["outcome"], source["kind"]) == ("query", "answered", "catalog")
    assert {each["value"] for each in query["filters"]} == {"A", "PICPAY"}
    assert "issuer: PICPAY" in refined["text"]
    assert "document_number: ***" in refined["text"]
    assert "Resultado: 320" in engineer.says("quantos cartões black")["text"]


@pytest.mark.parametrize("text", ["qdo cai o pagamento", "mudei minha conta"])
def test_a_doctors_sentence_is_no_query_even_after_one(stack, text):
    doctor = Doctor(stack.http)
    doctor.says("contas ativas")

    assert doctor.says(text)["skill"] == "hospital"


def test_after_the_hospital_spoke_only_a_plain_refinement_is_a_query(doctor):
    doctor.says("faturas vencidas")
    doctor.says("tem wifi?")

    assert doctor.says("tá aberto?")["skill"] == "hospital"
    assert doctor.says("agora só as acima de 500 reais")["skill"] == "query"


def test_a_conversation_waits_for_an_unknown_term_and_hears_the_answer(stack, gestor, term):
    engineer = Doctor(stack.http)
    engineer.says("cartões virtuais")
    request_id = engineer.asks(f"agora só os {term}")

    gestor.answers(request_id, f"{term} são os cartões black")

    assert engineer.hears("black")["skill"] == "query"
    assert gestor.request(request_id)["demand"] == 1
    assert engineer.says(f"agora só os {term}")["outcome"] == "answered"


def test_erasing_a_conversation_erases_its_queries(stack):
    engineer = Doctor(stack.http)
    (source,) = engineer.says("faturas vencidas")["sources"]

    ok(stack.http.delete(f"/api/v1/admin/people/{engineer.id}"))

    ok(stack.http.get(f"/api/v1/query/{source['query_id']}"), 404)
