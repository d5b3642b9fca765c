import random
from datetime import UTC, datetime, timedelta
from uuid import uuid4

import pytest

from lastro_knowledge_store.facts.claim import Act, Claim
from lastro_knowledge_store.facts.combining import amended
from lastro_knowledge_store.facts.derivation import Replay, derive, text_after

START, HOSPITAL = datetime(2026, 1, 1, tzinfo=UTC), uuid4()
BOTH, A_GESTOR_DECIDES = "both", None


def claim(attribute, value, minute=0, **fields):
    said = {"act": Act.TELL, "available": not value.startswith("Não"), "matter": "m", **fields}
    at = START + timedelta(minutes=minute)
    return Claim(hospital_id=HOSPITAL, attribute=attribute, value=value, said_at=at, **said)


def test_order_of_arrival_never_matters_and_free_never_stands_beside_a_price():
    values = ["Tem", "Gratuito no subsolo", "Pago, R$ 20", "No térreo", "Não tem estacionamento"]
    chance = random.Random(7)
    for _ in range(100):
        claims = [
            claim("estacionamento", it, chance.randrange(5), act=chance.choice([Act.TELL, Act.SET]))
            for it in chance.choices(values, k=5)
        ]
        fact = derive(claims)
        assert derive(chance.sample(claims, len(claims))) == fact
        assert not ("Gratuito" in fact.value and "R$" in fact.value)


def test_a_replay_that_goes_on_gives_what_a_fresh_one_does():
    values = ["Tem", "Gratuito no subsolo", "Pago, R$ 20", "Moto não paga", "Não tem mais"]
    chance, replay, claims = random.Random(8), Replay(), []
    for minute in range(100):
        if claims and chance.random() < 0.3:
            claims.remove(chance.choice(claims))
        else:
            said_at = minute - chance.choice([0, 0, 10])
            claims.append(claim("estacionamento", chance.choice(values), said_at))
        assert replay.of(claims) == derive(claims)


SECOND_MESSAGES = [
    ("estacionamento", "Estacionamento a R$ 20", "Tem estacionamento", "Estacionamento a R$ 20"),
    ("estacionamento", "Estacionamento a R$ 20", "é pago", "Estacionamento a R$ 20"),
    ("estacionamento", "Estacionamento a R$ 20", "fica no subsolo", BOTH),
    ("estacionamento", "Estacionamento a R$ 20", "Custa 35 reais", "Custa 35 reais"),
    ("estacionamento", "Estacionamento a R$ 20", "moto é R$ 5", BOTH),
    ("estacionamento", "Estacionamento a R$ 20", "Moto não paga", BOTH),
    ("estacionamento", "Gratuito", "É pago", "É pago"),
    ("estacionamento", "Gratuito", "Não tem mais", "Não tem mais"),
    ("estacionamento", "Não tem mais", "Tem estacionamento", "Tem estacionamento"),
    ("estacionamento", "Gratuito, no subsolo", "agora é pago, R$ 15", "R$ 15, no subsolo"),
    ("estacionamento", "Gratuito, no subsolo", "é pago", A_GESTOR_DECIDES),
    ("estacionamento", "R$ 30, no subsolo", "agora é 35", "R$ 35, no subsolo"),
    ("estacionamento", "R$ 30, no subsolo", "com ticket R$ 10", A_GESTOR_DECIDES),
    ("estacionamento", "Tem só à noite", "Tem o dia todo", A_GESTOR_DECIDES),
    ("refeicao", "Almoço das 11h às 14h", "Jantar das 19h às 21h", BOTH),
    ("refeicao", "Almoço das 11h às 14h", "Almoço das 12h às 15h", "Almoço das 12h às 15h"),
    ("refeicao", "Tem refeição inclusa", "Não tem opção vegetariana", BOTH),
    ("vestiario", "Vestiário no térreo", "Não tem chuveiro", BOTH),
    ("vestiario", "Tem armário e chuveiro", "Não tem chuveiro", A_GESTOR_DECIDES),
    ("vestiario", "Tem no 2º andar", "tem no 3º andar também", BOTH),
    ("vestiario", "Tem no 2º andar", "e tbm tem no 3º", BOTH),
    ("vestiario", "Tem no 2º andar", "tem outro no 3º andar", BOTH),
    ("vestiario", "Tem no 2º andar", "também mudou, agora é no 3º", A_GESTOR_DECIDES),
    ("estacionamento", "Tem vaga no bloco 1", "e também tem vaga no bloco 2", BOTH),
    ("vestiario", "Tem armário", "Não tem vestiário", "Não tem vestiário"),
    ("vestiario", "Fica no 2º andar, sala 4", "*3º", "Fica no 3º andar, sala 4"),
    ("wifi", "Rede Med, senha sol1", "A senha mudou pra lua2", A_GESTOR_DECIDES),
    ("horario_entrada", "Diurno 7h, noturno 19h", "diurno agora é 6h", "Diurno 6h, noturno 19h"),
    ("horario_entrada", "Diurno às 7h", "Noturno às 19h", BOTH),
    ("prontuario", "é MV", "e a senha pega no TI", BOTH),
    ("prontuario", "é Tasy", "é MV", "é MV"),
    ("prontuario", "Usa o Tasi, da Philips", "*Tasy", "Usa o Tasy, da Philips"),
    ("prontuario", "Usa o Tasy", "*7", A_GESTOR_DECIDES),
]  # fmt: skip


@pytest.mark.parametrize(("attribute", "old", "new", "result"), SECOND_MESSAGES)
def test_what_a_second_message_makes_of_the_first(attribute, old, new, result):
    text = text_after(derive([claim(attribute, old)]), claim(attribute, new, 1))

    assert text == (f"{old}\n{new}" if result == BOTH else result)


def test_another_gestors_answer_to_the_same_question_takes_the_place_of_the_first():
    said = [claim("vinculo", "Só PJ", author="a"), claim("vinculo", "Aceitamos RPA", 1, author="b")]

    assert derive(said).value == "Aceitamos RPA"


@pytest.mark.parametrize(
    ("remark", "result"),
    [
        ("cobraram R$ 35,50 de mim ontem", "Custa R$ 35,50"),
        ("na verdade é 35", "Custa R$ 35"),
        ("paguei no dia 12 e estava fechado", None),
        ("cobraram 40, meu celular é 11988887777", None),
    ],
)
def test_only_a_plain_figure_is_taken_from_a_doctors_words(remark, result):
    assert amended("Custa R$ 20", remark) == result
