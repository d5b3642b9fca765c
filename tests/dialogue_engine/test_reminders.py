"""On two replicas, with the clock moved by ageing the rows."""

import asyncio
from contextlib import AsyncExitStack

import pytest

from lastro_contracts.conversations import ListMessages, SendMessage
from lastro_contracts.help import CancelHelpRequest, GiveAnswer, HelpReminded
from lastro_dialogue_engine import wiring
from lastro_dialogue_engine.help import reminders
from lastro_dialogue_engine.settings import DialogueSettings
from lastro_knowledge_store import wiring as knowledge
from lastro_knowledge_store.settings import KnowledgeSettings


@pytest.fixture
async def half_an_hour_passes(backend):
    settings = DialogueSettings(**backend.settings, max_reminders=2, announce_after_seconds=3600)
    async with AsyncExitStack() as stack:
        await stack.enter_async_context(
            knowledge.build(KnowledgeSettings(**backend.settings)).running()
        )
        stores = [
            await stack.enter_async_context(wiring.build(settings).running()) for _ in range(2)
        ]

        async def tick(store, job):
            async with store.writing() as work:
                await job(settings, work)

        async def passes():
            """Return how many reminders there have been."""
            db = stores[0].pool
            await db.execute(
                "UPDATE help_requests SET reminded_at = reminded_at - interval '31 min'"
            )
            await db.execute("UPDATE waiters SET joined_at = joined_at - interval '31 min'")
            for job in (reminders.reassure_doctors, reminders.remind_gestor):
                await asyncio.gather(*(tick(store, job) for store in stores))
                # A replica's own timer may hold the row that these two passed over.
                await db.execute("SELECT FROM help_requests FOR UPDATE")
                await tick(stores[0], job)
                await db.execute("SELECT FROM help_requests FOR UPDATE")
            count = "SELECT count(*) FROM outbox WHERE subject = $1"
            return await db.fetchval(count, HelpReminded.subject())

        yield passes


async def ask(bus):
    utterance = {"text": "quando cai meu pagamento?"}
    return (await bus.ask(SendMessage(conversation_id="a", utterance=utterance))).help_request_ids[
        0
    ]


async def notices(bus):
    page = await bus.ask(ListMessages(conversation_id="a"))
    return [message for message in page.items if "ainda não tive resposta" in message.text]


async def test_the_doctor_is_told_once_and_the_gestor_up_to_the_limit(half_an_hour_passes, bus):
    await ask(bus)
    assert await notices(bus) == []

    assert [await half_an_hour_passes() for _ in range(3)] == [1, 2, 2]
    assert len(await notices(bus)) == 1


async def test_nothing_is_sent_after_an_answer_or_a_cancellation(half_an_hour_passes, bus):
    answer = {"text": "dia 10", "author": "gestora"}
    await bus.ask(GiveAnswer(help_request_id=await ask(bus), answer=answer))
    await bus.ask(CancelHelpRequest(help_request_id=await ask(bus)))

    assert await half_an_hour_passes() == 0
    assert await notices(bus) == []
