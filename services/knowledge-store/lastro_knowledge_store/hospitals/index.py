"""Every name and alias, by the words in it. A look-up costs the same however many there are."""

import re
from collections import defaultdict
from collections.abc import Iterator, Set
from dataclasses import dataclass
from uuid import UUID

from rapidfuzz.distance import OSA

from lastro_contracts.knowledge import Hospital
from lastro_knowledge_store.hospitals.vocabulary import (
    EVERYDAY,
    GIVEN_NAMES,
    HOSPITAL,
    KINDS,
    PLAIN,
    read_words,
)
from lastro_portuguese.text import compose, words
from lastro_portuguese.typos import allowed_edits

_NOBODY: frozenset["Name"] = frozenset()
_SOUNDS = str.maketrans("zywk", "sivc")
_SILENT = re.compile(r"(?<![cln])h|(.)(?=\1)")
_LONGEST_WORD = 24


@dataclass(frozen=True, slots=True, eq=False)
class Name:
    hospital_id: UUID
    spelling: str
    """Folded, with every word."""
    kinds: frozenset[str]
    keys: tuple[str, ...]
    """The words that identify it: ("vale", "sereno") for "Hospital Vale Sereno"."""
    initials: str


class NameIndex:
    def __init__(self) -> None:
        self.hospitals: dict[UUID, Hospital] = {}
        self._names: dict[UUID, list[Name]] = {}
        self._by_word: defaultdict[str, set[Name]] = defaultdict(set)
        self._by_keys: defaultdict[tuple[str, ...], set[Name]] = defaultdict(set)
        self._by_initials: defaultdict[str, set[Name]] = defaultdict(set)
        self._by_slip: defaultdict[str, list[str]] = defaultdict(list)

    def put(self, hospital: Hospital) -> None:
        for name in self._names.get(hospital.id, ()):
            for shelf in self._shelves(name):
                shelf.discard(name)
        self.hospitals[hospital.id] = hospital
        self._names[hospital.id] = [
            read_name(hospital.id, n) for n in (hospital.name, *hospital.aliases)
        ]
        for name in self._names[hospital.id]:
            for key in name.keys:
                if key not in self._by_word:
                    for slip in _slips(key):
                        self._by_slip[slip].append(key)
            for shelf in self._shelves(name):
                shelf.add(name)

    def _shelves(self, name: Name) -> Iterator[set[Name]]:
        yield from (self._by_word[key] for key in name.keys)
        yield self._by_keys[name.keys]
        if name.initials:
            yield self._by_initials[name.initials]

    def names_of(self, hospital_id: UUID) -> list[Name]:
        return self._names.get(hospital_id, [])

    def with_word(self, key: str) -> Set[Name]:
        return self._by_word.get(key, _NOBODY)

    def with_keys(self, keys: tuple[str, ...]) -> Set[Name]:
        return self._by_keys.get(keys, _NOBODY)

    def with_initials(self, initials: str) -> Set[Name]:
        return self._by_initials.get(initials, _NOBODY)

    def meant_by(self, typed: str) -> list[str]:
        """The words of names that a word may be a typo of. A real word is no typo."""
        if typed in EVERYDAY:
            return []
        near = {key for slip in _slips(typed) for key in self._by_slip.get(slip, ())}
        return sorted(key for key in near if key != typed and _is_typo(typed, key))

    def search(self, query: str) -> list[UUID]:
        """The hospitals with a name that contains the query, or all of its words."""
        fragment = " ".join(words(query))
        if not fragment:
            return []
        found = {n for names in self._names.values() for n in names if fragment in n.spelling}
        keys = [word.key for word in read_words(compose(query)) if word.key not in KINDS]
        if keys and not found:
            readings = [[key, *self.meant_by(key)] for key in keys]
            fits = [{name for key in either for name in self.with_word(key)} for either in readings]
            found = set.intersection(*fits) | set(self.with_initials(fragment))
        return list({name.hospital_id for name in found})


def read_name(hospital_id: UUID, written: str) -> Name:
    every = [word.key for word in read_words(compose(written))]
    keys = tuple(key for key in every if key not in KINDS)
    initials = "".join(key[0] for key in every)
    has_initials = keys and every[0] == HOSPITAL and initials.isalpha() and initials not in PLAIN
    kinds = KINDS.intersection(every)
    return Name(
        hospital_id, " ".join(words(written)), kinds, keys, initials if has_initials else ""
    )


def _sound(word: str) -> str:
    return _SILENT.sub("", word.replace("ph", "f").translate(_SOUNDS))


def _slips(word: str) -> set[str]:
    """Two words that are a typo apart share one of these. Words with digits have none."""
    if not (word.isalpha() and 3 <= len(word) <= _LONGEST_WORD):
        return set()
    return {word, _sound(word), *(word[:at] + word[at + 1 :] for at in range(len(word)))}


def _is_typo(typed: str, key: str) -> bool:
    if _sound(typed) == _sound(key):
        return True
    if typed in GIVEN_NAMES:
        return False
    # A short word may lose a letter or swap two, but with one letter changed it is another word.
    slipped = len(key) == 4 and (len(typed) != 4 or sorted(typed) == sorted(key))
    return OSA.distance(typed, key) <= (1 if slipped else allowed_edits(key))
