from datetime import UTC, datetime
from uuid import uuid4

import pytest

from lastro_contracts.knowledge import Fact
from lastro_hospital.messages import read_message
from lastro_hospital.public_questions import made_public
from lastro_hospital.topics import SHIPPED
from lastro_knowledge_store.matching.entries import Entry
from lastro_knowledge_store.matching.index import Index, Known
from lastro_knowledge_store.matching.search import match
from tests.support.tables import table


def stored(question, answer):
    fact = Fact(
        hospital_id=uuid4(),
        hospital_name="Hospital",
        attribute="outro:1",
        question=made_public(question).text,
        value=answer,
        available=False if answer == "Não tem" else None,
        source="gestor",
        author=None,
        confidence=1,
        version=1,
        updated_at=datetime.now(UTC),
    )
    return Entry(fact, SHIPPED)


def found(message, entries):
    [question] = read_message(message).questions
    return match(question, Known(SHIPPED, Index(entries), Index(()), {}))


@pytest.mark.parametrize(("first", "answer", "later", "expected"), table(__file__, "matches.txt"))
def test_the_degree_of_a_match(first, answer, later, expected):
    result = found(later, [stored(first, answer)])
    degree = "sure" if result.sure else "offer" if result.related else "nothing"
    assert degree in (("offer", "nothing") if expected == "not sure" else (expected,))


def test_among_many_answers_on_a_topic_each_question_finds_its_own():
    entries = [stored(f"tem estacionamento no bloco {n}?", f"Tem {n} vagas") for n in range(50, 99)]

    assert [it.value for it in found("tem garagem no bloco 77?", entries).sure] == ["Tem 77 vagas"]
    unknown = found("tem garagem no bloco 100?", entries)
    assert (unknown.sure, len(unknown.related)) == ([], 3)


def test_a_question_that_names_no_ward_is_offered_each_wards_answer():
    emergency = stored("quantos médicos ficam no PS?", "São 3 de dia")
    intensive = stored("quantos médicos ficam na UTI?", "São 2 por turno")

    vague = found("quantos médicos ficam?", [emergency, intensive])
    assert not vague.sure
    assert {it.value for it in vague.related} == {"São 3 de dia", "São 2 por turno"}
    [named] = found("qual o tamanho da equipe na porta?", [emergency, intensive]).sure
    assert named.value == "São 3 de dia"
