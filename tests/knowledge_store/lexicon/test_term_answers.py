import asyncio
from datetime import UTC, datetime
from uuid import uuid4

from lastro_bus.client import encode
from lastro_contracts.answers import AnswerReceived, AnswerRevision, AnswerSettled, HelpKind
from tests.support.people import Doctor, Gestor, invented_word, ok
from tests.support.waiting import TIMEOUT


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
    assert await result_of(5, "É um turno. Nossa margem é 30%") == ("review", None)
    assert await result_of(7, None) == ("nothing", None)
    assert await result_of(6, "É um turno triplo.") == ("nothing", None)


def test_a_held_definition_reaches_nobody_until_a_gestor_has_edited_it(lexicon):
    term, gestor, doctor = invented_word().lower(), Gestor(lexicon.http), Doctor(lexicon.http)
    request_id = doctor.asks(f"o que é {term}?")

    def held(text):
        assert gestor.answers(request_id, text)["result"] == "review"
        (review,) = [
            it for it in ok(lexicon.http.get("/api/v1/reviews"))["items"] if it["term"] == term
        ]
        return review

    gestor.decides(held("É a sala onde o coordenador bebe")["id"], "reject")
    review = held("É o plantão extra. Nossa margem nesse contrato é 30%")
    assert (review["label"], "team" in review["concerns"]) == (term, True)
    assert review["value"] == "o plantão extra. Nossa margem nesse contrato é 30%"
    assert (lexicon.definition(term), gestor.request(request_id)["status"]) == (None, "open")

    gestor.decides(review["id"], value="o plantão extra")

    doctor.hears("plantão extra")
    assert lexicon.definition(term) == "o plantão extra"
    assert gestor.request(request_id)["status"] == "answered"
    assert not any(word in str(doctor.history()) for word in ("margem", "coordenador"))
