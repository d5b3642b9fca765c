"""With a key, Claude picks the stored answer to offer. It writes nothing."""

import logging
from importlib.resources import files
from uuid import UUID

from pydantic import BaseModel, Field

from lastro_bus.client import Bus
from lastro_claude.client import Claude, ClaudeFailed
from lastro_claude.prompts import FENCE_RULE, fence
from lastro_contracts.knowledge import Fact, FactKey, GetCurrentFacts
from lastro_contracts.questions import FindAnswers, Lookup
from lastro_dialogue_engine.facts.citing import about

log = logging.getLogger(__name__)

_SYSTEM = files(__package__).joinpath("choosing.txt").read_text(encoding="utf-8") + FENCE_RULE


class Choice(BaseModel):
    number: int | None = Field(description="The stored answer that answers it, or null for none.")


async def chosen_by_claude(
    claude: Claude, bus: Bus, hospital_id: UUID, question: str
) -> list[Fact] | None:
    """One fact, or none. None if Claude failed, and the local choice stands."""
    lookup = Lookup(hospital_id=hospital_id, question=question)
    [stored] = (await bus.ask(FindAnswers(lookups=[lookup], breadth="hospital"))).items
    if not stored.related:
        return []
    listed = (f"{n}. {about(fact)}: {fact.value}" for n, fact in enumerate(stored.related, start=1))
    prompt = "\n".join([fence("question", question), *(fence("stored", line) for line in listed)])
    try:
        number = (await claude.fill(Choice, system=_SYSTEM, prompt=prompt)).number
    except ClaudeFailed as failure:
        log.warning("chooser.fell_back", extra={"cause": failure.cause})
        return None
    if number is None:
        return []
    if not 1 <= number <= len(stored.related):
        return None
    # Claude saw it with its passwords masked.
    return await current_facts(bus, [FactKey(**dict(stored.related[number - 1]))])


async def current_facts(bus: Bus, keys: list[FactKey]) -> list[Fact]:
    return [it.fact for it in (await bus.ask(GetCurrentFacts(keys=keys))).items if it.fact]
