"""A doctor says that what they were given is wrong, or is not what they asked."""

from collections.abc import Sequence

from lastro_bus.work import Work
from lastro_contracts.knowledge import Fact, FactKey, Hospital
from lastro_contracts.questions import FindAnswers, Lookup
from lastro_contracts.upkeep import FactDisputed, FactMisapplied
from lastro_dialogue_engine.conversations import repository as conversations
from lastro_dialogue_engine.conversations.turn import Turn
from lastro_dialogue_engine.facts import citations
from lastro_dialogue_engine.hospital import remarks
from lastro_dialogue_engine.hospital.choosing import current_facts
from lastro_hospital.matters import matter_of
from lastro_hospital.parts import parts_of


async def just_given(work: Work, turn: Turn) -> list[Fact]:
    """The facts that the assistant cited last, as they stand now."""
    sources = await conversations.last_sources(work.db, turn.conversation.id)
    keys = [FactKey.model_validate(it.model_dump()) for it in sources if it.kind == "fact"]
    return await current_facts(work.bus, keys) if keys else []


async def disputed_fact(work: Work, turn: Turn, hospital: Hospital, text: str) -> Fact | None:
    """The one fact that the message contradicts: the one it names, or else the one just given."""
    parts = parts_of(text)
    if not remarks.may_dispute(text) or any(p.is_own_affair or p.is_elsewhere for p in parts):
        return None
    given = await just_given(work, turn)
    given = [fact for fact in given if fact.hospital_id == hospital.id or fact.agency_wide]
    meant = given
    if topic := matter_of(text).topic:
        meant = _on(topic.name, given)
        if not meant:
            lookup = Lookup(hospital_id=hospital.id, question=text)
            [stored] = (await work.bus.ask(FindAnswers(lookups=[lookup], breadth="hospital"))).items
            keys = [FactKey(**dict(fact)) for fact in _on(topic.name, stored.related)[:1]]
            meant = await current_facts(work.bus, keys) if keys else []
    if len(meant) == 1 and remarks.disputes(text, meant[0], just_given=meant[0] in given):
        return meant[0]
    return None


async def report_dispute(work: Work, turn: Turn, fact: Fact) -> None:
    await work.begin()
    dispute = FactDisputed(
        hospital_id=fact.hospital_id,
        attribute=fact.attribute,
        version=fact.version,
        review_id=await citations.record_dispute(work.db, turn.conversation.id),
        remark=turn.utterance.text,
    )
    await work.emit(dispute)
    # They will hear the verdict, and need no correction besides.
    await citations.forget(work.db, turn.conversation.id, FactKey(**dict(fact)))


async def report_misapplied(work: Work, turn: Turn, facts: Sequence[Fact]) -> None:
    for fact in facts:
        await work.emit(FactMisapplied.model_validate(fact, from_attributes=True))
        await citations.forget(work.db, turn.conversation.id, FactKey(**dict(fact)))


def _on(topic: str, facts: Sequence[Fact]) -> list[Fact]:
    return [fact for fact in facts if fact.attribute.partition(":")[0] == topic]
