"""Whether a fact answers all that was asked. What it leaves open goes to the gestor."""

import re
from collections.abc import Iterable, Iterator

from lastro_contracts.knowledge import Fact
from lastro_dialogue_engine.hospital.understanding.clauses import clauses
from lastro_dialogue_engine.hospital.understanding.lexicon import cues
from lastro_dialogue_engine.hospital.understanding.reading import Ask
from lastro_dialogue_engine.hospital.understanding.specifics import (
    DETAILS,
    alternatives_in,
    attribute_ask,
    listed_details,
    without_reasons,
)
from lastro_dialogue_engine.hospital.understanding.topics import topic_of
from lastro_dialogue_engine.hospital.understanding.vocabulary import content_stems, plain
from lastro_hospital.facets import Facet, stated_facets

_SENTENCE = re.compile(r"[;\n]|\.(?!\d)")
_PIECE = re.compile(r",(?!\d)| e | mas ")
_DENIAL = re.compile(r"[;\n(]|[.,](?!\d)| nem | mas | só | e ")


def fact_for(ask: Ask, facts: Iterable[Fact]) -> Fact | None:
    """The fact on the ask's attribute, or the one that answered the same free question."""
    facts = list(facts)
    exact = next((fact for fact in facts if fact.attribute == (ask.attribute or ask.topic)), None)
    return exact or next((fact for fact in facts if _same_topic(ask, fact)), None)


def covers(ask: Ask, fact: Fact) -> bool:
    if ask.attribute is None:
        return fact.attribute == ask.topic or _same_topic(ask, fact)
    if fact.attribute != ask.attribute:
        return False
    answered = any(_same_question(ask, fact.attribute, question) for question in fact.questions)
    if fact.available is False:
        if _asks_for_an_alternative(ask, fact):
            return False
        denied = _narrowly_denied(fact)
        if not denied or denied & {*ask.details, *listed_details(fact.attribute, plain(ask.text))}:
            return True
        if not ask.details and not ask.facets:
            return answered
    # A gestor may answer a detail in other words, but a price or an hour has to be there.
    if answered:
        return set(ask.facets) <= stated_facets(fact.value)
    return all(_addresses(fact, detail) for detail in ask.details) and all(
        _states(fact, facet, ask.details) for facet in ask.facets
    )


def _asks_for_an_alternative(ask: Ask, fact: Fact) -> bool:
    """ "Não tem refeição" leaves "tem micro-ondas?" open, unless it was the answer to that."""
    question = without_reasons(fact.attribute, plain(ask.text))
    wanted = alternatives_in(fact.attribute, question)
    said = " ".join([fact.value, *fact.questions])
    return bool(wanted and wanted - alternatives_in(fact.attribute, plain(said)))


def _same_topic(ask: Ask, fact: Fact) -> bool:
    """Stored topics outlive the vocabulary that named them, so their questions are read anew."""
    if ask.topic is None or ":" not in fact.attribute:
        return False
    readings = (" ".join(clause.plain for clause in clauses(text)) for text in fact.questions)
    return ask.topic in map(topic_of, readings)


def _same_question(ask: Ask, attribute: str, question: str) -> bool:
    # An answer can teach more than was asked, so a fact's question may be about another thing.
    named = cues(plain(question)).named
    if named and attribute not in named and attribute in DETAILS:
        return False
    earlier = attribute_ask(question, attribute)
    if attribute not in DETAILS:
        return earlier.facets == ask.facets and set(ask.details) <= set(earlier.details)
    return earlier.key == ask.key


def _stated_details(attribute: str, text: str) -> set[str]:
    written = plain(text)
    return {name for name, it in DETAILS.get(attribute, {}).items() if it.stated.search(written)}


def _narrowly_denied(fact: Fact) -> set[str]:
    """What "não tem vaga coberta" denies. Empty if the fact denies the whole attribute."""
    denied: set[str] = set()
    for piece in map(plain, _DENIAL.split(fact.value)):
        details = listed_details(fact.attribute, piece)
        if not details and not denied and fact.attribute in cues(piece).named:
            return set()
        if details and not denied and not re.search(r"\b(?:nao|sem|nenhum\w*)\b", piece):
            continue
        denied |= details
    return denied


def _parts(attribute: str, names: Iterable[str]) -> set[str]:
    details = DETAILS.get(attribute, {})
    return {name for name in names if name in details and details[name].part}


def _addresses(fact: Fact, detail: str) -> bool:
    if detail not in DETAILS.get(fact.attribute, {}):
        return detail in content_stems(plain(fact.value))
    stated = _stated_details(fact.attribute, fact.value)
    speaks_of_whole = not _parts(fact.attribute, stated)
    return detail in stated or (speaks_of_whole and DETAILS[fact.attribute][detail].part)


def _statements(fact: Fact) -> Iterator[tuple[set[str], frozenset[Facet]]]:
    """Each stretch of the value: which details it speaks of, and the facets that it states."""
    for sentence in _SENTENCE.split(fact.value):
        subject: set[str] = set()
        facets: frozenset[Facet] = frozenset()
        for piece in _PIECE.split(sentence):
            named = listed_details(fact.attribute, plain(piece))
            if named:
                # In "almoço e jantar às 12h e às 20h" the subjects add up until something is said.
                subject = named if facets else subject | named
            facets = stated_facets(piece)
            yield subject or _stated_details(fact.attribute, piece), facets


def _states(fact: Fact, facet: Facet, details: tuple[str, ...]) -> bool:
    asked = set(details) & set(DETAILS.get(fact.attribute, {}))
    if not asked:
        return facet in stated_facets(fact.value)
    subjects = [subject for subject, facets in _statements(fact) if facet in facets]
    # What is said of the whole holds for a part, except the hour, which differs for each.
    general = facet is not Facet.TIME and any(not subject for subject in subjects)
    return general or all(any(name in subject for subject in subjects) for name in asked)
