"""Erases one person everywhere. What gestores taught about hospitals stays."""

import logging
import os
from collections.abc import Sequence
from uuid import UUID

from lastro_bus.erasing import erase_from_delivery, erase_from_stream
from lastro_bus.roster import running_services
from lastro_bus.scrubbing import Scrubber
from lastro_bus.work import Work
from lastro_contracts.erasure import ERASURE_SECONDS, ErasePerson, EraseTraces, Erasure, Traces
from lastro_contracts.problems import NotFound
from lastro_database.pool import allow_idling
from lastro_dialogue_engine.conversations import repository as conversations
from lastro_dialogue_engine.privacy import repository
from lastro_dialogue_engine.privacy.repository import Asked

log = logging.getLogger(__name__)

ERASED = "[apagado]"


async def erase_person(work: Work, command: ErasePerson) -> Erasure:
    """Our own rows lead to all the others, and go only if those went: a failure can be retried."""
    await allow_idling(work.db, ERASURE_SECONDS)
    person = command.conversation_id
    if await conversations.lock(work.db, person) is None:
        raise NotFound("Esta conversa não existe.", code="CONVERSATION_NOT_FOUND")
    begun = await repository.lock_requests_begun_by(work.db, person)
    disputes = await repository.disputes_of(work.db, person)
    personal_answers = await repository.personal_answers_to(work.db, person)
    traces = _traces(person, begun, [*disputes, *personal_answers])

    for service in await running_services(work.bus, os.environ):
        if service != "dialogue-engine":
            await work.bus.ask(EraseTraces(service=service, traces=traces), timeout=ERASURE_SECONDS)
    scrubber = Scrubber(traces)
    await erase_from_delivery(work, scrubber)
    events = await erase_from_stream(work.bus.nats, scrubber)

    for asked in begun:
        if asked.heir_question:
            await repository.hand_over(work.db, asked)
    messages = await repository.delete(work.db, person, traces.own_ids)
    log.info("person.erased", extra={"client": command.meta.caller.client})
    return Erasure(messages=messages, help_requests=len(begun), events=events)


def _traces(person: str, begun: Sequence[Asked], own_ids: Sequence[UUID]) -> Traces:
    shared = [asked for asked in begun if asked.heir_question]
    rewordings = {}
    for asked in sorted(begun, key=lambda asked: asked in shared):  # an heir's words win
        rewordings[asked.gist] = asked.heir_gist or ERASED
        rewordings[asked.question] = asked.heir_question or ERASED
    return Traces(
        conversation_id=person,
        own_ids=[*(asked.id for asked in begun if asked not in shared), *own_ids],
        shared_ids=[
            *(asked.id for asked in shared),
            *(answer_id for asked in begun for answer_id in asked.answer_ids),
        ],
        rewordings=rewordings,
    )
