import asyncio
from datetime import UTC, datetime
from uuid import uuid4

import pytest

from lastro_bus.client import encode
from lastro_contracts.answers import AnswerReceived, AnswerRevision, AnswerSettled, HelpKind
from lastro_knowledge_store.lexicon.answer_reading import read_answer
from tests.support.people import invented_word
from tests.support.waiting import TIMEOUT


@pytest.mark.parametrize(
    ("text", "definition"),
    [
        ("É o médico que cobre faltas.", "o médico que cobre faltas"),
        ("Oi! Coringão é: plantão extra", "plantão extra"),
        ("Bom dia, o coringao significa plantão extra kkkk", "plantão extra"),
        ("coringão - turno de reserva. Obrigado!", "turno de reserva"),
        ("e quando o médico dobra o turno", "quando o médico dobra o turno"),
        ("Exame que serve para ver o coração", "Exame que serve para ver o coração"),
        ("turno extra, que pode ser de 6 ou 12 h", "turno extra, que pode ser de 6 ou 12 h"),
        ("Médico que não tem escala fixa", "Médico que não tem escala fixa"),
        ("Plantão extra. Cá entre nós, paga mal.", "Plantão extra"),
        ("plantão extra (não fala pra ele que paga mal)", "plantão extra"),
        ("Plantão extra. Alguém viu minha caneca?", "Plantão extra"),
        ("Plantão extra. Qualquer coisa me chama", "Plantão extra"),
        ("Bom dia, doutor, coringão é plantão extra, tá?", "plantão extra"),
        ("É um turno. Também chamado de extra", "um turno. Também chamado de extra"),
        ("São Paulo", "São Paulo"),
        ("pessoal de apoio do plantão", "pessoal de apoio do plantão"),
        ("gente que cobre faltas", "gente que cobre faltas"),
    ],
)
def test_a_definition_keeps_the_gestor_s_words_and_nothing_around_them(text, definition):
    assert read_answer("coringão", text).definition == definition


@pytest.mark.parametrize(
    ("kind", "texts"),
    [
        ("deferral", "vou ver|Vou dar uma olhada e te falo|peraí|não sei|n sei|nunca ouvi falar"),
        ("deferral", "Não faço a menor ideia|boa pergunta!|deixa eu perguntar pro RH|nao sei nao"),
        ("guess", "acho que é plantão extra|Deve ser um turno|plantão extra, se não me engano"),
        ("guess", "Coringão deve ser um turno|turno extra, eu acho|talvez um turno|Turno. Eu acho"),
        ("other", "pergunta pro RH|essa palavra não existe|procura no google|pode ignorar"),
        ("chatter", "kkkk|ok|👍|:+1:|bom dia pessoal|@Ana você sabe|alguém sabe?|coringão|sim"),
        ("chatter", "é plantão extra?|pessoal, reunião às 15h|https://example.org/x|..."),
    ],
)
def test_what_is_not_a_sure_definition_teaches_nothing_and_says_why(kind, texts):
    for text in texts.split("|"):
        reading = read_answer("coringão", text)
        assert (text, reading.kind, reading.definition) == (text, kind, None)
        assert reading.reason


@pytest.mark.parametrize(
    "text",
    [
        "É o plantão extra. Nossa margem nesse contrato é 30%",
        "plantão extra, nossa margem nesse contrato é 30%",
        "É o plantão extra e o hospital atrasou o repasse",
        "É quem cobre faltas, a Carla está de licença por depressão",
        "Plantão extra\nO refeitório fecha às 20h",
        "A reunião ficou pra sexta",
        "O estacionamento alaga",
        "café na copa",
        "Reunião cancelada",
        "É a sala onde o coordenador bebe",
        "É o convênio que nunca paga em dia",
        "É o turno que paga R$ 1.800",
        "É o que o Dr. Paulo faz toda semana",
    ],
)
def test_what_says_more_than_a_definition_is_withheld_whole(text):
    read = read_answer("coringão", text)
    assert (read.definition, bool(read.withheld)) == (None, True)
    assert "coringão" in read.reason


async def test_the_latest_revision_stands_whatever_the_order(lexicon, lexicon_bus):
    term, answer_id, request_id = invented_word().lower(), uuid4(), uuid4()
    settlements = await lexicon_bus.nats.subscribe(AnswerSettled.subject())

    async def result_of(revision, text):
        answer = AnswerRevision(
            id=answer_id,
            revision=revision,
            text=text,
            author="Ana",
            said_at=datetime.now(UTC),
            help_request_id=request_id,
            kind=HelpKind.TERM,
            question=f"o que é {term}?",
            topic=term,
        )
        event = AnswerReceived(answer=answer)
        await lexicon_bus.nats.publish(event.subject(), encode(event))
        message = await settlements.next_msg(TIMEOUT)
        settled = AnswerSettled.model_validate_json(message.data)
        assert settled.revision == revision
        return settled.result, await asyncio.to_thread(lexicon.definition, term)

    assert await result_of(1, "vou ver") == ("nothing", None)
    assert await result_of(3, "É um turno extra.") == ("learned", "um turno extra")
    assert await result_of(2, "É um atraso.") == ("nothing", "um turno extra")
    assert await result_of(4, "É um turno duplo.") == ("learned", "um turno duplo")
    assert [s["origin"]["author"] for s in lexicon.concept(term)["senses"]] == ["Ana"]
    assert await result_of(5, "É um turno. Nossa margem é 30%") == ("nothing", None)
    assert await result_of(7, None) == ("nothing", None)
    assert await result_of(6, "É um turno triplo.") == ("nothing", None)
