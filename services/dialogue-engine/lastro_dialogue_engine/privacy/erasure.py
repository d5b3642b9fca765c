"""Erases one person everywhere. What gestores taught about hospitals stays.

The conversation goes first, in the transaction that records what is left to do. Every later step
can be repeated, and a job repeats them until they have all been done.
"""

import asyncio
import logging
import os
from datetime import UTC, datetime
from uuid import uuid4

from lastro_bus import tombstones
from lastro_bus.erasing import erase_from_delivery, erase_from_stream, reword_rows
from lastro_bus.roster import configured_services, is_unheard
from lastro_bus.scrubbing import Scrubber
from lastro_bus.work import Work
from lastro_contracts.erasure import (
    ERASURE_SECONDS,
    ErasePerson,
    EraseTraces,
    Erasure,
    PersonErased,
    Traces,
    digest,
)
from lastro_contracts.operations import SERVICES
from lastro_contracts.problems import NotFound, Unavailable
from lastro_dialogue_engine.conversations import repository as conversations
from lastro_dialogue_engine.help import queue
from lastro_dialogue_engine.privacy import repository
from lastro_dialogue_engine.privacy.traces import traces_in, understood_as

log = logging.getLogger(__name__)


async def erase_person(work: Work, command: ErasePerson) -> Erasure:
    await work.begin()
    traces, erasure = await _erase_conversation(work, command.conversation_id)
    await work.commit()
    log.info("person.erased", extra={"client": command.meta.caller.client})
    try:
        return erasure.model_copy(update={"events": await _erase_everywhere(work, traces)})
    except Unavailable as outage:
        raise Unavailable(
            "A conversa foi apagada, mas um serviço está fora do ar. "
            "O resto será apagado assim que ele voltar; repita o pedido para confirmar.",
            details=outage.problem.details,
        ) from outage


async def resume_unfinished(work: Work) -> None:
    if traces := await repository.take_unfinished_erasure(work.db):
        await _erase_everywhere(work, traces)


async def erase_traces(work: Work, traces: Traces) -> None:
    """From what stays here: shared requests, and the facts that others were given."""
    db, scrubber = work.db, Scrubber(traces)
    shared, hospitals = list(traces.shared_ids), list(traces.hospital_ids)
    at_hospitals = "SELECT id FROM help_requests WHERE hospital_id = ANY($1)"
    for table, columns, where in (
        ("answers", "text, learned, reason", "help_request_id = ANY($1)"),
        ("answer_recipients", "told", "answer_id = ANY($1)"),
        ("messages", "text, sources", _mentioning("sources")),
    ):
        await reword_rows(db, scrubber, table, columns, where, shared, names=True)
    # A notice that a fact is disputed or withdrawn has its label, and cites nothing.
    readers = f"SELECT conversation_id FROM messages WHERE {_mentioning('sources')}"
    for table, columns, where in (
        ("help_requests", "known", "hospital_id = ANY($1)"),
        ("answers", "text, learned", f"help_request_id IN ({at_hospitals})"),
        ("messages", "text, sources", f"author = 'assistant' AND conversation_id IN ({readers})"),
        ("citations", "label, value", "hospital_id = ANY($1)"),
    ):
        await reword_rows(db, scrubber, table, columns, where, hospitals, names=False)


def _mentioning(column: str) -> str:
    return f"{column}::text LIKE ANY (SELECT '%' || id || '%' FROM unnest($1::uuid[]) id)"


async def _erase_conversation(work: Work, conversation_id: str) -> tuple[Traces, Erasure]:
    db, person = work.db, digest(conversation_id)
    await tombstones.hold_back_events(db)
    earlier = await repository.earlier_erasure(db, person)
    if earlier is None and await conversations.owner_of(db, conversation_id) is None:
        raise NotFound("Esta conversa não existe.", code="CONVERSATION_NOT_FOUND")
    requests = await repository.lock_requests_of(db, conversation_id)
    blank = Traces(
        id=earlier.id if earlier else uuid4(),
        conversation_id=conversation_id,
        person=person,
        at=datetime.now(UTC),
    )
    traces = traces_in(
        blank,
        requests,
        await repository.answers_to(db, conversation_id),
        await repository.identity_of(db, conversation_id),
        await repository.disputes_of(db, conversation_id),
    )
    traces = traces.including(earlier or blank).including(await tombstones.find(db, blank))
    begun = [asked for asked in requests if asked.is_in_their_words]
    for asked in begun:
        if asked.heir_question:
            await repository.hand_over(db, asked, understood_as(asked))
    messages = await repository.delete(db, conversation_id, list(traces.own_ids))
    await erase_traces(work, traces)
    await erase_from_delivery(db, traces)
    for asked in requests:
        if asked.heir_question:
            await queue.announce_change(work, asked.id)
    await repository.record_erasure(db, traces)
    return traces, Erasure(messages=messages, help_requests=len(begun), events=0)


async def _erase_everywhere(work: Work, traces: Traces) -> int:
    """Return how many events left the stream. It goes last, once no outbox can refill it."""
    while (found := await _ask_every_service(work, traces)) != traces:
        traces = found
    events = await erase_from_stream(work.bus.nats, Scrubber(traces))
    await work.bus.signal(PersonErased())
    await repository.finish_erasure(work.db, traces)
    return events


async def _ask_every_service(work: Work, traces: Traces) -> Traces:
    """One that is down keeps no other from erasing. A bridge that never ran has nothing."""
    requests = (EraseTraces(service=service, traces=traces) for service in SERVICES)
    asking = (work.bus.ask(request, timeout=ERASURE_SECONDS) for request in requests)
    replies = await asyncio.gather(*asking, return_exceptions=True)
    for service, reply in zip(SERVICES, replies, strict=True):
        if not isinstance(reply, BaseException):
            traces = traces.including(reply)
        elif service in configured_services(os.environ) or not is_unheard(reply):
            raise reply
    return traces
