import re
from uuid import uuid4

import pytest

from lastro_contracts.knowledge import Hospital
from tests.knowledge_store.documents.files import CHAT, extracted

HERE = Hospital(id=uuid4(), name="Hospital Jequitibá", aliases=[])
THERE = Hospital(id=uuid4(), name="Hospital Sucupira", aliases=[])
STAMP = re.compile(r"^(\d\d)/(\d\d)/20(\d\d) (\d\d):(\d\d) - ", re.MULTILINE)


def candidates(file, hospital_id=HERE.id):
    return extracted(file, [HERE, THERE], hospital_id).candidates


def chat(*lines):
    """D and E are doctors, and G is the team. A minute passes between lines."""
    return "\n".join(f"02/03/2026 08:{at:02} - {line}" for at, line in enumerate(lines))


def american(stamp):
    day, month, year, hour, minute = map(int, stamp.groups())
    return f"{month}/{day}/{year}, {hour % 12 or 12}:{minute:02}\u202f{'AP'[hour // 12]}M - "


def test_the_last_firm_answer_to_each_question_is_proposed_most_asked_first():
    assert [(it.times_asked, it.question, it.value) for it in candidates(CHAT)] == [
        (
            3,
            "qual o dia do pagamento?",
            "Dia 15 do mês seguinte\nSe cair em fim de semana, na segunda",
        ),
        (1, "Tem gerador?", "Tem sim, cobre o prédio todo"),
        (1, "tem farmácia à noite?", "Não, a farmácia fecha às 22h"),
    ]


@pytest.mark.parametrize(
    "stamp",
    [r"[\1/\2/20\3, \4:\5:07] ", "\u200e" r"[\1/\2/\3 \4:\5:07] ", r"\1.\2.\3, \4:\5 - ", american],
)
def test_every_phone_gives_the_same(stamp):
    export = STAMP.sub(stamp, CHAT).replace("<Mídia oculta>", "\u200eáudio ocultado")
    assert candidates(export.replace("\n", "\r\n")) == candidates(CHAT)


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        (["D: tem wifi?", "E: tem vestiário?", "G: Sim"], {}),
        (
            ["D: tem wifi?", "E: tem vestiário?", "G: Vestiário só no anexo", "G: Wifi não tem"],
            {"tem wifi?": "Wifi não tem", "tem vestiário?": "Vestiário só no anexo"},
        ),
        (["D: tem wifi?", "E: <Mídia oculta>", "G: Não"], {}),
        (["D: tem wifi?", "G: Mensagem apagada"], {}),
        (["D: tem wifi?", "G: Tem, mas está fora do ar até sexta"], {}),
        (
            ["D: tem wifi?", "G: Tem", "D: obrigado", "G: Só na UTI"],
            {"tem wifi?": "Tem\nSó na UTI"},
        ),
        (["D: tem wifi", "G: Bom dia, Dra. Lia! Tem sim"], {"tem wifi": "Tem sim"}),
        (["D: tô grávida, tem elevador?", "G: Tem sim"], {"tem elevador?": "Tem sim"}),
        (["D: tem wifi?", "G: Tem sim. A Carla está afastada por depressão"], {}),
        (["D: tem wifi no Hospital Santa Luzia?", "G: Tem sim"], {}),
        (
            ["G: pode cobrir amanhã?", "D: Posso", "D: tem wifi?", "G: Tem sim"],
            {"tem wifi?": "Tem sim"},
        ),
    ],
)
def test_a_reply_is_paired_only_when_it_is_plain_what_it_answers(lines, expected):
    assert {it.question: it.value for it in candidates(chat(*lines))} == expected


def test_an_answer_is_for_the_hospital_that_was_asked_about():
    export = chat(
        "D: tem café?", "G: Tem, na copa",
        "E: tem wifi no Sucupira?", "G: Não tem",
        "E: tem vestiário?", "G: Tem sim",
    )  # fmt: skip
    assert [it.hospital_id for it in candidates(export)] == [HERE.id, THERE.id, THERE.id]
    assert [(it.hospital_id, it.concerns) for it in candidates(export, None)] == [
        (None, ["scope"]),
        (THERE.id, []),
        (THERE.id, []),
    ]


@pytest.mark.parametrize(
    ("later", "concern"),
    [
        (["G: Nossa margem nesse contrato é 30%"], "team"),
        (["G: <Mídia oculta>"], "incomplete"),
        (["E: tem wifi?", "D: já enviei os documentos do cadastro ontem", "G: Sim"], "strays"),
        (["E: tem wifi?", "G: acho que não tem mais"], "incomplete"),
    ],
)
def test_an_answer_that_is_not_plainly_safe_says_why(later, concern):
    [candidate] = candidates(chat("D: tem wifi?", "G: Tem sim", *later))
    assert concern in candidate.concerns
