"""The knowledge-store through the bus, on real PostgreSQL and NATS."""

import pytest

from lastro_contracts import knowledge as k
from lastro_contracts.problems import Conflict
from lastro_contracts.questions import GetBriefing
from lastro_knowledge_store.settings import KnowledgeSettings
from lastro_knowledge_store.wiring import build


@pytest.fixture
async def hospital(backend, bus):
    async with build(KnowledgeSettings(**backend.settings)).running():
        yield await bus.ask(k.CreateHospital(hospital={"name": "Hospital Vale Sereno"}))


async def test_a_doctors_conflicting_value_waits_for_review_and_can_be_undone(bus, hospital):
    key = {"hospital_id": hospital.id, "attribute": "wifi"}
    await bus.ask(k.PutFact(**key, fact={"value": "Rede Clinico, senha ipe2024"}))
    assert "ipe2024" not in (await bus.ask(k.GetPromptContext(hospital_id=hospital.id))).text
    assert "ipe2024" not in (await bus.ask(k.ListFacts())).items[0].value
    held = await bus.ask(k.PutFact(**key, fact={"value": "Não tem wifi", "source": "medico"}))
    assert held.version == 1
    await bus.ask(k.DecideReview(review_id=held.review_id, approve=True))
    assert (await bus.ask(k.ListFacts())).items[0].available is False
    with pytest.raises(Conflict):
        await bus.ask(k.UndoFact(**key, version=1))
    assert "ipe2024" in (await bus.ask(k.UndoFact(**key, version=2))).fact.value
    await bus.ask(k.DeleteFact(**key))
    history = await bus.ask(k.GetFactHistory(**key))
    assert [version.cause for version in history.items] == ["delete", "undo", "review", "put"]


async def test_a_briefing_tells_known_unknown_and_absent_mentions_apart(bus, hospital):
    for text, mention in [
        ("Hospital Vale Sereno tem wifi?", "known"),
        ("tem wifi no sereno?", "known"),
        ("no hosp. vale serneo tem wifi", "known"),
        ("no hospital albert sabin tem wifi?", "unknown"),
        ("boa tarde, o hospital tem vale refeição?", "none"),
    ]:
        briefing = await bus.ask(GetBriefing(text=text, hospital_id=hospital.id))
        assert briefing.mention == mention, text
        assert briefing.hospital == (None if mention == "unknown" else hospital)
