"""Turns words into terms: one name for each thing, whatever it was called."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from lastro_hospital.lemmas import Lemmas, conjugated
from lastro_portuguese.clauses import Word, clauses
from lastro_portuguese.data import load_data
from lastro_portuguese.text import fold, words

_DATA = load_data(__package__, "data/glossary.yaml")
GRAMMAR = load_data(__package__, "data/grammar.yaml")
TOPIC_DATA: dict[str, dict[str, str]] = load_data(__package__, "data/topics.yaml")
_FIELD_DATA: dict[str, str] = load_data(__package__, "data/fields.yaml")

FACETS = frozenset[str](_DATA["facets"])
SYNONYMS = frozenset[str](_DATA["synonyms"])
SCOPES: dict[str, str] = {term: kind for kind, terms in _DATA["scopes"].items() for term in terms}
"""The kind of each term that tells one fact from another: "noturno" is a `period`."""
WITHIN: dict[str, str] = _DATA["within"]
"""Sunday is within the weekend."""
ENTAILED: dict[str, str] = _DATA["entailed"]
"""Dinner is at night."""

_GLUE = frozenset(_DATA["glue"].split())
_LOOSE_GLUE = _GLUE.difference(_DATA["binding_glue"].split())
_FILLERS = _GLUE.union(_DATA["fillers"].split(), *map(conjugated, _DATA["filler_verbs"].split()))
_LONGEST_PHRASE = 9
_ACRONYMS: dict[str, str] = _DATA["acronyms"]


class Term(NamedTuple):
    name: str
    start: int
    end: int
    filler: bool = False
    """It says nothing of what is asked."""


@dataclass
class _Phrases:
    """A trie over lemmas."""

    name: str | None = None
    filler: bool = False
    longer: dict[str, "_Phrases"] = field(default_factory=dict)


def entries(listed: str) -> list[str]:
    return [entry.strip() for entry in listed.split(",") if entry.strip()]


def _named_phrases() -> Iterator[tuple[str, str]]:
    for group in (_DATA["facets"], *_DATA["scopes"].values(), _DATA["synonyms"]):
        for name, phrases in group.items():
            yield from ((phrase, name) for phrase in (*entries(phrases), name))
    keys = ("idioms", "rare_things", "other_words", "light", "light_for_things")
    lists = [_DATA[key] for key in keys]
    lists.append(GRAMMAR["occasions"])
    lists += [v for topic in TOPIC_DATA.values() for k, v in topic.items() if k != "varies"]
    for phrase in entries(re.sub("[+|]", ",", ",".join(lists))):
        yield phrase, phrase


def _spelled(phrase: str) -> list[str]:
    return [word.text for clause in clauses(phrase) for word in clause.words]


_NAMED = [(_spelled(phrase), name) for phrase, name in _named_phrases()]
_FILLER_PHRASES = [_spelled(phrase) for phrase in entries(_DATA["filler_phrases"])]
_LEMMAS = Lemmas(
    {phrase[0] for phrase, _ in _NAMED if len(phrase) == 1},
    {word for phrase, _ in _NAMED for word in phrase} - _FILLERS,
    {form: fold(verb) for form, verb in _DATA["irregular"].items()},
    _FILLERS,
    words(" ".join([*_FIELD_DATA.values(), _DATA["no_typos"]])),
)


def _lemma(word: str) -> str:
    return fold(word) if word in _FILLERS else _LEMMAS.of(word)


def _build() -> _Phrases:
    root = _Phrases()
    for phrase, name in [*((each, "") for each in _FILLER_PHRASES), *_NAMED]:
        solid = [at for at, word in enumerate(phrase) if word not in _GLUE] or [0]
        node = root
        for at, word in enumerate(phrase):
            if word not in _LOOSE_GLUE or not solid[0] < at < solid[-1]:
                node = node.longer.setdefault(_lemma(word), _Phrases())
        if node.name is None:
            node.name, node.filler = name, not name or (len(phrase) == 1 and phrase[0] in _FILLERS)
    return root


_PHRASES, _UNLISTED = _build(), _Phrases()


def terms_in(said: Sequence[Word]) -> list[Term]:
    """The longest phrase counts. A word that no list has stands for its stem."""
    is_shouted = all(word.written.isupper() or word.written.isdigit() for word in said)
    spelled = [
        (_LEMMAS.spelled(text), word) for word in said for text in _read_as(word, is_shouted)
    ]
    lemmas = [_lemma(text) for text, _ in spelled]
    found, at = [], 0
    while at < len(lemmas):
        end, node = _longest(lemmas, at)
        name = lemmas[at] if node.name is None else node.name
        filler = spelled[at][0] in _FILLERS if node.name is None else node.filler
        found.append(Term(name, spelled[at][1].start, spelled[end - 1][1].end, filler))
        at = end
    return found


@lru_cache(maxsize=4096)
def terms_of(text: str) -> frozenset[str]:
    """What a text speaks of.

    >>> sorted(terms_of("Tem TC de madrugada?"))
    ['noturno', 'tomografia']
    """
    return frozenset(t.name for c in clauses(text) for t in terms_in(c.words) if not t.filler)


def term_named(phrase: str) -> str:
    """The term for a phrase of the data files."""
    return terms_in([word for clause in clauses(phrase) for word in clause.words])[0].name


def terms_named(listed: str) -> frozenset[str]:
    return frozenset(map(term_named, entries(listed)))


def widened(terms: Collection[str]) -> frozenset[str]:
    """With the wider scopes that they lie in."""
    return frozenset({*terms, *(WITHIN[term] for term in terms if term in WITHIN)})


def is_listed(word: str) -> bool:
    """Whether the data files have a folded word, in any inflection."""
    return word in _FILLERS or _LEMMAS.is_listed(word)


def spelled(word: str) -> str:
    """A folded word with its typo mended, if it has one."""
    return _LEMMAS.spelled(word)


def has_pictures(text: str) -> bool:
    return not _DATA["pictures"].keys().isdisjoint(text)


def with_pictures_named(text: str) -> str:
    """For a message that asks with an emoji: "tem ☕ lá?"."""
    return "".join(f" {_DATA['pictures'][c]} " if c in _DATA["pictures"] else c for c in text)


def _read_as(word: Word, is_shouted: bool) -> list[str]:
    if is_shouted or word.written not in _ACRONYMS:
        return [word.text]
    # Chat spelling may have made several words of it, as of "PF".
    return [] if word.text == "favor" else words(_ACRONYMS[word.written])


def _longest(lemmas: Sequence[str], start: int) -> tuple[int, _Phrases]:
    first = _PHRASES.longer.get(lemmas[start], _UNLISTED)
    best, paths = (start + 1, first), [first]
    for end, lemma in enumerate(lemmas[start + 1 : start + _LONGEST_PHRASE], start + 2):
        longer = [node.longer[lemma] for node in paths if lemma in node.longer]
        if longer:
            best = next(((end, node) for node in longer if node.name is not None), best)
        elif lemma not in _GLUE:
            break
        paths = longer + paths if lemma in _GLUE else longer
    return best


def _fields() -> dict[str, list[str]]:
    fields = defaultdict(list)
    for name, listed in _FIELD_DATA.items():
        for term in {term_named(word.replace("_", " ")) for word in listed.split()}:
            fields[term].append(name)
    return dict(fields)


FIELDS = _fields()
"""The fields of `data/fields.yaml` that each term is in."""
LIGHT = terms_named(_DATA["light"])
"""They add nothing to a question once its topic is known."""
LIGHT_FOR_THINGS = terms_named(_DATA["light_for_things"])
RARE_THINGS = terms_named(_DATA["rare_things"])


def fields_of(terms: Iterable[str]) -> set[str]:
    return {field for term in terms for field in FIELDS.get(term, ())}
