"""The requests that read the lexicon."""

from lastro_bus.work import Work
from lastro_contracts.base import Page
from lastro_contracts.concepts import (
    ConceptPath,
    ConceptQuery,
    FindPath,
    GetNeighbourhood,
    Headwords,
    ListSenses,
    Lookup,
    LookUpConcepts,
    Lookups,
    ResolveTerms,
    Sense,
    Subgraph,
)
from lastro_database.paging import page_of, position
from lastro_database.pool import Connection
from lastro_knowledge_store.lexicon import concepts, graph, repository, resolution
from lastro_knowledge_store.lexicon.records import Meaning
from lastro_knowledge_store.lexicon.spelling import key_of
from lastro_knowledge_store.lexicon.undefined import find_undefined

_MAX_UNDEFINED_PHRASES = 5


async def look_up(work: Work, request: LookUpConcepts) -> Lookups:
    return Lookups(items=[await _look_up(work.db, query) for query in request.queries])


async def _look_up(db: Connection, query: ConceptQuery) -> Lookup:
    if found := await resolution.resolve_first(db, query.phrases):
        phrase, match = found
        entry = await concepts.entry_of(db, match.term, query.sense_id, query.context, query.area)
        if entry:
            concept = await concepts.describe(db, entry, query.max_links, query.link_types)
            return Lookup(phrase=phrase, concept=concept, alternatives=match.alternatives)
    near_misses = await resolution.suggest(db, query.phrases) if query.suggest else []
    for phrase in query.phrases[:_MAX_UNDEFINED_PHRASES]:
        if place := await find_undefined(db, phrase):
            named = await concepts.describe_undefined(db, place, query.max_links, query.link_types)
            return Lookup(phrase=phrase, undefined=named, near_misses=near_misses)
    return Lookup(near_misses=near_misses)


async def resolve_terms(work: Work, request: ResolveTerms) -> Headwords:
    found = await resolution.resolve(work.db, request.phrases)
    return Headwords(terms={phrase: match.term for phrase, match in found.items()})


async def find_path(work: Work, request: FindPath) -> ConceptPath:
    query = request.query
    start = await _terminal(work.db, query.start, query.start_sense_id)
    end = await _terminal(work.db, query.end, query.end_sense_id)
    if start and end:
        return await graph.find_path(work.db, start, end, query)
    return ConceptPath(start=start.term if start else None, end=end.term if end else None)


async def _terminal(db: Connection, phrase: str, sense_id: str | None) -> graph.Terminal | None:
    if entry := await concepts.find_entry(db, phrase, sense_id):
        return graph.Terminal.of(entry)
    place = await find_undefined(db, phrase)
    return graph.Terminal(place.term, [place], []) if place else None


async def get_neighbourhood(work: Work, request: GetNeighbourhood) -> Subgraph:
    query = request.query
    if entry := await concepts.find_entry(work.db, query.term, query.sense_id):
        return await graph.neighbourhood(work.db, entry, query)
    return Subgraph(nodes=[], relations=[])


async def list_senses(work: Work, request: ListSenses) -> Page[Sense]:
    wanted = request.filter
    prefix = (key_of(wanted.q) or wanted.q) if wanted.q else ""
    rows = await repository.search(
        work.db, prefix, wanted.source, position(wanted) or 0, wanted.limit + 1
    )
    return page_of(rows, wanted, lambda row: Meaning.of(row).sense(), key="n")
