"""What a question is about, in a form that two wordings of it share."""

import hashlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

from lastro_hospital.classifier import topic_odds
from lastro_hospital.glossary import (
    ENTAILED,
    FACETS,
    GRAMMAR,
    LIGHT,
    SCOPES,
    Term,
    terms_named,
    terms_of,
)
from lastro_hospital.parts import Part, parts_of, written
from lastro_hospital.topics import AMENITIES, SHIPPED, Topic, Topics

OMITTED = "[…]"
"""Stands in a stored question for words that were left out, and which no other question has."""
TROUBLES = terms_named(GRAMMAR["troubles"])

_LIKELY = 0.6
_POSSIBLE = 0.05
_CLASSIFIER_SAY = 0.9
"""Less than one unexplained word."""
_ABOUT_THE_STORY = frozenset({"como", "quem"})
_GOES_WITH, _COUNTS_WITH = (
    {facet: terms_named(verbs) for facet, verbs in GRAMMAR[key].items()}
    for key in ("goes_with", "counts_with")
)
_NEVER_THE_POINT = terms_named(GRAMMAR["never_the_point"])
_OCCASIONS = terms_named(GRAMMAR["occasions"])


@dataclass(frozen=True)
class Matter:
    topic: Topic | None
    terms: frozenset[str]
    """All that the question asks."""
    context: frozenset[str] = frozenset()
    """What it says besides."""
    aside: frozenset[str] = frozenset()
    """Those of its terms that an answer need not speak of."""

    @cached_property
    def details(self) -> frozenset[str]:
        """What it asks beyond its topic: scopes, facets and any other content words."""
        terms = self.terms - _beside(self.terms, _GOES_WITH)
        if self.topic is None:
            return terms - _NEVER_THE_POINT
        counted = _beside(terms, _COUNTS_WITH) - self.topic.words
        return terms - (self.topic.given - counted)

    @cached_property
    def subjects(self) -> frozenset[str]:
        """Its details that are neither facets nor scopes."""
        return self.details.difference(FACETS, SCOPES, self.aside)

    @cached_property
    def facets(self) -> frozenset[str]:
        return self.details & FACETS

    @cached_property
    def key(self) -> str:
        """Equal for two wordings of one question. A digest, so that it holds nobody's words."""
        topic = self.topic
        # "É PJ?" and "é CLT?" share a topic, and yet "sim" answers only one of them.
        return self.broad_key if topic and topic.is_thing else self._digest(self.terms)

    @cached_property
    def broad_key(self) -> str:
        """Equal for any two questions that ask the same of a topic."""
        return self._digest(self.details)

    def _digest(self, terms: frozenset[str]) -> str:
        whole = "\n".join([self.topic.name if self.topic else "", *sorted(terms)])
        return hashlib.sha256(whole.encode()).hexdigest()[:16]

    @property
    def is_general(self) -> bool:
        """It asks about its topic as a whole."""
        return self.topic is not None and not self.details

    def described(self, terms: Iterable[str]) -> str:
        """Its topic with some terms, in words that read back as that: "refeição (jantar)"."""
        listed = ", ".join(sorted(terms))
        label = self.topic.label if self.topic else ""
        return f"{label} ({listed})" if label and listed else label or listed


@lru_cache(maxsize=2048)
def matter_of(question: str, topics: Topics = SHIPPED) -> Matter:
    """
    >>> asked = matter_of("vou de moto, qto é a garagem?")
    >>> asked.topic.name, sorted(asked.details)
    ('estacionamento', ['moto', 'preço'])
    """
    matter = matter_in(parts_of(question), topics)
    if OMITTED in question:
        return Matter(matter.topic, matter.terms | {OMITTED}, matter.context, matter.aside)
    return matter


def matter_in(parts: Sequence[Part], topics: Topics) -> Matter:
    asking = asking_parts(parts)
    told = [part for part in parts if part not in asking and not part.dismisses]
    asked = content_of(asking)
    context = content_of(told) - asked
    if topic := topic_in(asking, topics):
        scopes = {term for term in context if SCOPES.get(term) in topic.varies}
        # What `described` wrote before a follow-up: "refeição (horário): e o jantar?".
        scopes |= content_of(part for part in told if "):" in part.clause.stop)
        aside = frozenset(_alternatives(asking, topic, topics))
        return Matter(topic, _essential(asked | scopes, topic), context, aside)
    # The story lends its subject: "vou de moto, tem lugar?".
    topic = topic_in([*asking, *told], topics) or _likeliest([*parts], topics)
    if topic is None and asked - FACETS - _beside(asked, _GOES_WITH):
        told = [part for part in told if not part.tells]
    terms = _essential(asked | content_of(told), topic)
    if topic is None and len(terms) == 1:
        topic = topics.by_name.get(GRAMMAR["lone_facets"].get(min(terms)))
    # In "perdi o crachá, o que faço?" the story is the question.
    if topic is None or not asked - _OCCASIONS - LIGHT or asked & _ABOUT_THE_STORY:
        return Matter(topic, terms, context)
    return Matter(topic, terms, context, context - topic.parts - SCOPES.keys() - TROUBLES)


