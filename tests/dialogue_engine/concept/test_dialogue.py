"""Dialogues through the public API, over the starter glossary."""

import pytest

from tests.support.people import invented_word

ENERGIA = "energia (substantivo): capacidade de realizar trabalho"
NO_BASIS = "Eu ainda não tenho base suficiente para justificar causalmente."


def where(reply):
    return reply["state"]["topic"], reply["state"]["depth"]


def relations(reply):
    cited = [source for source in reply["sources"] if source["kind"] == "relation"]
    return [(each["subject"], each["type"], each["object"]) for each in cited]


def test_the_conversation_of_the_specification(person):
    texts = ("o que é energia?", "e como funciona?", "por que energia é importante?")
    first, second, third = replies = [person.says(text) for text in texts]

    fields = ("topic", "area", "depth", "role", "question_type")
    assert [tuple(reply["state"][field] for field in fields) for reply in replies] == [
        ("energia", "física", 1, "definidora", "definicao"),
        ("energia", "física", 2, "explicadora", "explicacao"),
        ("energia", "física", 3, "exploradora", "explicacao"),
    ]
    assert first["text"].startswith(f"{ENERGIA}\n\nFonte: ")
    assert first["sources"][0]["origin"]["credit"].rstrip(".") in first["text"]
    assert "?" not in first["text"]
    assert second["text"].startswith(f"{ENERGIA}\n\nConexões diretas:\n- relacionado: trabalho\n")
    assert second["text"].endswith("\n\nQuer mais detalhes ou seguimos adiante?")
    assert third["text"].startswith(
        f"{NO_BASIS}\n\nEstrutura conceitual:\n- relacionado: trabalho\n  └─ trabalho conecta a "
    )
    assert third["text"].endswith(
        "\n\nPosso explorar mais sobre energia ou seguir para conceitos relacionados?"
    )


@pytest.mark.parametrize(
    ("then", "expected"),
    [
        (["sim"], ("energia", 3)),
        (["me conte mais"], ("energia", 3)),
        (["bom dia!", "obrigado", "fala mais"], ("energia", 3)),
        (["e o trabalho?"], ("trabalho", 3)),
        (["e a fatura?"], ("fatura", 1)),
        (["oq sao celulas"], ("célula", 1)),
        (["o que é luz?", "volta"], ("energia", 1)),
        (["o que é luz?", "não, quis dizer lua"], ("lua", 1)),
        (["qual a relação entre luz e energia?"], ("luz", 1)),
        (["seguimos adiante", "1"], ("trabalho", 1)),
        (["não"], ("energia", 2)),
        (["recomeçar"], (None, 0)),
        (["recomeçar", "e como funciona?"], (None, 0)),
    ],
)
def test_what_follows_an_invitation(person, then, expected):
    replies = [person.says(text) for text in ("o que é energia?", "e como funciona?", *then)]
    assert where(replies[-1]) == expected


def test_a_step_into_another_area_gets_no_invitation(person):
    person.says("o que é luz?")
    reply = person.says("e a fotossíntese?")
    assert where(reply) == ("fotossíntese", 2)
    assert "?" not in reply["text"]


def test_why_is_answered_from_causes_and_from_nothing_else(person):
    caused = person.says("por que acontece o trovão?")
    assert (caused["outcome"], relations(caused)) == ("answered", [("raio", "cause", "trovão")])
    beside_the_point = person.says("por que ele assusta os cachorros?")
    assert beside_the_point["outcome"] == "unknown"
    assert beside_the_point["text"].startswith(NO_BASIS)


def test_a_relation_is_a_real_path_or_none(person, glossary):
    first, second, third, apart = (glossary.defines() for _ in range(4))
    glossary.relates(first, "part_of", second)
    glossary.relates(third, "cause", second)

    joined = person.says(f"qual a relação entre {first} e {third}?")
    assert relations(joined) == [(first, "part_of", second), (third, "cause", second)]
    unjoined = person.says(f"qual a relação dele com {apart}?")
    assert (where(unjoined), relations(unjoined)) == ((first, 2), [])
    assert "Não encontrei relação" in unjoined["text"]


def test_a_near_miss_is_offered_and_never_assumed(person):
    offer = person.says("o que é fotosintese?")
    assert (offer["outcome"], where(offer), offer["sources"]) == ("clarify", (None, 0), [])
    assert where(person.says("sim")) == ("fotossíntese", 1)


def test_a_near_miss_that_is_turned_down_goes_to_the_gestor(person, gestor):
    person.says("o que é prontuaria?")
    assert gestor.request(person.asks("não"))["topic"] == "prontuaria"


def test_other_senses_can_be_listed_chosen_and_described(person, glossary):
    term = glossary.defines("fruta amarela")
    glossary.defines("parte da camisa", term)

    first = person.says(f"o que é {term}?")["sources"][0]
    other = person.says("tem outro sentido?")["sources"][0]
    assert first["id"] != other["id"]
    assert person.says("1")["sources"][0]["id"] == first["id"]
    assert "camisa" in person.says("no sentido de camisa")["sources"][0]["definition"]
    assert "camisa" in person.says("me conte mais")["sources"][0]["definition"]


