import random
from datetime import UTC, datetime, timedelta
from uuid import uuid4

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