def _beside(terms: frozenset[str], by_facet: Mapping[str, frozenset[str]]) -> frozenset[str]:
    return frozenset(verb for facet in by_facet.keys() & terms for verb in by_facet[facet])


def _alternatives(parts: Sequence[Part], topic: Topic, topics: Topics) -> Iterator[str]:
    """What would be the case without it: "tem gerador ou ficamos na lanterna?"."""
    for part in parts:
        names = [term.name for term in part.terms]
        if "ou" not in names:
            continue
        at = names.index("ou")
        other = {term.name for term in part.terms[at:] if not term.filler} - {*names[:at]}
        if topic in topics.named(names[:at], ()) and {*topics.named(names[at:], ())} <= {topic}:
            # "À noite ou só de dia?" asks about the night.
            yield from other - FACETS - topic.parts - (set() if "so" in names else SCOPES.keys())


def asking_parts(parts: Sequence[Part]) -> list[Part]:
    """The questions, with the fragments that follow one. With no question, all that may be one."""
    first = next((at for at, part in enumerate(parts) if part.asks), 0)
    return [part for part in parts[first:] if not part.tells] or list(parts)


def topic_in(parts: Sequence[Part], topics: Topics) -> Topic | None:
    """The cues propose topics. Where they leave a choice, the classifier has a say."""
    named = topics.named([term.name for part in parts for term in part.terms], content_of(parts))
    if any(part.is_elsewhere for part in parts):
        named = {topic: left for topic, left in named.items() if not topic.is_comfort}
    first = next(iter(named), None)
    if first is None or first.added or (len(named) == 1 and not named[first]):
        return first
    odds = topic_odds(written(list(parts)))
    # An amenity's cue has everyday senses too: "tem colchão pra escara?".
    if sum(odds.get(it.name, 0) for it in named if it.name in AMENITIES) < _POSSIBLE:
        named = {it: left for it, left in named.items() if it.name not in AMENITIES or left < 1}
    best = min(
        named, key=lambda it: named[it] - _CLASSIFIER_SAY * odds.get(it.name, 0), default=None
    )
    if best is None or not named[best] or best.name in AMENITIES:
        return best
    # Amenities are often asked for in a roundabout way: "vou me abanar com o receituário?".
    guess = _likeliest(parts, topics)
    return guess if guess and guess.name in AMENITIES else best


def _likeliest(parts: Sequence[Part], topics: Topics) -> Topic | None:
    """The classifier's guess, if it is a firm one."""
    if not content_of(parts) - FACETS:
        return None
    name, odds = next(iter(topic_odds(written(list(parts))).items()))
    topic = topics.by_name.get(name) if odds >= _LIKELY else None
    is_barred = topic and topic.is_comfort and any(part.is_elsewhere for part in parts)
    return None if is_barred else topic


def content_of(parts: Iterable[Part]) -> frozenset[str]:
    return frozenset(term.name for part in parts for term in part.terms if not term.filler)


def _essential(terms: frozenset[str], topic: Topic | None) -> frozenset[str]:
    terms -= {ENTAILED[term] for term in terms if term in ENTAILED}
    # Who has the shift before is the one thing that changes with the day.
    return terms if topic and topic.name == "plantao_anterior" else terms - _OCCASIONS


def keywords_of(question: str, answer: str) -> str:
    """What takes the place of an erased person's question: the trade's words and the gestor's.

    >>> keywords_of("qto custa a garagem pra minha moto?", "R$ 10")
    'estacionamento (moto, preço)'
    """
    matter = matter_of(question)
    topic, said = matter.topic, terms_of(answer)
    known = FACETS | SCOPES.keys() | (topic.words if topic else frozenset())
    written = {term.name: question[term.start : term.end] for term in _terms(question)}
    asked = matter.details if topic and topic.is_thing else matter.terms
    kept = {term if term in known else written[term] for term in asked if term in known | said}
    return (
        matter.described(kept) if len(kept) == len(asked) else f"{OMITTED} {matter.described(kept)}"
    )


def _terms(text: str) -> Iterator[Term]:
    return (term for part in parts_of(text) for term in part.terms)
