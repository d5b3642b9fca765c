"""The state lives in PostgreSQL, so no process owns a conversation."""

import asyncio
from contextlib import asynccontextmanager

import pytest

from lastro_contracts.conversations import SendMessage, Utterance
from lastro_dialogue_engine import wiring
from lastro_dialogue_engine.settings import DialogueSettings
from lastro_knowledge_store import wiring as knowledge_wiring
from lastro_knowledge_store.settings import KnowledgeSettings
from tests.support.waiting import TIMEOUT, eventually_async


@pytest.fixture
async def say(backend, bus):
    async def say(text):
        message = SendMessage(conversation_id="c", utterance=Utterance(text=text))
        return await bus.ask(message, timeout=TIMEOUT)

    async with knowledge_wiring.build(KnowledgeSettings(**backend.settings)).running():
        yield say


@asynccontextmanager
async def engine(backend, **settings):
    async with wiring.build(DialogueSettings(**backend.settings, **settings)).running():
        yield


async def test_a_topic_survives_a_restart_and_two_replicas_count_every_turn_once(backend, say):
    async with engine(backend):
        await say("o que é energia?")
    async with engine(backend), engine(backend):
        replies = await asyncio.gather(*(say("me conte mais") for _ in range(12)))

    in_order = sorted(replies, key=lambda reply: reply.seq)
    assert [(r.state.topic, r.state.depth) for r in in_order] == [
        ("energia", depth) for depth in range(2, 14)
    ]


async def test_a_stale_topic_expires(backend, say):
    async def has_expired():
        return (await say("bom dia")).state.topic is None

    async with engine(backend, topic_memory_minutes=0.005):
        assert (await say("o que é energia?")).state.topic == "energia"
        await eventually_async(has_expired)
        reply = await say("e como funciona?")
    assert (reply.outcome, reply.state.depth, reply.sources) == ("clarify", 0, [])
