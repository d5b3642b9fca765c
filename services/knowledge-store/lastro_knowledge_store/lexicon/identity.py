"""Ids are hashes of what a source calls things, so that they outlive an import."""

from hashlib import blake2b

from lastro_contracts.concepts import SYMMETRIC, RelationType, Tier
from lastro_knowledge_store.lexicon.spelling import spelled

TEAM = "team"
STARTER = "starter"
TEAM_LOAD = 0
TIERS = list(Tier)
"""A tier's place here is its priority."""


def is_curated(priority: int) -> bool:
    return priority <= TIERS.index(Tier.STARTER)


def _hash(*parts: object) -> int:
    digest = blake2b("\x1f".join(map(str, parts)).encode(), digest_size=8).digest()
    return int.from_bytes(digest, signed=True)


def sense_id(source: str, key: str) -> int:
    return _hash("sense", source, key)


def word_node(term: str, *, curated: bool = True) -> int:
    """The end of a relation that names a word and no sense.

    A curated one holds for whatever sense the word has. A public one does not: a dictionary's
    "sentinela: plantão" says nothing about a doctor's shift.
    """
    return _hash("word", curated, spelled(term))


def relation_id(
    source: str, kind: RelationType, subject: tuple[int, str], object_: tuple[int, str]
) -> int:
    ends = sorted([subject, object_]) if kind in SYMMETRIC else [subject, object_]
    return _hash("relation", source, kind, *ends[0], *ends[1])


def public(stored: int) -> str:
    """As text, since JavaScript would round a 64-bit number."""
    return stored.to_bytes(8, signed=True).hex()


def stored(entry_id: str) -> int:
    return int.from_bytes(bytes.fromhex(entry_id), signed=True)
