import pytest

from tests.support.people import Doctor, ok
from tests.support.waiting import eventually


@pytest.fixture
def reviews(gestor, hospital):
    return lambda status="pending": gestor.reviews(hospital["id"], status)


@pytest.fixture
def fact_path(hospital):
    return lambda attribute: f"/api/v1/hospitals/{hospital['id']}/facts/{attribute}"


@pytest.fixture
def aged_facts(sql, gestor, hospital):
    gestor.puts(hospital["id"], "plantao_anterior", "Dra. Exemplo")
    gestor.puts(hospital["id"], "wifi", "Tem wifi", available=True)
    ago, ours = "now() - interval '10 days'", f"hospital_id = '{hospital['id']}'"
    sql(
        f"UPDATE claims SET said_at = {ago} WHERE {ours};"
        f"UPDATE conhecimento_hospitais SET updated_at = {ago} WHERE {ours};"
    )


def test_a_stale_fact_is_still_given_and_confirmed_with_one_click(
    gestor, hospital, doctor, colleague, reviews, aged_facts
):
    assert "Como faz tempo" not in doctor.says("tem wifi?")["text"]
    for person in (doctor, colleague):
        reply = person.says("quem eu vou render?")
        assert reply["outcome"] == "answered"
        assert "Como faz tempo" in reply["text"]

    (review,) = eventually(reviews)
    assert review["reason"] == "stale"
    gestor.decides(review["id"])

    fact = gestor.facts(hospital["id"])["plantao_anterior"]
    assert (fact["stale"], fact["version"]) == (False, 1)
    assert "Como faz tempo" not in doctor.says("quem eu vou render?")["text"]


def test_a_stale_fact_that_no_longer_holds_is_removed(gestor, doctor, reviews, aged_facts):
    doctor.says("quem eu vou render?")

    gestor.decides(eventually(reviews)[0]["id"], "reject")

    assert doctor.says("quem eu vou render?")["outcome"] == "escalated"


def test_confirming_a_fact_directly_withdraws_its_review(
    stack, doctor, reviews, fact_path, aged_facts
):
    doctor.says("quem eu vou render?")
    eventually(reviews)
    path = f"{fact_path('plantao_anterior')}/confirm"

    ok(stack.http.post(path, json={"version": 7}), 409)
    assert ok(stack.http.post(path, json={"version": 1}))["stale"] is False

    assert (reviews(), len(reviews("withdrawn"))) == ([], 1)


@pytest.mark.parametrize(
    ("attribute", "question", "value", "objection", "corrected"),
    [
        ("estacionamento", "tem garagem?", "Gratuito, no G2", "cobraram 40 de mim", "R$ 40, no G2"),
        ("estacionamento", "tem garagem?", "R$ 25, no G2", "não é 25, é 30", "R$ 30, no G2"),
        (
            "horario_entrada",
            "que horas eu entro?",
            "7h, e à noite às 19h",
            "a entrada à noite é às 20h",
            "7h, e à noite às 20h",
        ),
    ],
)
def test_an_upheld_dispute_stores_the_text_on_the_card_and_tells_the_doctor(
    gestor, hospital, doctor, reviews, attribute, question, value, objection, corrected
):
    gestor.puts(hospital["id"], attribute, value)
    doctor.says(question)

    assert doctor.says(objection)["outcome"] == "escalated"

    (review,) = eventually(reviews)
    assert (review["reason"], review["value"], review["question"]) == (
        "disputed",
        corrected,
        objection,
    )
    assert gestor.facts(hospital["id"])[attribute]["value"] == value
    gestor.decides(review["id"])
    assert gestor.facts(hospital["id"])[attribute]["value"] == corrected
    assert corrected in doctor.hears("tinha razão")["text"]


def test_a_dispute_can_be_upheld_in_other_words_or_overruled(
    gestor, hospital, doctor, colleague, reviews
):
    gestor.puts(hospital["id"], "wifi", "Tem wifi, senha antiga1")
    doctor.says("a senha do wifi tá errada")
    gestor.decides(eventually(reviews)[0]["id"], "reject")
    assert "antiga1" in doctor.hears("manteve")["text"]

    colleague.says("a senha do wifi tá errada")
    gestor.decides(eventually(reviews)[0]["id"], value="Tem wifi, senha nova2")

    assert "nova2" in colleague.hears("tinha razão")["text"]
    assert "nova2" in doctor.hears("correção")["text"]


