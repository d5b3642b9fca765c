from datetime import UTC, datetime
from uuid import uuid4

import pytest

from lastro_contracts.knowledge import Fact
from lastro_dialogue_engine.hospital.remarks import disputed_among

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
    fact = disputed_among(text, [fact for fact in FACTS if fact.attribute in just_given], FACTS)

    assert (fact and fact.attribute) == disputed


def test_saying_that_a_thing_exists_disputes_only_a_fact_that_denies_it():
    denied = FACTS[1].model_copy(update={"value": "Não tem wifi", "available": False})

    assert disputed_among("tem wifi sim, usei ontem", [], [denied]) == denied
    assert disputed_among("tem wifi sim, usei ontem", FACTS[1:], FACTS) is None
