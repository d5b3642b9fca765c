"""A chunk of a source, as rows of the tables."""

from typing import Any, NamedTuple

from lastro_contracts.lexicon import Chunk, RelationRow
from lastro_knowledge_store.lexicon.identity import is_curated, relation_id, sense_id, word_node
from lastro_knowledge_store.lexicon.spelling import key_of
from lastro_portuguese.text import compose, fold


class Rows(NamedTuple):
    senses: list[tuple[Any, ...]]
    relations: list[tuple[Any, ...]]
    inflections: list[tuple[Any, ...]]


def rows_of(chunk: Chunk, number: int, source: str, priority: int) -> Rows:
    senses = [
        (
            sense_id(source, row.key),
            row.rank,
            compose(term),
            key_of(term),
            row.definition,
            row.part_of_speech,
            row.area,
            row.printed_as if row.printed_as != term else None,
        )
        for row in chunk.senses
        for term in row.terms
    ]
    relations = [
        _relation(row, (number << 20) + index, source, is_curated(priority))
        for index, row in enumerate(chunk.relations)
    ]
    inflections = [
        (row.is_verb, fold(row.stem), row.lemma, row.stem, row.endings) for row in chunk.inflections
    ]
    return Rows(senses, relations, inflections)


def _relation(row: RelationRow, position: int, source: str, curated: bool) -> tuple[Any, ...]:
    def end(term: str, key: str | None) -> tuple[int, str]:
        return sense_id(source, key) if key else word_node(term, curated=curated), compose(term)

    subject, object_ = end(row.subject, row.subject_key), end(row.object, row.object_key)
    hashed = relation_id(source, row.type, subject, object_)
    return hashed, subject[0], object_[0], position, row.inferred, row.type, subject[1], object_[1]
