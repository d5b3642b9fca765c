"""Values that start or lapse on a date."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import UTC, date, datetime, time
from typing import cast
from zoneinfo import ZoneInfo

from lastro_bus.work import Work
from lastro_contracts.knowledge import Fact, FactDraft
from lastro_contracts.problems import Invalid
from lastro_hospital.cues import cue
from lastro_hospital.matters import matter_of
from lastro_hospital.statements import is_agency_wide
from lastro_hospital.validity import start_of
from lastro_knowledge_store.facts import claims_repository as claims
from lastro_knowledge_store.facts.claim import Act, Claim, Status
from lastro_knowledge_store.facts.ledger import Cause, Ledger
from lastro_knowledge_store.hospitals import repository as hospitals
from lastro_knowledge_store.wording import FROM_DAY
from lastro_portuguese.clauses import plain

_YEARS = range(2000, 2100)


def dated(
    draft: FactDraft, question: str, upcoming: Iterable[Claim], zone: ZoneInfo
) -> tuple[str, datetime | None]:
    """The value and when it starts, if that is still to come. Its words then say when."""
    now = datetime.now(zone)
    kept = [claim.valid_from for claim in upcoming if claim.value in draft.value]
    opens_with_a_date = cue("starts").match(plain(draft.value)) and not kept
    said = start_of(draft.value, question, now) if opens_with_a_date else None
    starts = _moment(draft.valid_from, zone) if draft.valid_from else said
    if starts is None or starts <= now or starts in kept:
        return draft.value, None
    is_said = said is not None and said.date() == starts.date()
    return draft.value if is_said else FROM_DAY.format(day=starts, value=draft.value), starts


def _moment(given: datetime | date, zone: ZoneInfo) -> datetime:
    if given.year not in _YEARS:
        raise Invalid(f"O ano da data de início deve estar entre {_YEARS[0]} e {_YEARS[-1]}.")
    if isinstance(given, datetime):
        return given.astimezone(zone)
    return datetime.combine(given, time(), zone)


async def schedule(ledger: Ledger, draft: FactDraft, starts: datetime) -> Fact:
    """It takes the place of whatever else was announced for that moment."""
    before = ledger.before
    upcoming, asked = (before.upcoming, before.answer) if before else ([], None)
    await ledger.retire([it.id for it in upcoming if it.valid_from == starts], Status.WITHDRAWN)
    question, matter = (asked.question, asked.matter) if asked else (None, None)
    if draft.question:
        question, matter = draft.question, matter or matter_of(draft.question).key
    wide = bool(before and before.agency_wide) or is_agency_wide(draft.value)
    claim = replace(
        await ledger.claim(Act.SET),
        value=draft.value,
        available=draft.available,
        source=draft.source,
        author=draft.author,
        agency_wide=wide if draft.agency_wide is None else draft.agency_wide,
        question=question,
        matter=matter,
        valid_from=starts,
        scheduled=True,
    )
    await ledger.add(claim)
    return cast(Fact, await ledger.publish(Cause.PUT))


async def start_and_lapse_claims(work: Work) -> None:
    for claim in await claims.due(work.db):
        if not await hospitals.lock_if_there(work.db, claim.hospital_id):
            continue
        ledger = await Ledger.open(work, claim.hospital_id, claim.attribute)
        if claim.valid_until and claim.valid_until <= datetime.now(UTC):
            await ledger.retire([claim.id], Status.LAPSED)
            await ledger.publish(Cause.LAPSE)
        else:
            await _start(ledger, claim)


async def _start(ledger: Ledger, claim: Claim) -> None:
    """It overrides what was said while it waited, but not what is announced for later still."""
    db, upcoming = ledger.work.db, ledger.before.upcoming if ledger.before else []
    if claim in upcoming:
        for each in sorted(upcoming, key=lambda it: it.valid_from or it.said_at):
            await claims.say_again(db, each)
    await claims.start(db, claim.id)
    await ledger.publish(Cause.START)
