"""Finds a hospital that a text points at only by contrast with the conversation's."""

from collections.abc import Sequence
from uuid import UUID

from lastro_knowledge_store.hospitals import vocabulary as v
from lastro_knowledge_store.hospitals.fitting import Fit
from lastro_knowledge_store.hospitals.index import Name, NameIndex
from lastro_knowledge_store.hospitals.mentions import Mention
from lastro_knowledge_store.hospitals.vocabulary import Word
from lastro_portuguese.text import fold

_MOST_UNITS = 30
"""A word that more names than this share is not the name of a group of units."""


def sister_unit(index: NameIndex, words: Sequence[Word], current: UUID) -> Mention | None:
    """ "E no sul?", after "Monte Azul Norte"."""
    sisters = {name.keys[-1]: name for name in _sisters(index, current)}
    for word in words:
        sister = sisters.get(word.key)
        if sister and word.before in v.LOCATIVES | v.ARTICLES | v.UNITS:
            if word.is_plain and word.before not in v.UNITS:
                continue
            names = index.with_keys(sister.keys)
            return Mention([], [word], Fit([word], sister.keys, names, names, False, False))
    return None


def points_elsewhere(text: str) -> bool:
    """ "E no outro hospital?" says only that it is not this one."""
    return bool(v.THE_OTHER.search(fold(text)))


def _sisters(index: NameIndex, current: UUID) -> set[Name]:
    """The names that differ from one of this hospital's in their last word alone."""
    sisters: set[Name] = set()
    for own in index.names_of(current):
        if (group := own.keys[:-1]) and group != (v.SAINT,):
            alike = min(map(index.with_word, group), key=len)
            if len(alike) <= _MOST_UNITS:
                sisters |= {n for n in alike if n.keys[:-1] == group and n.hospital_id != current}
    return sisters
