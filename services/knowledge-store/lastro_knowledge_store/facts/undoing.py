"""Undo brings back the version before, however the current one came about."""

from collections.abc import Sequence
from dataclasses import replace

from lastro_bus.work import Work
from lastro_contracts.knowledge import (
    FactState,
    FactVersion,
    Origin,
    PreviewUndo,
    UndoFact,
    UndoPreview,
)
from lastro_contracts.problems import Conflict
from lastro_knowledge_store.facts import claims_repository as claims
from lastro_knowledge_store.facts import repository as facts
from lastro_knowledge_store.facts.claim import Act, Claim, Status
from lastro_knowledge_store.facts.derivation import Derived, claims_to_undo
from lastro_knowledge_store.facts.ledger import Cause, Ledger
from lastro_knowledge_store.hospitals import repository as hospitals


def undoable(history: Sequence[FactVersion]) -> list[FactVersion]:
    """The versions that were not undone, oldest first. Undoing the last leaves the one before."""
    stack: list[FactVersion] = []
    for version in history:
        stack = stack[:-1] if version.cause == Cause.UNDO else [*stack, version]
    # Words that the screening held come back only through their review.
    return [] if stack and stack[-1].cause == Cause.SCREENING else stack


async def preview_undo(work: Work, request: PreviewUndo) -> UndoPreview:
    hospital = await hospitals.get(work.db, request.hospital_id)
    history = await facts.all_versions(work.db, hospital.id, request.attribute)
    stack = undoable(history)
    return UndoPreview(
        possible=bool(stack),
        version=history[-1].version if history else 0,
        value=stack[-2].value if len(stack) > 1 else None,
    )


async def undo_fact(work: Work, request: UndoFact) -> FactState:
    actor = request.author or request.meta.caller.client
    ledger = await Ledger.open(work, request.hospital_id, request.attribute, actor)
    ledger.require_version(request.version)
    stack = undoable(await facts.all_versions(work.db, *ledger.key))
    if not stack:
        raise Conflict("Não há mais nada para desfazer neste fato.")
    wanted = stack[-2] if len(stack) > 1 else None
    undone = [claim.id for claim in claims_to_undo(await claims.live(work.db, *ledger.key))]
    await ledger.retire(undone, Status.UNDONE)
    # The claims behind it no longer count if an answer was edited, retracted or has lapsed.
    if _content(await ledger.current()) != _content(wanted):
        await ledger.add(await _saying_again(ledger, wanted))
    fact = await ledger.publish(Cause.UNDO)
    if wanted and (restored := await ledger.current()):
        await facts.restore_precision(work.db, restored, wanted.version, undone)
    return FactState(fact=fact)


def _content(fact: Derived | FactVersion | None) -> tuple[str, bool | None] | None:
    return (fact.value, fact.available) if fact and fact.value else None


async def _saying_again(ledger: Ledger, version: FactVersion | None) -> Claim:
    if version is None or version.value is None:
        return await ledger.claim(Act.ERASE)
    blank = await ledger.claim(Act.SET)
    said = await claims.closest_to(ledger.work.db, *ledger.key, version.value) or blank
    return replace(
        blank,
        value=version.value,
        available=version.available,
        source=version.source or Origin.GESTOR,
        approved_at=blank.said_at,
        author=said.author,
        agency_wide=said.agency_wide,
        question=said.question,
        matter=said.matter,
        document=said.document,
        page=said.page,
    )
