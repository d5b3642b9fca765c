"""Whoever was given an agency-wide rule lately hears when their hospital gets an exception."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any
from uuid import UUID
from zoneinfo import ZoneInfo

from lastro_bus.work import Handler, Work
from lastro_contracts.base import Model
from lastro_contracts.conversations import Outcome, Skill
from lastro_contracts.imports import FactsImported
from lastro_contracts.knowledge import FREE_TOPIC_PREFIX, Fact, FactFilter, FactLearned, ListFacts
from lastro_contracts.problems import NotFound
from lastro_contracts.questions import FindAnswers, Lookup
from lastro_database.pool import Connection
from lastro_dialogue_engine.conversations.service import deliver
from lastro_dialogue_engine.conversations.turn import Reply
from lastro_dialogue_engine.facts import citations
from lastro_dialogue_engine.facts.citing import answer, fact_source, say


class RuleGiven(Model):
    conversation_id: str
    hospital_id: UUID
    """The one that the doctor was asking about."""
    attribute: str
    question: str
    value: str
    told_at: datetime


@dataclass(frozen=True)
class Exceptions:
    within: timedelta
    zone: ZoneInfo

    def around(self, handler: Handler[Any, None]) -> Handler[FactLearned | FactsImported, None]:
        """The knowledge-store is asked first, before the handler may begin to write."""

        async def handle(work: Work, event: FactLearned | FactsImported) -> None:
            exceptions = await self._find(work, event)
            await handler(work, event)
            await self._tell(work, exceptions)

        return handle

    async def _find(
        self, work: Work, event: FactLearned | FactsImported
    ) -> list[tuple[RuleGiven, Fact]]:
        if isinstance(event, FactLearned) and event.fact.agency_wide:
            return []
        ids = event.hospital_ids if isinstance(event, FactsImported) else [event.fact.hospital_id]
        found: dict[tuple[UUID, str], Fact | None] = {}
        rules = await _rules_given(work.db, ids, self.within)
        for rule in rules:
            if (rule.hospital_id, rule.question) not in found:
                found[rule.hospital_id, rule.question] = await _exception_to(work, rule)
        return [(it, fact) for it in rules if (fact := found[it.hospital_id, it.question])]

    async def _tell(self, work: Work, exceptions: Sequence[tuple[RuleGiven, Fact]]) -> None:
        await work.begin()
        for rule, fact in exceptions:
            cited = await citations.of_conversation(work.db, rule.conversation_id)
            has_heard = (
                last := cited.get((fact.hospital_id, fact.attribute))
            ) and not last.agency_wide
            if fact.updated_at > rule.told_at and fact.value != rule.value and not has_heard:
                text = say("exception", answer=answer(fact, self.zone))
                reply = Reply(text, Outcome.ANSWERED, Skill.HOSPITAL, [fact_source(fact)])
                await deliver(work, rule.conversation_id, reply)


async def _exception_to(work: Work, rule: RuleGiven) -> Fact | None:
    lookup = Lookup(hospital_id=rule.hospital_id, question=rule.question)
    [match] = (await work.bus.ask(FindAnswers(lookups=[lookup], breadth="sure"))).items
    if match.sure:
        return None if match.sure[0].agency_wide else match.sure[0]
    # The rule is no longer given there, because of something that was said on its topic.
    topic = rule.attribute.partition(":")[0]
    if f"{topic}:" == FREE_TOPIC_PREFIX:
        return None
    wanted = ListFacts(hospital_id=rule.hospital_id, filter=FactFilter(attribute=topic))
    try:
        own = [fact for fact in (await work.bus.ask(wanted)).items if not fact.agency_wide]
    except NotFound:  # the hospital or the attribute was removed meanwhile
        return None
    return max(own, key=lambda fact: fact.updated_at, default=None)


async def _rules_given(
    db: Connection, hospital_ids: Sequence[UUID], within: timedelta
) -> list[RuleGiven]:
    """For the hospital that the conversation was about then, or is about now."""
    rows = await db.fetch(
        """
        SELECT DISTINCT c.conversation_id COLLATE "C" AS conversation_id, about AS hospital_id,
               c.attribute, c.value, c.told_at,
               coalesce(source ->> 'question', source ->> 'label') AS question
        FROM citations c
        JOIN conversations ON conversations.id = c.conversation_id
        JOIN messages m ON m.conversation_id = c.conversation_id
            AND m.created_at > now() - $2::interval
        JOIN jsonb_array_elements(m.sources) source ON source ->> 'value' = c.value
        JOIN unnest($1::uuid[]) about
            ON about::text IN (m.state ->> 'hospital_id', conversations.state ->> 'hospital_id')
        WHERE c.agency_wide AND NOT c.offered AND c.told_at > now() - $2::interval
        ORDER BY 1
        """,
        hospital_ids,
        within,
    )
    return [RuleGiven.model_validate(dict(row)) for row in rows]
