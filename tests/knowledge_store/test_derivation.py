import random
from datetime import UTC, datetime, timedelta
from uuid import uuid4

import pytest

from lastro_hospital.attributes import BUILTIN_ATTRIBUTES
from lastro_knowledge_store.facts.claim import Act, Claim
from lastro_knowledge_store.facts.derivation import derive

PARKING = next(each for each in BUILTIN_ATTRIBUTES if each.name == "estacionamento")
VALUES = [
    "Tem estacionamento",
    "Estacionamento gratuito no subsolo",
    "Estacionamento pago, R$ 20",
    "Estacionamento no térreo",
    "Não tem estacionamento",
]


def test_order_of_arrival_never_matters_and_free_never_stands_beside_a_price():
    chance, start, hospital_id = random.Random(7), datetime(2026, 1, 1, tzinfo=UTC), uuid4()
    for _ in range(100):
        claims = [
            Claim(
                hospital_id=hospital_id,
                attribute=PARKING.name,
                act=chance.choice([Act.TELL, Act.TELL, Act.SET]),
                value=value,
                available=not value.startswith("Não"),
                said_at=start + timedelta(minutes=chance.randrange(5)),
            )
            for value in chance.choices(VALUES, k=5)
        ]
        fact = derive(claims, PARKING)
        assert derive(chance.sample(claims, len(claims)), PARKING) == fact
        assert not ("gratuito" in fact.value and "R$" in fact.value)


def told_in_turn(attribute_name, *values):
    (attribute,) = (each for each in BUILTIN_ATTRIBUTES if each.name == attribute_name)
    claims = [
        Claim(
            hospital_id=uuid4(),
            attribute=attribute.name,
            act=Act.TELL,
            value=value,
            available=value != f"Não tem mais {attribute.label}" if attribute.yes_no else None,
            said_at=datetime(2026, 1, day, tzinfo=UTC),
        )
        for day, value in enumerate(values, start=1)
    ]
    return derive(claims, attribute).value.lower()


@pytest.mark.parametrize(
    ("attribute", "old", "new", "kept", "gone"),
    [
        ("estacionamento", "Estacionamento a R$ 20", "Tem estacionamento", "20", None),
        ("estacionamento", "Estacionamento a R$ 20", "Estacionamento pago", "20", None),
        ("estacionamento", "Estacionamento a R$ 20", "Estacionamento no subsolo", "20", None),
        ("estacionamento", "Estacionamento a R$ 20", "Estacionamento custa 35 reais", "35", "20"),
        ("estacionamento", "Estacionamento gratuito", "Estacionamento pago", "pago", "gratuito"),
        ("estacionamento", "Estacionamento a R$ 20", "Estacionamento gratuito", "gratuito", "20"),
        (
            "estacionamento",
            "Estacionamento gratuito",
            "Não tem mais estacionamento",
            "não",
            "gratuito",
        ),
        ("estacionamento", "Não tem mais estacionamento", "Tem estacionamento", "tem", "não"),
        (
            "estacionamento",
            "Tem estacionamento só à noite",
            "Tem estacionamento o dia todo",
            "dia todo",
            "só",
        ),
        (
            "estacionamento",
            "Tem estacionamento gratuito no subsolo",
            "Estacionamento agora é pago, R$ 15",
            "subsolo",
            "gratuito",
        ),
        ("refeicao", "Almoço das 11h às 14h", "Jantar das 19h às 21h", "11h", None),
        ("refeicao", "Almoço das 11h às 14h", "Almoço das 12h às 15h", "15h", "14h"),
        ("refeicao", "Tem refeitório no térreo", "Almoço custa R$ 25", "térreo", None),
        (
            "refeicao",
            "Almoço e jantar inclusos",
            "Almoço custa R$ 25",
            "25",
            "almoço e jantar inclusos",
        ),
        ("refeicao", "Tem refeição inclusa", "Não tem opção vegetariana", "inclusa", None),
        (
            "vestiario",
            "Tem vestiário com chuveiro",
            "Não tem chuveiro",
            "não tem chuveiro",
            "com chuveiro",
        ),
        ("vestiario", "Vestiário no 2º andar", "Vestiário no térreo", "térreo", "2º"),
        ("wifi", "Tem wifi, rede Med, senha sol1", "Senha do wifi: lua2", "rede med", "sol1"),
        ("wifi", "Tem wifi, senha sol1", "Wifi sem senha", "sem senha", "sol1"),
        ("wifi", "Tem wifi, rede Med", "Tem wifi, rede Clinico", "clinico", "med"),
        ("horario_entrada", "Entrada às 7h", "Entrada às 8h", "8h", "7h"),
        ("horario_entrada", "Entrada do diurno às 7h", "Entrada do noturno às 19h", "7h", None),
        (
            "plantao_anterior",
            "Plantão anterior: Dra. Ana",
            "Plantão anterior: Dr. Beto",
            "beto",
            "ana",
        ),
    ],
)
def test_a_new_detail_adds_and_a_contradiction_replaces(attribute, old, new, kept, gone):
    value = told_in_turn(attribute, old, new)

    assert kept in value
    assert gone is None or gone not in value


