"""What a passage is about, in the manual's words. It stands for the question that it answers."""

import re
from collections.abc import Sequence
from itertools import pairwise
from textwrap import shorten

from lastro_hospital.glossary import FACETS, SCOPES, terms_of
from lastro_hospital.matters import matter_of
from lastro_hospital.topics import Topic, Topics
from lastro_hospital.vocabulary import GRAMMAR_WORDS, is_verb
from lastro_knowledge_store.documents.manuals.blocks import BULLET, NUMBERED
from lastro_knowledge_store.documents.vocabulary import CUES, GENERIC
from lastro_knowledge_store.imports.vocabulary import TOPIC_TITLES, heading_key
from lastro_portuguese.text import fold, tokens, upper_first, words

_MOST_WORDS = 6
_OPENING_CHARS = 80


def unnumbered(text: str) -> str:
    for opening in (BULLET, NUMBERED):
        text = text[found.end() :] if (found := opening.match(text)) else text
    found = CUES["numbering"].match(fold(text))
    return text[found.end() :] if found else text


def title_of(heading: str, topics: Topics) -> str:
    """Empty if it says nothing, as "Informações gerais" does.

    >>> from lastro_hospital.topics import SHIPPED
    >>> title_of("3.1 Regras de uso do estacionamento para médicos", SHIPPED)
    'Estacionamento'
    """
    title = unnumbered(heading).rstrip(": ")
    if title.endswith("?"):
        return title
    if found := CUES["before_subject"].match(fold(title)):
        title = title[found.end() :]
    if found := CUES["after_subject"].search(fold(title)):
        title = title[: found.start()]
    topic = topics.by_name.get(TOPIC_TITLES.get(heading_key(title), ""))
    if topic:
        asked = matter_of(title, topics)
        return upper_first(title if asked.topic is topic and asked.is_general else topic.label)
    is_generic = all(word in GENERIC or word.isdigit() for word in words(title))
    return "" if is_generic else upper_first(title)


def subject_of(paragraph: str, topics: Topics) -> str:
    """Its label, or the subject of its first sentence. Empty if it has neither.

    >>> from lastro_hospital.topics import SHIPPED
    >>> subject_of("O estacionamento de motos é pago.", SHIPPED)
    'Estacionamento de motos'
    """
    text = _first_sentence(paragraph)
    # Folding would make the verb "é" the conjunction "e".
    folded = "".join(it if it == "é" else fold(it) for it in text)
    if offered := CUES["offers"].match(folded):
        subject = text[slice(*offered.span("thing"))]
    else:
        found = re.search(r":\s| [-–—] ", text), CUES["verb"].search(folded)
        ends = [end.start() for end in found if end]
        ends += [it.start for last, it in pairwise(tokens(text)) if _is_finite(it.text, last.text)]
        subject = text[: min(ends, default=0)].strip()
    is_short = len(subject.split()) <= _MOST_WORDS and "," not in subject
    return title_of(subject, topics) if is_short else ""


def _is_finite(word: str, before: str) -> bool:
    """After "de" or "a", what looks like a verb is a noun."""
    is_apart = word not in GRAMMAR_WORDS and before not in GRAMMAR_WORDS
    return is_apart and is_verb(word) and not CUES["not_finite"].search(word)


def opening_of(paragraph: str) -> str:
    sentence = _first_sentence(paragraph).rstrip(".:;")
    return shorten(sentence, _OPENING_CHARS, placeholder="…")


def _first_sentence(paragraph: str) -> str:
    return re.split(r"(?<=\w{4}[.!?])\s|\n", unnumbered(paragraph), maxsplit=1)[0]


def topic_named(text: str, topics: Topics) -> Topic | None:
    """In so many words: "valores aos domingos" may be about anything."""
    terms = terms_of(text)
    if (topic := topics.best(sorted(terms), terms)) is None:
        return None
    cues = {term for cue in topic.cues for choice in cue for term in choice}
    return topic if terms & (cues - FACETS - SCOPES.keys() | topic.names | topic.parts) else None


def qualified(title: str, above: Sequence[str], topics: Topics) -> str:
    """With the headings that limit it: "Horário de entrada" under "UTI" is not the hospital's."""
    own = matter_of(title, topics)

    def limits(heading: str) -> bool:
        if terms_of(heading) <= own.terms:
            return False
        if terms_of(heading) & SCOPES.keys() or CUES["others"].search(fold(heading)):
            return True
        outer, inner = topic_named(heading, topics), topic_named(title, topics)
        if outer is None or inner is None or not own.is_general:
            return outer is not None
        return outer.is_thing and not inner.is_thing

    return " › ".join([*filter(limits, filter(None, above)), title])
