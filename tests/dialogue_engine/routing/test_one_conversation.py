import pytest

from tests.support.people import Doctor, Gestor, invented_word, ok


@pytest.fixture
def person(stack):
    return Doctor(stack.http)


@pytest.fixture
def hospital(stack):
    gestor = Gestor(stack.http)
    hospital = gestor.adds_hospital()
    gestor.puts(hospital["id"], "wifi", "Wi-Fi gratuito", available=True)
    return hospital


def test_each_skill_keeps_its_own_context(person, hospital):
    script = [
        ("o que é plantão?", "concept"),
        (f"o {hospital['name']} tem wifi?", "hospital"),
        ("é pago?", "hospital"),
        ("cartões roubados", "query"),
        ("valeu!", None),
        ("agora só os black", "query"),
        ("me fala do wifi", "hospital"),
        ("me conte mais sobre plantão", "concept"),
        ("e como funciona?", "concept"),
    ]
    replies = [person.says(text) for text, _ in script]

    assert [reply["skill"] for reply in replies] == [skill for _, skill in script]
    assert "Wi-Fi gratuito" in replies[6]["text"]
    state = replies[-1]["state"]
    assert (state["topic"], state["depth"], state["hospital_id"]) == ("plantão", 3, hospital["id"])


def test_a_hospitals_name_answers_which_hospital_across_a_definition(person, hospital):
    assert person.says("tem wifi?")["outcome"] == "clarify"
    person.says("o que é escala?")
    assert "Wi-Fi gratuito" in person.says(hospital["name"])["text"]


def test_a_number_picks_from_the_hospitals_that_were_offered(stack, person):
    name = invented_word()
    for unit in ("Norte", "Sul"):
        Gestor(stack.http).adds_hospital(f"Hospital {name} - Unidade {unit}")
    person.says("o que é energia?")
    assert person.says(f"o {name} tem wifi?")["outcome"] == "clarify"
    reply = person.says("2")
    assert (reply["skill"], reply["outcome"]) == ("hospital", "escalated")


def test_a_common_word_in_a_hospitals_name_is_still_a_concept(person):
    assert person.says("me fale sobre a lua")["skill"] == "concept"
    assert person.says("qual a relação entre a lua e a maré?")["skill"] == "concept"
    assert person.says("me fale sobre o maré mansa")["skill"] == "hospital"


def test_asking_about_a_hospital_by_name_is_no_dictionary_question(person, hospital):
    person.says("o que é energia?")
    assert person.says(f"me fala do {hospital['name']}")["skill"] == "hospital"


def test_at_a_hospital_science_is_still_science_and_the_rest_is_the_gestors(stack, hospital):
    texts = ("como funciona a fotossíntese?", "como funciona a sala vermelha?")
    skills = [Doctor(stack.http, hospital["id"]).says(text)["skill"] for text in texts]
    assert skills == ["concept", "hospital"]


def test_the_request_can_force_a_skill(person):
    assert person.says("o que é café?", skill="hospital")["skill"] == "hospital"
    assert person.says("fatura", skill="concept")["state"]["topic"] == "fatura"


def test_a_request_that_the_catalog_lacks_is_refused_by_the_skill_in_use(person, hospital):
    person.says("cartões roubados")
    assert person.says("qual o valor total?")["skill"] == "query"
    assert person.says("apólices de seguro vencidas")["skill"] == "query"
    assert person.says(f"o {hospital['name']} atende criança?")["skill"] == "hospital"
    assert person.says("aceita cartão de crédito?")["skill"] == "hospital"


@pytest.mark.parametrize(
    ("text", "skill"),
    [
        ("o coração é um órgão?", "concept"),
        ("como assino as evoluções, aceita vidaas?", "hospital"),
        ("como funciona a escala?", "hospital"),
        ("atraso gera desconto?", "hospital"),
    ],
)
def test_with_a_hospital_selected_the_skill_that_can_back_all_of_it_answers(
    person, hospital, text, skill
):
    assert person.says(text, hospital_id=hospital["id"])["skill"] == skill


def test_with_a_hospital_selected_a_cause_is_told_though_it_has_no_definition(
    stack, person, hospital
):
    cause, effect = invented_word().lower(), invented_word().lower()
    ok(stack.http.post("/api/v1/concepts", json={"term": cause, "definition": "um fruto"}), 201)
    relation = {"subject": cause, "type": "cause", "object": effect}
    ok(stack.http.post("/api/v1/concepts/relations", json=relation), 201)

    for text in (f"o que causa {effect}?", f"será que {cause} causa {effect}?"):
        assert f"{cause} causa {effect}" in person.says(text, hospital_id=hospital["id"])["text"]
