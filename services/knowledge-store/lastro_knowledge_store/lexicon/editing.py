"""The requests by which the team adds, corrects and removes senses and relations."""

from collections.abc import Sequence
from datetime import datetime
from uuid import UUID

from lastro_bus.work import Work
from lastro_contracts import concepts
from lastro_contracts.base import Done
from lastro_contracts.concepts import Relation, Sense, SenseChange
from lastro_contracts.problems import Invalid, NotFound, Rejected
from lastro_database.pool import Connection
from lastro_knowledge_store.lexicon import identity, repository
from lastro_knowledge_store.lexicon import team_repository as team
from lastro_knowledge_store.lexicon.binding import bind_waiting_ends
from lastro_knowledge_store.lexicon.concepts import definitions_of, entry_of, find_entry
from lastro_knowledge_store.lexicon.identity import TEAM, public, stored
from lastro_knowledge_store.lexicon.records import Meaning, Place
from lastro_knowledge_store.lexicon.spelling import spelled
from lastro_portuguese.text import compose


async def add_sense(work: Work, request: concepts.AddSense) -> Sense:
    draft, term = request.sense, tidy(request.sense.term)
    await team.take_turn(work.db)
    meanings = await repository.meanings_of(work.db, [term])
    same = (m.place for m in meanings if m.source == TEAM and m.definition == draft.definition)
    place = next(same, None) or Place(identity.sense_id(TEAM, str(request.meta.id)), term)
    return await define(work, [place], draft, request.meta.at)


async def correct_sense(work: Work, request: concepts.CorrectSense) -> Sense:
    await team.take_turn(work.db)
    meanings = await _words_of(work.db, request.sense_id)
    old = meanings[0]
    if old.source != TEAM:
        await team.hide(work.db, old.id, corrected=True)
    kept = {"part_of_speech": old.part_of_speech, "area": old.area}
    given = request.change.model_dump(exclude_none=True) | dict.fromkeys(request.clears)
    change = SenseChange.model_validate(kept | given)
    return await define(work, [meaning.place for meaning in meanings], change, request.meta.at)


async def define(
    work: Work,
    places: Sequence[Place],
    change: SenseChange,
    at: datetime,
    help_request_id: UUID | None = None,
) -> Sense:
    """Store the team's definition of a meaning, under each of its words."""
    for place in places:
        # Before, for a sense that an import gave the word; after, for this one if it is the first.
        await bind_waiting_ends(work.db, place.term)
        await team.save_sense(work.db, place, change, at)
        await bind_waiting_ends(work.db, place.term)
    sense = (await definitions_of(work.db, places[:1]))[places[0].node].sense()
    await work.emit(concepts.ConceptDefined(sense=sense, help_request_id=help_request_id))
    return sense


async def remove_sense(work: Work, request: concepts.RemoveSense) -> Done:
    await team.take_turn(work.db)
    await withdraw(work, await _words_of(work.db, request.sense_id))
    return Done()


async def withdraw(work: Work, meanings: Sequence[Meaning]) -> None:
    for meaning in meanings:
        await bind_waiting_ends(work.db, meaning.term)
        if meaning.source != TEAM or await team.is_hidden(work.db, meaning.id):
            await team.hide(work.db, meaning.id)
        for relation_id in await team.delete_sense(work.db, meaning.id):
            await work.emit(concepts.ConceptsUnrelated(relation_id=public(relation_id)))
        await work.emit(concepts.ConceptRemoved(term=meaning.term, sense_id=public(meaning.id)))


async def withhold(work: Work, place: Place) -> None:
    """Nobody reads the definition until a gestor has seen it. The sense keeps its relations."""
    if await team.set_definition(work.db, place.node, None):
        await work.emit(concepts.ConceptRemoved(term=place.term, sense_id=public(place.node)))


async def restore(work: Work, node: int, definition: str) -> None:
    await team.take_turn(work.db)
    await team.set_definition(work.db, node, definition)
    for meaning in await repository.defined(work.db, [node]):
        await work.emit(concepts.ConceptDefined(sense=meaning.sense()))


async def add_relation(work: Work, request: concepts.AddRelation) -> Relation:
    db, draft = work.db, request.relation
    await team.take_turn(db)
    subject = await _end(db, draft.subject, draft.subject_sense_id)
    object_ = await _end(db, draft.object, draft.object_sense_id)
    if spelled(subject.term) == spelled(object_.term):
        raise Invalid("Uma relação liga dois termos diferentes.")
    if request.replaces:
        await _unrelate(work, request.replaces)
    ends = (subject, object_)
    relation_id = await team.same_relation(db, draft.type, ends)
    if relation_id is None:
        relation_id = identity.relation_id(TEAM, draft.type, subject, object_)
        await team.save_relation(db, relation_id, draft.type, ends, draft.author, request.meta.at)
    edge = await team.find_relation(db, relation_id)
    assert edge, "both of its ends are live"
    relation = edge.relation(await definitions_of(db, ends))
    await work.emit(concepts.ConceptsRelated(relation=relation))
    return relation


async def remove_relation(work: Work, request: concepts.RemoveRelation) -> Done:
    await team.take_turn(work.db)
    await _unrelate(work, request.relation_id)
    return Done()


async def _unrelate(work: Work, relation_id: str) -> None:
    edge = await team.find_relation(work.db, stored(relation_id))
    if edge is None:
        raise NotFound("Esta relação não existe.")
    if edge.row["source"] == TEAM:
        await team.delete_relation(work.db, edge.id)
    else:
        await team.hide(work.db, edge.id)
    await work.emit(concepts.ConceptsUnrelated(relation_id=relation_id))


async def _end(db: Connection, typed: str, sense_id: str | None) -> Place:
    term = tidy(typed)
    entry = await entry_of(db, term, sense_id) or await find_entry(db, term, sense_id)
    if sense_id and (entry is None or public(entry.sense.id) != sense_id):
        raise NotFound(f"“{term}” não tem esse sentido.", details={"sense_id": sense_id})
    if entry and not sense_id and len(entry.senses) > 1:
        raise Rejected(
            f"“{entry.sense.term}” tem mais de um sentido. Escolha o desta relação.",
            code="AMBIGUOUS_SENSE",
            details={
                "term": term,
                "senses": [s.sense().model_dump(mode="json") for s in entry.senses],
            },
        )
    return entry.sense.place if entry else Place(identity.word_node(term), term)


async def _words_of(db: Connection, sense_id: str) -> list[Meaning]:
    if meanings := await repository.defined(db, [stored(sense_id)]):
        return meanings
    raise NotFound("Esta definição não existe.")


def tidy(term: str) -> str:
    if not spelled(term):
        raise Invalid("O termo deve ter pelo menos uma letra ou um algarismo.")
    return " ".join(compose(term).split())