def test_a_dispute_is_withdrawn_when_the_fact_changes(gestor, hospital, doctor, reviews):
    gestor.puts(hospital["id"], "wifi", "Tem wifi, senha antiga1")
    doctor.says("a senha do wifi tá errada")
    eventually(reviews)

    gestor.puts(hospital["id"], "wifi", "Tem wifi, senha nova2")

    assert reviews() == []
    assert "nova2" in doctor.hears("atualizado")["text"]


def test_whoever_was_told_hears_of_each_change(
    stack, gestor, hospital, doctor, colleague, fact_path
):
    fact = gestor.teaches(doctor, "quanto paga o noturno?", "R$ 1.400")
    colleague.says("quanto paga o noturno?")
    path = fact_path(fact["attribute"])

    def all_hear(count, words):
        for person, earlier in ((doctor, 1), (colleague, 0)):
            eventually(lambda p=person, n=earlier: len(p.late_messages()) == count + n)
            assert words in person.late_messages()[-1]["text"]

    gestor.puts(hospital["id"], fact["attribute"], "R$ 1.500")
    all_hear(1, "1.500")
    ok(stack.http.post(f"{path}/undo", json={"version": 2}))
    all_hear(2, "1.400")
    ok(stack.http.delete(path))
    all_hear(3, "Desconsidere")


def test_an_import_corrects_those_who_were_told_and_spares_another_matter(
    stack, gestor, hospital, doctor, colleague, tmp_path
):
    gestor.teaches(doctor, "tem onde deixar a moto?", "Moto fica no portão 3")
    gestor.puts(hospital["id"], "wifi", "Rede A1")
    colleague.says("tem wifi?")
    sheet = tmp_path / "sheet.csv"
    sheet.write_text(f"hospital,wifi,estacionamento\n{hospital['name']},Rede B2,No subsolo\n")

    assert stack.cli("facts", "import", sheet).returncode == 0

    assert "B2" in colleague.hears("correção")["text"]
    assert "portão 3" in colleague.says("tem onde deixar a moto?")["text"]
    assert "subsolo" in colleague.says("tem estacionamento?")["text"]


def test_a_future_value_leaves_the_present_one_until_its_day(
    sql, gestor, hospital, doctor, colleague
):
    request_id = doctor.asks("que horas eu entro?")
    gestor.answers(request_id, "A entrada é às 7h, pela portaria 2")
    gestor.answers(request_id, "A partir do mês que vem é 8h")
    assert "7h" in colleague.says("que horas eu entro?")["text"]

    sql(
        f"UPDATE claims SET valid_from = now() WHERE hospital_id = '{hospital['id']}' AND scheduled"
    )

    assert "às 8h, pela portaria 2" in colleague.hears("correção")["text"]


def test_a_notice_is_told_with_every_answer_on_its_topic_until_it_is_lifted(
    sql, stack, gestor, hospital, doctor, reviews
):
    gestor.teaches(doctor, "quanto custa a tomografia?", "R$ 300 no particular")
    request_id = doctor.asks("a tomografia faz contraste?")
    gestor.answers(request_id, "Faz sim, até as 18h")
    gestor.answers(request_id, "Tomógrafo quebrado, sem previsão")

    def told():
        asked = ("quanto custa a tomografia?", "a tomografia faz contraste?")
        return [Doctor(stack.http, hospital["id"]).says(text)["text"] for text in asked]

    assert all("quebrado" in text for text in told())
    sql(
        "UPDATE conhecimento_hospitais SET notice_checked_at = now() - interval '8 days'"
        f" WHERE hospital_id = '{hospital['id']}'"
    )
    (review,) = eventually(reviews)
    gestor.decides(review["id"], "reject")

    assert review["reason"] == "notice"
    assert [("quebrado" in text, "18h" in text) for text in told()] == [
        (False, False),
        (False, True),
    ]
