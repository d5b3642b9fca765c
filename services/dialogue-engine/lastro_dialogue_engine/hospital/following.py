"""Requests, conversations and citations follow a hospital, attribute or fact that changes name."""

from collections.abc import Sequence
from datetime import timedelta
from uuid import UUID

from lastro_bus.work import Work
from lastro_contracts.help import HelpStatus
from lastro_contracts.knowledge import (
    AttributeChanged,
    FactsMoved,
    GetHospital,
    HospitalMerged,
    HospitalRemoved,
    HospitalRenamed,
    MovedFact,
)
from lastro_contracts.problems import NotFound
from lastro_dialogue_engine.conversations.service import deliver
from lastro_dialogue_engine.facts.corrections import withdrawal
from lastro_dialogue_engine.help import messages, queue
from lastro_dialogue_engine.help import request_repository as requests
from lastro_dialogue_engine.hospital import following_repository as repository


async def follow_rename(work: Work, event: HospitalRenamed) -> None:
    try:  # the name as it is now, since two renames may be handled in either order
        hospital = await work.bus.ask(GetHospital(hospital_id=event.hospital.id))
    except NotFound:
        return
    await work.begin()
    await _announce(work, await repository.rename(work.db, event.hospital.id, hospital.name))


async def follow_merge(within: timedelta, work: Work, event: HospitalMerged) -> None:
    try:  # it may itself have been renamed or merged since
        into = await work.bus.ask(GetHospital(hospital_id=event.into.id))
    except NotFound:
        into = event.into
    await work.begin()
    db, old = work.db, event.hospital_id
    for duplicate, twin in await repository.twin_requests(db, old, into.id):
        await repository.join_requests(db, duplicate, twin)
        await requests.close(db, duplicate, HelpStatus.CANCELLED, by=None)
        await queue.announce_change(work, duplicate)
    await repository.move_requests(db, old, into.id)
    await repository.move_conversations(db, old, into.id)
    await _follow_facts(work, old, event.into.id, event.facts, within)
    await _announce(work, await repository.rename(db, into.id, into.name))


async def follow_removal(within: timedelta, work: Work, event: HospitalRemoved) -> None:
    """A doctor's own affairs are still to be answered; questions about the hospital are not."""
    db = work.db
    for request in await requests.open_at(db, [event.hospital_id]):
        await requests.close(db, request.id, HelpStatus.CANCELLED, by=None)
        await queue.tell_those_waiting(work, request, messages.cancelled)
        await queue.announce_change(work, request.id)
    await _announce(work, await repository.detach_requests(db, event.hospital_id))
    await repository.move_conversations(db, event.hospital_id, None)
    for conversation_id in await repository.drop_citations(db, event.hospital_id, within):
        await deliver(work, conversation_id, withdrawal(event.name))


async def follow_facts(within: timedelta, work: Work, event: FactsMoved) -> None:
    await _follow_facts(work, event.hospital_id, event.new_hospital_id, event.facts, within)


async def follow_attribute(work: Work, event: AttributeChanged) -> None:
    if event.new_name != event.name:
        await work.begin()
        changed = await repository.rename_attribute(work.db, event.name, event.new_name)
        await _announce(work, changed)


async def _follow_facts(
    work: Work, old: UUID, new: UUID, moved: Sequence[MovedFact], within: timedelta
) -> None:
    await repository.move_answered_requests(work.db, old, new, moved)
    await repository.move_citations(work.db, old, new, moved, within)


async def _announce(work: Work, request_ids: Sequence[UUID]) -> None:
    """Which also has each looked up again, and closed if a fact now answers it."""
    for request_id in request_ids:
        await queue.announce_change(work, request_id)
