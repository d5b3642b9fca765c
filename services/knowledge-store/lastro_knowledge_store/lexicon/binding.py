"""Keeps each end of the team's relations on one sense, as senses come and go."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from lastro_contracts.concepts import RelationType
from lastro_database.pool import Connection, Record
from lastro_knowledge_store.lexicon import identity, repository, selection
from lastro_knowledge_store.lexicon import team_repository as team
from lastro_knowledge_store.lexicon.identity import TEAM, word_node
from lastro_knowledge_store.lexicon.records import Place
from lastro_knowledge_store.lexicon.spelling import spelled


async def bind_waiting_ends(db: Connection, term: str) -> None:
    """A relation that named an undefined word goes to its only sense, and stays there."""
    if sense := selection.sole(await repository.meanings_of(db, [term])):
        await team.move_ends(db, word_node(term), sense.place)


async def bind_stored_relations(db: Connection) -> None:
    """Finish migration 0011. Before it, a removed sense left its relations to the whole word."""
    await team.take_turn(db)
    for row in await team.take_unbound_relations(db):
        ends = _ends(row)
        # An id is the hash of the ends that a relation was made with.
        was_moved = identity.relation_id(TEAM, RelationType(row["type"]), *ends) != row["id"]
        for end in ends:
            if end.node == word_node(end.term):
                await _bind_stored_end(db, row["id"], end, was_moved)


def _ends(row: Record) -> tuple[Place, Place]:
    return Place(row["subject_node"], row["subject"]), Place(row["object_node"], row["object"])


async def _bind_stored_end(db: Connection, relation_id: int, end: Place, was_moved: bool) -> None:
    meanings = await repository.meanings_of(db, [end.term])
    if not was_moved:
        # The team's senses come latest first, and the relation was waiting for the earliest.
        earliest = [meaning for meaning in meanings if meaning.source == TEAM][-1:]
        if sense := next(iter(earliest), None) or selection.sole(meanings):
            await team.move_ends(db, end.node, sense.place, only=relation_id)
    elif any(meaning.definition for meaning in meanings):
        # It was some removed sense's. From its other end, a gestor can still give it a new one.
        nowhere = Place(identity.sense_id(TEAM, f"removed {relation_id}"), end.term)
        await team.move_ends(db, end.node, nowhere, only=relation_id)
    else:
        await team.hide(db, relation_id)


def inherited_ids(old: Sequence[Record], new: Sequence[Record]) -> dict[int, int]:
    """The ids that a glossary's senses must take on a new import, where theirs would differ.

    A spreadsheet tells a word's senses apart only by their order, which a deleted row shifts.
    """
    before = _by_word(old)
    ids: dict[int, int] = {}
    for word, senses in _by_word(new).items():
        earlier = before.get(word, {})
        ids |= {senses[same]: earlier[same] for same in senses.keys() & earlier.keys()}
        gone = [sense_id for definition, sense_id in earlier.items() if definition not in senses]
        fresh = [definition for definition in senses if definition not in earlier]
        if len(gone) == len(fresh):  # reworded
            ids |= {senses[each]: sense_id for each, sense_id in zip(fresh, gone, strict=True)}
        elif earlier:
            ids |= {senses[each]: identity.sense_id(str(senses[each]), each) for each in fresh}
    return {own: inherited for own, inherited in ids.items() if own != inherited}


def _by_word(senses: Iterable[Record]) -> dict[str, dict[str, int]]:
    words: defaultdict[str, dict[str, int]] = defaultdict(dict)
    for sense in senses:
        words[spelled(sense["term"])][sense["definition"]] = sense["id"]
    return words
