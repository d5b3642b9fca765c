"""What sort of word a word is, as far as screening cares."""

import re
from collections.abc import Iterator
from enum import Enum, auto
from functools import lru_cache

from lastro_hospital.glossary import is_listed, spelled
from lastro_portuguese.data import load_data
from lastro_portuguese.plurals import number_key

_DATA = load_data(__package__, "data/vocabulary.yaml")
_SHORTEST_WITH_GENDER = 6
_SHORTEST_TYPO = 7


class WordList:
    """Folded words, found in either number and gender. A final * stands for any ending."""

    def __init__(self, listed: str, endings: str = "(?!)") -> None:
        entries = listed.split()
        self._words = {number_key(word) for word in entries}
        self._beginnings = tuple(word[:-1] for word in entries if word.endswith("*"))
        self._endings = re.compile(endings)
        self._has = lru_cache(maxsize=16_384)(self._look_up)

    def __contains__(self, word: str) -> bool:
        return self._has(word)

    def _look_up(self, word: str) -> bool:
        singular = number_key(word)
        has_gender = len(singular) >= _SHORTEST_WITH_GENDER
        masculine = re.sub(r"(?<=or)a$|(a)$", lambda it: "o" if it[1] else "", singular)
        return (
            singular in self._words
            or (has_gender and masculine in self._words)
            or word.startswith(self._beginnings)
            or bool(self._endings.fullmatch(word))
        )


class Sort(Enum):
    PLAIN = auto()
    NAME = auto()
    PAST = auto()
    """A verb that narrates."""
    FIRST_PERSON = auto()
    TEAM = auto()
    """A verb that says what "we" do, or tells several people what to do."""
    GLOSSARY = auto()
    """Known only from doctors' questions. In an answer it is no safer than an unknown word."""
    UNKNOWN = auto()


CARE = WordList(_DATA["care"], _DATA["care_endings"])
ROLES = WordList(_DATA["roles"], _DATA["role_endings"])
CONVERSATION = WordList(_DATA["conversation"])
GRAMMAR_WORDS = frozenset(f"{_DATA['grammar']} {_DATA['interjections']}".split())

ALSO_NAMES = frozenset(_DATA["also_names"].split())
LIKE_A_NAME, TECHNICAL = (re.compile(_DATA[f"{it}_endings"]) for it in ("name", "technical"))

_MEDICAL = re.compile(_DATA["care_endings"])
_NAMES = frozenset(_DATA["given_names"].split())
_FEMININE = re.sub(r"o\b", "a", _DATA["adjectives"])
_THINGS = WordList(f"{_DATA['things']} {_DATA['adjectives']} {_FEMININE}")
_PAST = re.compile(
    r"\w{2,}(?:ou|ei|[aei]ram|avam?|eu|iu)|fez|fiz|quis|veio|deu|viu|disse|pos|trouxe"
)
_DIMINUTIVE = re.compile(r"(...+?)(?:zinh[oa]|zim|inh([oa]))s?")


def _forms(verb: str) -> Iterator[tuple[str, Sort]]:
    root, vowel = verb[:-2], verb[-2]
    if vowel == "a":
        present, asked = "a", re.sub("c$", "qu", re.sub("g$", "gu", root)) + "e"
    else:
        present, asked = "e", root + "a"
    participle = root + ("ad" if vowel == "a" else "id")
    yield from ((form, Sort.TEAM) for form in (f"{asked}m", f"{root}{vowel}mos"))
    yield f"{root}o", Sort.FIRST_PERSON
    if vowel != "a":
        yield f"{root}i", Sort.PAST
    plain = [verb, f"{verb}em", f"{root}{present}", f"{root}{present}m", f"{root}{vowel}ndo", asked]
    plain += [f"{verb}a", f"{verb}ao"]
    plain += [participle + ending for ending in ("o", "a", "os", "as")]
    yield from ((form, Sort.PLAIN) for form in plain)


_FORMS = [form for verb in _DATA["verbs"].split() for form in _forms(verb)]
# "Cobram" is a plain form of "cobrar", though it is an order with "cobrir".
_VERBS = dict(_FORMS) | {form: sort for form, sort in _FORMS if sort is Sort.PLAIN}
_VERBS |= dict.fromkeys(
    " ".join(_DATA[k] for k in ("irregular", "agency", "changes")).split(), Sort.PLAIN
)
_EVERYDAY_FORMS = (
    form
    for verb in re.findall(r"\w{2,}[aei]r\b", _DATA["everyday"])
    for form, sort in _forms(verb)
    if sort is Sort.PLAIN
)
_EVERYDAY = WordList(" ".join([_DATA["everyday"], *_EVERYDAY_FORMS]))


def _full_sizes(word: str) -> list[str]:
    """What a diminutive may stand for: "chavinha" is "chave", and "fraquinho" is "fraco"."""
    found = _DIMINUTIVE.fullmatch(word)
    if found is None:
        return []
    root, gender = found.groups()
    return [re.sub("qu$", "c", root) + gender, f"{root}e"] if gender else [root]


def is_thing(word: str) -> bool:
    return (word in _THINGS or word in CARE) and word not in ROLES


def is_medical(word: str) -> bool:
    """A drug, an illness or a treatment that only its ending gives away."""
    return bool(_MEDICAL.fullmatch(word)) and not (
        word in _THINGS or word in _VERBS or word in _EVERYDAY
    )


def is_an_order(word: str) -> bool:
    """To several people: "avisem"."""
    return sort_of(word) is Sort.TEAM and not word.endswith("mos")


def may_be_a_verb(word: str) -> bool:
    return word in _VERBS


def is_verb(word: str) -> bool:
    """And no noun besides, as "entrega" is."""
    return word in _VERBS and word not in _THINGS


@lru_cache(maxsize=16_384)
def sort_of(word: str) -> Sort:
    """
    >>> [sort_of(word).name for word in ("avisa", "avisou", "avisem", "ana", "careca")]
    ['PLAIN', 'PAST', 'TEAM', 'NAME', 'UNKNOWN']
    """
    if word in GRAMMAR_WORDS or len(word) == 1 or not word.isalpha():
        return Sort.PLAIN
    if word in _NAMES or (word not in _THINGS and not ALSO_NAMES.isdisjoint(_full_sizes(word))):
        return Sort.NAME
    if any(it in _THINGS for it in (word, *_full_sizes(word))) or word in CARE or word in ROLES:
        return Sort.PLAIN
    if word in _VERBS:
        return _VERBS[word]
    if _PAST.fullmatch(word):
        return Sort.PAST
    if re.fullmatch(r"\w{2,}[aei]mos", word):
        return Sort.TEAM
    # "Simm" and "fika" are everyday words all the same.
    meant = (re.sub(r"(.)\1+$", r"\1", word), word.replace("k", "c"), word.replace("k", "qu"))
    if word in _EVERYDAY or any(
        it in GRAMMAR_WORDS or _VERBS.get(it) is Sort.PLAIN for it in meant
    ):
        return Sort.PLAIN
    if is_listed(word):
        return Sort.GLOSSARY
    mended = spelled(word) if len(word) >= _SHORTEST_TYPO else word
    return Sort.PLAIN if mended != word and _is_ordinary(mended) else Sort.UNKNOWN


def _is_ordinary(word: str) -> bool:
    is_a_noun = any(word in listed for listed in (_THINGS, _EVERYDAY, CARE, ROLES))
    return is_a_noun or _VERBS.get(word) is Sort.PLAIN
