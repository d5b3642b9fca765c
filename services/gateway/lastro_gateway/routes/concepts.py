"""Reading and editing the dictionary and its graph."""

from typing import Annotated
from uuid import UUID

from fastapi import Query, Request

from lastro_contracts import concepts, lexicon
from lastro_contracts.base import Done, Model, Name, Ordinal, Page
from lastro_contracts.concepts import EntryId, Relation, RelationDraft, Sense
from lastro_contracts.envelope import Scope
from lastro_contracts.lexicon import LexiconSource
from lastro_contracts.problems import NotFound
from lastro_gateway.routing import ask, protected_router

router = protected_router(Scope.GESTOR, "concepts")


class Activation(Model):
    chunks: Ordinal
    """How many were sent, numbered from 0."""


@router.get("/concepts")
async def list_senses(
    request: Request, wanted: Annotated[concepts.SenseFilter, Query()]
) -> Page[Sense]:
    """Definitions, in alphabetical order."""
    return await ask(request, concepts.ListSenses(filter=wanted))


@router.post("/concepts", status_code=201)
async def add_sense(request: Request, body: concepts.SenseDraft) -> Sense:
    return await ask(request, concepts.AddSense(sense=body))


@router.get("/concepts/terms/{term:path}")
async def get_concept(
    request: Request, term: Name, sense_id: EntryId | None = None
) -> concepts.Concept:
    """A word's senses, and the relations of one of them. A 404 suggests near misses."""
    query = concepts.ConceptQuery(phrases=[term], sense_id=sense_id, max_links=100)
    [found] = (await ask(request, concepts.LookUpConcepts(queries=[query]))).items
    if found.concept is None:
        raise NotFound(f"Não há definição de “{term}”.", suggestions=found.near_misses)
    return found.concept


@router.get("/concepts/graph")
async def get_neighbourhood(
    request: Request, query: Annotated[concepts.GraphQuery, Query()]
) -> concepts.Subgraph:
    return await ask(request, concepts.GetNeighbourhood(query=query))


@router.get("/concepts/path")
async def find_path(
    request: Request, query: Annotated[concepts.PathQuery, Query()]
) -> concepts.ConceptPath:
    return await ask(request, concepts.FindPath(query=query))


@router.put("/concepts/senses/{sense_id}")
async def correct_sense(request: Request, sense_id: EntryId, body: concepts.SenseChange) -> Sense:
    """A null `part_of_speech` or `area` clears it, and one that is left out stays."""
    given = body.model_dump(include={"part_of_speech", "area"}, exclude_unset=True)
    clears = [name for name, value in given.items() if value is None]
    correction = {"sense_id": sense_id, "change": body, "clears": clears}
    return await ask(request, concepts.CorrectSense.model_validate(correction))


@router.delete("/concepts/senses/{sense_id}")
async def remove_sense(request: Request, sense_id: EntryId) -> Done:
    """Its relations go with it. It stays removed when its source is imported again."""
    return await ask(request, concepts.RemoveSense(sense_id=sense_id))


@router.post("/concepts/relations", status_code=201)
async def add_relation(request: Request, body: RelationDraft) -> Relation:
    return await ask(request, concepts.AddRelation(relation=body))


@router.put("/concepts/relations/{relation_id}")
async def correct_relation(request: Request, relation_id: EntryId, body: RelationDraft) -> Relation:
    """The corrected relation has an id of its own."""
    return await ask(request, concepts.AddRelation(relation=body, replaces=relation_id))


@router.delete("/concepts/relations/{relation_id}")
async def remove_relation(request: Request, relation_id: EntryId) -> Done:
    """It stays removed when its source is imported again."""
    return await ask(request, concepts.RemoveRelation(relation_id=relation_id))


@router.get("/lexicon/sources")
async def list_lexicon_sources(request: Request) -> Page[LexiconSource]:
    return await ask(request, lexicon.ListSources())


@router.delete("/lexicon/sources/{name}")
async def remove_lexicon_source(request: Request, name: lexicon.SourceName) -> Done:
    return await ask(request, lexicon.RemoveSource(name=name))


@router.post("/lexicon/imports", status_code=201)
async def begin_lexicon_import(
    request: Request, body: lexicon.SourceDraft
) -> lexicon.LexiconImport:
    return await ask(request, lexicon.BeginImport(source=body))


@router.put("/lexicon/imports/{import_id}/chunks/{number}")
async def stage_lexicon_chunk(
    request: Request, import_id: UUID, number: int, body: lexicon.Chunk
) -> Done:
    return await ask(request, lexicon.StageChunk(import_id=import_id, number=number, chunk=body))


@router.post("/lexicon/imports/{import_id}/activate")
async def activate_lexicon_import(
    request: Request, import_id: UUID, body: Activation
) -> LexiconSource:
    """Replaces the source of the same name, all at once."""
    return await ask(request, lexicon.ActivateImport(import_id=import_id, chunks=body.chunks))


@router.delete("/lexicon/imports/{import_id}")
async def abandon_lexicon_import(request: Request, import_id: UUID) -> Done:
    return await ask(request, lexicon.AbandonImport(import_id=import_id))