@pytest.mark.parametrize(
    ("told", "value", "available"),
    [
        (["Não tem chuveiro"], "Não tem chuveiro", False),
        (
            ["Vestiário no térreo", "Não tem chuveiro"],
            "Vestiário no térreo; não tem chuveiro",
            True,
        ),
        (["Não tem chuveiro", "Tem armário"], "Não tem chuveiro; tem armário", True),
        (["Tem chuveiro", "Não tem chuveiro"], "Não tem chuveiro", False),
        (["Não tem chuveiro", "Tem chuveiro"], "Tem chuveiro", True),
        (
            ["Tem armário", "Não tem vestiário nem chuveiro"],
            "Não tem vestiário nem chuveiro",
            False,
        ),
    ],
)
def test_denying_a_part_leaves_the_rest_standing(told, value, available):
    (attribute,) = (each for each in BUILTIN_ATTRIBUTES if each.name == "vestiario")
    claims = [
        Claim(
            hospital_id=uuid4(),
            attribute=attribute.name,
            act=Act.TELL,
            value=said,
            available=not said.startswith("Não"),
            said_at=datetime(2026, 1, day, tzinfo=UTC),
        )
        for day, said in enumerate(told, start=1)
    ]
    fact = derive(claims, attribute)
    assert (fact.value, fact.available) == (value, available)


@pytest.mark.parametrize(
    ("attribute", "said", "kept", "gone"),
    [
        ("estacionamento", ["Estacionamento a R$ 30", "Moto: R$ 5", "Moto não paga"], "30", "5"),
        ("estacionamento", ["Estacionamento grátis", "Agora é valet, R$ 30"], "30", "grátis"),
        ("refeicao", ["Almoço 20 reais, janta grátis", "O almoço subiu pra 25"], "grátis", "20"),
        ("estacionamento", ["Estacionamento a R$ 30", "Estacionamento: agora é 35"], "35", "30"),
        (
            "estacionamento",
            ["Estacionamento a R$ 30", "Moto não paga", "Estacionamento gratuito"],
            "gratuito",
            "30",
        ),
        (
            "wifi",
            ["Tem wifi, senha abc123", "A senha mudou pra xyz789", "Só pega no térreo"],
            "xyz789",
            "abc123",
        ),
        (
            "horario_entrada",
            ["Entrada às 7h", "Chegar 15 min antes", "Chegar 30 min antes"],
            "7h",
            "15",
        ),
        (
            "horario_entrada",
            ["Diurno às 7h, noturno às 19h", "Horário de entrada: mudou, diurno agora é 6h30"],
            "19h",
            "7h",
        ),
    ],
)
def test_news_in_passing_words_replaces_just_what_it_is_about(attribute, said, kept, gone):
    value = told_in_turn(attribute, *said)

    assert kept in value
    assert gone not in value
