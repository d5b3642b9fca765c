"""Ids are hashes of what a source calls things, so that they outlive an import."""

from hashlib import blake2b

from lastro_contracts.concepts import SYMMETRIC, RelationType, Tier
from lastro_knowledge_store.lexicon.spelling import spelled

TEAM = "team"
STARTER = "starter"
TEAM_LOAD = 0
TIERS = list(Tier)
"""A tier's place here is its priority."""
MODERN = TIERS.index(Tier.MODERN)
HISTORIC = TIERS.index(Tier.HISTORIC)


def is_curated(priority: int) -> bool:
    return priority < MODERN


def _hash(text: str) -> int:
    return int.from_bytes(blake2b(text.encode(), digest_size=8).digest(), signed=True)


def sense_id(source: str, key: str) -> int:
    return _hash(f"sense\x1f{source}\x1f{key}")


def word_node(term: str, *, curated: bool = True) -> int:
    """The end of a relation that names a word and no sense.

    A curated one holds for the word's sense if it has only one. A public one holds for no curated
    sense: a dictionary's "sentinela: plantão" says nothing about a doctor's shift.
    """
    return _hash(f"word\x1f{curated}\x1f{spelled(term)}")


def relation_id(
    source: str, kind: RelationType, subject: tuple[int, str], object_: tuple[int, str]
) -> int:
    a, b = sorted([subject, object_]) if kind in SYMMETRIC else (subject, object_)
    return _hash(f"relation\x1f{source}\x1f{kind}\x1f{a[0]}\x1f{a[1]}\x1f{b[0]}\x1f{b[1]}")


def public(stored: int) -> str:
    """As text, since JavaScript would round a 64-bit number."""
    return stored.to_bytes(8, signed=True).hex()


def stored(entry_id: str) -> int:
    return int.from_bytes(bytes.fromhex(entry_id), signed=True)
