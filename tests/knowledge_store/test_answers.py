"""Answers becoming facts: edited, late, doubtful, repeated and replayed."""

import asyncio
from datetime import UTC, datetime, timedelta
from uuid import uuid4

import pytest

from lastro_bus.client import encode
from lastro_contracts import answers as a
from lastro_contracts import knowledge as k
from lastro_knowledge_store.settings import KnowledgeSettings
from lastro_knowledge_store.wiring import build
from tests.support.waiting import TIMEOUT, eventually_async


class Desk:
    """One hospital's parking, as seen from the bus."""

    def __init__(self, bus, hospital, settlements):
        self.bus, self.settlements = bus, settlements
        self.key = {"hospital_id": hospital.id, "attribute": "estacionamento"}

    async def publish(
        self, value, *, answer_id=None, revision=1, hours_ago=0, concerns=(), **statement
    ):
        answer = a.AnswerRevision(
            id=answer_id or uuid4(),
            revision=revision,
            text=value,
            author="gestora",
            said_at=datetime.now(UTC) - timedelta(hours=hours_ago),
            help_request_id=uuid4(),
            kind="hospital",
            question="tem estacionamento?",
            hospital_id=self.key["hospital_id"],
            attribute="estacionamento",
        )
        stated = {"question": answer.question, "value": value, "available": True, **statement}
        analysis = a.Analysis(
            kind="factual" if value else "retracted",
            statements=[stated] if value else [],
            relay=value or "",
            concerns=concerns,
            reader="test",
        )
        event = a.AnswerAnalysed(answer=answer, analysis=analysis)
        await self.bus.nats.jetstream().publish(event.subject(), encode(event))

    async def settlement(self):
        return a.AnswerSettled.model_validate_json((await self.settlements.next_msg(TIMEOUT)).data)

    async def answer(self, value, **options):
        await self.publish(value, **options)
        return await self.settlement()

    async def values(self):
        page = await self.bus.ask(k.ListFacts(hospital_id=self.key["hospital_id"]))
        return [fact.value for fact in page.items]

    async def history(self):
        return (await self.bus.ask(k.GetFactHistory(**self.key))).items

    async def undo(self):
        await self.bus.ask(k.UndoFact(**self.key, version=(await self.history())[0].version))


@pytest.fixture
async def desk(backend, bus):
    async with build(KnowledgeSettings(**backend.settings, lapse_check_seconds=0.1)).running():
        hospital = await bus.ask(k.CreateHospital(hospital={"name": "Hospital Jequitibá"}))
        yield Desk(bus, hospital, await bus.nats.subscribe(a.AnswerSettled.subject()))


async def test_equal_answers_at_the_same_moment_give_one_version(desk):
    await asyncio.gather(*(desk.publish("Estacionamento gratuito") for _ in range(4)))

    assert [(await desk.settlement()).result for _ in range(4)] == ["learned"] * 4
    assert len(await desk.history()) == 1


async def test_an_older_answer_never_overwrites_a_newer_one(desk):
    await desk.answer("Estacionamento pago")

    late = await desk.answer("Estacionamento gratuito", hours_ago=1)

    assert (late.result, await desk.values()) == ("nothing", ["Estacionamento pago"])


async def test_a_revision_that_arrives_after_its_successor_changes_nothing(desk):
    answer_id = uuid4()
    await desk.answer(None, answer_id=answer_id, revision=2)

    stale = await desk.answer("Estacionamento gratuito", answer_id=answer_id)

    assert (stale.result, await desk.values()) == ("nothing", [])


async def test_retracting_one_answer_leaves_the_others_standing(desk):
    price = await desk.answer("Estacionamento a R$ 20")
    await desk.answer("Estacionamento no subsolo")

    await desk.answer(None, answer_id=price.answer_id, revision=2)

    assert await desk.values() == ["Estacionamento no subsolo"]


async def test_what_was_deleted_or_undone_is_not_revived_by_an_older_event(desk):
    await desk.answer("Estacionamento gratuito")
    await desk.undo()
    await desk.answer("Estacionamento gratuito", hours_ago=1)
    assert await desk.values() == []

    await desk.answer("Estacionamento pago")
    await desk.bus.ask(k.DeleteFact(**desk.key))
    await desk.answer("Estacionamento no subsolo", hours_ago=1)
    assert await desk.values() == []


async def test_undoing_twice_walks_back_twice(desk):
    for price in (10, 20, 30):
        await desk.answer(f"Estacionamento a R$ {price}")

    await desk.undo()
    await desk.undo()

    assert await desk.values() == ["Estacionamento a R$ 10"]
    assert len(await desk.history()) == 5


@pytest.mark.parametrize(
    ("approve", "result", "count"), [(True, "learned", 1), (False, "nothing", 0)]
)
async def test_a_doubtful_fact_waits_and_the_verdict_settles_it_again(desk, approve, result, count):
    waiting = await desk.answer("Estacionamento gratuito", concerns=["strays"])
    assert (waiting.result, await desk.values()) == ("review", [])

    await desk.bus.ask(k.DecideReview(review_id=waiting.review_ids[0], approve=approve))

    decided = await desk.settlement()
    assert (decided.result, decided.settlement) == (result, 2)
    assert len(await desk.values()) == count


async def test_a_temporary_claim_lapses_and_the_fact_beneath_returns(desk):
    await desk.answer("Estacionamento gratuito")
    soon = datetime.now(UTC) + timedelta(seconds=2)
    await desk.answer("Estacionamento fechado", effect="notice", available=False, valid_until=soon)

    async def is_back():
        return await desk.values() == ["Estacionamento gratuito"]

    await eventually_async(is_back)
    assert [version.cause for version in await desk.history()] == ["lapse", "answer", "answer"]


async def test_an_analysis_from_before_screening_waits_for_a_gestor(desk):
    settled = await desk.answer("Estacionamento gratuito", concerns=None)

    assert (settled.result, settled.relay, await desk.values()) == ("review", "", [])


async def test_a_message_that_may_add_or_replace_waits_with_the_text_that_would_result(desk):
    await desk.answer("Tem, a rampa fica no portão azul")
    waiting = await desk.answer("o portão é o da rua de trás")
    await desk.answer("e custa R$ 20")

    review = await desk.bus.ask(k.GetReview(review_id=waiting.review_ids[0]))
    await desk.bus.ask(k.DecideReview(review_id=review.id, approve=True))

    assert (
        review.value
        == "Tem, a rampa fica no portão azul\ne custa R$ 20\no portão é o da rua de trás"
    )
    assert await desk.values() == [review.value]


async def test_only_a_fact_that_proved_wrong_counts_as_corrected(desk):
    for said in (
        "Estacionamento gratuito",
        "Fica no subsolo",
        "Agora é R$ 20",
        "Tem estacionamento",
    ):
        await desk.answer(said)

    figures = await desk.bus.ask(k.GetLearningFigures(weeks=2))

    assert await desk.values() == ["Estacionamento R$ 20\nFica no subsolo"]
    assert (figures.learned, figures.corrected) == (3, 1)
