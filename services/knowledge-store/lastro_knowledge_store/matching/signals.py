"""How alike a question and a stored answer are, in the ways that `ranking.yaml` weighs."""

from math import sqrt

from lastro_hospital.glossary import FACETS
from lastro_hospital.matters import Matter
from lastro_knowledge_store.matching.certainty import contrasts, mentions
from lastro_knowledge_store.matching.entries import Entry
from lastro_knowledge_store.matching.profiles import dot, profile_of, term_rarity

_SHARED_BEGINNING = 7


def signals(question: str, asked: Matter, entry: Entry) -> dict[str, float]:
    stored = entry.matter
    ours, whole = profile_of(question, asked.topic), entry.profile
    theirs = entry.question_profile
    known = stored.terms | stored.context | entry.said
    missing = {t for t in asked.details if t not in known and not mentions(entry, t)}
    stated = frozenset().union(stored.terms, *(passage.facets for passage in entry.passages))
    said = asked.terms | asked.context
    beginnings = {term[:_SHARED_BEGINNING] for term in known}
    shared = frozenset(term for term in said - FACETS if term[:_SHARED_BEGINNING] in beginnings)
    of_its_topic = said & stored.topic.words - known if stored.topic else frozenset()
    return {
        "words": sqrt(dot(ours.words, whole.words)),
        "rarest_shared": max(map(term_rarity, shared), default=0) ** 2 / 100,
        "fields": dot(ours.fields, whole.fields),
        "question_fields": dot(ours.fields, theirs.fields),
        "topics": sqrt(dot(ours.topics, whole.topics)),
        "topic_words": _weight(of_its_topic) / (_weight(said) or 1),
        "other_topic": asked.topic is not None and asked.topic is not stored.topic,
        "no_topic_odds": sqrt(ours.no_topic * theirs.no_topic),
        "contrast": contrasts(asked, entry),
        "part_missing": bool(asked.topic and missing & asked.topic.parts),
        "facet_missing": bool(asked.facets - stated),
    }


def _weight(terms: frozenset[str]) -> float:
    return sum(map(term_rarity, terms))
