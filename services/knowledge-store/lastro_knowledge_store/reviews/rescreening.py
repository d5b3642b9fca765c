"""Facts and definitions that format 1 learned are screened once, before anything is served."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from uuid import UUID

from lastro_bus.store import Store
from lastro_bus.work import Work
from lastro_contracts.knowledge import Concern, ReviewReason
from lastro_contracts.upkeep import ReviewOpened
from lastro_hospital.definitions import concerns_in_definition
from lastro_hospital.matters import matter_of
from lastro_hospital.screening import concerns_in, public_question
from lastro_knowledge_store.facts import claims_repository as claims
from lastro_knowledge_store.facts import desk
from lastro_knowledge_store.facts import reviews_repository as reviews
from lastro_knowledge_store.facts.claim import Status
from lastro_knowledge_store.facts.combining import amended
from lastro_knowledge_store.facts.ledger import Cause, Ledger
from lastro_knowledge_store.facts.naming import FREE_TOPIC, next_attribute, topic_name
from lastro_knowledge_store.facts.reviews_repository import Proposal
from lastro_knowledge_store.lexicon import editing
from lastro_knowledge_store.lexicon import repository as lexicon
from lastro_knowledge_store.lexicon.answers import sense_of

_ERASED = "[apagado]"
_NAMED_BY_ATTRIBUTE = {
    "claims": "attribute",
    "fact_versions": "attribute",
    "reviews": "attribute",
    "conhecimento_hospitais": "atributo",
}


@asynccontextmanager
async def with_old_facts_screened(store: Store) -> AsyncIterator[None]:
    async with store.writing() as work:
        await work.db.execute("SELECT pg_advisory_xact_lock(hashtext('lastro.rescreening'))")
        await _amend_disputes(work)
        for row in await work.db.fetch(
            """
            UPDATE conhecimento_hospitais SET screened = true WHERE NOT screened
            RETURNING hospital_id, atributo
            """
        ):
            await _screen(work, row["hospital_id"], row["atributo"])
        for row in await work.db.fetch(
            "UPDATE lexicon_answers SET screened = true WHERE NOT screened RETURNING id"
        ):
            await _screen_definition(work, row["id"])
    yield


async def _amend_disputes(work: Work) -> None:
    """Format 1 proposed the doctor's words in place of the whole fact, and only it left `addition`.

    Where it found no value in them, they stood for removing the fact.
    """
    for old in await work.db.fetch(
        """
        SELECT r.*, f.valor FROM reviews r
        JOIN conhecimento_hospitais f ON (f.hospital_id, f.atributo) = (r.hospital_id, r.attribute)
        WHERE reason = 'disputed' AND addition IS NOT NULL
        """
    ):
        remark = old["question"] or old["addition"]
        value = amended(old["valor"], remark) or ("" if old["addition"] == remark else old["value"])
        update = "UPDATE reviews SET value = $2, addition = NULL WHERE id = $1"
        await work.db.execute(update, old["id"], value)
        # Its card in Slack must show the words that its button approves.
        await work.emit(ReviewOpened(review=await reviews.get(work.db, old["id"])))


async def _screen_definition(work: Work, answer_id: UUID) -> None:
    for meaning in await lexicon.defined(work.db, [sense_of(answer_id)]):
        if concerns := concerns_in_definition(meaning.term, meaning.definition, is_announced=True):
            await editing.withhold(work, meaning.place)
            proposal = Proposal(
                id=answer_id,
                reason=ReviewReason.SCREENED,
                concerns=concerns,
                hospital_id=None,
                attribute=None,
                term=meaning.term,
                value=meaning.definition,
                author=meaning.row["author"],
            )
            await desk.hold(work, proposal)


async def _screen(work: Work, hospital_id: UUID, attribute: str) -> None:
    is_free = topic_name(attribute) == FREE_TOPIC
    unsafe = await _make_questions_public(work, hospital_id, attribute, is_free)
    ledger = await Ledger.open(work, hospital_id, attribute)
    if (fact := ledger.before) is None:
        return
    asked = next((claim.question for claim in fact.backers if claim.question), None)
    concerns = concerns_in(fact.value, asked or ledger.attribute.label)
    if is_free and unsafe:
        concerns.append(Concern.QUESTION)
    if not concerns:
        await ledger.publish(Cause.SCREENING)
        return
    if is_free:  # its name is made of the doctor's words
        ledger = await Ledger.open(work, hospital_id, await _rename(work, hospital_id, attribute))
    live = await claims.live(work.db, *ledger.key)
    await ledger.retire((claim.id for claim in live), Status.WITHDRAWN)
    await ledger.publish(Cause.SCREENING)
    question = (asked or unsafe) if is_free else None
    proposal = Proposal(
        reason=ReviewReason.SCREENED,
        concerns=concerns,
        hospital_id=hospital_id,
        attribute=ledger.attribute.name,
        value=fact.value,
        available=fact.available,
        source=fact.lead.source,
        author=fact.lead.author,
        question=question,
        matter=question and matter_of(question).key,
    )
    await desk.hold(work, proposal)


async def _make_questions_public(
    work: Work, hospital_id: UUID, attribute: str, is_free: bool
) -> str | None:
    """Return one that could not be. An amenity's old value stands alone, and needs none."""
    unsafe = None
    for row in await work.db.fetch(
        """
        SELECT id, question FROM claims
        WHERE hospital_id = $1 AND attribute = $2 AND question IS NOT NULL
        """,
        hospital_id,
        attribute,
    ):
        public, is_safe = public_question(row["question"])
        is_kept = is_safe and row["question"] != _ERASED
        unsafe = unsafe if is_safe or row["question"] == _ERASED else public
        await work.db.execute(
            "UPDATE claims SET question = $2, matter = $3 WHERE id = $1",
            row["id"],
            public if is_kept else None,
            matter_of(row["question"]).key if is_kept and is_free else None,
        )
    return unsafe


async def _rename(work: Work, hospital_id: UUID, attribute: str) -> str:
    name = next_attribute(
        FREE_TOPIC, await claims.attributes_used(work.db, hospital_id, FREE_TOPIC)
    )
    for table, column in _NAMED_BY_ATTRIBUTE.items():
        await work.db.execute(
            f"UPDATE {table} SET {column} = $3 WHERE hospital_id = $1 AND {column} = $2",
            hospital_id,
            attribute,
            name,
        )
    return name
