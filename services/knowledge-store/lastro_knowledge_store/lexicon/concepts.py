"""A word, the sense that is meant, and where that sense stands in the graph."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from lastro_contracts.concepts import SYMMETRIC, Concept, Link, RelationType, UndefinedTerm
from lastro_database.pool import Connection
from lastro_knowledge_store.lexicon import repository, resolution, selection
from lastro_knowledge_store.lexicon.identity import is_curated, public, word_node
from lastro_knowledge_store.lexicon.records import Edge, Meaning, Place
from lastro_knowledge_store.lexicon.spelling import spelled

_MAX_SENSES = 30


@dataclass(frozen=True)
class Entry:
    sense: Meaning
    senses: list[Meaning]
    meanings: list[Meaning]
    """Those without a definition too."""
    places: list[Place]
    """The nodes whose relations hold for `sense`."""


async def entry_of(
    db: Connection,
    term: str,
    sense_id: str | None = None,
    context: Sequence[str] = (),
    area: str | None = None,
) -> Entry | None:
    meanings = await repository.meanings_of(db, [term])
    groups = selection.ranked(meanings)
    if not groups:
        return None
    senses = [sense for group in groups for sense in group]
    asked = (m for m in meanings if m.definition and public(m.id) == sense_id)
    sense = next(asked, None) or selection.choose(groups[0], context, area)
    places = [sense.place]
    if (only := selection.sole(meanings)) and only.id == sense.id:
        places.append(Place(word_node(term), sense.term))
    if not is_curated(sense.priority):
        places.append(Place(word_node(term, curated=False), sense.term))
    if candidates := selection.possible_twins(sense, meanings):
        edges = await repository.edges(db, [candidate.place for candidate in candidates])
        if twin := selection.twin(sense, sense is senses[0], candidates, edges):
            places.append(twin.place)
    return Entry(sense, senses, meanings, places)


async def find_entry(db: Connection, phrase: str, sense_id: str | None = None) -> Entry | None:
    found = await resolution.resolve_first(db, [phrase])
    return await entry_of(db, found[1].term, sense_id) if found else None


async def edges_from(
    db: Connection, places: Collection[Place], types: Collection[RelationType] = ()
) -> list[Edge]:
    """An end that names only a word leads to its sense, if it has just one."""
    edges = await repository.edges(db, places, types)
    loose = {
        e.there.term for e in edges if e.is_curated and e.there.node == word_node(e.there.term)
    }
    bound = await sole_senses(db, loose)
    return [edge._replace(there=bound.get(edge.there.node, edge.there)) for edge in edges]


async def sole_senses(db: Connection, terms: Collection[str]) -> dict[int, Place]:
    """By the node of each of these words that has one."""
    meanings: defaultdict[int, list[Meaning]] = defaultdict(list)
    for meaning in await repository.meanings_of(db, terms) if terms else ():
        meanings[word_node(meaning.term)].append(meaning)
    return {word: only.place for word, each in meanings.items() if (only := selection.sole(each))}


def distinct(edges: Sequence[Edge]) -> list[Edge]:
    """The first of those that say the same of the same two words."""
    first: dict[object, Edge] = {}
    for edge in edges:
        ends = [spelled(edge.here.term), spelled(edge.there.term)]
        ordered = sorted(ends) if edge.type in SYMMETRIC else ends[:: 1 if edge.outgoing else -1]
        if ends[0] != ends[1]:
            first.setdefault((edge.type, *ordered), edge)
    return list(first.values())


async def definitions_of(db: Connection, places: Collection[Place]) -> dict[int, Meaning]:
    """By node, and under the word that reached it."""
    found: dict[int, Meaning] = {}
    wanted = set(places)
    for meaning in await repository.defined(db, {place.node for place in places}):
        if meaning.id not in found or meaning.place in wanted:
            found[meaning.id] = meaning
    return found


async def describe(
    db: Connection, entry: Entry, max_links: int, types: Collection[RelationType]
) -> Concept:
    sense = entry.sense
    edges = await edges_from(db, entry.places, types)
    edges = distinct([edge._replace(here=sense.place) for edge in edges if edge.is_worth_showing])
    listed = entry.senses[:_MAX_SENSES]
    if sense not in listed:
        listed = [*listed[: _MAX_SENSES - 1], sense]
    return Concept(
        term=sense.term,
        sense=sense.sense(),
        senses=[each.sense() for each in listed],
        links=await _links(db, sense.term, edges[:max_links], {sense.id: sense}),
        link_count=len(edges),
    )


async def describe_undefined(
    db: Connection, place: Place, max_links: int, types: Collection[RelationType]
) -> UndefinedTerm:
    edges = distinct(await edges_from(db, [place], types))[:max_links]
    return UndefinedTerm(term=place.term, links=await _links(db, place.term, edges, {}))


async def _links(
    db: Connection, term: str, edges: Sequence[Edge], own: dict[int, Meaning]
) -> list[Link]:
    if not edges:
        return []
    neighbours = [edge.there for edge in edges]
    defined = await definitions_of(db, neighbours) | own
    degrees = await repository.degrees(db, neighbours, besides=term)
    return [
        Link(
            relation=edge.relation(defined),
            outgoing=edge.outgoing,
            term=edge.there.term,
            sense_id=public(edge.there.node) if edge.there.node in defined else None,
            degree=degree,
        )
        for edge, degree in zip(edges, degrees, strict=True)
    ]
