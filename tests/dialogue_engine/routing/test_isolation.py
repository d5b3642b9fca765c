"""Scopes and outages, with the query-interpreter absent from the bus."""

import pytest

from lastro_contracts.conversations import SendMessage, Utterance
from lastro_contracts.envelope import Caller, Scope, on_behalf_of
from lastro_contracts.problems import Forbidden, Unavailable
from lastro_contracts.queries import RecognisePrompt
from lastro_contracts.questions import GetBriefing
from lastro_dialogue_engine import wiring
from lastro_dialogue_engine.settings import DialogueSettings
from lastro_knowledge_store import wiring as knowledge_wiring
from lastro_knowledge_store.settings import KnowledgeSettings
from tests.support.waiting import TIMEOUT, eventually_async


@pytest.fixture
async def say(backend, bus):
    async def say(text, *scopes, skill=None):
        with on_behalf_of(Caller(client="channel", scopes={Scope.CHAT, *scopes}), "test"):
            message = SendMessage(conversation_id="c", utterance=Utterance(text=text, skill=skill))
        return await bus.ask(message, timeout=TIMEOUT)

    async with (
        knowledge_wiring.build(KnowledgeSettings(**backend.settings)).running(),
        wiring.build(DialogueSettings(**backend.settings)).running(),
    ):
        yield say


async def test_the_interpreter_hears_nothing_without_the_scope_nor_on_the_hot_path(say, bus):
    heard = []

    async def overhear(message):
        heard.append(message.subject)

    await bus.nats.subscribe("lastro.ask.v1.>", cb=overhear)
    await bus.nats.flush()

    with pytest.raises(Forbidden):
        await say("cartões roubados", skill="query")
    assert (await say("cartões roubados")).skill == "hospital"
    assert (await say("tem estacionamento?", Scope.QUERY)).skill == "hospital"

    await eventually_async(lambda: heard.count(GetBriefing.subject()) == 2)
    assert RecognisePrompt.subject() not in heard


async def test_the_other_skills_work_while_the_interpreter_is_down(say):
    assert (await say("atende criança?", Scope.QUERY)).skill == "hospital"
    assert (await say("o que é energia?", Scope.QUERY)).outcome == "answered"
    with pytest.raises(Unavailable):
        await say("cartões roubados", Scope.QUERY, skill="query")
