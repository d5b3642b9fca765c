from datetime import UTC, datetime, timedelta
from types import SimpleNamespace

import pytest

from lastro_bus.client import Bus
from lastro_bus.settings import BusSettings
from lastro_dialogue_engine.concept.skill import ConceptSkill
from tests.support.people import invented_word, ok


@pytest.fixture
def manga(stack, glossary):
    """Its first sense is a fruit that causes something undefined, and its latest a sleeve."""
    fruit = glossary.defines("parte doce da planta")
    term, allergy = glossary.defines("fruto da mangueira"), f"{invented_word().lower()}ção"
    glossary.relates(term, "kind_of", fruit)
    glossary.relates(term, "cause", allergy)
    glossary.defines("parte da camisa", term)
    return SimpleNamespace(term=term, fruit=fruit, allergy=allergy)


@pytest.fixture
def ask(stack):
    def ask(text):
        path = f"/api/v1/conversations/{invented_word()}/messages"
        return ok(stack.http.post(path, json={"text": text, "skill": "concept"}))

    return ask


@pytest.fixture
async def backs(stack):
    bus = Bus("test", BusSettings(nats_url=stack.nats_url))
    await bus.connect()

    async def backs(text):
        turn = SimpleNamespace(
            utterance=SimpleNamespace(text=text),
            recall=lambda _skill, memory: memory(),
            at=datetime.now(UTC),
        )
        return await ConceptSkill(timedelta(hours=1)).backs(SimpleNamespace(bus=bus), turn)

    yield backs
    await bus.stop()


def test_the_sense_that_has_the_relation_is_the_one_shown(ask, manga):
    for question in (f"{manga.term} é uma {manga.fruit}?", f"o que a {manga.term} causa?"):
        reply = ask(question)
        assert reply["outcome"] == "answered"
        assert "fruto da mangueira" in reply["text"]
        assert "camisa" not in reply["text"]
    assert ask(f"{manga.fruit} é uma {manga.term}?")["outcome"] == "unknown"


def test_a_relation_holds_though_an_end_has_no_definition(ask, manga):
    unaccented = manga.allergy.replace("ção", "cao")
    for question in (
        f"o que causa {manga.allergy}?",
        f"o que causa {unaccented}?",
        f"{manga.term} causa {manga.allergy}?",
        f"a {manga.term} pode provocar {manga.allergy}?",
        f"{manga.allergy} é causada por {manga.term}?",
        f"qual a relação entre {manga.term} e {manga.allergy}?",
        f"qual a relação entre {manga.allergy} e {manga.term}?",
    ):
        reply = ask(question)
        assert reply["outcome"] == "answered", question
        assert f"{manga.term} causa {manga.allergy}" in reply["text"]
    assert ask(f"o que é {manga.allergy}?")["outcome"] == "unknown"


def test_a_shorter_relation_of_another_type_does_not_hide_a_chain_of_kinds(ask, glossary):
    a, b, c = (glossary.defines() for _ in range(3))
    for subject, kind, other in ((a, "related", c), (a, "kind_of", b), (b, "kind_of", c)):
        glossary.relates(subject, kind, other)
    assert f"{b} é um tipo de {c}" in ask(f"{a} é um {c}?")["text"]


async def test_it_backs_a_message_only_if_it_answers_all_of_it(backs, manga):
    whole = [
        f"{manga.term} é uma {manga.fruit}?",
        f"Bom dia! O que causa {manga.allergy}?",
        f"por que a {manga.term} causa {manga.allergy}?",
        f"{manga.term} causa {manga.allergy}?",
        "o que é evolução?",
        "como funciona a fotossíntese?",
        "quais os tipos de plantão?",
    ]
    not_whole = [
        "como assino as evoluções, aceita vidaas?",
        "como assino as evoluções?",
        f"{manga.allergy} causa {manga.term}?",
        f"{manga.term} é causada por {manga.allergy}?",
        f"{manga.term} causa {manga.fruit}?",
        "atraso gera desconto?",
        "como funciona a escala?",
        "o que é evolução? tem wifi?",
        "o que é plantão no feriado?",
        "por que falta energia na UTI?",
        f"o que causa {manga.allergy} no refeitório?",
        f"o que é {invented_word()}?",
        "tem estacionamento?",
        "sim",
    ]
    assert [text for text in whole + not_whole if await backs(text)] == whole
