"""Every name and alias, by the words in it. A look-up costs the same however many there are."""

import re
from collections import defaultdict
from collections.abc import Iterator, Set
from dataclasses import dataclass
from functools import lru_cache
from uuid import UUID

from rapidfuzz.distance import OSA

from lastro_contracts.knowledge import Hospital
from lastro_hospital.vocabulary import is_verb
from lastro_knowledge_store.hospitals import vocabulary as v
from lastro_knowledge_store.hospitals.vocabulary import KINDS, Word, read_words
from lastro_portuguese.text import compose, words
from lastro_portuguese.typos import allowed_edits

_NOBODY: frozenset["Name"] = frozenset()
_SOUNDS = str.maketrans("zywk", "sivc")
_SILENT = re.compile(r"(?<![cln])h|(.)(?=\1)")
_LONGEST_WORD = 24
_COMPANY = re.compile(r"\s(?:S[./ ]?A|S/[CS])\.?$")


@dataclass(frozen=True, slots=True, eq=False)
class Name:
    hospital_id: UUID
    spelling: str
    """Folded, with every word."""
    kinds: frozenset[str]
    keys: tuple[str, ...]
    """The words that identify it: ("vale", "sereno") for "Hospital Vale Sereno"."""
    qualifier_at: int
    """Where among the keys a town or a unit is added: 2 in "Santa Casa de Pedra Lisa"."""
    initials: frozenset[str]
    """Guessed. Those that people really use are on record as aliases."""


class NameIndex:
    def __init__(self) -> None:
        self.hospitals: dict[UUID, Hospital] = {}
        self._names: dict[UUID, list[Name]] = {}
        self._by_word: defaultdict[str, set[Name]] = defaultdict(set)
        self._by_keys: defaultdict[tuple[str, ...], set[Name]] = defaultdict(set)
        self._by_initials: defaultdict[str, set[Name]] = defaultdict(set)
        self._by_kind: defaultdict[str, set[Name]] = defaultdict(set)
        self._by_slip: defaultdict[str, list[str]] = defaultdict(list)

    def drop(self, hospital_id: UUID) -> None:
        self.hospitals.pop(hospital_id, None)
        for name in self._names.pop(hospital_id, ()):
            for shelf in self._shelves(name):
                shelf.discard(name)

    def put(self, hospital: Hospital) -> None:
        self.drop(hospital.id)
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
        yield from (self._by_kind[kind] for kind in name.kinds)
        yield from (self._by_initials[initials] for initials in name.initials)

    def names_of(self, hospital_id: UUID) -> list[Name]:
        return self._names.get(hospital_id, [])

    def with_word(self, key: str) -> Set[Name]:
        return self._by_word.get(key, _NOBODY)

    def with_keys(self, keys: tuple[str, ...]) -> Set[Name]:
        return self._by_keys.get(keys, _NOBODY)

    def of_kind(self, kind: str) -> Set[Name]:
        return self._by_kind.get(kind, _NOBODY)

    def with_initials(self, initials: str) -> Set[Name]:
        return self._by_initials.get(initials, _NOBODY)

    def meant_by(self, typed: str) -> list[str]:
        """The words of names that a word may be a typo of. A real word is no typo."""
        if typed in v.HOMONYMS or typed in v.WELL_KNOWN or v.is_plain(typed) or is_verb(typed):
            return []
        if self._by_slip.keys().isdisjoint(_slips(typed)):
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
    text = _COMPANY.sub("", compose(written))
    every = read_words(text)
    distinctive = [word for word in every if word.key not in KINDS]
    added = (
        at
        for at, word in enumerate(distinctive[1:], start=1)
        if word.before in v.CONNECTORS | v.UNITS
        or word.after_pause
        or " - " in text[distinctive[at - 1].end : word.start]
    )
    return Name(
        hospital_id=hospital_id,
        spelling=" ".join(words(written)),
        kinds=KINDS.intersection(word.key for word in every),
        keys=tuple(word.key for word in distinctive),
        qualifier_at=next(added, len(distinctive)),
        initials=_initials(every) if distinctive else frozenset(),
    )


def _initials(name: list[Word]) -> frozenset[str]:
    """Of the whole name, and of its sort: any "Hospital Universitário…" may be the HU."""
    if name[0].key not in (v.HOSPITAL, "instituto"):
        return frozenset()
    letters = "".join(word.key[0] for word in name)
    says_sort = name[1].key in v.DESCRIPTORS or name[1].key == "clinicas"
    guesses = (letters, letters[:2]) if says_sort else (letters,)
    return frozenset(guess for guess in guesses if not v.is_plain(guess))


def sounds_alike(one: str, other: str) -> bool:
    return _sound(one) == _sound(other)


def _sound(word: str) -> str:
    return _SILENT.sub("", word.replace("ph", "f").translate(_SOUNDS))


@lru_cache(maxsize=1024)
def _slips(word: str) -> frozenset[str]:
    """Two words that are a typo apart share one of these. Words with digits have none."""
    if not (word.isalpha() and 3 <= len(word) <= _LONGEST_WORD):
        return frozenset()
    return frozenset({word, _sound(word), *(word[:at] + word[at + 1 :] for at in range(len(word)))})


def _is_typo(typed: str, key: str) -> bool:
    if sounds_alike(typed, key):
        return True
    if typed in v.GIVEN_NAMES:
        return False
    # A short word may lose a letter or swap two, but with one letter changed it is another word.
    slipped = len(key) == 4 and (len(typed) != 4 or sorted(typed) == sorted(key))
    return OSA.distance(typed, key) <= (1 if slipped else allowed_edits(key))
