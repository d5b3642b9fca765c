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


async def just_given(work: Work, turn: Turn) -> list[Fact]:
    """The facts that the assistant cited last, as they stand now."""
    sources = await conversations.last_sources(work.db, turn.conversation.id)
    keys = [FactKey.model_validate(it.model_dump()) for it in sources if it.kind == "fact"]
    return await current_facts(work.bus, keys) if keys else []


async def disputed_fact(work: Work, turn: Turn, hospital: Hospital, text: str) -> Fact | None:
    """The one fact that the message contradicts: the one it names, or else the one just given."""
    if not remarks.may_dispute(text):
        return None
    given = await just_given(work, turn)
    given = [fact for fact in given if fact.hospital_id == hospital.id or fact.agency_wide]
    lookup = Lookup(hospital_id=hospital.id, question=text)
    [stored] = (await work.bus.ask(FindAnswers(lookups=[lookup], breadth="hospital"))).items
    return remarks.disputed_among(text, given, stored.related)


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
