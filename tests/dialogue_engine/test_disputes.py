from datetime import UTC, datetime
from uuid import uuid4

import pytest
from lastro_dialogue_engine.hospital.disputes import correction_in, disputed_fact

from lastro_contracts.knowledge import Fact

FACTS = [
    Fact(
        hospital_id=uuid4(),
        hospital_name="Hospital Jequitibá",
        attribute=attribute,
        value=value,
        available=True,
        source="gestor",
        author=None,
        confidence=1,
        version=1,
        updated_at=datetime.now(UTC),
    )
    for attribute, value in [("estacionamento", "Estacionamento a R$ 20"), ("wifi", "Tem wifi")]
]


@pytest.mark.parametrize(
    ("text", "just_given", "disputed"),
    [
        ("cobraram 40", ["estacionamento"], "estacionamento"),
        ("isso ta errado", ["wifi"], "wifi"),
        ("não tem mais", ["wifi"], "wifi"),
        ("na verdade é 35", ["estacionamento"], "estacionamento"),
        ("fui ontem e não tinha wifi", [], "wifi"),
        ("paguei 40 no estacionamento", ["wifi"], "estacionamento"),
        ("cobraram 20 mesmo", ["estacionamento"], None),
        ("cobraram 40", [], None),
        ("isso ta errado", ["wifi", "estacionamento"], None),
        ("mudou a senha do wifi?", ["wifi"], None),
        ("sabe se mudou o estacionamento", [], None),
        ("nao tem mais wifi la", [], None),
        ("meu pagamento ta errado", ["wifi"], None),
        ("o wifi de casa não funcionou", [], None),
    ],
)
def test_only_a_statement_against_one_known_fact_is_a_dispute(text, just_given, disputed):
    fact = disputed_fact(text, FACTS, just_given)

    assert (fact and fact.attribute) == disputed


@pytest.mark.parametrize(
    ("text", "fact", "correction"),
    [
        ("cobraram R$ 35,50 de mim ontem", FACTS[0], "Estacionamento custa R$ 35,50"),
        ("na verdade é 35", FACTS[0], "Estacionamento custa R$ 35"),
        ("paguei no dia 12 e estava fechado", FACTS[0], None),
        ("cobraram 40, meu celular é 11988887777", FACTS[0], None),
        ("a senha abc123 está errada", FACTS[1], None),
    ],
)
def test_only_a_plain_figure_is_taken_from_a_doctors_words(text, fact, correction):
    assert correction_in(text, fact) == correction


def test_saying_that_a_thing_exists_disputes_only_a_fact_that_denies_it():
    denied = FACTS[1].model_copy(update={"value": "Não tem wifi", "available": False})

    assert disputed_fact("tem wifi sim, usei ontem", [denied], []) == denied
    assert disputed_fact("tem wifi sim, usei ontem", FACTS, ["wifi"]) is None