def test_a_lesson_starts_from_what_the_concept_rests_on(person):
    reply = person.says("me ensine sobre densidade")
    taught = [source["term"] for source in reply["sources"] if source["kind"] == "definition"]
    assert reply["state"]["role"] == "professora"
    assert taught.index("massa") < taught.index("densidade") < taught.index("empuxo")
    assert person.says("me conte mais")["state"]["role"] == "explicadora"


def test_the_debugger_finds_cycles_and_contradictions(person, glossary):
    a, b, c, d = (glossary.defines() for _ in range(4))
    glossary.relates(a, "kind_of", b)
    glossary.relates(b, "kind_of", c)
    assert "Não encontrei ciclos" in person.says(f"procure contradições sobre {a}")["text"]

    glossary.relates(c, "kind_of", a)
    glossary.relates(a, "synonym", d)
    glossary.relates(d, "antonym", a)
    reply = person.says("tem alguma contradição?")
    assert reply["state"]["role"] == "debugadora"
    assert (reply["text"].count("Ciclo:"), reply["text"].count("Contradição:")) == (1, 1)
    assert len(relations(reply)) == 5


def test_the_questioner_asks_only_about_what_is_missing(person, glossary):
    term = glossary.defines()
    glossary.relates(term, "kind_of", glossary.defines())
    reply = person.says(f"quais as lacunas sobre {term}?")
    assert reply["state"]["role"] == "questionadora"
    assert f"O que causa {term}?" in reply["text"]
    assert "tipo de quê" not in reply["text"]


def test_a_dead_conversation_is_offered_a_fresh_start(person):
    person.says("o que é alavanca?")
    offers = ["recomeçar" in person.says("me conte mais")["text"] for _ in range(5)]
    assert offers == [False, False, False, False, True]


def test_a_wish_for_short_answers_is_kept_until_it_is_taken_back(person):
    person.says("prefiro respostas curtas")
    person.says("o que é energia?")
    assert "Conexões" not in person.says("como funciona?")["text"]
    person.says("pode dar respostas completas")
    assert "Estrutura conceitual" in person.says("como funciona?")["text"]


@pytest.mark.parametrize(
    "text",
    [
        "por que o raio não causa trovão?",
        "por que o trovão causa o raio?",
        "por que o raio é causado pelo trovão?",
    ],
)
def test_a_cause_never_justifies_its_denial_or_its_reverse(person, text):
    assert person.says(text)["text"].startswith(NO_BASIS)
    assert person.says("por que o raio provoca o trovão?")["outcome"] == "answered"


@pytest.mark.parametrize("form", ["como funciona a {}?", "por que a {} é importante?"])
def test_a_word_never_passes_for_the_longer_name_that_it_opens(person, gestor, form):
    name = f"energia {invented_word().lower()}"
    reply = person.says(form.format(name))
    assert reply["outcome"] == "partial"
    assert reply["text"].startswith(f"Não tenho nada sobre “{name}”")
    assert gestor.request(reply["help_request_ids"][0])["topic"] == name


def test_a_qualifier_that_picks_no_sense_is_owned_up_to(person):
    assert person.says("o que é pressão no ouvido?")["outcome"] == "unknown"
    assert person.says("o que é energia na física?")["outcome"] == "answered"
    assert person.says("o que é luz em termos simples?")["outcome"] == "answered"


def test_relations_can_be_asked_for_by_their_type(person, glossary):
    term, part, whole, opposite = (glossary.defines() for _ in range(4))
    glossary.relates(part, "part_of", term)
    glossary.relates(term, "part_of", whole)
    glossary.relates(term, "antonym", opposite)

    assert relations(person.says(f"qual o contrário de {term}?"))[0][1] == "antonym"
    assert relations(person.says("quais são as partes dele?")) == [(part, "part_of", term)]
    assert person.says("tem sinônimo?")["outcome"] == "unknown"


def test_a_comparison_gives_both_definitions(person):
    cited = person.says("qual a diferença entre vírus e bactéria?")["sources"]
    assert [each["term"] for each in cited if each["kind"] == "definition"] == ["vírus", "bactéria"]


@pytest.mark.parametrize(
    "text",
    ["tem certeza?", "de onde você tirou isso?", "quem descobriu?", "você está feliz?", "repete"],
)
def test_a_remark_on_the_topic_never_goes_to_the_gestor(person, text):
    person.says("o que é gravidade?")
    reply = person.says(text)
    assert (reply["skill"], reply["help_request_ids"]) == ("concept", [])
    assert reply["sources"][0]["term"] == "gravidade"


def test_only_a_chain_of_kinds_answers_whether_one_thing_is_another(person):
    person.says("o que é luz?")
    assert relations(person.says("o sol é uma estrela?")) == [("sol", "example", "estrela")]
    for text in ("vírus é um ser vivo?", "estrela é um sol?"):
        reply = person.says(text)
        assert (reply["outcome"], relations(reply)) == ("unknown", [])


@pytest.mark.parametrize("text", ["o que é massa e peso?", "o que é peso? e o que é massa?"])
def test_a_second_concept_is_never_dropped_in_silence(person, text):
    assert "Pergunte em seguida por “peso”" in person.says(text)["text"]


def test_a_verb_of_the_weather_asks_about_its_noun(person):
    assert relations(person.says("por que chove?")) == [("nuvem", "cause", "chuva")]
