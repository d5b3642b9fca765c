"""Taking in a gestor's answer. Nobody is told of it here, unless the gestor wrote the reply."""

import logging
from datetime import datetime, timedelta
from functools import partial
from uuid import UUID, uuid4

from lastro_bus.work import Work
from lastro_contracts.answers import AnswerReceived, AnswerRevision, GestorAnswered, HelpKind
from lastro_contracts.envelope import Meta, current_traceparent, on_behalf_of
from lastro_contracts.help import Answer, GiveAnswer, HelpStatus, LinkAnswer, ReviseAnswer
from lastro_contracts.knowledge import FactKey, GetCurrentFacts
from lastro_contracts.problems import Conflict, NotFound
from lastro_dialogue_engine.conversations.service import deliver
from lastro_dialogue_engine.help import answer_repository as answers
from lastro_dialogue_engine.help import messages, queue, waiter_repository
from lastro_dialogue_engine.help import request_repository as requests
from lastro_dialogue_engine.help.records import StoredRequest
from lastro_dialogue_engine.help.verdict import common_audience
from lastro_hospital.askers import names_an_asker

log = logging.getLogger(__name__)


async def give_answer(work: Work, command: GiveAnswer) -> Answer:
    request = await requests.lock(work.db, command.help_request_id)
    draft = command.answer
    return await _receive(
        work, request, uuid4(), draft.text, draft.author, command.meta, reply_text=draft.reply_text
    )


async def link_answer(work: Work, command: LinkAnswer) -> Answer:
    key = FactKey(hospital_id=command.link.hospital_id, attribute=command.link.attribute)
    [found] = (await work.bus.ask(GetCurrentFacts(keys=[key]))).items
    if found.fact is None:
        raise NotFound("Essa resposta guardada não existe mais.", code="FACT_NOT_FOUND")
    await work.begin()
    request = await requests.lock(work.db, command.help_request_id)
    if request.kind is not HelpKind.HOSPITAL:
        raise Conflict("Só uma pergunta sobre hospital pode receber uma resposta guardada.")
    author = command.link.author or command.meta.caller.client
    return await _receive(
        work, request, uuid4(), found.fact.value, author, command.meta, reuses=key
    )


async def revise_answer(work: Work, command: ReviseAnswer) -> Answer:
    request = await requests.lock(work.db, command.help_request_id)
    current = await answers.find(work.db, request.id, command.answer_id)
    if current is None:
        raise NotFound("Este pedido de ajuda não tem essa resposta.", code="ANSWER_NOT_FOUND")
    change = command.change
    if change is None:
        if current.retracted:
            return await answers.view(work.db, current.id)
        return await _receive(work, request, current.id, None, current.author, command.meta)
    author = change.author or current.author
    return await _receive(
        work, request, current.id, change.text, author, command.meta, reply_text=change.reply_text
    )


async def take_outside_answer(work: Work, event: GestorAnswered) -> None:
    request = await requests.lock(work.db, event.help_request_id)
    current = await answers.find(work.db, request.id, event.answer_id)
    if current is None or event.revision > current.sender_revision:
        await _receive(
            work,
            request,
            event.answer_id,
            event.text,
            event.author,
            event.meta,
            said_at=event.said_at,
            sender_revision=event.revision,
        )


async def _receive(
    work: Work,
    request: StoredRequest,
    answer_id: UUID,
    text: str | None,
    author: str,
    meta: Meta,
    *,
    reply_text: str | None = None,
    said_at: datetime | None = None,
    sender_revision: int = 0,
    reuses: FactKey | None = None,
) -> Answer:
    answer = await answers.add_revision(
        work.db,
        request.id,
        answer_id,
        text=text,
        author=author,
        client=meta.caller.client,
        replied=reply_text is not None,
        sender_revision=sender_revision,
    )
    names = await waiter_repository.names_of(work.db, request.id)
    revision = AnswerRevision(
        id=answer.id,
        revision=answer.revision,
        text=text,
        author=author,
        said_at=said_at or meta.at,
        help_request_id=request.id,
        kind=request.kind,
        question=request.asked,
        hospital_id=request.hospital_id,
        hospital_name=request.hospital_name,
        attribute=request.attribute,
        topic=request.topic,
        reuses=reuses,
        names_an_asker=names_an_asker(
            text or "", request.asked, names, request.hospital_name or ""
        ),
    )
    # The question's own correlation id carries on, so that one id runs from it to the fact.
    with on_behalf_of(
        meta.caller, request.correlation_id or meta.correlation_id, current_traceparent()
    ):
        log.info("answer.received", extra={"answer_id": answer.id, "help_request_id": request.id})
        await work.emit(AnswerReceived(answer=revision))
        if reply_text is not None:
            await _relay(work, request, answer, reply_text)
    return answer


async def _relay(work: Work, request: StoredRequest, answer: Answer, text: str) -> None:
    """A correction goes to those who heard the answer, and a first reply to those who wait."""
    heard = await answers.recipients_of(work.db, answer.id)
    for told in sorted(
        heard or common_audience(await waiter_repository.waiters_of(work.db, request.id))
    ):
        await deliver(work, told, messages.verbatim(request, text, answer.id, answer.author))
        await answers.record_recipient(work.db, answer.id, told, answer.revision, text)


async def announce_slow_answers(patience: timedelta, work: Work) -> None:
    """Unread text is never relayed, but nobody should wait in silence for a reader that is down."""
    for request_id in await answers.requests_with_slow_answers(work.db, patience):
        request = await requests.lock(work.db, request_id)
        is_news = await answers.mark_announced(work.db, request_id)
        if is_news and request.status is HelpStatus.OPEN:
            await queue.tell_those_waiting(work, request, partial(messages.still_open, "arrived"))
